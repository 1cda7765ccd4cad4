import { Refusal } from "../../common/refusal.ts";
import { eventRules } from "../../games/events/game.ts";
import { type EventTally, readEventTally } from "../../storage/events/index.ts";
import { isHidden } from "../../storage/leaderboards/hiding.ts";
import type { Streak } from "../../storage/leaderboards/streaks.ts";
import { readProfile } from "../../storage/preferences/profiles.ts";
import { readHeadToHead } from "../../storage/stats/head-to-head.ts";
import {
  fastestWins,
  latestWins,
  readCountedRatings,
  readCountedStreaks,
  readShownName,
  type TimedWin,
} from "../../storage/stats/index.ts";
import type { Subject } from "../../storage/stats/subject.ts";
import { readTallies, type Tally } from "../../storage/stats/tallies.ts";
import type { Actor } from "../actor.ts";
import { winsInYear } from "./head-to-head.ts";

export type { EventTally, Streak, Tally, TimedWin };

export interface Statistics {
  readonly userId: string;
  readonly name: string;
  /** They have not chosen to appear globally, so only this server's games are counted. */
  readonly isThisServerOnly: boolean;
  /** The latest first. */
  readonly tallies: readonly Tally[];
  readonly events: EventTally;
  /** By name, from the same games as the tallies. */
  readonly streaks: ReadonlyMap<string, Streak>;
  readonly ratings: ReadonlyMap<string, number>;
}

/** Which of a player's results the actor may see. It is checked at every request. */
export async function visiblePart(
  { backend, guildId, userId: asker }: Actor,
  userId: string,
): Promise<Subject> {
  const { db } = backend;
  const subject = { userId, shownIn: guildId, isOwn: userId === asker };
  if (subject.isOwn) return { ...subject, guildId: null };
  if (guildId !== null && (await isHidden(db, guildId, userId)))
    throw new Refusal({ code: "no-results-of-theirs" });
  const isGlobal = (await readProfile(db, userId)).appearsGlobally && !(await isHidden(db, null, userId));
  if (isGlobal) return { ...subject, guildId: null };
  if (guildId === null) throw new Refusal({ code: "stats-not-shared" });
  return { ...subject, guildId };
}

export async function readStatistics(actor: Actor, userId: string): Promise<Statistics> {
  const { db, today, calendar } = actor.backend;
  const subject = await visiblePart(actor, userId);
  const all = await readTallies(db, subject);
  // An event is not one more game: the games of its rounds are counted.
  const tallies = all.filter(({ game }) => game !== eventRules.name);
  const events =
    all.length > tallies.length ? await readEventTally(db, subject) : { events: 0, podiums: 0, wins: 0 };
  const name = await readShownName(db, userId, actor.guildId);
  const ratings = await readCountedRatings(db, subject);
  // Puzzles leave only a rating, which belongs to no one server.
  const hasAny = all.length > 0 || (subject.guildId === null && ratings.size > 0);
  if (name === null || !hasAny)
    throw new Refusal({ code: userId === actor.userId ? "no-results" : "no-results-of-theirs" });
  const streaks = await readCountedStreaks(db, subject, all, today(), calendar);
  return { userId, name, isThisServerOnly: subject.guildId !== null, tallies, events, streaks, ratings };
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
