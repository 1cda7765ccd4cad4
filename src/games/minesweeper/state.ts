import { z } from "zod";
import type { Seat } from "../contract.ts";
import { verbs } from "./actions.ts";
import { type Board, boardSchema } from "./board.ts";
import { cellCount } from "./grid.ts";
import { isRace, modes } from "./modes.ts";
import { orientationOfTry, orientLayout } from "./orientation.ts";
import { rulesSchema } from "./rules.ts";

const cellSchema = z.int().nonnegative();

export const setupSchema = z.object({
  mode: z.enum(modes),
  rules: rulesSchema,
  /** Which day's puzzle a daily is, in days since 1970. */
  day: z.int().nullable(),
  /** The finished game whose board this one plays again. */
  source: z.string().optional(),
  /** How the board is turned for its player, or in a race for the first seat. Without it, no board is turned. */
  orientation: z.int().nonnegative().optional(),
});

export const layoutSchema = z.object({ mines: z.array(cellSchema), start: cellSchema, noGuess: z.boolean() });

export const moveSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("cells"),
    actions: z.array(z.object({ verb: z.enum(verbs), cell: cellSchema })),
    /** Set if the move was sent from an outdated screen: the count of actions that the screen showed. */
    seen: z.int().optional(),
    /** It was made on the live board. */
    live: z.boolean().optional(),
    /** The move follows a hint, so it is refused if that hint has become unsafe. */
    hinted: z.boolean().optional(),
  }),
  /** A racer turns their board face up, which starts their clock. */
  z.object({ type: z.literal("begin") }),
  /** Marks the board as assisted; the hint itself is worked out from the view. */
  z.object({ type: z.literal("hint"), liftsWrongFlags: z.boolean().optional() }),
  z.object({ type: z.literal("give-up") }),
  z.object({ type: z.literal("lay"), layout: layoutSchema }),
  /** The audit holds a win that shows knowledge of the mines, or repeats another account's try. */
  z.object({ type: z.literal("hold"), seat: z.int().nonnegative(), isCopy: z.boolean().optional() }),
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
    /** The mines in the first board's orientation. `layoutFor` gives them for any seat. */
    layout: layoutSchema.nullable(),
    /** In a race, one board for each seat. In other modes, a single board. */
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
  return isRace(state) ? seat : 0;
}

export function boardOf(state: MinesweeperState, seat: Seat): Board | undefined {
  return state.boards[boardIndex(state, seat)];
}

/** The mines under a seat's board. Each racer has them in the next orientation. */
export function layoutFor(state: MinesweeperState, seat: Seat): Layout | null {
  const { layout, orientation, rules } = state;
  if (!layout || orientation === undefined) return layout;
  return orientLayout(rules.size, orientationOfTry(rules.size, boardIndex(state, seat)), layout);
}

export function isOver(state: MinesweeperState): boolean {
  return state.boards.every((board) => board.ending !== null);
}

/** A race's limit runs from its start, so that a racer who never begins holds nobody up. */
export function endsAt(state: MinesweeperState): number | null {
  const from = isRace(state) ? state.createdAt : (state.boards[0]?.startedAt ?? null);
  const { timeLimit } = state.rules;
  return from === null || timeLimit === null || isOver(state) ? null : from + timeLimit * 1000;
}
