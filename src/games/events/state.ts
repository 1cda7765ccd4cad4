import { z } from "zod";

export const mostPlayers = 200;
export const roundCounts = { fewest: 1, usual: 3, most: 10 } as const;
export const longestWaitMinutes = 7 * 24 * 60;
export const frontEndChoices = ["both", "chat", "live"] as const;

const seat = z.int().nonnegative();

export const setupSchema = z.object({
  /** The name of the game that is played. */
  game: z.string(),
  /** In a `time-trial` everyone plays the same puzzle alone. In a `swiss` they meet in pairs. */
  system: z.enum(["time-trial", "swiss"]),
  /** The game's own choice, such as a size. */
  variant: z.string(),
  rounds: z.int().min(roundCounts.fewest).max(roundCounts.most),
  roundMs: z.int().positive(),
  /** Null leaves the start to the opener. */
  startsAt: z.number().nullable(),
  frontEnds: z.enum(frontEndChoices),
});

/** How one player did in one round. */
const entrySchema = z.object({
  seat,
  /** They cleared the puzzle, or beat their opponent. */
  won: z.boolean(),
  /** More is better: how far they got in a time trial, or their points in a match. */
  score: z.number(),
  timeMs: z.number().optional(),
  isLive: z.boolean().optional(),
  isHeld: z.boolean().optional(),
  /** They never came to a game. */
  isWalkover: z.boolean().optional(),
});

const roundSchema = z.object({
  startedAt: z.number(),
  /** Empty in a time trial. */
  pairings: z.array(z.array(seat).readonly()),
  entries: z.array(entrySchema),
  /** Those who had not shown up are no longer waited for. */
  isRollCalled: z.boolean(),
  /** Its limit has passed: `late` if the bot was away at the time. */
  timeUp: z.enum(["on-time", "late"]).optional(),
});

const presenceSchema = z.enum(["in", "away", "left", "removed"]);

export const stateSchema = z.object({
  setup: setupSchema,
  phase: z.enum(["lobby", "round", "break", "paused", "finished", "called-off"]),
  /** When the phase began. */
  since: z.number(),
  /** Why it is paused, or was called off with nobody asking. */
  reason: z.enum(["outage", "nobody-played", "expired"]).optional(),
  /** By seat. Someone `away` sits out until they press Play. */
  players: z.array(presenceSchema),
  rounds: z.array(roundSchema),
  /** The final order, the winner first. Players who tie share a place, and those with no points have none. */
  places: z.array(z.object({ seat, place: z.int().nullable() })),
});

export const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("presence"), presence: presenceSchema.exclude(["removed"]) }),
  // The rest are the house's. The services check who may ask for them.
  z.object({ type: z.enum(["time-out", "begin-round", "resume"]) }),
  z.object({ type: z.literal("remove"), seat }),
  z.object({ type: z.literal("report"), entries: z.array(entrySchema) }),
  z.object({ type: z.literal("roll-call"), absent: z.array(seat) }),
  z.object({ type: z.literal("end-round") }),
  z.object({ type: z.literal("finish"), places: stateSchema.shape.places }),
]);

export type EventSetup = z.infer<typeof setupSchema>;
export type EventState = Readonly<z.infer<typeof stateSchema>>;
export type EventMove = z.infer<typeof moveSchema>;
export type RoundEntry = z.infer<typeof entrySchema>;
export type EventRound = z.infer<typeof roundSchema>;
export type Presence = z.infer<typeof presenceSchema>;
