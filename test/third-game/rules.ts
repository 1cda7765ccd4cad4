import { z } from "zod";
import type { Game } from "../../src/games/contract.ts";

// Nim with seven sticks: take one or two in turn, and whoever takes the last one wins.

const setupSchema = z.object({ level: z.enum(["easy", "perfect"]).nullable() });
const stateSchema = setupSchema.extend({ sticks: z.int(), turn: z.int(), winner: z.int().nullable() });
const moveSchema = z.object({ take: z.literal([1, 2, "resign"]) });

export interface NimTypes {
  setup: z.infer<typeof setupSchema>;
  state: z.infer<typeof stateSchema>;
  move: z.infer<typeof moveSchema>;
  view: z.infer<typeof stateSchema>;
  refusal: { code: "not-your-turn" };
  question: z.infer<typeof stateSchema>;
}

export const sticksAtStart = 7;

export const nim: Game<NimTypes> = {
  name: "nim7",
  format: 1,
  setupSchema,
  stateSchema,
  moveSchema,
  start: (setup) => ({ ...setup, sticks: sticksAtStart, turn: 0, winner: null }),
  actors: ({ turn, winner }) => (winner === null ? [turn] : []),
  play(state, { take }, { seat }) {
    if (take === "resign") return { state: { ...state, winner: seat === 0 ? 1 : 0 } };
    if (seat !== state.turn) return { refusal: { code: "not-your-turn" } };
    const sticks = Math.max(0, state.sticks - take);
    return { state: { ...state, sticks, turn: 1 - state.turn, winner: sticks === 0 ? seat : null } };
  },
  view: (state) => state,
  outcome: ({ winner, level }) =>
    winner === null
      ? null
      : (level ? [0] : [0, 1]).map((seat) => ({
          seat,
          won: seat === winner,
          assisted: false,
          category: level ?? "duel",
          durationMs: null,
          score: null,
          streak: null,
          ladder: null,
          standings:
            level && seat === winner
              ? [{ board: `nim7/connect4/${level}`, keep: "sum", value: 1, periodic: false }]
              : [],
        })),
  achievements: [{ name: "first", categories: ["easy"] }],
  isUnderWay: () => true,
  deadline: () => null,
  autoMove: (state, next) =>
    state.level && state.turn === 1 && state.winner === null && next === null
      ? { seat: 1, question: state, quick: true }
      : null,
  think: ({ level, sticks }) => ({ take: level === "perfect" && sticks % 3 === 2 ? 2 : 1 }),
};
