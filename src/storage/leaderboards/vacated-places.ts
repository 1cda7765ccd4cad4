import type { Calendar } from "../../games/calendar.ts";
import { dayOfBoard, daysInWeek, weekOf } from "../../games/days.ts";
import type { Database } from "../database.ts";
import { enqueue } from "../engine/round-trips.ts";
import { globalScope } from "./lists.ts";
import type { StandingRow } from "./tables.ts";

/**
 * Keeps a nameless trace of the dailies among the rows of a player who is being erased. Without it, their
 * going would break the server's streak, and move others up in closed weeks, which can unseat a champion.
 */
export async function keepVacatedPlaces(
  trx: Database,
  userId: string,
  removed: readonly StandingRow[],
  { calendar, now }: { readonly calendar: Calendar; now(): number },
): Promise<void> {
  const dailies = removed.filter(
    ({ scope, board, hidden }) => scope !== globalScope && !hidden && dayOfBoard(board) !== null,
  );
  if (dailies.length === 0) return;
  const games = [...new Set(dailies.map(({ board }) => board.slice(0, board.indexOf("/"))))];
  const sequences = dailies.map(({ sequence }) => sequence);
  const results = await trx
    .selectFrom("results")
    .select(["sequence", "finished_at"])
    .where("user_id", "=", userId)
    // The index has the game before the sequence.
    .where("game", "in", games)
    .where("sequence", "in", sequences)
    .execute();
  const finishedAt = new Map(results.map((result) => [result.sequence, result.finished_at]));
  const rows = dailies.map(({ scope, board, sequence, value }) => {
    const closesAt = calendar.startOf(weekOf(dayOfBoard(board) ?? 0) + daysInWeek);
    const isSettled = (finishedAt.get(sequence) ?? 0) < closesAt && closesAt <= now();
    return { guild_id: scope, board, sequence, duration_ms: isSettled ? value : null };
  });
  await enqueue(trx, trx.insertInto("vacated_places").values(rows));
}
