import type { LeaderboardRow, RankedGames } from "../../../presenters/leaderboards/contract.ts";
import { everyList } from "../../../presenters/leaderboards/filled.ts";
import { offersReplay, readRowOf } from "../../../presenters/leaderboards/replays.ts";
import { isSameList, type Selection } from "../../../presenters/leaderboards/selection.ts";
import type { Reader } from "../../../presenters/reader.ts";
import { ReplayWithheld, type RowResult } from "../../../services/leaderboards/replays.ts";

// A row's id is `LIST-RESULT`, two numbers: it fits in a page's address, and tells nothing of its player.

export function rowId(reader: Reader, list: Selection, entry: LeaderboardRow): string | null {
  if (!offersReplay(reader, list, entry)) return null;
  return `${everyList(reader, [list.game]).findIndex((it) => isSameList(it, list))}-${entry.sequence}`;
}

export async function readRow(reader: Reader, games: RankedGames, id: string): Promise<RowResult> {
  const [, place, sequence] = /^(\d{1,4})-(\d{1,15})$/.exec(id) ?? [];
  const list = everyList(reader, games)[Number(place)];
  if (!list || list.ranking.hasNoGames) throw new ReplayWithheld("gone");
  return readRowOf(reader, list, Number(sequence));
}
