import { z } from "zod";
import type { Sentences } from "../../i18n/index.ts";
import { isModerator } from "../../services/moderation/access.ts";
import { type Page, pageSize, periods } from "../../services/rankings.ts";
import type { Context } from "../contract.ts";
import { controls as moderation } from "../moderation/controls.ts";
import {
  type Button,
  button,
  type Choice,
  type Maybe,
  present,
  type Row,
  row,
  select,
} from "../ui/components.ts";
import { control, field } from "../ui/controls.ts";
import { dot } from "../ui/markdown.ts";
import type { Facet, RankedGames } from "./contract.ts";
import { wordSeparator, wordsSchema } from "./link.ts";
import { periodLabel, type Selection, scopesOf, wordsOf } from "./selection.ts";

/** Only keeps the ids of one message apart. */
const slots = ["what", "kind", "where", "first", "back", "own", "next", "last"] as const;
type Slot = (typeof slots)[number];

export const browseControl = control("ranks", {
  owner: field.userId,
  slot: z.enum(slots),
  words: wordsSchema,
  page: field.count,
});

interface Word {
  readonly value: string;
  readonly label: string;
}

export function controlRows(context: Context, games: RankedGames, selection: Selection, page: Page): Row[] {
  const { say, userId } = context;
  const words = wordsOf(selection);
  const id = (slot: Slot, to = 0): string =>
    browseControl.id({ owner: userId, slot, words: words.join(wordSeparator), page: to });
  const menu = (slot: Slot, placeholder: string, choices: readonly Choice[]): Maybe<Row> =>
    choices.length > 1 && select(id(slot), placeholder, choices);
  const { choose } = say.leaderboard;
  const facets = selection.ranking.facets.map((facet) => facetWords(say, facet));
  return present([
    page.pageCount > 1 && pageRow(say, page, id),
    menu("what", choose.ranking, rankingChoices(context, games, selection)),
    menu("kind", choose.kind, combinations(facets, words)),
    menu("where", choose.scope, combinations(placeWords(context, selection), words)),
    isModerator(context) &&
      selection.scope === "server" &&
      page.entries.length > 0 &&
      row(
        button(moderation.rows.id({ words: words.join(wordSeparator), page: page.page }), {
          label: say.moderation.rows.button,
          emoji: "🛡️",
        }),
      ),
  ]);
}

function pageRow(
  say: Sentences,
  { page, pageCount, own }: Page,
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

function rankingChoices({ say, guildId }: Context, games: RankedGames, selection: Selection): Choice[] {
  return games.flatMap((game) =>
    game.rankings
      .filter(({ serversOnly }) => guildId !== null || !serversOnly)
      .map((ranking) => ({
        // One with periods of its own opens on the first of them.
        value: present([game.word, ranking.name, ranking.periods?.[0]]).join(wordSeparator),
        label: [game.title(say), ranking.title(say)].join(dot),
        emoji: game.emoji,
        chosen: ranking === selection.ranking,
      })),
  );
}

function facetWords(say: Sentences, facet: Facet): Word[] {
  return facet.values.map((value) => ({ value, label: facet.label(say, value) }));
}

function placeWords({ say, guildId }: Context, { ranking }: Selection): Word[][] {
  return present([
    guildId !== null && scopesOf(ranking).map((value) => ({ value, label: say.leaderboard.scopes[value] })),
    ranking.periodic &&
      (ranking.periods ?? periods).map((value) => ({ value, label: periodLabel(say, ranking, value) })),
  ]);
}

/** Every way to take one word from each list. One select holds them all, which keeps the message short. */
function combinations(lists: readonly (readonly Word[])[], current: readonly string[]): Choice[] {
  return lists
    .reduce<Word[][]>((heads, list) => heads.flatMap((head) => list.map((word) => [...head, word])), [[]])
    .map((words) => ({
      value: words.map((word) => word.value).join(wordSeparator),
      label: words.map((word) => word.label).join(dot),
      chosen: words.every((word) => current.includes(word.value)),
    }));
}
