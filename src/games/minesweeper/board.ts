import { z } from "zod";
import { type Action, countFaces, flagsLeft, isTakenForMine, perform, skipReasons } from "./actions.ts";
import { Face } from "./faces.ts";
import { type Cell, cellCount } from "./grid.ts";
import type { Rules } from "./rules.ts";

const endings = ["won", "mine", "time-out", "gave-up"] as const;
export type Ending = (typeof endings)[number];

/** One board in play. Its mines are kept by the game, as racers share them. */
export const boardSchema = z.object({
  faces: z.string().regex(/^[#.1-8F?X]+$/),
  lastCell: z.int().nullable(),
  lives: z.int(),
  actions: z.int(),
  assisted: z.boolean(),
  startedAt: z.number().nullable(),
  /** The clock jumped while this board's was running. */
  timeInDoubt: z.boolean().optional(),
  /** What the latest batch of actions could not play. */
  skipped: z.array(z.object({ cell: z.int(), reason: z.enum(skipReasons) })),
  /** `lastChance` is what the player saw before the end: a fatal swift flag may also uncover numbers. */
  ending: z.object({ how: z.enum(endings), at: z.number(), lastChance: z.string() }).nullable(),
});

export type Board = Readonly<z.infer<typeof boardSchema>>;

export function coveredBoard(rules: Rules, lives: number): Board {
  return {
    faces: Face.covered.repeat(cellCount(rules.size)),
    lastCell: null,
    lives,
    actions: 0,
    assisted: false,
    startedAt: null,
    skipped: [],
    ending: null,
  };
}

export function openCells(faces: string): number {
  return faces.replace(/[^.1-8]/g, "").length;
}

export function endBoard(board: Board, how: Ending, at: number): Board {
  return board.ending ? board : { ...board, ending: { how, at, lastChance: board.faces } };
}

/** Whether every flag is placed without winning, which tells the player that one is wrong. */
export function hasWrongFlag(rules: Rules, board: Board): boolean {
  return board.startedAt !== null && board.ending === null && flagsLeft(rules.size.mines, board.faces) === 0;
}

function isCleared(rules: Rules, mines: readonly Cell[], faces: string): boolean {
  const allOpen = openCells(faces) === cellCount(rules.size) - mines.length;
  return allOpen || mines.every((mine) => isTakenForMine(faces[mine]));
}

/** Plays an action that `whyNot` allows. The first open starts the clock. */
export function act(rules: Rules, mines: readonly Cell[], board: Board, action: Action, at: number): Board {
  const faces = perform(rules, mines, board.faces, action);
  const hits = countFaces(faces, Face.hit) - countFaces(board.faces, Face.hit);
  const next: Board = {
    ...board,
    faces,
    lastCell: action.cell,
    lives: board.lives - hits,
    actions: board.actions + 1,
    startedAt: board.startedAt ?? (action.verb === "open" ? at : null),
  };
  if (next.startedAt === null) return next;
  if (next.lives === 0) return { ...next, ending: { how: "mine", at, lastChance: board.faces } };
  if (isCleared(rules, mines, faces)) return endBoard(next, "won", at);
  return hasWrongFlag(rules, next) ? { ...next, assisted: true } : next;
}

export function durationOf({ startedAt, ending }: Board): number | null {
  return startedAt === null || ending === null ? null : Math.max(0, ending.at - startedAt);
}

/** Worked out from the time as it is shown, in whole tenths, so that a player can check it. */
export function scoreOf(mines: number, durationMs: number): number {
  const tenths = Math.floor(durationMs / 100);
  return Math.floor(((10 * mines) ** 2 * 10) / (tenths + 10)) + 1;
}
