import { type Maybe, present } from "../../games/lists.ts";
import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { Reader } from "../reader.ts";
import type { LeaderboardReading } from "./reading.ts";

// What stands under a leaderboard's rows.

/** Whether a game that is begun now can still get onto it. */
export function isOpen({ selection, board }: LeaderboardReading): boolean {
  return selection.period !== "last-week" && !board.isPast;
}

export function emptyText({ leaderboard }: Sentences, shown: LeaderboardReading): string {
  return isOpen(shown) ? leaderboard.empty : leaderboard.stayedEmpty;
}

export function ownRankText(say: Sentences, shown: LeaderboardReading): Maybe<string> {
  const { own, playerCount } = shown.page;
  if (own === "hidden") return say.leaderboard.hidden;
  if (own === null) return playerCount > 0 && isOpen(shown) && say.leaderboard.unranked;
  return `📍 ${say.leaderboard.ownRank(own.rank, playerCount)}${dot}${shown.board.format(own.value)}`;
}

export function footnotes(
  { say, appearsGlobally }: Reader,
  { selection, board, page }: LeaderboardReading,
): string[] {
  return present([
    board.rule,
    page.entries.some(({ marked }) => marked) &&
      board.marks &&
      `${board.marks.symbol} ${board.marks.meaning}`,
    selection.scope === "global" && !appearsGlobally && say.leaderboard.howToAppear,
  ]).map((line) => `-# ${line}`);
}
