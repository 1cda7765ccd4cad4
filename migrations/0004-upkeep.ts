import { type Kysely, PostgresAdapter, sql } from "kysely";

/** It rewrites no rows: old games are packed bit by bit once the bot runs. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await createArchives(db);
  await createErasures(db);
  await db.schema
    .createIndex("results_by_score")
    .on("results")
    .columns(["user_id", "game", "category", "score"])
    .where(sql<boolean>`won = 1 and assisted = 0`)
    .execute();
}

async function createArchives({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("archives")
    .addColumn("game_id", "text", (column) => column.primaryKey().references("games.id").onDelete("cascade"))
    .addColumn("format", "integer", (column) => column.notNull())
    .addColumn("expires_at", "bigint")
    .addColumn("state", "bytea")
    .addColumn("moves", "bytea")
    .execute();
  await schema
    .createIndex("archives_by_expiry")
    .on("archives")
    .column("expires_at")
    .where("expires_at", "is not", null)
    .execute();
  await schema
    .createIndex("games_to_pack")
    .on("games")
    .column("started_at")
    .where(sql<boolean>`status in ('finished', 'closed') and format > 0`)
    .execute();
}

async function createErasures(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable("erasures")
    .addColumn("user_id", "text", (column) => column.notNull().primaryKey())
    .execute();
  await db.schema
    .createTable("spared")
    .addColumn("user_id", "text", (column) => column.notNull())
    .addColumn("game_id", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("spared_key", ["user_id", "game_id"])
    .execute();

  // A trigger, so that no way of taking a seat can forget it, and none pays a round trip for it.
  const spare = sql`insert into spared select user_id, new.game_id from erasures where user_id = new.user_id
    on conflict do nothing`;
  const trigger = sql`create trigger spare_new_games after insert on seats for each row`;
  if (db.getExecutor().adapter instanceof PostgresAdapter) {
    await sql`create function spare_new_game() returns trigger language plpgsql
      as $$ begin ${spare}; return null; end $$`.execute(db);
    await sql`${trigger} execute function spare_new_game()`.execute(db);
  } else {
    await sql`${trigger} begin ${spare}; end`.execute(db);
  }
}
