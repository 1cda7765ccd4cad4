import { sql } from "kysely";
import { reconsider } from "../achievements/index.ts";
import type { Database } from "../database.ts";
import { asBit, bit } from "../engine/bit.ts";
import { enqueue } from "../engine/round-trips.ts";
import type { GameStatus } from "../games/tables.ts";
import { isSinceReset, statusOn, whereCounted } from "../leaderboards/result-status.ts";
import type { Person } from "../preferences/profiles.ts";
import { notErased } from "../privacy/erased.ts";
import { type Subject, unindexedServer } from "../stats/subject.ts";

// An event is a row of `games`, and a player's place in it is the `score` of their row of `results`, or null.

/** Word for word as in the indexes `open_events` and `event_results`, or SQLite would not use them. */
const isOpenEvent = sql<boolean>`game = 'event' and status = 'playing'`;
export const isEventResult = sql<boolean>`game = 'event'`;

export async function openEventIn(db: Database, channelId: string): Promise<string | null> {
  const open = db.selectFrom("games").select("id").where(isOpenEvent).where("channel_id", "=", channelId);
  return (await open.executeTakeFirst())?.id ?? null;
}

/** The open events whose deadline comes by then. */
export async function eventsDueBy(db: Database, time: number): Promise<string[]> {
  // The sum keeps the planner off `games_by_deadline`, which holds every timed game.
  const due = db.selectFrom("games").select("id").where(isOpenEvent).where(sql`deadline_at + 0`, "<=", time);
  return (await due.execute()).map(({ id }) => id);
}

export async function readStatuses(db: Database, ids: readonly string[]): Promise<Map<string, GameStatus>> {
  if (ids.length === 0) return new Map();
  const rows = await db.selectFrom("games").select(["id", "status"]).where("id", "in", ids).execute();
  return new Map(rows.map(({ id, status }) => [id, status]));
}

/** The person in a seat, to be seated in another game. Null if they have deleted their data. */
export async function readSeated(db: Database, gameId: string, seat: number): Promise<Person | null> {
  const person = await db
    .selectFrom("seats")
    .innerJoin("players", "players.id", "seats.user_id")
    .select(["players.id as userId", "seats.name", "generation"])
    .where((eb) => eb.and({ game_id: gameId, seat }))
    .executeTakeFirst();
  return person ?? null;
}

/** A server's rulings on an event and on the games of its rounds, whose ids begin with the event's. */
export function readEventRulings(
  db: Database,
  guildId: string,
  eventId: string,
): Promise<{ user_id: string; game_id: string; counts: number }[]> {
  return db
    .selectFrom("rulings")
    .select(["user_id", "game_id", "counts"])
    .where("user_id", "in", db.selectFrom("seats").select("user_id").where("game_id", "=", eventId))
    .where("guild_id", "=", guildId)
    .where(sql`substr(game_id, 1, ${sql.lit(eventId.length)})`, "=", eventId)
    .execute();
}

/** The server's last event in which someone took a place, since its leaderboards were reset. */
export async function latestEventOn(db: Database, guildId: string): Promise<string | null> {
  const results = db.selectFrom("results").select("game_id").where(isEventResult);
  const latest = results
    .where("guild_id", "=", guildId)
    .where("score", "is not", null)
    .where(isSinceReset(guildId));
  return (await latest.orderBy("finished_at", "desc").limit(1).executeTakeFirst())?.game_id ?? null;
}

export interface PlacedEvent {
  readonly gameId: string;
  readonly guildId: string | null;
}

/** The events in which a player has a result. */
export function placedEventsOf(db: Database, userId: string): Promise<PlacedEvent[]> {
  const results = db.selectFrom("results").select(["game_id as gameId", "guild_id as guildId"]);
  return results.where(isEventResult).where("user_id", "=", userId).execute();
}

/** Stores places that have changed, and moves the winner's achievement with them. The caller holds the players' locks. */
export async function storePlaces(
  trx: Database,
  { guildId, gameId }: PlacedEvent,
  places: ReadonlyMap<string, number | null>,
): Promise<void> {
  const stored = trx.selectFrom("results").select(["user_id", "score"]).where("game_id", "=", gameId);
  for (const { user_id, score } of await stored.execute()) {
    const place = places.get(user_id);
    if (place === undefined || place === score) continue;
    const result = trx.updateTable("results").where((eb) => eb.and({ game_id: gameId, user_id }));
    await enqueue(trx, result.set({ score: place, won: bit(place === 1) }));
    if (place === 1 || score === 1)
      await reconsider(trx, { userId: user_id, guildId, gameId, counts: place === 1 });
  }
}

export interface EventTally {
  readonly events: number;
  readonly podiums: number;
  readonly wins: number;
}

export async function readEventTally(db: Database, subject: Subject): Promise<EventTally> {
  const { userId, guildId, shownIn, isOwn } = subject;
  const rows = await db
    .selectFrom("results")
    .select(["score", asBit(whereCounted(statusOn(isOwn ? null : shownIn))).as("counts")])
    .where(isEventResult)
    .where("user_id", "=", userId)
    .where(notErased(userId))
    .$if(guildId !== null, (query) => query.where(unindexedServer, "=", guildId))
    .execute();
  const within = (place: number): number =>
    rows.filter(({ score, counts }) => counts && score !== null && score <= place).length;
  return { events: rows.length, podiums: within(3), wins: within(1) };
}
