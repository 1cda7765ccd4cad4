import { boardOfDay, daysInWeek, weekOf } from "../../games/days.ts";
import { readSolvedDays, readSolves, readUnsolved, type ServerDailies } from "../../storage/dailies.ts";
import { type Entry, topStandings } from "../../storage/standings.ts";
import { readShownName } from "../../storage/statistics.ts";
import type { Backend } from "../actor.ts";
import { type Leader, readLeader } from "../league.ts";

/** Of the solvers, and of the others. */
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
  /** Of the week that the day is in, unless that has ended. */
  readonly leader: Leader | null;
  /** Of the week that has ended, if this is the first to tell of it. */
  readonly champion: Leader | null;
}

/** Its daily is that of the first game to have one. */
export function dailiesOf({ games }: Backend, guildId: string): ServerDailies {
  return { guildId, game: games.find(({ modes }) => "daily" in modes)?.rules.name ?? "" };
}

/** `solvedDays` has the latest first. */
function streakUpTo({ calendar }: Backend, solvedDays: readonly number[], lastDay: number): number {
  let streak = 0;
  for (let day = lastDay; solvedDays[streak] === day || calendar.isCutShort(day); day--)
    if (solvedDays[streak] === day) streak++;
  return streak;
}

/** Null if nobody played. `toldUpTo` is the day of the server's last post. */
export async function readReport(
  backend: Backend,
  guildId: string,
  day: number,
  toldUpTo: number,
): Promise<DayReport | null> {
  const { db, calendar } = backend;
  const server = dailiesOf(backend, guildId);
  const [solves = []] = await readSolves(db, server, [day]);
  const otherIds = await readUnsolved(db, server, day, calendar.startOf(day));
  if (solves.length + otherIds.length === 0) return null;
  const [solvers = []] = await topStandings(db, [boardOfDay(server.game, day)], guildId, mostNamed);
  const others: string[] = [];
  for (const id of otherIds.slice(0, mostNamed)) others.push((await readShownName(db, id, guildId)) ?? "");
  const week = weekOf(day + 1);
  return {
    game: server.game,
    day,
    solvers,
    solvedCount: solves.length,
    others,
    othersCount: otherIds.length,
    streak: streakUpTo(backend, await readSolvedDays(db, server, day), day),
    leader: week === weekOf(day) ? await readLeader(backend, server, week) : null,
    champion: week > weekOf(toldUpTo) ? await readLeader(backend, server, week - daysInWeek) : null,
  };
}
