import type { Database } from "../database.ts";
import { bit } from "../engine/bit.ts";
import { lockPlayers } from "../engine/locks.ts";
import { enqueue } from "../engine/round-trips.ts";
import { setRestriction } from "../privacy/hashed-ids.ts";
import { scopeOf, unindexedScope } from "./lists.ts";

export interface HiddenPlayer {
  /** A hash, for someone who has deleted their data. */
  readonly userId: string;
  /** Null for someone who has never played. */
  readonly name: string | null;
}

/**
 * Takes a player off a server's boards, or with null the global ones, or brings them back. Their results
 * go on counting unseen. False if nothing had to change.
 */
export async function setHidden(
  db: Database,
  guildId: string | null,
  userId: string,
  hidden: boolean,
): Promise<boolean> {
  if (!db.isTransaction) return db.transaction().execute((trx) => setHidden(trx, guildId, userId, hidden));
  const scope = scopeOf(guildId);
  await lockPlayers(db, [userId]);
  if (!(await setRestriction(db, "hidden_players", { scope, userId }, hidden))) return false;
  const theirs = db.updateTable("standings").where("user_id", "=", userId).where(unindexedScope, "=", scope);
  await enqueue(db, theirs.set({ hidden: bit(hidden) }));
  return true;
}

export async function isHidden(db: Database, guildId: string | null, userId: string): Promise<boolean> {
  const row = await db
    .selectFrom("hidden_players")
    .select("user_id")
    .where("user_id", "=", userId)
    .where("scope", "=", scopeOf(guildId))
    .executeTakeFirst();
  return row !== undefined;
}

export function hiddenPlayers(db: Database, guildId: string): Promise<HiddenPlayer[]> {
  return db
    .selectFrom("hidden_players as hidden")
    .leftJoin("players", "players.id", "hidden.user_id")
    .leftJoin("members", (join) =>
      join.onRef("members.user_id", "=", "hidden.user_id").onRef("members.guild_id", "=", "hidden.scope"),
    )
    .select((eb) => ["hidden.user_id as userId", eb.fn.coalesce("members.name", "players.name").as("name")])
    .where("hidden.scope", "=", guildId)
    .orderBy("hidden.user_id")
    .execute();
}
