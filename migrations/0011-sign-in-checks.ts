import { type Kysely, sql } from "kysely";

const linkMs = 10 * 60 * 1000;
const sessionMs = 7 * 24 * 60 * 60 * 1000;

/** A player's generation, when Discord last confirmed a session's server, and which browser the session is in. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable("players")
    .addColumn("generation", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  // Whoever has a link or a session now has a row. One with no name belongs to an erasure that they came back from.
  await sql`insert into players (id, name) select user_id, max(name) from sign_ins where true group by user_id
    on conflict (id) do update set name = excluded.name where players.name = ''`.execute(db);

  await db.schema
    .alterTable("sign_ins")
    .addColumn("confirmed_at", "bigint", (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema.alterTable("sign_ins").addColumn("browser", "text").execute();
  // Each counts from when it was made, unless its player has been hidden on that server.
  await sql`update sign_ins
    set confirmed_at = expires_at - case kind when 'session' then ${sql.lit(sessionMs)} else ${sql.lit(linkMs)} end
    where not exists (select 1 from hidden_players as hidden
      where hidden.scope = sign_ins.guild_id and hidden.user_id = sign_ins.user_id)`.execute(db);
}
