import { z } from "zod";
import { type Card, fullDeck } from "./cards.ts";
import { houseRuleChoices, teamChoices, variants } from "./house-rules.ts";
import { fewestSeats, type Match, mostSeats } from "./match.ts";
import type { Round } from "./round.ts";
import { seatsInPairs } from "./sides.ts";
import type { KasinoState } from "./state.ts";
import { type KasinoMove, type KasinoSetup, levels, type ScoreSheet } from "./types.ts";

export const cardSchema: z.ZodType<Card> = z.enum(fullDeck, {
  error: ({ input }) =>
    input === undefined
      ? undefined
      : `${JSON.stringify(input).slice(0, 20)} is not a card (a rank from A23456789TJQK and a suit from SHDC)`,
});
export const cardsSchema = z.array(cardSchema).max(fullDeck.length);
export const cardPlaySchema = z.object({ play: cardSchema, take: cardsSchema });
export const seatSchema = z.int().min(0).lt(mostSeats);

function choice<const Choices extends readonly [string, ...string[]]>(
  choices: Choices,
): z.ZodType<Choices[number]> {
  return z.enum(choices).default(choices[0] as never);
}

export const houseRulesSchema = z.object({
  target: choice(houseRuleChoices.target),
  endsAfter: choice(houseRuleChoices.endsAfter),
  sweeps: choice(houseRuleChoices.sweeps),
  sweepCancels: choice(houseRuleChoices.sweepCancels),
  lastDealSweeps: choice(houseRuleChoices.lastDealSweeps),
  tiedMajority: choice(houseRuleChoices.tiedMajority),
  twoPointMajority: choice(houseRuleChoices.twoPointMajority),
  variant: choice(variants),
  teams: choice(teamChoices),
});

const count = z.int().min(0);
const seats = z.array(seatSchema).max(mostSeats);
const computer = z.enum(levels).nullable();
const turnSeconds = z.int().positive().nullable();

export const setupSchema: z.ZodType<KasinoSetup> = z
  .object({
    rules: houseRulesSchema,
    players: z
      .array(computer)
      .min(fewestSeats)
      .max(mostSeats)
      .refine((players) => players.includes(null), "a match needs at least one person"),
    sides: z
      .array(z.int())
      .refine((sides) => sides.toSorted().join() === "0,0,1,1", "each of the sides 0 and 1 has two seats")
      .optional(),
    turnSeconds,
    away: seats.optional(),
  })
  .refine(
    ({ rules, players }) => rules.teams === "none" || players.length === seatsInPairs,
    "pairs need four seats",
  );

export const moveSchema: z.ZodType<KasinoMove> = z.discriminatedUnion("type", [
  cardPlaySchema.extend({ type: z.literal("play") }),
  z.object({ type: z.literal("back"), away: seats }),
  z.object({ type: z.enum(["next-round", "hint", "leave", "time-out", "stop", "clock-set-back"]) }),
]);

export const roundSchema: z.ZodType<Round> = z.object({
  deck: cardsSchema,
  leader: seatSchema,
  deal: count,
  holdings: z.array(
    z.object({ banked: count, hand: z.array(cardSchema.nullable()), pile: cardsSchema, sweeps: count }),
  ),
  table: cardsSchema,
  history: z.array(
    cardPlaySchema.extend({
      seat: seatSchema,
      deal: count,
      sweep: z.enum(["scored", "cancelled"]).nullable(),
      timedOut: z.boolean(),
    }),
  ),
});

const sheet: z.ZodType<ScoreSheet> = z.object({
  round: count,
  complete: z.boolean(),
  columns: z.array(
    z.object({
      before: count,
      pointCards: cardsSchema,
      sweeps: count,
      cards: count,
      cardsPoints: count,
      spades: count,
      spadesPoints: count,
      total: count,
    }),
  ),
  leftovers: z.object({ seat: seatSchema, cards: cardsSchema }).nullable(),
  carried: z.object({ cards: count, spades: count }),
});

const match: z.ZodType<Match> = z.object({
  rules: houseRulesSchema,
  firstLeader: seatSchema,
  earlierRounds: z.array(z.object({ deck: cardsSchema, moves: z.array(cardPlaySchema) })),
  round: roundSchema,
  sheet: sheet.nullable(),
  ending: z.object({ winner: seatSchema, by: z.enum(["points", "forfeit"]) }).nullable(),
});

export const stateSchema: z.ZodType<KasinoState> = z.object({
  seed: z.string(),
  players: z.array(
    z.object({
      computer,
      hasLeft: z.boolean(),
      assisted: z.boolean(),
      missedTurns: count,
      away: z.literal("from-start").optional(),
    }),
  ),
  seating: z.array(seatSchema).optional(),
  match,
  turnSeconds,
  startedAt: z.number(),
  movedAt: z.number(),
  timeInDoubt: z.boolean().optional(),
});
