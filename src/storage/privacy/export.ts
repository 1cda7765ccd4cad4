import { yieldToEventLoop } from "../../common/yield.ts";
import { chunks } from "../../games/lists.ts";
import type { Database } from "../database.ts";
import { parseJsonObject } from "../engine/json.ts";
import { keysetBatches } from "../engine/keyset-batches.ts";
import { readLogs } from "../games/archives.ts";
import { signInsOf } from "../sign-in/index.ts";
import { notErased } from "./erased.ts";

// Everything about one player, a little at a time. None of it names another player.

/** The tables of which a player has few rows, with the columns that order those. */
const smallTables = {
  streaks: ["name"],
  ratings: ["ladder"],
  standings: ["board", "scope", "period"],
  members: ["guild_id"],
  hidden_players: ["scope"],
  nicknames_off: ["scope"],
  rulings: ["guild_id", "game_id"],
  puzzles: ["game"],
  achievements: ["game", "name"],
  role_holders: ["guild_id", "role_id"],
  server_streaks: ["guild_id", "name"],
  guest_links: ["kind", "target_id"],
} as const;

type SmallTable = keyof typeof smallTables;

export const sections = [
  "games",
  "results",
  ...(Object.keys(smallTables) as SmallTable[]),
  "sign_ins",
  "moderation_log",
] as const;

/** Finds a row again, even if others have come or gone: its section, its time, and how many before it share both. */
export interface Bookmark {
  readonly section: number;
  readonly at: number;
  readonly skip: number;
}

export const firstRow: Bookmark = { section: 0, at: 0, skip: 0 };

type Timed = readonly [at: number, row: object];

const gamesInOneStep = 16;
const rowsInOneStep = 500;

export async function playerRow(db: Database, userId: string): Promise<object | null> {
  const row = await db.selectFrom("players").selectAll().where("id", "=", userId).executeTakeFirst();
  return row?.name ? { ...row, preferences: parseJsonObject(row.preferences) } : null;
}

export async function* personalRows(
  db: Database,
  userId: string,
  from: Bookmark,
): AsyncGenerator<{ readonly place: Bookmark; readonly row: object }> {
  for (const [section, name] of sections.entries()) {
    if (section < from.section) continue;
    const start = section === from.section ? from : firstRow;
    let place: Bookmark | undefined;
    for await (const rows of rowsIn(db, userId, name, start.at)) {
      for (const [at, row] of rows) {
        place = { section, at, skip: place?.at === at ? place.skip + 1 : 0 };
        if (at > start.at || place.skip >= start.skip) yield { place, row };
      }
    }
  }
}

async function* rowsIn(
  db: Database,
  userId: string,
  section: (typeof sections)[number],
  from: number,
): AsyncGenerator<Timed[]> {
  if (section === "games") return yield* gamesFrom(db, userId, from);
  if (section === "results") return yield* resultsFrom(db, userId, from);
  if (section === "sign_ins") return yield (await signInsOf(db, userId)).map((row) => [0, row]);
  if (section === "moderation_log") return yield await moderationOf(db, userId);
  let query = db.selectFrom(section).selectAll().where("user_id", "=", userId);
  for (const column of smallTables[section]) query = query.orderBy(db.dynamic.ref(column));
  yield (await query.execute()).map((row) => [0, row]);
}

/** What they did as a moderator, and what was done about them. */
async function moderationOf(db: Database, userId: string): Promise<Timed[]> {
  const rows = await db
    .selectFrom("moderation_log")
    .selectAll()
    .where((eb) => eb.or({ user_id: userId, moderator_id: userId }))
    .orderBy("sequence")
    .execute();
  return rows.map(({ guild_id, at, action, moderator_id, user_id, game_id }) => {
    const subject = user_id === userId && { user_id, game_id };
    return [0, { guild_id, at, action, by_you: moderator_id === userId, ...subject }];
  });
}

async function* resultsFrom(db: Database, userId: string, from: number): AsyncGenerator<Timed[]> {
  const theirs = db.selectFrom("results").where("user_id", "=", userId);
  for await (const batch of keysetBatches(theirs, { by: "finished_at", size: rowsInOneStep, from })) {
    const rows = await theirs
      .selectAll()
      .where(batch)
      .where(notErased(userId))
      .orderBy("finished_at")
      .orderBy("sequence")
      .execute();
    yield rows.map((row) => [row.finished_at, row]);
  }
}

/** The player's seats and own moves. A game's state and seed stay out: they hold mines and other people's cards. */
async function* gamesFrom(db: Database, userId: string, from: number): AsyncGenerator<Timed[]> {
  const theirs = db.selectFrom("seats").where("user_id", "=", userId);
  const past = theirs.where("playing", "=", 0);
  for await (const batch of keysetBatches(past, { by: "joined_at", size: rowsInOneStep, from })) {
    const seats = await theirs
      .innerJoin("games", "games.id", "seats.game_id")
      .select(["id", "game", "mode", "status", "setup", "guild_id", "channel_id"])
      .select(["seat", "name", "joined_at"])
      // Always true, but the index has it before the time.
      .where("playing", "in", [0, 1])
      .where(batch)
      .where(notErased(userId))
      .orderBy("joined_at")
      .orderBy("id")
      .execute();
    for (const [step, some] of chunks(seats, gamesInOneStep).entries()) {
      if (step > 0) await yieldToEventLoop();
      const ids = some.map(({ id }) => id);
      const logs = await readLogs(db, ids);
      yield some.map((seat) => {
        const own = (logs.get(seat.id) ?? []).filter((move) => move.seat === seat.seat);
        const moves = own.map(({ move, played_at }) => Object.assign(parseJsonObject(move), { played_at }));
        return [seat.joined_at, { ...seat, setup: parseJsonObject(seat.setup), moves }];
      });
    }
  }
}
