import type { Page } from "../../services/rankings.ts";
import type { Context, Screen } from "../contract.ts";
import { screen } from "../ui/answers.ts";
import { type Maybe, panel, present, text } from "../ui/components.ts";
import { emojiIn, shorten, shortenToEmoji } from "../ui/lengths.ts";
import { dot, placeMark, plain } from "../ui/markdown.ts";
import type { Leaderboard, RankedGames, ShownEntry } from "./contract.ts";
import { controlRows } from "./controls.ts";
import type { ShownBoard } from "./reading.ts";
import { periodLabel, type Selection } from "./selection.ts";

/** In code units, of which one visible character can take many. Ten such names fit in a message. */
const longestName = 140;
/** Clients cut a text after about 200 emoji, so the names on a page share these. */
const mostEmojiInNames = 180;

export function leaderboardScreen(
  context: Context,
  games: RankedGames,
  { selection, board, page }: ShownBoard,
  notice?: Maybe<string>,
): Screen {
  const { say } = context;
  const lines = withNamesFitted(page.entries).map((entry) => entryLine(context, board, entry));
  return screen([
    panel([
      text(...heading(context, selection), notice),
      lines.length > 0 ? text(...lines) : text(say.leaderboard.empty, board.invitation),
      text(ownLine(context, board, page), ...footnotes(context, selection, board, page)),
    ]),
    ...controlRows(context, games, selection, page),
  ]);
}

export function heading({ say }: Context, { game, ranking, scope, period, picked }: Selection): string[] {
  const { scopes } = say.leaderboard;
  const details = present([
    ...ranking.facets.map((facet) => facet.label(say, picked(facet))),
    scopes[scope],
    ranking.periodic && periodLabel(say, ranking, period),
  ]);
  return [`### ${game.emoji} ${game.title(say)}${dot}${ranking.title(say)}`, `-# ${details.join(dot)}`];
}

function withNamesFitted(entries: readonly ShownEntry[]): ShownEntry[] {
  const emojiEach = mostEmojiInNames / entries.filter(({ name }) => name && emojiIn(name) > 0).length;
  return entries.map(({ name, ...entry }) => ({
    ...entry,
    name: name && shorten(shortenToEmoji(name, emojiEach), longestName),
  }));
}

function entryLine(
  { say, userId: viewer }: Context,
  board: Leaderboard,
  { rank, mark, userId, name, value, marked }: ShownEntry,
): string {
  const shown = name === null ? `*${say.leaderboard.anonymous}*` : plain(name);
  const line = `${mark ?? placeMark(rank)} ${shown}${dot}**${board.format(value)}**`;
  return present([line, Boolean(marked) && board.marks?.symbol, userId === viewer && "📍"]).join(" ");
}

function ownLine({ say }: Context, board: Leaderboard, { own, playerCount }: Page): Maybe<string> {
  if (own === "hidden") return say.leaderboard.hidden;
  if (own === null) return playerCount > 0 && say.leaderboard.unranked;
  return `📍 ${say.leaderboard.ownRank(own.rank, playerCount)}${dot}${board.format(own.value)}`;
}

function footnotes(
  { say, appearsGlobally }: Context,
  { scope }: Selection,
  board: Leaderboard,
  page: Page,
): string[] {
  return present([
    page.pageCount > 1 && say.leaderboard.page(page.page + 1, page.pageCount),
    board.rule,
    page.entries.some(({ marked }) => marked) &&
      board.marks &&
      `${board.marks.symbol} ${board.marks.meaning}`,
    scope === "global" && !appearsGlobally && say.leaderboard.howToAppear,
  ]).map((line) => `-# ${line}`);
}
