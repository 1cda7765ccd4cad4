import type { Kysely } from "kysely";

/** A games channel hears of new server records, a few a day, unless an admin has switched that off. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const name of ["records_off", "records_day", "records_told"])
    await schema
      .alterTable("daily_posts")
      .addColumn(name, "integer", (column) => column.notNull().defaultTo(0))
      .execute();
}
