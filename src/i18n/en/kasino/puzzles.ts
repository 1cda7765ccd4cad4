import { format } from "../format.ts";

export const kasinoPuzzles = {
  opponent: "Opponent",
  pile: (cards: number, spades: number): string =>
    `won ${format.count(cards, "card", "cards")}, with ${format.count(spades, "spade", "spades")}`,
  question:
    "**Find the best move.** It is the last deal, so both hands are known. Only one move ends the round with the best score for you.",
  stakes: (isOwn: boolean): string =>
    `Most spades give 2 points and most cards 1. Sweeps no longer count. The last to capture takes what is left, and so far that is ${isOwn ? "you" : "your opponent"}.`,
  kinds: {
    capture: "The richest capture",
    "point-cards": "The fight for the point cards",
    "last-capture": "The last capture",
    majority: "The fight for a majority",
  },
  take: (card: string, taken: string): string => `play **${card}** and take ${taken}`,
  trail: (card: string): string => `lay **${card}** on the table`,
  best: (move: string, own: number, other: number): string =>
    `Best: ${move}. The round ends **${own}–${other}**.`,
  runnerUp: (move: string, own: number, other: number): string =>
    `Next best: ${move}. It ends ${own}–${other}.`,
  played: (move: string, own: number, other: number): string =>
    `Your move: ${move}. It ends ${own}–${other}.`,
  difference: (gains: string): string => `What the best move gains: ${gains}.`,
  givesUp: (losses: string): string => `What it gives up: ${losses}.`,
  gains: {
    lastCapture: "the last capture",
    spades: { won: "most spades", tied: "a tie in spades" },
    cards: { won: "most cards", tied: "a tie in cards" },
  },
  line: {
    own: {
      takes: (card: string, taken: string): string => `Your ${card} takes ${taken}.`,
      trails: (card: string): string => `You lay ${card}.`,
      leftovers: (cards: string): string => `You captured last, and get ${cards}.`,
    },
    other: {
      takes: (card: string, taken: string): string => `Their ${card} takes ${taken}.`,
      trails: (card: string): string => `They lay ${card}.`,
      leftovers: (cards: string): string => `They captured last, and get ${cards}.`,
    },
    noLeftovers: "Nothing is left on the table.",
  },
};
