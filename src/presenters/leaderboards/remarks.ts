import { type Maybe, present } from "../../games/lists.ts";
import { dot } from "../../i18n/formats.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { Reader } from "../reader.ts";
import type { LeaderboardReading } from "./reading.ts";

// What stands under a leaderboard's rows.

export function ownRankText(
  say: Sentences,
  { board, page: { own, playerCount } }: LeaderboardReading,
): Maybe<string> {
  if (own === "hidden") return say.leaderboard.hidden;
  if (own === null) return playerCount > 0 && say.leaderboard.unranked;
  return `📍 ${say.leaderboard.ownRank(own.rank, playerCount)}${dot}${board.format(own.value)}`;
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
