import { z } from "zod";
import { dot } from "../../i18n/formats.ts";
import { describePastGame } from "../../i18n/wording/history.ts";
import { calendarOf } from "../../services/days.ts";
import {
  type Cursor,
  type HistoryPage,
  newest,
  oldest,
  type PastGame,
} from "../../services/history/index.ts";
import type { Context, Screen } from "../contract.ts";
import type { GameFeature } from "../game-feature.ts";
import { screen } from "../ui/answers.ts";
import {
  type Button,
  button,
  type Maybe,
  panel,
  present,
  type Row,
  row,
  select,
  text,
} from "../ui/components.ts";
import { control, field } from "../ui/controls.ts";

/** In place of a game's word. */
export const allGames = "all";

export const controls = {
  page: control("history.page", { game: z.string(), towards: z.enum(["older", "newer"]), from: field.count }),
  game: control("history.game", {}),
};

const links = ["result", "replay", "review"] as const;

function entryText(context: Context, { rankings }: GameFeature, past: PastGame): string {
  const { say } = context;
  const day = calendarOf(context).dayOf(past.finishedAt);
  const { label, figures } = describePastGame(past, rankings.categories(say, [past.category]), day, say);
  const title = present([`**${say.history[past.outcome]}**`, rankings.title(say), label]).join(dot);
  return `${{ won: "🏆", cleared: "🏁", lost: rankings.emoji }[past.outcome]} ${title}\n-# ${figures}`;
}

function linkRow({ say }: Context, { history }: GameFeature, { id }: PastGame): Maybe<Row> {
  const ids = history?.(id) ?? {};
  const buttons = links.flatMap((name) => {
    const target = ids[name];
    return target ? [button(target, { label: say.history.links[name] })] : [];
  });
  return buttons.length > 0 && row(...buttons);
}

export function historyScreen(
  context: Context,
  games: readonly GameFeature[],
  word: string,
  page: HistoryPage,
): Screen {
  const { say } = context;
  const words = say.history;
  const entries = page.games.flatMap((past) =>
    games
      .filter(({ rankings }) => rankings.name === past.game)
      .flatMap((game) => [text(entryText(context, game, past)), linkRow(context, game, past)]),
  );
  const turn = (cursor: Cursor | null, label: string): Maybe<Button> =>
    cursor && button(controls.page.id({ game: word, ...cursor }), { label });
  const { newer, older } = page;
  const choices = [
    { value: allGames, label: words.allGames },
    ...games.map(({ rankings }) => ({
      value: rankings.word,
      label: rankings.title(say),
      emoji: rankings.emoji,
    })),
  ];
  return screen([
    panel([text(`### 📜 ${words.title}`, entries.length === 0 && words.empty), ...entries]),
    (newer ?? older) &&
      row(
        turn(newer && newest, words.newest),
        turn(newer, words.newer),
        turn(older, words.older),
        turn(older && oldest, words.oldest),
      ),
    select(
      controls.game.id({}),
      words.gameOption.description,
      choices.map((choice) => ({ ...choice, chosen: choice.value === word })),
    ),
  ]);
}
