import { type DatabaseConnection, type Dialect, PostgresDialect } from "kysely";
import pg from "pg";
import { CommitUnknown, ConnectionLost, reasonOf } from "../faults.ts";

/** Discord allows three seconds for an answer, so a click must fail sooner than that. */
const clickLimits: pg.PoolConfig = {
  connectionTimeoutMillis: 2000,
  lock_timeout: 1000,
  statement_timeout: 5000,
  query_timeout: 6000,
  // A frozen process must not hold its locks against the others.
  idle_in_transaction_session_timeout: 10_000,
};

const patientLimits: pg.PoolConfig = { connectionTimeoutMillis: 10_000 };

/** A patient connection has no time limit on its queries: it is for migrating and copying. */
export function postgresDialect(url: string, options: { readonly patient: boolean }): Dialect {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "mokki",
    keepAlive: true,
    types: wholeNumberTypes(),
    ...(options.patient ? patientLimits : clickLimits),
  });
  // An error event with no listener ends the process. The pool drops the broken connection by itself,
  // and a query that needed it fails on its own.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({
    pool: { connect: () => pool.connect().catch(rethrow), end: () => pool.end() },
    onCreateConnection: markLosses,
  });
}

/** Times, counts and sums all fit in a double, and SQLite gives them as numbers too. */
function wholeNumberTypes(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return types;
}

async function markLosses(connection: DatabaseConnection): Promise<void> {
  const execute = connection.executeQuery.bind(connection);
  connection.executeQuery = <Row>(query: Parameters<typeof execute>[0]) =>
    execute<Row>(query).catch((error: unknown) => {
      const isLost = !(error instanceof pg.DatabaseError) || /^(08|57P)/.test(error.code ?? "");
      if (isLost && query.sql === "commit") throw new CommitUnknown(reasonOf(error), { cause: error });
      // The server rolls back by itself, and this error would hide the one that came first.
      if (isLost && query.sql === "rollback") return { rows: [] };
      return rethrow(error);
    });
}

/** Whatever the server did not say itself is a failure to reach it. */
function rethrow(error: unknown): never {
  throw error instanceof pg.DatabaseError ? error : new ConnectionLost(reasonOf(error), { cause: error });
}
