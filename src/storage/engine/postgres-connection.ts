import type { DatabaseConnection, QueryResult, TransactionSettings } from "kysely";
import pg from "pg";
import { CommitUnknown, ConnectionLost, reasonOf } from "./faults.ts";
import { type Statement, sendBatch } from "./postgres-batch.ts";
import { isDirect, isStalePlan, keepPlansIfDirect } from "./postgres-plans.ts";

/** Throws if a statement's result means that its transaction must not commit. */
export type ResultCheck = (result: QueryResult<unknown>) => void;

/**
 * Discord allows three seconds for an answer, and a frozen process must not hold its locks against the others.
 * Behind a pooler they are set for each transaction, as it neither passes on nor keeps a connection's own settings.
 */
function timeLimits(lasting: "transaction" | "connection"): string {
  const isLocal = lasting === "transaction";
  return `select set_config('lock_timeout', '1s', ${isLocal}), set_config('statement_timeout', '5s', ${isLocal}),
    set_config('idle_in_transaction_session_timeout', '10s', ${isLocal})`;
}

/** For a server that has gone silent, and so cannot keep to the limits itself. */
const longestSilenceMs = 6000;

function plain(sql: string): Statement {
  return { sql, parameters: [] };
}

/** For the pool, as it opens a connection that has time limits. */
export async function setUp(client: pg.ClientBase): Promise<void> {
  await keepPlansIfDirect(client);
  const limits = { text: timeLimits("connection"), query_timeout: 2000 };
  if (isDirect(client)) await client.query(limits);
}

/** Whatever the server did not say itself is a failure to reach it. */
export function asFault(error: unknown): Error {
  return error instanceof pg.DatabaseError ? error : new ConnectionLost(reasonOf(error), { cause: error });
}

/** A connection on loan from the pool. What nobody waits for, BEGIN included, is sent with the next query. */
export class PostgresConnection implements DatabaseConnection {
  readonly #client: pg.PoolClient;
  readonly #noTimeout: boolean;
  #held: (Statement & { readonly check?: ResultCheck })[] = [];
  #transaction: "none" | "unsent" | "open" = "none";
  #isReadOnly = false;
  #isLost = false;

  constructor(client: pg.PoolClient, noTimeout: boolean) {
    this.#client = client;
    this.#noTimeout = noTimeout;
  }

  hold(statement: Statement, check?: ResultCheck): void {
    this.#held.push({ ...statement, check });
  }

  async executeQuery<Row>(statement: Statement): Promise<QueryResult<Row>> {
    return (await this.executeAll([statement]))[0] as QueryResult<Row>;
  }

  executeAll(statements: readonly Statement[]): Promise<QueryResult<unknown>[]> {
    if (this.#transaction !== "none") return this.#send(statements, false);
    this.#held.unshift(...this.#limits());
    const writes = statements.some(({ sql }) => !/^\s*select\b/i.test(sql));
    return this.#send(statements, writes);
  }

  streamQuery(): never {
    throw new Error("Rows are not streamed from PostgreSQL: read them a page at a time");
  }

  begin({ isolationLevel, accessMode }: TransactionSettings): void {
    const isolation = `isolation level ${isolationLevel ?? "read committed"}`;
    this.#held.unshift(plain(`begin ${isolation} ${accessMode ?? ""}`), ...this.#limits());
    this.#transaction = "unsent";
    this.#isReadOnly = accessMode === "read only";
  }

  async commit(): Promise<void> {
    // A check has to be made while it can still stop the commit.
    if (this.#held.some(({ check }) => check)) await this.#send([], false);
    await this.#send([plain("commit")], !this.#isReadOnly);
    this.#transaction = "none";
  }

  async rollback(): Promise<void> {
    this.#held = [];
    // If this fails the server rolls back by itself, and the error would hide the one that came first.
    if (this.#transaction === "open" && !this.#isLost)
      await this.#send([plain("rollback")], false).catch(() => {});
    this.#transaction = "none";
  }

  release(): void {
    this.#client.release(this.#isLost || this.#transaction === "open");
  }

  #limits(): Statement[] {
    return this.#noTimeout || isDirect(this.#client) ? [] : [plain(timeLimits("transaction"))];
  }

  async #send(statements: readonly Statement[], commits: boolean): Promise<QueryResult<unknown>[]> {
    const held = this.#held.splice(0);
    if (this.#transaction === "unsent") this.#transaction = "open";
    const giveUp = (): void => void this.#client.connection.stream.destroy(new Error("No answer in time"));
    const timer = this.#noTimeout ? undefined : setTimeout(giveUp, longestSilenceMs);
    const { results, error } = await sendBatch(this.#client, [...held, ...statements]);
    clearTimeout(timer);
    if (error) this.#isLost ||= !(error instanceof pg.DatabaseError) || /^(08|57P)/.test(error.code ?? "");
    // First, as a failed check may well be why a later statement failed.
    for (const [index, result] of results.entries()) held[index]?.check?.(result);
    if (!error) return results.slice(held.length);
    if (isStalePlan(error)) {
      // The plans go with their connection, and nothing was committed.
      this.#isLost = true;
      throw new ConnectionLost(reasonOf(error), { cause: error });
    }
    throw this.#isLost && commits ? new CommitUnknown(reasonOf(error), { cause: error }) : asFault(error);
  }
}
