import { sql } from "kysely";
import type { Database } from "../database.ts";
import { keysetBatches } from "../engine/keyset-batches.ts";
import type { GameStatus } from "./tables.ts";

// Finding some of a player's games among however many they have.

interface Kind {
  readonly game: string;
  readonly mode: string;
}

export interface OpenedGame {
  readonly id: string;
  /** Its last move, or else its start. */
  readonly playedAt: number;
}

const seatsInOneStep = 1000;

/** The ids of the ended games of one kind that a player has joined since a time, the oldest first. */
export async function pastGames(db: Database, userId: string, kind: Kind, since: number): Promise<string[]> {
  const past = db.selectFrom("seats").where("user_id", "=", userId).where("playing", "=", 0);
  const ids: string[] = [];
  for await (const batch of keysetBatches(past, { by: "joined_at", size: seatsInOneStep, from: since })) {
    const games = await past
      .innerJoin("games", "games.id", "seats.game_id")
      .select("id")
      .where(batch)
      .where("game", "=", kind.game)
      .where("mode", "=", kind.mode)
      .orderBy("joined_at")
      .execute();
    ids.push(...games.map(({ id }) => id));
  }
  return ids;
}

/** The games in progress in which a player has the first seat. The one left alone the longest is first. */
export function gamesOpenedBy(
  db: Database,
  userId: string,
  game: string,
  modes: readonly string[],
): Promise<OpenedGame[]> {
  return db
    .selectFrom("seats")
    .innerJoin("games", "games.id", "seats.game_id")
    .select((eb) => {
      const moves = eb.selectFrom("moves").select("played_at").whereRef("moves.game_id", "=", "games.id");
      const playedAt = eb.fn.coalesce(moves.orderBy("moves.version", "desc").limit(1), "started_at");
      return ["id", playedAt.$castTo<number>().as("playedAt")];
    })
    .where((eb) => eb.and({ user_id: userId, playing: 1, seat: 0, game }))
    .where("mode", "in", modes)
    .orderBy("playedAt")
    .orderBy("id")
    .execute();
}

export interface SeededGame {
  readonly id: string;
  readonly status: GameStatus;
  readonly userId: string;
}

/** A channel's games of one mode whose seeds begin alike, each with its first player. The oldest is first. */
export function gamesSeededAlike(
  db: Database,
  {
    channelId,
    mode,
    seedPrefix,
  }: { readonly channelId: string | null; readonly mode: string; readonly seedPrefix: string },
): Promise<SeededGame[]> {
  return db
    .selectFrom("games")
    .innerJoin("seats", "seats.game_id", "games.id")
    .select(["id", "status", "user_id as userId"])
    .where("channel_id", "=", channelId)
    .where("mode", "=", mode)
    .where(sql`substr(seed, 1, ${sql.lit(seedPrefix.length)})`, "=", seedPrefix)
    .where("status", "in", ["playing", "finished"])
    .where("seat", "=", 0)
    .where("user_id", "is not", null)
    .orderBy("started_at")
    .$narrowType<{ userId: string }>()
    .execute();
}
