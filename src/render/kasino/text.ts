import { type Card, cardName, rankOf, type Suit, suitOf } from "../../games/kasino/cards.ts";
import { digitEmoji, letterEmoji } from "../emoji.ts";

/** Clubs are a green clover, as the two black suits look alike on a dark theme. */
const suitEmoji: Readonly<Record<Suit, string>> = { S: "♠️", H: "♥️", D: "♦️", C: "☘️" };
const enSpace = "\u2002";

/** `7♠ 6♥` */
export function cardsText(cards: readonly Card[]): string {
  return cards.map(cardName).join(" ");
}

/** Two emoji and a gap for each card, so 51 cards stay within what a client shows. */
export function cardsEmoji(cards: readonly Card[]): string {
  return cards.map((card) => rankEmoji(card) + suitEmoji[suitOf(card)]).join(enSpace);
}

function rankEmoji(card: Card): string {
  const rank = rankOf(card);
  if (rank === "T") return "🔟";
  return /\d/.test(rank) ? digitEmoji(rank) : letterEmoji(rank);
}
