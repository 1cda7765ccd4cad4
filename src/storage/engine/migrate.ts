import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { Failure } from "../../common/failure.ts";
import { isStorageFault, reasonOf } from "./faults.ts";

type Migrations = Readonly<Record<string, Migration>>;

export async function appliedMigrations<Tables>(db: Kysely<Tables>): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some((table) => table.name === "kysely_migration")) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name);
}

/** Only reads, so that a database which a later version has migrated stays as that version left it. */
export async function refuseNewer<Tables>(db: Kysely<Tables>, known: Migrations): Promise<void> {
  const unknown = (await appliedMigrations(db)).find((name) => !Object.hasOwn(known, name));
  if (unknown) {
    throw new Failure(
      `DATABASE_URL names a database from a newer version of Mökki (it has the migration ${unknown}). ` +
        "It was left untouched: upgrade Mökki, or restore a backup made by this version.",
    );
  }
}

/** Runs every pending migration in one transaction. */
export async function migrate<Tables>(db: Kysely<Tables>, migrations: Migrations): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error, results } = await migrator.migrateToLatest();
  if (error === undefined) return;
  const failed = results?.find((result) => result.status === "Error");
  if (!failed || isStorageFault(error)) throw error;
  throw new Failure(
    `The migration ${failed.migrationName} failed (${reasonOf(error)}), and the database was left as it was. ` +
      "Check that DATABASE_URL names Mökki's own database; if it does, run the previous version and report this.",
  );
}
