import { z } from "zod";
import type { Game, Seat, SeatResult } from "../../src/games/contract.ts";

// Nim: players take one or two sticks in turn, and whoever takes the last one wins.

export const sticksAtStart = 7;
export const levels = ["easy", "perfect"] as const;
export type Level = (typeof levels)[number];

/** With a level, the computer plays seat 1. Without one, a second person does. */
const setupSchema = z.object({ level: z.enum(levels).nullable() });
const stateSchema = setupSchema.extend({ sticks: z.int(), turn: z.int(), winner: z.int().nullable() });
const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("take"), count: z.literal([1, 2]) }),
  z.object({ type: z.literal("resign") }),
]);

export type NimState = z.infer<typeof stateSchema>;
export type NimMove = z.infer<typeof moveSchema>;

export interface NimTypes {
  setup: z.infer<typeof setupSchema>;
  state: NimState;
  move: NimMove;
  /** Nim hides nothing. In a game that does, `view` leaves out what the seat may not know. */
  view: NimState;
  refusal: { code: "not-your-turn" | "too-few-sticks" };
  /** All that the computer is told when it is asked for a move. */
  question: NimState;
}

export function winsBoard(level: Level): string {
  return `nim/wins/${level}`;
}

function resultOf({ level, winner }: NimState, seat: Seat): SeatResult {
  const won = seat === winner;
  return {
    seat,
    won,
    category: level ?? "duel",
    standings: level && won ? [{ board: winsBoard(level), keep: "sum", value: 1, periodic: false }] : [],
    assisted: false,
    durationMs: null,
    score: null,
    streak: null,
    ladder: null,
  };
}

export const nim: Game<NimTypes> = {
  name: "nim",
  format: 1,
  setupSchema,
  stateSchema,
  moveSchema,
  start: (setup) => ({ ...setup, sticks: sticksAtStart, turn: 0, winner: null }),
  actors: ({ turn, winner }) => (winner === null ? [turn] : []),
  play(state, move, { seat }) {
    if (move.type === "resign") return { state: { ...state, winner: seat === 0 ? 1 : 0 } };
    if (seat !== state.turn) return { refusal: { code: "not-your-turn" } };
    const sticks = state.sticks - move.count;
    if (sticks < 0) return { refusal: { code: "too-few-sticks" } };
    return { state: { ...state, sticks, turn: 1 - seat, winner: sticks === 0 ? seat : null } };
  },
  view: (state) => state,
  outcome(state) {
    const people = state.level ? [0] : [0, 1];
    return state.winner === null ? null : people.map((seat) => resultOf(state, seat));
  },
  achievements: [{ name: "first-win", categories: ["easy"] }],
  // `quick` thinks in place. A slow computer leaves it out, and thinks on a worker thread.
  autoMove: (state, next) =>
    state.level && state.turn === 1 && state.winner === null && next === null
      ? { seat: 1, question: state, quick: true }
      : null,
  // Whoever leaves a multiple of three sticks can always win.
  think: ({ level, sticks }) => ({ type: "take", count: level === "perfect" && sticks % 3 === 2 ? 2 : 1 }),
};
