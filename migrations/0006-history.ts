import type { Kysely } from "kysely";

/** A page of one game's history is a short walk, however many other games the player has. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createIndex("results_in_order")
    .on("results")
    .columns(["user_id", "game", "sequence"])
    .execute();
}
