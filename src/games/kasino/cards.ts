const ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
const suits = ["S", "H", "D", "C"] as const;

export type Rank = (typeof ranks)[number];
export type Suit = (typeof suits)[number];
export type Card = `${Rank}${Suit}`;

export const fullDeck: readonly Card[] = suits.flatMap((suit) => ranks.map((rank): Card => `${rank}${suit}`));

const suitSigns: Readonly<Record<Suit, string>> = { S: "♠", H: "♥", D: "♦", C: "♣" };

export function rankOf(card: Card): Rank {
  return card.charAt(0) as Rank;
}

export function suitOf(card: Card): Suit {
  return card.charAt(1) as Suit;
}

export function tableValue(card: Card): number {
  return ranks.indexOf(rankOf(card)) + 1;
}

export function handValue(card: Card): number {
  if (card === "TD") return 16;
  if (card === "2S") return 15;
  return rankOf(card) === "A" ? 14 : tableValue(card);
}

export function pointsOf(card: Card): number {
  if (card === "TD") return 2;
  return card === "2S" || rankOf(card) === "A" ? 1 : 0;
}

export function rankName(card: Card): string {
  return rankOf(card).replace("T", "10");
}

/** `10♦` */
export function cardName(card: Card): string {
  return rankName(card) + suitSigns[suitOf(card)];
}

export function pointsIn(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + pointsOf(card), 0);
}

export function isSpade(card: Card): boolean {
  return suitOf(card) === "S";
}

export function without(cards: readonly Card[], removed: readonly Card[]): Card[] {
  return cards.filter((card) => !removed.includes(card));
}

export function firstRepeated(cards: readonly Card[]): Card | undefined {
  return cards.find((card, index) => cards.indexOf(card) < index);
}
