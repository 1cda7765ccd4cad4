import { usualWeight } from "../../captures.ts";
import { type Card, fullDeck, handValue, isSpade, pointsOf, tableValue } from "../../cards.ts";

/** Cards that play and score alike, such as the 7♥, 7♦ and 7♣. Treating them as one shrinks the search. */
export interface Kind {
  readonly id: number;
  /** A set of cards is named by the sum of these. */
  readonly key: number;
  readonly tableValue: number;
  readonly handValue: number;
  readonly points: number;
  readonly spades: number;
  readonly weight: number;
}

const kindsByCard = sortIntoKinds();
export const kindCount = new Set(Object.values(kindsByCard)).size;

export function kindOf(card: Card): Kind {
  return kindsByCard[card];
}

export function withoutOne(kinds: readonly Kind[], kind: Kind): Kind[] {
  const gone = kinds.indexOf(kind);
  return kinds.filter((_, place) => place !== gone);
}

function areAlike(card: Card, other: Card): boolean {
  return handValue(card) === handValue(other) && isSpade(card) === isSpade(other);
}

function sortIntoKinds(): Record<Card, Kind> {
  const examples = fullDeck.filter((card) => card === fullDeck.find((other) => areAlike(card, other)));
  let nextKey = 1;
  const entries = examples.flatMap((card, id) => {
    const alike = fullDeck.filter((other) => areAlike(card, other));
    const kind: Kind = {
      id,
      key: nextKey,
      tableValue: tableValue(card),
      handValue: handValue(card),
      points: pointsOf(card),
      spades: isSpade(card) ? 1 : 0,
      weight: usualWeight(card),
    };
    nextKey *= alike.length + 1;
    return alike.map((other) => [other, kind]);
  });
  return Object.fromEntries(entries);
}
