import { boardOfDay, daysInWeek, weekOf } from "../../games/days.ts";
import {
  countSolves,
  readSolvedDays,
  readUnsolved,
  type ServerDailies,
} from "../../storage/leaderboards/dailies.ts";
import { type Entry, topStandings } from "../../storage/leaderboards/standings.ts";
import { readShownName } from "../../storage/stats/index.ts";
import type { Backend } from "../actor.ts";
import { type Leader, readLeader } from "../leaderboards/league.ts";

/** How many solvers a post names, and how many others. */
const mostNamed = 10;

/** How one day's puzzle went on a server. */
export interface DayReport {
  readonly game: string;
  readonly day: number;
  /** The fastest first. */
  readonly solvers: readonly Entry[];
  readonly solvedCount: number;
  /** The names of some who lost or had help. */
  readonly others: readonly string[];
  readonly othersCount: number;
  /** The days in a row, up to this one, on which someone here solved it. */
  readonly streak: number;
  /** The league's leader in the week that the day is in, unless that has ended. */
  readonly leader: Leader | null;
  /** Last week's champion, if this is the first post since that week ended. */
  readonly champion: Leader | null;
}

/** The post covers the daily of the first game that has one. */
export function dailiesOf({ games }: Backend, guildId: string): ServerDailies {
  return { guildId, game: games.find(({ hasDaily }) => hasDaily)?.rules.name ?? "" };
}

/** `solvedDays` has the latest first. */
function streakUpTo({ calendar }: Backend, solvedDays: readonly number[], lastDay: number): number {
  let streak = 0;
  for (let day = lastDay; solvedDays[streak] === day || calendar.isCutShort(day); day--)
    if (solvedDays[streak] === day) streak++;
  return streak;
}

/** Null if nobody played and there is no champion to tell of. `toldUpTo` is the day of the server's last post. */
export async function readDayReport(
  backend: Backend,
  guildId: string,
  day: number,
  toldUpTo: number,
): Promise<DayReport | null> {
  const { db, calendar } = backend;
  const server = dailiesOf(backend, guildId);
  const solvedCount = await countSolves(db, server, day);
  const otherIds = await readUnsolved(db, server, day, calendar.startOf(day));
  const week = weekOf(day + 1);
  const champion = week > weekOf(toldUpTo) ? await readLeader(backend, server, week - daysInWeek) : null;
  if (solvedCount + otherIds.length === 0 && !champion) return null;
  const [solvers = []] = await topStandings(db, [boardOfDay(server.game, day)], guildId, mostNamed);
  const others: string[] = [];
  for (const id of otherIds.slice(0, mostNamed)) others.push((await readShownName(db, id, guildId)) ?? "");
  return {
    game: server.game,
    day,
    solvers,
    solvedCount,
    others,
    othersCount: otherIds.length,
    streak: streakUpTo(backend, await readSolvedDays(db, server, day), day),
    leader: week === weekOf(day) ? await readLeader(backend, server, week) : null,
    champion,
  };
}
