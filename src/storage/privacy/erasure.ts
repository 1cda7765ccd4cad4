import { sql } from "kysely";
import { yieldToEventLoop } from "../../common/yield.ts";
import type { Calendar } from "../../games/calendar.ts";
import type { Database } from "../database.ts";
import { parseJsonObject } from "../engine/json.ts";
import { lockGames, lockPlayers } from "../engine/locks.ts";
import { isPostgres } from "../engine/postgres.ts";
import { enqueue } from "../engine/round-trips.ts";
import { withoutSeat } from "../games/metadata.ts";
import { changeStandings } from "../leaderboards/changes.ts";
import { keepVacatedPlaces } from "../leaderboards/vacated-places.ts";
import { newGeneration } from "../preferences/profiles.ts";
import { notErased } from "./erased.ts";
import { hashRestrictions } from "./hashed-ids.ts";

// Erasing a player. `beginErasure` takes them off every screen, and `continueErasure` removes the rest.

interface Parts {
  readonly calendar: Calendar;
  now(): number;
}

const gamesInOneStep = 25;
const standingsInOneStep = 150;

/** Deletes those of the games that were the player's alone. In the others their seat stays, with nobody in it. */
export async function eraseFromGames(trx: Database, userId: string, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  // First, so that two players who leave one game at once do not each leave it to the other.
  await lockGames(trx, ids);
  const seats = await trx
    .selectFrom("seats")
    .innerJoin("games", "games.id", "seats.game_id")
    .select(["game_id", "seat", "user_id", "screens"])
    .where("game_id", "in", ids)
    .execute();
  const others = seats.filter(({ user_id }) => user_id !== null && user_id !== userId);
  const shared = seats.filter(
    (own) => own.user_id === userId && others.some(({ game_id }) => game_id === own.game_id),
  );
  const alone = ids.filter((id) => !others.some(({ game_id }) => game_id === id));
  await enqueue(trx, trx.deleteFrom("results").where("game_id", "in", ids).where("user_id", "=", userId));
  if (alone.length > 0) await enqueue(trx, trx.deleteFrom("games").where("id", "in", alone));
  if (shared.length === 0) return;
  for (const { game_id, seat, screens } of shared) {
    const empty = { user_id: null, name: "", slot: null, playing: 0 } as const;
    await enqueue(
      trx,
      trx
        .updateTable("seats")
        .set(empty)
        .where((eb) => eb.and({ game_id, seat })),
    );
    await enqueue(
      trx,
      trx.deleteFrom("fingerprints").where("game_id", "=", game_id).where("seat", "=", seat),
    );
    const metadata = JSON.stringify(withoutSeat(parseJsonObject(screens), seat));
    // A new version makes any move in flight load the seats again, instead of writing the player back.
    const game = trx.updateTable("games").where("id", "=", game_id);
    await enqueue(
      trx,
      game.set((eb) => ({ version: eb("version", "+", 1), screens: metadata })),
    );
  }
}

