import { Refusal } from "../refusal.ts";
import { readHeadToHead } from "../storage/head-to-head.ts";
import { type Period, periods } from "../storage/leaderboards/lists.ts";
import { readProfile } from "../storage/players.ts";
import { ratedMatchesPerPair, readRatings } from "../storage/ratings.ts";
import { type Page, type RankedEntry, readPage } from "../storage/standings.ts";
import {
  fastestWins,
  latestWins,
  readShownName,
  readTallies,
  type Subject,
  type Tally,
  type TimedWin,
} from "../storage/statistics.ts";
import { readStreaks, type Streak } from "../storage/streaks.ts";
import type { Actor } from "./actor.ts";
import { winsInYear } from "./head-to-head.ts";

// Leaderboards, and a player's statistics.

export type { Page, Period, RankedEntry, Streak, Tally, TimedWin };
export { periods, ratedMatchesPerPair };

export const scopes = ["server", "global"] as const;
export type Scope = (typeof scopes)[number];

export const pageSize = 10;

interface PageWanted {
  readonly board: string;
  readonly scope: Scope;
  readonly period: Period;
  readonly page: number;
}

export function readLeaderboard(
  { backend, userId, guildId }: Actor,
  { scope, ...wanted }: PageWanted,
): Promise<Page> {
  const where = { guildId: scope === "server" ? guildId : null, shownIn: guildId, today: backend.today() };
  return readPage(backend.db, { ...wanted, ...where, pageSize, userId });
}

/** The categories of a game that the actor has played, the latest first. */
export async function categoriesPlayed({ backend, userId }: Actor, game: string): Promise<string[]> {
  const tallies = await readTallies(backend.db, { userId, guildId: null });
  return tallies.filter((tally) => tally.game === game).map((tally) => tally.category);
}

export interface Statistics {
  readonly userId: string;
  readonly name: string;
  /** They have not chosen to appear globally, so only this server's games are counted. */
  readonly isThisServerOnly: boolean;
  /** The latest first. */
  readonly tallies: readonly Tally[];
  /** By name. They count wherever they were played, as on the leaderboards. */
  readonly streaks: ReadonlyMap<string, Streak>;
  readonly ratings: ReadonlyMap<string, number>;
}

/** Decided anew every time, for whoever is asking. */
export async function visiblePart(
  { backend, guildId, userId: asker }: Actor,
  userId: string,
): Promise<Subject> {
  if (userId === asker || (await readProfile(backend.db, userId)).appearsGlobally)
    return { userId, guildId: null };
  if (guildId === null) throw new Refusal({ code: "stats-not-shared" });
  return { userId, guildId };
}

export async function readStatistics(actor: Actor, userId: string): Promise<Statistics> {
  const { db, today, calendar } = actor.backend;
  const subject = await visiblePart(actor, userId);
  const tallies = await readTallies(db, subject);
  const name = await readShownName(db, userId, actor.guildId);
  const ratings = await readRatings(db, userId);
  // Puzzles leave only a rating, which belongs to no one server.
  const hasAny = tallies.length > 0 || (subject.guildId === null && ratings.size > 0);
  if (name === null || !hasAny)
    throw new Refusal({ code: userId === actor.userId ? "no-results" : "no-results-of-theirs" });
  const streaks = await readStreaks(db, userId, today(), calendar);
  return { userId, name, isThisServerOnly: subject.guildId !== null, tallies, streaks, ratings };
}

/** A player's unaided wins in one category: the fastest first, or the latest with the oldest first. */
export async function readWins(
  actor: Actor,
  userId: string,
  category: Pick<Tally, "game" | "category">,
  { order, count }: { readonly order: "fastest" | "latest"; readonly count: number },
): Promise<TimedWin[]> {
  const read = order === "fastest" ? fastestWins : latestWins;
  return read(actor.backend.db, await visiblePart(actor, userId), category, count);
}

/** The actor's wins, and then the other's. */
export interface RunningScore {
  readonly thisYear: readonly number[];
  readonly allTime: readonly number[];
}

/** These are the actor's own games too, so they count wherever they were played. Null if neither has won one. */
export async function readRunningScore(
  actor: Actor,
  userId: string,
  { game, category }: Pick<Tally, "game" | "category">,
): Promise<RunningScore | null> {
  if (userId === actor.userId) return null;
  const { backend } = actor;
  const meetings = { game, category, userIds: [actor.userId, userId], to: backend.now() };
  const allTime = await readHeadToHead(backend.db, { ...meetings, from: 0 });
  if (allTime.every((wins) => wins === 0)) return null;
  return { allTime, thisYear: await winsInYear(backend.db, backend, meetings) };
}
