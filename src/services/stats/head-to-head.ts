import { dayMs } from "../../games/days.ts";
import type { Database } from "../../storage/database.ts";
import { type Meetings, readHeadToHead } from "../../storage/stats/head-to-head.ts";
import type { Backend } from "../actor.ts";

// The running score between people.

function startOfYear({ calendar }: Backend, time: number): number {
  const year = new Date(calendar.dayOf(time) * dayMs).getUTCFullYear();
  return calendar.startOf(Date.UTC(year, 0) / dayMs);
}

/** Each player's wins against the others in the year of `to`, up to that moment. */
export function winsInYear(
  db: Database,
  backend: Backend,
  meetings: Omit<Meetings, "from">,
): Promise<number[]> {
  return readHeadToHead(db, { ...meetings, from: startOfYear(backend, meetings.to) });
}
