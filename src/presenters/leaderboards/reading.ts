import { readLeaderboard } from "../../services/leaderboards/index.ts";
import type { Reader } from "../reader.ts";
import type { Leaderboard, RankedGames, ShownPage } from "./contract.ts";
import { readFilledLists } from "./filled.ts";
import { mostAlike, nearestSelection, type Selection, wordsOf } from "./selection.ts";

export interface LeaderboardReading {
  readonly selection: Selection;
  readonly board: Leaderboard;
  readonly page: ShownPage;
  /** The lists that its menus can lead to. */
  readonly filled: readonly Selection[];
}

export interface BoardWanted {
  /** What was asked for. It holds even if that list is empty. */
  readonly words: readonly string[];
  /** What to start from for the rest, before the defaults. */
  readonly hints?: readonly string[];
  readonly page?: number;
}

/** A page of the list that best fits. Whatever was not asked for gives way to a list that has rows. */
export async function readBoard(
  reader: Reader,
  games: RankedGames,
  { words, hints = [], page: pageNumber = 0 }: BoardWanted,
): Promise<LeaderboardReading> {
  const given = [...words, ...hints];
  const preferred = await nearestSelection(reader, games, given).game.preferred?.(reader);
  const nearest = nearestSelection(reader, games, given, preferred);
  const asked = wordsOf(nearest).filter((word) => words.includes(word));
  // Two games can have rankings of one name.
  const fixed = [
    ...asked,
    nearest.scope,
    ...(asked.includes(nearest.ranking.name) ? [nearest.game.word] : []),
  ];
  const filled = await readFilledLists(reader, games);
  const fitting = filled.filter((list) => fixed.every((word) => wordsOf(list).includes(word)));
  const selection = mostAlike(fitting, nearest) ?? nearest;
  const { ranking, picked, scope, period } = selection;
  const board = ranking.board(reader, picked, period);
  const page = await (board.read?.(pageNumber) ??
    readLeaderboard(reader, { board: board.name, scope, period, page: pageNumber }));
  return { selection, board, page, filled };
}
