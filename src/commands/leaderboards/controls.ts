import { z } from "zod";
import type { Sentences } from "../../i18n/index.ts";
import { boardMenus, type Menu } from "../../presenters/leaderboards/menus.ts";
import type { LeaderboardReading } from "../../presenters/leaderboards/reading.ts";
import { offersReplay } from "../../presenters/leaderboards/replays.ts";
import { type Selection, wordsOf } from "../../presenters/leaderboards/selection.ts";
import { pageSize, type StandingsPage } from "../../services/leaderboards/index.ts";
import { isModerator } from "../../services/moderation/access.ts";
import type { Context } from "../contract.ts";
import { controls as moderation } from "../moderation/controls.ts";
import { shareButton } from "../play/sharing.ts";
import { type Button, button, type Maybe, present, type Row, row, select } from "../ui/components.ts";
import { control, field } from "../ui/controls.ts";
import type { GameRankings } from "./contract.ts";
import { wordSeparator, wordsSchema } from "./link.ts";

/** Only makes the ids within one message unique, as Discord requires. */
const slots = ["what", "kind", "where", "first", "back", "own", "next", "last"] as const;
type Slot = (typeof slots)[number];

export const browseControl = control("ranks", {
  owner: field.userId,
  slot: z.enum(slots),
  words: wordsSchema,
  page: field.count,
});
export const shareControl = control("ranks-share", { words: wordsSchema, page: field.count });
/** A row is named by the number of its result, so that no id tells who is behind an anonymous one. */
export const pickReplayControl = control("ranks-replay", { words: wordsSchema });
export const replayPageControl = control("ranks-replay-page", {
  words: wordsSchema,
  result: field.count,
  page: field.count,
});

export function menuRow({ userId }: Context, words: string, { slot, label, choices }: Menu): Row {
  return select(
    browseControl.id({ owner: userId, slot, words, page: 0 }),
    label,
    choices.map((choice) => ({ ...choice, value: choice.words.join(wordSeparator) })),
  );
}

export function moderateButton(context: Context, list: Selection, page: number): Maybe<Button> {
  const id = moderation.rows.id({ words: wordsOf(list).join(wordSeparator), page });
  const label = context.say.moderation.rows.button;
  return isModerator(context) && list.scope === "server" && button(id, { label, emoji: "🛡️" });
}

function replayRow(
  context: Context,
  words: string,
  { selection, board, page }: LeaderboardReading,
): Maybe<Row> {
  const { say } = context;
  const game: GameRankings = selection.game;
  const choices = page.entries
    .filter((entry) => offersReplay(context, selection, entry))
    .map(({ sequence, rank, name, value }) => ({
      value: String(sequence),
      label: `${rank}. ${name ?? say.leaderboard.anonymous}`,
      description: board.format(value),
      emoji: "🎞️",
    }));
  const hasReplays = game.replay !== undefined && choices.length > 0;
  return hasReplays && select(pickReplayControl.id({ words }), say.leaderboard.replay.choose, choices);
}

export function controlRows(context: Context, shown: LeaderboardReading, isPrivate: boolean): Row[] {
  const { selection, page, filled } = shown;
  const words = wordsOf(selection).join(wordSeparator);
  const id = (slot: Slot, to: number): string =>
    browseControl.id({ owner: context.userId, slot, words, page: to });
  const hasRows = page.entries.length > 0;
  const buttons = present([
    isPrivate && shareButton(context, shareControl.id({ words, page: page.page })),
    hasRows && moderateButton(context, selection, page.page),
  ]);
  return present([
    page.pageCount > 1 && pageRow(context.say, page, id),
    ...boardMenus(context, filled, selection).map((menu) => menuRow(context, words, menu)),
    replayRow(context, words, shown),
    buttons.length > 0 && row(...buttons),
  ]);
}

function pageRow(
  say: Sentences,
  { page, pageCount, own }: StandingsPage,
  id: (slot: Slot, page: number) => string,
): Row {
  const last = pageCount - 1;
  const goTo = (slot: Slot, to: number, look: { emoji: string } | { label: string }): Button =>
    button(id(slot, to), { ...look, disabled: to === page });
  const ownPage = own === null || own === "hidden" ? page : Math.floor((own.rank - 1) / pageSize);
  return row(
    pageCount > 2 && goTo("first", 0, { emoji: "⏮️" }),
    goTo("back", Math.max(0, page - 1), { emoji: "◀️" }),
    goTo("next", Math.min(last, page + 1), { emoji: "▶️" }),
    pageCount > 2 && goTo("last", last, { emoji: "⏭️" }),
    goTo("own", ownPage, { label: say.leaderboard.findMe }),
  );
}
