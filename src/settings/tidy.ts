import { Failure } from "../failure.ts";

const quoted = /^["'`“”„‘’](.*)["'`“”‘’][;,]?$/su;
const commentAfterQuotes = /^(["'`“”„‘’].*?["'`“”‘’])\s*#.*$/su;

/** `${NAME}`, `$(command)`, `{{ name }}`, or a `$NAME` or `%NAME%` that stands alone. */
const variable =
  /\$\{\w+(:?[-?].*)?\}|\$\(([A-Z_]+|[a-z]+ .*)\)|\{\{[\w. -]+\}\}|^\$[A-Z][A-Z_]*$|^%[A-Z_]+%$/;
const placeholder =
  /^<.*>$|[<[{][a-z _-]*(password|user|host|port|database|token|your)[a-z _-]*[>\]}]|[*•]{4}|^your[ _-]?(bot[ _-]?)?token/i;

/** Docker's --env-file keeps quotes in a value, and word processors curl them. */
export function unquote(value: string): string {
  return value.trim().replace(quoted, "$1").trim();
}

/** Drops what a paste or Docker's --env-file leaves around a value. Null if nothing is left. */
export function tidy(name: string, value: string, options: { readonly hasComments: boolean }): string | null {
  const ownName = new RegExp(`^(export\\s+)?${name}\\s*=\\s*`, "i");
  const visible = value.replace(/[\p{Cf}\u3164]/gu, "").trim();
  const whole = visible.replace(ownName, "");
  const kept = options.hasComments ? withoutComment(whole) : whole;
  const bare = unquote(unquote(kept).replace(ownName, ""));
  if (/[\uFFFD\p{Cc}]/u.test(bare)) {
    throw new Failure(
      `${name} has characters that cannot be read. Keep it on one line, and save .env as UTF-8.`,
    );
  }
  return bare || null;
}

function withoutComment(value: string): string {
  if (commentAfterQuotes.test(value)) return value.replace(commentAfterQuotes, "$1");
  return quoted.test(value) && !/^\S+\s+#/.test(value) ? value : value.replace(/(^|\s)#.*$/su, "");
}

export function unexpanded(name: string): Failure {
  return new Failure(
    `${name} has a variable that nothing has filled in. Mökki does not expand them: write the value itself.`,
  );
}

export function refuseUnfilled(name: string, value: string): void {
  if (variable.test(value)) throw unexpanded(name);
  if (placeholder.test(value)) {
    throw new Failure(
      `${name} still has a placeholder or a masked password. Put the real value there, without brackets.`,
    );
  }
}
