import type { StreakEffect } from "../games/contract.ts";
import type { Database } from "./database.ts";
import { preparedQuery } from "./prepared-query.ts";
import type { StreakRow } from "./result-tables.ts";

export interface Streak {
  readonly current: number;
  readonly best: number;
}

export interface StreakChange extends Streak {
  readonly isRecord: boolean;
}

const findStreak = preparedQuery((db, userId: string, name: string) =>
  db.selectFrom("streaks").selectAll().where("user_id", "=", userId).where("name", "=", name),
);

/** `today` is a UTC day: a streak of days has lapsed once a whole day has been missed. */
export async function readStreak(db: Database, userId: string, name: string, today: number): Promise<Streak> {
  const [row] = await findStreak(db, userId, name);
  return asOf(row, today);
}

/** Every streak that the player has had, by name. */
export async function readStreaks(db: Database, userId: string, today: number): Promise<Map<string, Streak>> {
  const rows = await db.selectFrom("streaks").selectAll().where("user_id", "=", userId).execute();
  return new Map(rows.map((row) => [row.name, asOf(row, today)]));
}

export async function advanceStreak(
  trx: Database,
  userId: string,
  effect: StreakEffect,
): Promise<StreakChange> {
  const { name, grows, day } = effect;
  const [row] = await findStreak(trx, userId, name);
  const before = asOf(row, day);
  const dayIsCounted = day !== null && day <= (row?.last_day ?? Number.NEGATIVE_INFINITY);
  if (dayIsCounted) return { ...before, isRecord: false };
  const current = grows ? before.current + 1 : 0;
  const after = { current, best: Math.max(before.best, current), last_day: day };
  await trx
    .insertInto("streaks")
    .values({ user_id: userId, name, ...after })
    .onConflict((conflict) => conflict.columns(["user_id", "name"]).doUpdateSet(after))
    .execute();
  return { current, best: after.best, isRecord: current > before.best };
}

function asOf(row: StreakRow | undefined, day: number | null): Streak {
  if (!row) return { current: 0, best: 0 };
  const lapsed = day !== null && row.last_day !== null && row.last_day < day - 1;
  return { current: lapsed ? 0 : row.current, best: row.best };
}
