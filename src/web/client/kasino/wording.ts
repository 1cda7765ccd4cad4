import { isTakenOver, rulesInForce } from "../../../commands/kasino/phrases.ts";
import { dot } from "../../../commands/ui/markdown.ts";
import type { Seat } from "../../../games/contract.ts";
import { type Card, cardName, rankName, suitOf } from "../../../games/kasino/cards.ts";
import type { Side } from "../../../games/kasino/sides.ts";
import type { PlayedCard } from "../../../games/kasino/types.ts";
import { present } from "../../../games/lists.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import type { ShownMatch, ShownTable } from "../../protocol/kasino.ts";
import { nameAt } from "../ui/players.tsx";

const slot = "\0";

/** One of chat's sentences without its Markdown. A name is put in afterwards, so that it stays as it is. */
export function plain(sentence: (name: string) => string, name = ""): string {
  return sentence(slot)
    .replace(/[*\\]/g, "")
    .replace(slot, () => name);
}

/** Whoever was given the seat. The marks keep a right-to-left name from turning its sentence round. */
export function ownerName(match: ShownMatch, seat: Seat, say: Sentences): string {
  if (seat < match.players.length) return `\u2068${nameAt(match, seat, say)}\u2069`;
  return match.mode === "solo" ? say.kasino.computer : say.kasinoPage.computer(seat + 1);
}

/** Whoever plays the seat now. */
export function seatName(match: ShownMatch, seat: Seat, say: Sentences): string {
  if (isTakenOver(match.view, seat)) return say.kasino.standIn(ownerName(match, seat, say));
  return seat === match.view.seat ? say.kasino.you : ownerName(match, seat, say);
}

export function sidePlayers(match: ShownMatch, side: Side, say: Sentences): string {
  return (match.view.sides[side] ?? []).map((seat) => seatName(match, seat, say)).join(" & ");
}

export function playText(match: ShownMatch, played: PlayedCard, say: Sentences): string {
  const { seat, play, take, sweep, timedOut } = played;
  const words = say.kasino.table;
  const isOwn = seat === match.view.seat && !isTakenOver(match.view, seat);
  const [who, card, taken] = [seatName(match, seat, say), cardName(play), cardsText(take)];
  const trailed = isOwn ? words.youTrailed(card) : words.trailed(who, card);
  const took = isOwn ? words.youTook(card, taken) : words.took(who, card, taken);
  return present([
    take.length > 0 ? took : trailed,
    sweep && words.sweeps[sweep],
    timedOut && words.timedOut,
  ]).join(" ");
}

export function termsLine({ mode, setup, facts }: ShownMatch | ShownTable, say: Sentences): string {
  const level = mode === "solo" && setup.players[1];
  return [
    level ? say.kasino.categories[level] : say.kasino.ratings[facts.rating],
    ...(setup.rules.target === "16" ? [say.kasino.table.target(setup.rules.target)] : []),
    ...rulesInForce(setup.rules, say),
  ].join(dot);
}

/** What a screen reader says of a card. */
export function spokenCard(card: Card, say: Sentences): string {
  const { name, ranks, suits } = say.kasinoPage.card;
  const named: Readonly<Record<string, string>> = ranks;
  return name(named[rankName(card)] ?? rankName(card), suits[suitOf(card)]);
}
