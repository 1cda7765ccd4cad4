import { z } from "zod";
import { fullDeck } from "./cards.ts";
import { cardSchema } from "./schemas.ts";

// Cards in files that people write or edit. What the bot itself stores is read strictly.

const suitLetters: Readonly<Record<string, string>> = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/** Also `kd`, `10C` and `10♣`. What is still no card is left as it was written, for the error to quote. */
export const writtenCardSchema = z.preprocess((written) => {
  if (typeof written !== "string") return written;
  const card = written
    .trim()
    .toUpperCase()
    .replace(/^10/, "T")
    .replace(/([♠♥♦♣])\ufe0f?$/, (_, suit: string) => suitLetters[suit] ?? suit);
  return fullDeck.find((known) => known === card) ?? written;
}, cardSchema);

export const writtenCardsSchema = z.array(writtenCardSchema).max(fullDeck.length);
export const writtenPlaySchema = z.object({ play: writtenCardSchema, take: writtenCardsSchema });
