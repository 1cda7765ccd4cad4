import { type Card, without } from "../../../games/kasino/cards.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { cardsText } from "../../../render/kasino/text.ts";
import { longestButtonLabel } from "../../ui/components.ts";

type Take = readonly Card[];

/** A phone cuts a label of more cards short, if it shares its row. */
const cardsAlwaysSeen = 4;

export function isLongTake(take: Take): boolean {
  return take.length > cardsAlwaysSeen;
}

/** A few cards that tell this capture from the others, except from those that contain it whole. */
function tellingCards(take: Take, others: readonly Take[]): Card[] {
  const lacking = (card: Card): number => others.filter((other) => !other.includes(card)).length;
  const [best] = take.toSorted((one, other) => lacking(other) - lacking(one));
  if (best === undefined || lacking(best) === 0) return [];
  const alike = others.filter((other) => other.includes(best));
  return [best, ...tellingCards(take, alike)];
}

/** A long label starts with the cards that set its capture apart, as its end may be cut. */
export function takeLabel(take: Take, offered: readonly Take[], say: Sentences): string {
  const words = say.kasino.choosing;
  const first = isLongTake(take) ? tellingCards(take, offered) : [];
  const label = words.take(cardsText([...first, ...without(take, first)]));
  if (label.length <= longestButtonLabel) return label;
  return first.length > 0 ? words.takeCountWith(take.length, cardsText(first)) : words.takeCount(take.length);
}
