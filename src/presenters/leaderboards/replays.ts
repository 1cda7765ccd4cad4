import { type RowResult, readRowResult } from "../../services/leaderboards/replays.ts";
import type { Reader } from "../reader.ts";
import type { LeaderboardRow } from "./contract.ts";
import type { Selection } from "./selection.ts";

/** Whether a row is offered as a replay. Its game can still turn out to be private. */
export function offersReplay({ userId }: Reader, { ranking }: Selection, entry: LeaderboardRow): boolean {
  return !ranking.hasNoGames && (entry.name !== null || entry.userId === userId);
}

export function readRowOf(reader: Reader, list: Selection, sequence: number): Promise<RowResult> {
  const { ranking, picked, scope, period } = list;
  return readRowResult(
    reader,
    { board: ranking.board(reader, picked, period).name, scope, period },
    sequence,
  );
}
