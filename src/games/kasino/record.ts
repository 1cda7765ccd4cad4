import { z } from "zod";
import { firstRepeated, fullDeck } from "./cards.ts";
import { fewestSeats, mostSeats } from "./match.ts";
import { houseRulesSchema, seatSchema } from "./schemas.ts";
import { seatsInPairs } from "./sides.ts";
import type { MatchRecord } from "./types.ts";
import { writtenCardSchema, writtenPlaySchema } from "./written-cards.ts";

const deckSchema = z.array(writtenCardSchema).superRefine((deck, context) => {
  const repeated = firstRepeated(deck);
  if (deck.length !== fullDeck.length) context.addIssue(`a deck has 52 cards, and this has ${deck.length}`);
  else if (repeated) context.addIssue(`${repeated} is in the deck twice`);
});

export const recordSchema: z.ZodType<MatchRecord> = z
  .object({
    rules: houseRulesSchema.optional(),
    seats: z.int().min(fewestSeats).max(mostSeats).optional(),
    leader: seatSchema.optional(),
    forfeit: z.object({ winner: seatSchema }).optional(),
    rounds: z
      .array(z.object({ deck: deckSchema, moves: z.array(writtenPlaySchema) }))
      .min(1, "a match has at least one round"),
  })
  .superRefine(({ rules, seats = fewestSeats, leader = 0, forfeit }, context) => {
    if (rules?.teams === "pairs") {
      if (seats !== seatsInPairs) context.addIssue(`pairs need "seats":4, and this match has ${seats}`);
      if (forfeit && forfeit.winner > 1) context.addIssue(`there is no side ${forfeit.winner} in pairs`);
    }
    const highest = Math.max(leader, forfeit?.winner ?? 0);
    if (highest >= seats) context.addIssue(`there is no seat ${highest} in a match of ${seats}`);
  });
