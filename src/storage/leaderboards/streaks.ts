import type { Calendar } from "../../games/calendar.ts";
import type { StreakEffect } from "../../games/contract.ts";
import type { Database } from "../database.ts";
import { preparedQuery } from "../engine/prepared-query.ts";
import { enqueue } from "../engine/round-trips.ts";
import type { StreakRow } from "./tables.ts";

export interface Streak {
  readonly current: number;
  readonly best: number;
}

export interface StreakChange extends Streak {
  readonly isRecord: boolean;
}

export type Run = Pick<StreakRow, "current" | "best" | "last_day">;

/** What one result does to a streak. */
export type StreakStep = Pick<StreakEffect, "grows" | "spared" | "day">;

/**
 * A streak of days also keeps the runs that were played before the latest, each in a row of its own.
 * A day played under a wrong clock then starts a run apart, and the real one is there to go on with.
 */
const rowSuffixes = ["", "#earlier", "#earliest"] as const;

const findRows = preparedQuery((db, userId: string, latest: string, earlier: string, earliest: string) =>
  db
    .selectFrom("streaks")
    .select(["current", "best", "last_day"])
    .where("user_id", "=", userId)
    .where("name", "in", [latest, earlier, earliest])
    // The suffixes are in alphabetical order, so the key gives the rows sorted.
    .orderBy("name"),
);

/** The one played last comes first. */
function findRuns(db: Database, userId: string, name: string): Promise<Run[]> {
  return findRows(db, userId, name, name + rowSuffixes[1], name + rowSuffixes[2]);
}

/** A streak of days has lapsed once a whole day has been missed. */
export async function readStreak(
  db: Database,
  userId: string,
  name: string,
  today: number,
  calendar: Calendar,
): Promise<Streak> {
  return asOf(await findRuns(db, userId, name), today, calendar);
}

/** Every streak that the player has had, by name. */
export async function readStreaks(
  db: Database,
  userId: string,
  today: number,
  calendar: Calendar,
): Promise<Map<string, Streak>> {
  const rows = await db.selectFrom("streaks").selectAll().where("user_id", "=", userId).execute();
  const runsOf = (name: string): Run[] =>
    rows.filter((row) => rowSuffixes.some((suffix) => row.name === name + suffix));
  const names = rows.map(({ name }) => name).filter((name) => !name.includes("#"));
  return new Map(names.map((name) => [name, asOf(runsOf(name), today, calendar)]));
}

/** The runs after one more result. They are the same array if its day has been counted already. */
export function nextRuns(
  runs: readonly Run[],
  { grows, spared, day }: StreakStep,
  calendar: Calendar,
): { readonly runs: readonly Run[]; readonly change: StreakChange } {
  const [before, run] = [asOf(runs, day, calendar), runAt(runs, day, calendar)];
  const dayIsCounted = day !== null && day <= (run?.last_day ?? Number.NEGATIVE_INFINITY);
  if (dayIsCounted) return { runs, change: { ...before, isRecord: false } };
  // The days that were played ahead of time join the run when it reaches them.
  const ahead = runs.find(
    (other) => grows && day !== null && other.current > 0 && firstDay(other) === day + 1,
  );
  const current = grows || spared ? before.current + Number(grows) + (ahead?.current ?? 0) : 0;
  const after = { current, best: Math.max(before.best, current), last_day: ahead?.last_day ?? day };
  const kept = [after, ...runs.filter((other) => other !== run && other !== ahead)];
  const change = { current, best: after.best, isRecord: current > before.best };
  return { runs: kept.slice(0, rowSuffixes.length), change };
}

export async function advanceStreak(
  trx: Database,
  userId: string,
  effect: StreakEffect,
  calendar: Calendar,
): Promise<StreakChange> {
  const { name } = effect;
  const runs = await findRuns(trx, userId, name);
  const { runs: kept, change } = nextRuns(runs, effect, calendar);
  if (kept === runs) return change;
  const rows = rowSuffixes.map((suffix) => ({ user_id: userId, name: name + suffix }));
  const save = trx
    .insertInto("streaks")
    .values(rows.flatMap((row, place) => (kept[place] ? [{ ...row, ...kept[place] }] : [])))
    .onConflict((conflict) =>
      conflict.columns(["user_id", "name"]).doUpdateSet(({ ref }) => ({
        current: ref("excluded.current"),
        best: ref("excluded.best"),
        last_day: ref("excluded.last_day"),
      })),
    );
  await enqueue(trx, save);
  const spare = rows.slice(kept.length, runs.length).map((row) => row.name);
  if (spare.length > 0)
    await trx.deleteFrom("streaks").where("user_id", "=", userId).where("name", "in", spare).execute();
  return change;
}

/** A run that was lost is the one day of the loss. */
function firstDay({ last_day, current }: Run): number {
  return (last_day ?? 0) - Math.max(current, 1) + 1;
}

/** The run that holds the day, or else the one that ended on the day before. Days cut short may be missed. */
function runAt(runs: readonly Run[], day: number | null, calendar: Calendar): Run | undefined {
  const holding = (when: number): Run | undefined =>
    runs.find((run) => run.last_day === null || (firstDay(run) <= when && when <= run.last_day));
  if (day === null) return runs[0];
  let before = day - 1;
  while (!holding(before) && calendar.isCutShort(before)) before--;
  return holding(day) ?? holding(before);
}

/** The streak as it stands on a day. */
export function asOf(runs: readonly Run[], day: number | null, calendar: Calendar): Streak {
  return {
    current: runAt(runs, day, calendar)?.current ?? 0,
    best: Math.max(0, ...runs.map(({ best }) => best)),
  };
}
