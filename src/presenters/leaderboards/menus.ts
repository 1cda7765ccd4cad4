import { dot } from "../../i18n/formats.ts";
import type { Reader } from "../reader.ts";
import {
  facetLabels,
  isSameList,
  mostAlike,
  placeLabels,
  type Selection,
  titleOf,
  wordsOf,
} from "./selection.ts";

/** In place of a list's words, it asks for the overview. */
export const overviewWord = "overview";

interface MenuChoice {
  readonly words: readonly string[];
  readonly label: string;
  readonly emoji?: string;
  readonly chosen?: boolean;
}

/** A menu offers the list that is shown, and besides only lists that have rows. */
export interface Menu {
  readonly slot: "what" | "kind" | "where";
  readonly label: string;
  readonly choices: readonly MenuChoice[];
}

/** One choice for each ranking: its list that is most like the one shown, or else its first. */
function rankingChoices({ say }: Reader, lists: readonly Selection[], shown?: Selection): MenuChoice[] {
  return [...new Set(lists.map(({ ranking }) => ranking))].flatMap((ranking) => {
    const own = lists.filter((list) => list.ranking === ranking);
    // A ranking with periods of its own opens on the first of them.
    const keepsRest = shown && (!ranking.periods || ranking === shown.ranking);
    const list = keepsRest ? mostAlike(own, shown) : own[0];
    if (!list) return [];
    const chosen = ranking === shown?.ranking;
    return { words: wordsOf(list), label: titleOf(say, list), emoji: list.game.emoji, chosen };
  });
}

export function overviewMenu(reader: Reader, filled: readonly Selection[]): Menu {
  const { leaderboard } = reader.say;
  const here = filled.filter(({ scope }) => scope === "server" || reader.guildId === null);
  const global = reader.guildId !== null && filled.find(({ scope }) => scope === "global");
  const choices = rankingChoices(reader, here);
  if (global) choices.push({ words: wordsOf(global), label: leaderboard.scopes.global, emoji: "🌍" });
  return { slot: "what", label: leaderboard.overview.fullBoards, choices };
}

/** Only those that offer something. */
export function boardMenus(reader: Reader, filled: readonly Selection[], shown: Selection): Menu[] {
  const { say } = reader;
  const { choose, overview } = say.leaderboard;
  const lists = filled.some((list) => isSameList(list, shown)) ? filled : [shown, ...filled];
  const varying = (labelsOf: typeof facetLabels, same: typeof facetLabels): MenuChoice[] =>
    lists
      .filter((list) => list.ranking === shown.ranking && same(say, list).join() === same(say, shown).join())
      .map((list) => ({
        words: wordsOf(list),
        label: labelsOf(say, list).join(dot),
        chosen: isSameList(list, shown),
      }));
  const inScope = lists.filter(({ scope }) => scope === shown.scope);
  const home = { words: [overviewWord], label: overview.title, emoji: "🏆" };
  const menus: Menu[] = [
    { slot: "what", label: choose.ranking, choices: [home, ...rankingChoices(reader, inScope, shown)] },
    { slot: "kind", label: choose.kind, choices: varying(facetLabels, placeLabels) },
    { slot: "where", label: choose.scope, choices: varying(placeLabels, facetLabels) },
  ];
  return menus.filter(({ choices }) => choices.length > 1);
}
