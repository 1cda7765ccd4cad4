import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import { describe, expect, test } from "vitest";
import { languages } from "../../src/common/languages.ts";
import { readFiles } from "../../src/web/server/files.ts";

// The build rewrites new syntax, but leaves new functions, regular expressions and most of CSS as they are.
// These tests look the built page up in MDN's tables. They go by names, so they can miss a feature.

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const oldest = { safari: 16, safari_ios: 16, firefox: 115, chrome: 120 };

function isTooNew(feature): boolean {
  if (!feature?.__compat) return false;
  return Object.entries(oldest).some(
    ([browser, version]) =>
      ![feature.__compat.support[browser]]
        .flat()
        .some(
          (it) =>
            !it.flags &&
            !it.prefix &&
            Number.parseFloat(`${it.version_added}`.replace("≤", "")) <= version &&
            !(Number.parseFloat(it.version_removed) <= version),
        ),
  );
}

const classes = { ...mdn.api, ...mdn.javascript.builtins };

/** A call does not say whose method it is, so it counts only if every method of that name is too new. */
function isMethodTooNew(name: string): boolean {
  const found = Object.values(classes).flatMap((owner) => owner[name] ?? []);
  return found.length > 0 && found.every(isTooNew);
}

function tooNewInScript(source: string): string[] {
  const found: string[] = [...(source.match(/\(\?<[=!]/g) ?? [])];
  const called = new Set<string>();
  const defined = new Set<string>();
  // A later edition's syntax does not parse.
  full(parse(source, { ecmaVersion: 2022, sourceType: "module" }), (node) => {
    if (node.type === "StaticBlock") found.push("static {}");
    if (node.type === "Identifier" && isTooNew(classes[node.name] ?? classes.Window[node.name]))
      found.push(node.name);
    if (node.type === "Property" || node.type === "MethodDefinition") defined.add(node.key.name);
    if (node.type === "AssignmentExpression") defined.add(node.left.property?.name);
    if (node.type === "MemberExpression" && node.object.type === "Identifier") {
      const [owner, name] = [node.object.name, node.property.name];
      const members = classes[owner] ?? classes[owner[0].toUpperCase() + owner.slice(1)];
      if (isTooNew(members?.[`${name}_static`] ?? members?.[name])) found.push(`${owner}.${name}`);
    }
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return;
    if (node.callee.type === "MemberExpression") called.add(node.callee.property.name);
    // The build turns a literal that is too new into this.
    if (node.callee.name === "RegExp" && node.arguments[1]?.value?.includes("v")) found.push("/v");
  });
  const methods = [...called].filter((name) => !defined.has(name) && isMethodTooNew(name));
  return [...new Set([...found, ...methods.map((name) => `.${name}()`)])];
}

function tooNewInStyles(sheet: string): string[] {
  const { properties, selectors, types, "at-rules": atRules } = mdn.css;
  const css = sheet.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\}/g, "");
  const named = (pattern: RegExp, table: object) =>
    [...css.matchAll(pattern)]
      .map(([, name]) => name)
      .filter((name) => !name.startsWith("-") && isTooNew(table[name]));
  return [
    ...new Set([
      ...named(/[{;]([a-z-]+):(?=[^{}]*\})/g, properties),
      ...named(/([a-z-]+)\((?=[^{}]*\})/g, { ...types, ...types.color }),
      ...named(/:([a-z-]+)(?=[^{};]*\{)/g, selectors),
      ...named(/@([a-z-]+)/g, atRules),
      // `width < 600px` is built into `not (min-width: 600px)`, which is as new: Safari 16.4.
      ...(css.match(/@media[^{]*(\bnot ?\(|\bor\b|[<>])[^{]*/g) ?? []),
      ...(css.match(/content:[^;}]*\/ ?"[^;}]*/g) ?? []),
    ]),
  ];
}

function built(pattern: RegExp): string {
  const [, file] = [...readFiles()].find(([name]) => pattern.test(name)) ?? [];
  if (!file) throw new Error(`No file of the page matches ${pattern}`);
  return file.toString();
}

describe("the page uses nothing that its oldest browsers lack", () => {
  test.each(["main", ...languages])("in its script %s", (script) => {
    // The page goes on without these where they are missing.
    const optional = ["navigator.vibrate", ".vibrate()", "navigator.userActivation"];
    expect(
      tooNewInScript(built(new RegExp(`^${script}-.*\\.js$`))).filter((name) => !optional.includes(name)),
    ).toEqual([]);
  });

  test("in its styles, but for refinements that it can do without", () => {
    const optional = [
      "forced-color-adjust",
      "scrollbar-width",
      "text-wrap",
      "text-size-adjust",
      "user-select",
    ];
    expect(tooNewInStyles(built(/^page-.*\.css$/)).filter((name) => !optional.includes(name))).toEqual([]);
  });

  test.each([
    'new RegExp("(?<!a)b")',
    'new RegExp("a", "v")',
    "new Intl.Segmenter()",
    "Object.groupBy(a, b)",
    "URL.canParse(a)",
    "a.isWellFormed()",
    "a.checkVisibility()",
    "new CompressionStream()",
    "requestIdleCallback(a)",
  ])("and the check notices %s", (source) => {
    expect(tooNewInScript(source)).not.toEqual([]);
  });

  test.each([
    "a{color:color-mix(in srgb,red,blue)}",
    "a:has(b){color:red}",
    "a{field-sizing:content}",
    "@starting-style{a{color:red}}",
    "@media not (min-width:600px){a{color:red}}",
    'a:before{content:"a" / ""}',
  ])("and the check notices %s", (sheet) => {
    expect(tooNewInStyles(sheet)).not.toEqual([]);
  });
});
