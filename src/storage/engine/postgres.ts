import {
  type Dialect,
  type Driver,
  type Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
} from "kysely";
import pg from "pg";
import { asFault, PostgresConnection, setUp } from "./postgres-connection.ts";

export const poolSize = 10;

/** With `noTimeout`, queries have no time limit: that is for migrating and copying. */
export function postgresDialect(url: string, { noTimeout }: { readonly noTimeout: boolean }): Dialect {
  return {
    createDriver: () => pooledDriver(url, noTimeout),
    createAdapter: () => new PoolerSafeAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}

export function isPostgres<Tables>(db: Kysely<Tables>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

export function withConnection<Tables, Result>(
  db: Kysely<Tables>,
  work: (connection: PostgresConnection) => Result | Promise<Result>,
): Promise<Result> {
  return db.getExecutor().provideConnection(async (connection) => work(connection as PostgresConnection));
}

/** The pool has one limit for waiting and for connecting, and a server that is gone should show sooner. */
class QuickConnectClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({ ...config, connectionTimeoutMillis: 2000 });
  }
}

function pooledDriver(url: string, noTimeout: boolean): Driver {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: "mokki",
    keepAlive: true,
    max: poolSize,
    Client: noTimeout ? pg.Client : QuickConnectClient,
    // The wait for a free connection may be as long as a query.
    connectionTimeoutMillis: noTimeout ? 10_000 : 5000,
    // Connecting again would cost the next click several round trips.
    idleTimeoutMillis: 300_000,
    onConnect: noTimeout ? undefined : setUp,
  });
  // An error event with no listener ends the process. The pool drops the broken connection by itself,
  // and a query that needed it fails on its own.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  return {
    init: async () => {},
    acquireConnection: () =>
      pool.connect().then(
        (client) => new PostgresConnection(client, noTimeout),
        (error: unknown) => Promise.reject(asFault(error)),
      ),
    beginTransaction: async (connection: PostgresConnection, settings) => connection.begin(settings),
    commitTransaction: (connection: PostgresConnection) => connection.commit(),
    rollbackTransaction: (connection: PostgresConnection) => connection.rollback(),
    releaseConnection: async (connection: PostgresConnection) => connection.release(),
    destroy: () => pool.end(),
  };
}

/**
 * Kysely's own lock for migrations lasts for a session, and a pooler would leave it on a connection that
 * others use. This is the same lock, taken by the transaction that comes next and released at its end.
 */
class PoolerSafeAdapter extends PostgresAdapter {
  override acquireMigrationLock(db: Kysely<unknown>): Promise<void> {
    const lock = { sql: "select pg_advisory_xact_lock(3853314791062309107)", parameters: [] };
    return withConnection(db, (connection) => connection.hold(lock));
  }

  override async releaseMigrationLock(): Promise<void> {}
}
