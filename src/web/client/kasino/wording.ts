import type { Seat } from "../../../games/contract.ts";
import { type Card, rankName, suitOf } from "../../../games/kasino/cards.ts";
import { isSolo } from "../../../games/kasino/modes.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { rulesInForce } from "../../../i18n/wording/kasino/match.ts";
import { computerName, type NamedMatch } from "../../../i18n/wording/kasino/players.ts";
import type { ShownMatch, ShownTable } from "../../protocol/kasino.ts";
import { nameAt } from "../ui/players.tsx";

/** Each name is isolated, so that a right-to-left one cannot reorder its sentence. */
export function named(match: ShownMatch, say: Sentences): NamedMatch {
  function nameOf(seat: Seat): string {
    if (seat < match.players.length)
      return `\u2068${nameAt(match, seat, say).replaceAll("\u2069", "")}\u2069`;
    return computerName(seat, isSolo(match), say);
  }
  return { view: match.view, say, nameOf };
}

/** Takes the Markdown out of a sentence, but leaves the isolated names in it as they are. */
export function withoutMarkdown(sentence: string): string {
  return sentence.replace(/(\u2068[^\u2069]*)|[*\\]/g, "$1");
}

export function termsLine({ mode, setup, facts }: ShownMatch | ShownTable, say: Sentences): string {
  const level = isSolo({ mode }) && setup.players[1];
  return [
    level ? say.kasino.categories[level] : say.kasino.ratings[facts.rating],
    ...(setup.rules.target === "16" ? [say.kasino.table.target(setup.rules.target)] : []),
    ...rulesInForce(setup.rules, say),
  ].join(dot);
}

/** What a screen reader says of a card. */
export function spokenCard(card: Card, say: Sentences): string {
  const { name, ranks, suits } = say.kasinoPage.card;
  const words: Readonly<Record<string, string>> = ranks;
  return name(words[rankName(card)] ?? rankName(card), suits[suitOf(card)]);
}
