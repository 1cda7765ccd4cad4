import type { Kysely } from "kysely";

/** `/admin` counts a server's week without reading other servers' results, or its own older ones. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createIndex("results_by_server").on("results").columns(["guild_id", "finished_at"]).execute();
}
