import { readLeaderboard } from "../../services/rankings.ts";
import type { Context } from "../contract.ts";
import type { Leaderboard, RankedGames, ShownPage } from "./contract.ts";
import { resolveSelection, type Selection } from "./selection.ts";

export interface ShownBoard {
  readonly selection: Selection;
  readonly board: Leaderboard;
  readonly page: ShownPage;
}

/** A page of the leaderboard that best fits some words. */
export async function readBoard(
  context: Context,
  games: RankedGames,
  words: readonly string[],
  pageNumber: number,
): Promise<ShownBoard> {
  const selection = await resolveSelection(context, games, words);
  const { ranking, picked, scope, period } = selection;
  const board = ranking.board(context, picked, period);
  const page = await (board.read?.(pageNumber) ??
    readLeaderboard(context, { board: board.name, scope, period, page: pageNumber }));
  return { selection, board, page };
}
