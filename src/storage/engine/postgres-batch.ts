import { createRequire } from "node:module";
import type { CompiledQuery, QueryResult } from "kysely";
import pg from "pg";
import { type Column, type Plan, planFor } from "./postgres-plans.ts";

export type Statement = Pick<CompiledQuery, "sql" | "parameters">;

interface Replies {
  /** One for each statement that ran. */
  readonly results: QueryResult<unknown>[];
  /** What stopped the rest. */
  readonly error?: unknown;
}

/** The driver's own encoding of a parameter, which its type declarations leave out. */
const { prepareValue }: { prepareValue(value: unknown): Buffer | string | null } = createRequire(
  import.meta.url,
)("pg/lib/utils.js");

/** Times, counts and sums all fit in a double, and SQLite gives them as numbers too. */
function parserOf(type: number): Column["parse"] {
  const { INT8, NUMERIC } = pg.types.builtins;
  return type === INT8 || type === NUMERIC ? Number : pg.types.getTypeParser(type);
}

/**
 * Runs statements in order, in one round trip, which `pg` has no call for. Outside a transaction they
 * make one of their own.
 */
export function sendBatch(client: pg.ClientBase, statements: readonly Statement[]): Promise<Replies> {
  const results: QueryResult<unknown>[] = [];
  const plans = statements.map(({ sql, parameters }) => planFor(client, sql, parameters.length));
  let columns = plans[0]?.columns ?? [];
  let rows: object[] = [];
  return new Promise((resolve) => {
    client.query({
      submit: (wire: pg.Connection) => write(wire, statements, plans),
      handleRowDescription({ fields }: { fields: pg.FieldDef[] }) {
        columns = fields.map(({ name, dataTypeID }) => ({ name, parse: parserOf(dataTypeID) }));
      },
      handleDataRow({ fields }: { fields: (string | null)[] }) {
        const row: Record<string, unknown> = {};
        for (const [index, { name, parse }] of columns.entries()) {
          const text = fields[index] ?? null;
          row[name] = text === null ? null : parse(text);
        }
        rows.push(row);
      },
      handleCommandComplete({ text }: { text: string }) {
        const plan = plans[results.length];
        if (plan) plan.columns = columns;
        results.push({ rows, numAffectedRows: BigInt(/\d+$/.exec(text)?.[0] ?? 0) });
        rows = [];
        columns = plans[results.length]?.columns ?? [];
      },
      handleError: (error: unknown) => resolve({ results, error }),
      handleReadyForQuery: () => resolve({ results }),
    });
  });
}

function write(
  wire: pg.Connection,
  statements: readonly Statement[],
  plans: readonly (Plan | undefined)[],
): void {
  wire.stream.cork();
  for (const [index, { sql, parameters }] of statements.entries()) {
    const [name, isKept] = [plans[index]?.name ?? "", Boolean(plans[index]?.columns)];
    // A statement that failed may have been prepared on the server all the same.
    if (name && !isKept) wire.close({ type: "S", name }, true);
    if (!isKept) wire.parse({ name, text: sql, types: [] }, true);
    wire.bind({ statement: name, values: parameters.map((value) => prepareValue(value)) }, true);
    if (!isKept) wire.describe({ type: "P" }, true);
    wire.execute({}, true);
  }
  wire.sync();
  wire.stream.uncork();
}
