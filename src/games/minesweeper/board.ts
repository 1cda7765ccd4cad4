import { z } from "zod";
import { type Action, flagsLeft, type Skip, skipReasons } from "./actions.ts";
import { Face } from "./faces.ts";
import { Field } from "./field.ts";
import { type Cell, cellCount } from "./grid.ts";
import type { Rules } from "./rules.ts";
import { emptyTrail, extendTrail, trailSchema } from "./trail.ts";

const endings = ["won", "mine", "time-out", "gave-up"] as const;
export type Ending = (typeof endings)[number];

/** One board in play. The mines are in the game's state instead, because racers share them. */
export const boardSchema = z.object({
  faces: z.string().regex(/^[#.1-8F?X]+$/),
  lastCell: z.int().nullable(),
  lives: z.int(),
  actions: z.int(),
  assisted: z.boolean(),
  /** The cells that hints have taken wrong flags off. */
  lifted: z.array(z.int()).optional(),
  /** Where hints have a limit: how many were taken, and the board's count of actions at the latest. */
  hints: z.object({ taken: z.int(), at: z.int() }).optional(),
  /** A move was made on the live board. A mouse is much faster than chat, so such games are ranked apart. */
  isLive: z.boolean().optional(),
  startedAt: z.number().nullable(),
  /** The clock jumped while this board's was running. */
  timeInDoubt: z.boolean().optional(),
  /** The audit found that the win shows knowledge of the mines. Undefined means that no hold was made. */
  held: z.boolean().optional(),
  /** The win is held because it repeats another account's try. */
  isCopy: z.boolean().optional(),
  trail: trailSchema.optional(),
  /** A flag has been placed, whether or not it still stands. */
  hasFlagged: z.boolean().optional(),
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

interface BatchResult {
  readonly board: Board;
  /** The cells of the actions that were played, in order. */
  readonly played: readonly Cell[];
  /** The cell of the first `open` that was played. */
  readonly firstOpen: Cell | null;
}

/** Plays actions until the board ends, skipping those that cannot be played. The first open starts the clock. */
export function playBatch(
  rules: Rules,
  mines: readonly Cell[],
  before: Board,
  actions: readonly Action[],
  at: number,
): BatchResult {
  const field = new Field(rules, mines, before.faces);
  const board = { ...before, skipped: [] as Skip[] };
  const played: Cell[] = [];
  let firstOpen: Cell | null = null;
  for (const action of actions) {
    if (board.ending) break;
    const reason = field.skipReason(action);
    if (reason) {
      board.skipped.push({ cell: action.cell, reason });
      continue;
    }
    const wasOpen = field.openCount;
    if (field.perform(action)) board.lives--;
    played.push(action.cell);
    if (action.verb === "flag") board.hasFlagged = true;
    if (action.verb === "open") {
      firstOpen ??= action.cell;
      board.startedAt ??= at;
    }
    if (board.startedAt === null) continue;
    if (field.openCount > wasOpen)
      board.trail = extendTrail(board.trail ?? emptyTrail, action.cell, at - board.startedAt);
    if (board.lives === 0) board.ending = { how: "mine", at, lastChance: field.facesBeforeLastAction };
    else if (field.isCleared) board.ending = { how: "won", at, lastChance: field.faces };
    else if (!field.hasFlagsLeft) board.assisted = true;
  }
  board.lastCell = played.at(-1) ?? before.lastCell;
  board.actions += played.length;
  board.faces = field.faces;
  return { board, played, firstOpen };
}

export function durationOf({ startedAt, ending }: Board): number | null {
  return startedAt === null || ending === null ? null : Math.max(0, ending.at - startedAt);
}

/** The score uses the time as it is shown, in whole tenths of a second, so that a player can check it. */
export function scoreOf(mines: number, durationMs: number): number {
  const tenths = Math.floor(durationMs / 100);
  return Math.floor(((10 * mines) ** 2 * 10) / (tenths + 10)) + 1;
}
