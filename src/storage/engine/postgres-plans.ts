import pg from "pg";

/** Each takes memory in the server, for as long as its connection lasts. */
const mostPlans = 200;
/** With more, a statement is a list of rows or ids, and its text seldom comes again. */
const mostParameters = 16;

export interface Column {
  readonly name: string;
  parse(text: string): unknown;
}

export interface Plan {
  readonly name: string;
  /** Of its rows. Null until the server is known to have it. */
  columns: readonly Column[] | null;
}

// Planning a statement costs the server more than running it, so it is asked to keep the plans. Not behind
// a pooler, where the next transaction may get another connection.
const plansOf = new WeakMap<pg.ClientBase, Map<string, Plan>>();

/** For the pool, as it opens a connection. A pooler gives itself away by greeting with a made-up process id. */
export async function keepPlansIfDirect(client: pg.ClientBase): Promise<void> {
  const question = { text: "select pg_backend_pid() as id", query_timeout: 2000 };
  const { rows } = await client.query<{ id: number }>(question);
  if ("processID" in client && rows[0]?.id === client.processID) plansOf.set(client, new Map());
}

/** Whether the connection is the server's own, and so keeps what is set on it. */
export function isDirect(client: pg.ClientBase): boolean {
  return plansOf.has(client);
}

/** Undefined for a statement that is planned anew each time. */
export function planFor(client: pg.ClientBase, sql: string, parameters: number): Plan | undefined {
  const plans = plansOf.get(client);
  if (!plans || parameters > mostParameters || !/^\s*(select|insert|update|delete)\b/.test(sql))
    return undefined;
  if (!plans.has(sql) && plans.size < mostPlans)
    plans.set(sql, { name: `mokki${plans.size}`, columns: null });
  return plans.get(sql);
}

/** A migration by another process has changed the columns that a kept plan gives. */
export function isStalePlan(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.routine === "RevalidateCachedQuery";
}
