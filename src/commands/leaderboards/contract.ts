import type { RankedGame } from "../../presenters/leaderboards/contract.ts";
import type { RowResult } from "../../services/leaderboards/replays.ts";
import type { Context, Replay } from "../contract.ts";

/** A game's part of `/leaderboard`. */
export interface GameRankings extends RankedGame {
  /** Shows the game behind a row. One page past the end gives the last. */
  replay?(context: Context, row: RowResult, page: number): Promise<Replay>;
}
