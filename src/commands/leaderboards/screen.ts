import { dot } from "../../i18n/formats.ts";
import type { Leaderboard, LeaderboardRow } from "../../presenters/leaderboards/contract.ts";
import type { LeaderboardReading } from "../../presenters/leaderboards/reading.ts";
import { emptyText, footnotes, isOpen, ownRankText } from "../../presenters/leaderboards/remarks.ts";
import {
  facetLabels,
  placeLabels,
  type Selection,
  titleOf,
} from "../../presenters/leaderboards/selection.ts";
import type { Context, Screen } from "../contract.ts";
import { screen } from "../ui/answers.ts";
import { type Maybe, panel, present, text } from "../ui/components.ts";
import { emojiIn } from "../ui/lengths.ts";
import { fittedName, placeMark } from "../ui/markdown.ts";
import { controlRows } from "./controls.ts";

/** In code units, of which one visible character can take many. Ten such names fit in a message. */
const longestName = 140;
/** Clients cut a text after about 200 emoji, so the names on a page share these. */
const mostEmojiInNames = 180;

export function leaderboardScreen(
  context: Context,
  shown: LeaderboardReading,
  isPrivate: boolean,
  notice?: Maybe<string>,
): Screen {
  const { say } = context;
  const { selection, board, page, filled } = shown;
  const hasOthers = filled.some(
    ({ ranking, scope }) => ranking === selection.ranking && scope === selection.scope,
  );
  const emojiEach = mostEmojiInNames / page.entries.filter(({ name }) => name && emojiIn(name) > 0).length;
  const lines = page.entries.map((entry) => entryLine(context, board, entry, emojiEach));
  return screen([
    panel([
      text(...heading(context, selection), notice),
      lines.length > 0
        ? text(...lines)
        : text(
            emptyText(say, shown),
            isOpen(shown) && board.invitation,
            hasOthers && say.leaderboard.othersFilled,
          ),
      text(
        ownRankText(say, shown),
        page.pageCount > 1 && `-# ${say.leaderboard.page(page.page + 1, page.pageCount)}`,
        ...footnotes(context, shown),
      ),
    ]),
    ...controlRows(context, shown, isPrivate),
  ]);
}

export function heading({ say }: Context, list: Selection): string[] {
  const details = [...facetLabels(say, list), ...placeLabels(say, list)];
  return [`### ${list.game.emoji} ${titleOf(say, list)}`, `-# ${details.join(dot)}`];
}

function entryLine(
  { say, userId: viewer }: Context,
  board: Leaderboard,
  { rank, mark, userId, name, value, marked }: LeaderboardRow,
  mostEmoji: number,
): string {
  const shown = name === null ? `*${say.leaderboard.anonymous}*` : fittedName(name, longestName, mostEmoji);
  const line = `${mark ?? placeMark(rank)} ${shown}${dot}**${board.format(value)}**`;
  return present([line, Boolean(marked) && board.marks?.symbol, userId === viewer && "📍"]).join(" ");
}
