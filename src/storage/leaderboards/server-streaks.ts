import type { Compilable } from "kysely";
import type { Calendar } from "../../games/calendar.ts";
import type { Database } from "../database.ts";
import { enqueue } from "../engine/round-trips.ts";
import { nextRuns, type Run, type StreakStep } from "./streaks.ts";
import type { ServerStreakRow } from "./tables.ts";

// A server normally ranks a player's own streak. Once it has struck or restored one of the streak's wins, the
// two differ, so the server's version is kept in a row of its own, which every later result advances.

export function serverStreaksOf(db: Database, userIds: readonly string[]): Compilable<ServerStreakRow> {
  return db.selectFrom("server_streaks").selectAll().where("user_id", "in", userIds);
}

/** The row after one more result, and the length that the streak has then. */
export function advanceServerStreak(
  row: ServerStreakRow,
  step: StreakStep,
  sequence: number,
  calendar: Calendar,
): { readonly row: ServerStreakRow; readonly current: number } {
  const before: Run[] = JSON.parse(row.runs);
  const { runs, change } = nextRuns(before, step, calendar);
  const record = change.isRecord ? { best: change.best, sequence } : {};
  return { row: { ...row, ...record, runs: JSON.stringify(runs) }, current: change.current };
}

/** Only under `lockPlayers`. */
export async function saveServerStreak(trx: Database, row: ServerStreakRow): Promise<void> {
  const { runs, best, sequence } = row;
  const save = trx
    .insertInto("server_streaks")
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(["user_id", "guild_id", "name"]).doUpdateSet({ runs, best, sequence }),
    );
  await enqueue(trx, save);
}
