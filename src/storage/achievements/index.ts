import { randomInt } from "node:crypto";
import type { Compilable } from "kysely";
import type { ResultSummary } from "../../games/achievements.ts";
import type { Database } from "../database.ts";
import { asBit } from "../engine/bit.ts";
import { insertIfAbsent } from "../engine/insert.ts";
import { lockPlayers } from "../engine/locks.ts";
import { enqueue } from "../engine/round-trips.ts";
import type { ResultRow } from "../leaderboards/tables.ts";
import { notErased } from "../privacy/erased.ts";
import type { Subject } from "../stats/subject.ts";

/** A player's achievement, with the result that earned it. */
export interface AchievementRow {
  user_id: string;
  game: string;
  name: string;
  game_id: string;
  guild_id: string | null;
  earned_at: number;
}

/** A player whose results after this one have yet to be searched for achievements. */
export type BacklogRow = Pick<ResultRow, "user_id" | "finished_at" | "sequence">;

export interface AchievementTables {
  achievements: AchievementRow;
  achievement_backlog: BacklogRow;
}

export interface Earned {
  readonly game: string;
  readonly name: string;
  readonly earnedAt: number;
}

type Earner = Pick<ResultRow, "user_id" | "game" | "game_id" | "guild_id" | "finished_at">;

/** `counts` is the ruling of the server where it was played, if there is one. */
export type UncheckedResult = ResultRow & { not_erased: number; counts: number | null };

export function summaryOf({
  category,
  won,
  assisted,
  streak,
  counts = null,
}: Pick<ResultRow, "category" | "won" | "assisted" | "streak"> & { counts?: number | null }): ResultSummary {
  return { category, won: won === 1, assisted: counts === null ? assisted === 1 : counts === 0, streak };
}

export function earnedBy(
  { user_id, game, game_id, guild_id, finished_at }: Earner,
  name: string,
): AchievementRow {
  return { user_id, game, name, game_id, guild_id, earned_at: finished_at };
}

/** An achievement that the player already has stays with the result that it was announced on. */
export async function grant(trx: Database, rows: readonly AchievementRow[]): Promise<void> {
  if (rows.length > 0) await enqueue(trx, insertIfAbsent(trx, "achievements", rows));
}

/** What a game's results earned. It goes by their players, so that it needs no index of its own. */
export function earnedIn(db: Database, gameId: string): Compilable<Pick<AchievementRow, "user_id" | "name">> {
  return db
    .selectFrom("achievements")
    .select(["user_id", "name"])
    .where("user_id", "in", db.selectFrom("results").select("user_id").where("game_id", "=", gameId))
    .where("game_id", "=", gameId)
    .orderBy("name");
}

export function readEarned(
  db: Database,
  { userId, guildId }: Pick<Subject, "userId" | "guildId">,
): Promise<Earned[]> {
  return db
    .selectFrom("achievements")
    .select(["game", "name", "earned_at as earnedAt"])
    .where("user_id", "=", userId)
    .$if(guildId !== null, (query) => query.where("guild_id", "=", guildId))
    .execute();
}

/** One player's place in the backlog, or anyone's. */
export function readBacklog(db: Database, userId?: string): Promise<BacklogRow | undefined> {
  const anyone = db.selectFrom("achievement_backlog").selectAll().limit(1);
  return (userId === undefined ? anyone : anyone.where("user_id", "=", userId)).executeTakeFirst();
}

/**
 * After a ruling on a result: takes away what it earned if it was struck where it was played, and has the
 * player's results searched again. The caller holds the player's lock.
 */
export async function reconsider(
  trx: Database,
  {
    userId,
    guildId,
    gameId,
    counts,
  }: { userId: string; guildId: string | null; gameId: string; counts: boolean },
): Promise<void> {
  const earned = trx.deleteFrom("achievements").where("user_id", "=", userId).where("game_id", "=", gameId);
  if (!counts) await enqueue(trx, earned.where("guild_id", "=", guildId));
  // Any `sequence` is before every result here. A new one makes a step that is under way grant nothing.
  const start = { finished_at: 0, sequence: randomInt(1, 2 ** 31) };
  const restart = trx
    .insertInto("achievement_backlog")
    .values({ user_id: userId, ...start })
    .onConflict((conflict) => conflict.column("user_id").doUpdateSet(start));
  await enqueue(trx, restart);
}

/** The oldest first. Results that await erasure are included: filtering them out could mean scanning thousands. */
export function resultsAfter(
  db: Database,
  { user_id, finished_at, sequence }: BacklogRow,
  count: number,
): Promise<UncheckedResult[]> {
  return db
    .selectFrom("results")
    .selectAll()
    .select(asBit(notErased(user_id)).as("not_erased"))
    .select((eb) =>
      eb
        .selectFrom("rulings")
        .select("counts")
        .where("rulings.user_id", "=", user_id)
        .whereRef("rulings.guild_id", "=", "results.guild_id")
        .whereRef("rulings.game_id", "=", "results.game_id")
        .as("counts"),
    )
    .where("user_id", "=", user_id)
    .where("finished_at", ">=", finished_at)
    .where((eb) => eb.or([eb("finished_at", ">", finished_at), eb("sequence", ">", sequence)]))
    .orderBy("finished_at")
    .orderBy("sequence")
    .limit(count)
    .execute();
}

/**
 * Grants what was found, and moves the player's place on, or with null takes them off the backlog. It does
 * nothing if the place has changed meanwhile: another process got there first, a moderator ruled, or they
 * deleted their data.
 */
export async function advanceBacklog(
  db: Database,
  from: BacklogRow,
  to: BacklogRow | null,
  found: readonly AchievementRow[],
): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockPlayers(trx, [from.user_id]);
    const moved = to
      ? trx
          .updateTable("achievement_backlog")
          .set({ finished_at: to.finished_at, sequence: to.sequence })
          .where((eb) => eb.and(from))
          .returning("user_id")
      : trx
          .deleteFrom("achievement_backlog")
          .where((eb) => eb.and(from))
          .returning("user_id");
    if (await moved.executeTakeFirst()) await grant(trx, found);
  });
}
