import { z } from "zod";
import type { Seat } from "../contract.ts";
import { verbs } from "./actions.ts";
import { type Board, boardSchema } from "./board.ts";
import { cellCount } from "./grid.ts";
import { modes } from "./modes.ts";
import { rulesSchema } from "./rules.ts";

export * from "./modes.ts";

export const teamLives = 3;

const cellSchema = z.int().nonnegative();

export const setupSchema = z.object({
  mode: z.enum(modes),
  rules: rulesSchema,
  /** Which day's puzzle a daily is, in days since 1970. */
  day: z.int().nullable(),
  /** The finished game whose board this one plays again. */
  source: z.string().optional(),
});

export const layoutSchema = z.object({ mines: z.array(cellSchema), start: cellSchema, noGuess: z.boolean() });

export const moveSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("cells"),
    actions: z.array(z.object({ verb: z.enum(verbs), cell: cellSchema })),
    /** From a team's or a live board's older screen: how many actions that screen's board had had. */
    seen: z.int().optional(),
    /** It was made on the live board. */
    live: z.boolean().optional(),
  }),
  /** A racer turns their board face up, which starts their clock. */
  z.object({ type: z.literal("begin") }),
  /** Marks the board as assisted; the hint itself is worked out from the view. */
  z.object({ type: z.literal("hint"), liftsWrongFlags: z.boolean().optional() }),
  z.object({ type: z.literal("give-up") }),
  z.object({ type: z.literal("lay"), layout: layoutSchema }),
  /** The verdict on a win that shows knowledge of the mines. */
  z.object({ type: z.literal("hold"), seat: z.int().nonnegative() }),
  z.object({ type: z.literal("time-out"), afterLeap: z.boolean().optional() }),
  z.object({ type: z.literal("clock-set-back") }),
]);

export const stateSchema = setupSchema
  .extend({
    seed: z.string(),
    createdAt: z.number(),
    movedAt: z.number().optional(),
    /** In co-op, the seat that made the latest move on the board. */
    movedBy: z.int().optional(),
    layout: layoutSchema.nullable(),
    /** One for each racer; otherwise one in all. */
    boards: z.array(boardSchema).min(1),
    /** Kept in co-op: what each seat has opened and hit, and where it has put flags. */
    credits: z.array(z.object({ seat: z.int(), cells: z.int(), hits: z.int(), flags: z.array(cellSchema) })),
  })
  .refine(({ rules: { size }, boards, layout }) => {
    const facesFit = boards.every((board) => board.faces.length === cellCount(size));
    const mines = new Set(layout?.mines.filter((mine) => mine < cellCount(size)));
    return facesFit && (layout === null || mines.size === size.mines);
  }, "The boards do not fit the size");

export type MinesweeperSetup = z.infer<typeof setupSchema>;
export type MinesweeperMove = z.infer<typeof moveSchema>;
export type MinesweeperState = Readonly<z.infer<typeof stateSchema>>;
export type Layout = z.infer<typeof layoutSchema>;

export function boardIndex(state: MinesweeperState, seat: Seat): number {
  return state.mode === "race" ? seat : 0;
}

export function boardOf(state: MinesweeperState, seat: Seat): Board | undefined {
  return state.boards[boardIndex(state, seat)];
}

export function isOver(state: MinesweeperState): boolean {
  return state.boards.every((board) => board.ending !== null);
}

/** A race's limit runs from its start, so that a racer who never begins holds nobody up. */
export function endsAt(state: MinesweeperState): number | null {
  const from = state.mode === "race" ? state.createdAt : (state.boards[0]?.startedAt ?? null);
  const { timeLimit } = state.rules;
  return from === null || timeLimit === null || isOver(state) ? null : from + timeLimit * 1000;
}