/** False if there were too many games in progress or places for one step, and only some of those have gone. */
async function takeOffScreens(trx: Database, userId: string, parts: Parts): Promise<boolean> {
  const seated = trx
    .selectFrom("seats")
    .select("game_id")
    .where("user_id", "=", userId)
    .where("playing", "=", 1);
  const playing = await seated.limit(gamesInOneStep).execute();
  await eraseFromGames(
    trx,
    userId,
    playing.map(({ game_id }) => game_id),
  );
  await lockPlayers(trx, [userId]);
  const placed = trx.selectFrom("standings").selectAll().where("user_id", "=", userId);
  const removed = await placed.limit(standingsInOneStep).execute();
  await changeStandings(trx, { removed });
  await keepVacatedPlaces(trx, userId, removed, parts);
  // Asked again under the lock, as a request that was under way may have taken a seat meanwhile.
  const isSeated = (await seated.limit(1).execute()).length > 0;
  if (isSeated || removed.length === standingsInOneStep) return false;

  for (const table of [
    "streaks",
    "server_streaks",
    "ratings",
    "puzzles",
    "achievements",
    "achievement_backlog",
    "members",
    "rulings",
    "sign_ins",
    "guest_links",
    "spared",
  ] as const)
    await enqueue(trx, trx.deleteFrom(table).where("user_id", "=", userId));
  // Restrictions, posts, log: the order in which a moderator's action locks them.
  await hashRestrictions(trx, userId);
  // These rows go when the role has been taken back, which is now due.
  const servers = trx.selectFrom("role_holders").select("guild_id").where("user_id", "=", userId);
  await enqueue(
    trx,
    trx.updateTable("daily_posts").set({ roles_due_at: 0 }).where("guild_id", "in", servers),
  );
  const log = trx.updateTable("moderation_log");
  await enqueue(trx, log.set({ moderator_id: null }).where("moderator_id", "=", userId));
  await enqueue(trx, log.set({ user_id: null, game_id: null }).where("user_id", "=", userId));
  // The row stays for as long as results refer to it.
  const nobody = {
    name: "",
    nickname: null,
    nickname_key: null,
    appears_globally: 0,
    preferences: "{}",
    generation: newGeneration(),
  } as const;
  await enqueue(trx, trx.updateTable("players").set(nobody).where("id", "=", userId));
  await enqueue(
    trx,
    trx
      .insertInto("erasures")
      .values({ user_id: userId })
      .onConflict((conflict) => conflict.doNothing()),
  );
  return true;
}

export async function beginErasure(db: Database, userId: string, parts: Parts): Promise<void> {
  while (!(await db.transaction().execute((trx) => takeOffScreens(trx, userId, parts))))
    await yieldToEventLoop();
  await truncateWal(db);
}

export async function pendingErasures(db: Database): Promise<string[]> {
  return (await db.selectFrom("erasures").select("user_id").execute()).map(({ user_id }) => user_id);
}

/** Some of the games that are still to be erased, the latest first. */
async function gamesLeft(db: Database, userId: string): Promise<string[]> {
  const isErased = sql<boolean>`user_id = ${userId} and not ${notErased(userId)}`;
  const seats = db.selectFrom("seats").select("game_id").where(isErased).limit(gamesInOneStep);
  const results = db.selectFrom("results").select("game_id").where(isErased).limit(gamesInOneStep);
  const seated = await seats.orderBy("playing", "desc").orderBy("joined_at", "desc").execute();
  // A result can outlive its game.
  const left = seated.length > 0 ? seated : await results.orderBy("finished_at", "desc").execute();
  return left.map(({ game_id }) => game_id);
}

/** Takes one step. False if no more can be done now. */
export async function continueErasure(db: Database, userId: string): Promise<boolean> {
  const ids = await gamesLeft(db, userId);
  if (ids.length > 0) {
    await db.transaction().execute((trx) => eraseFromGames(trx, userId, ids));
    return true;
  }
  // The erasure stays on the list until this has worked, so that it is tried again.
  if (await truncateWal(db)) await finishErasure(db, userId);
  return false;
}

async function finishErasure(db: Database, userId: string): Promise<void> {
  await db.transaction().execute(async (trx) => {
    await lockPlayers(trx, [userId]);
    // They may have deleted their data once more since the last step.
    if ((await gamesLeft(trx, userId)).length > 0) return;
    for (const table of ["erasures", "spared"] as const)
      await enqueue(trx, trx.deleteFrom(table).where("user_id", "=", userId));
    await enqueue(trx, trx.deleteFrom("players").where("id", "=", userId).where("name", "=", ""));
  });
  await truncateWal(db);
}

/** SQLite's `-wal` file keeps old copies of pages until it is cut short. False if a backup is reading it. */
async function truncateWal(db: Database): Promise<boolean> {
  if (isPostgres(db)) return true;
  const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
  return rows[0]?.busy === 0;
}
