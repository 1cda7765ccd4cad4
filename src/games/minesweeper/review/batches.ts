import type { Seat, Turn } from "../../contract.ts";
import type { Action } from "../actions.ts";
import type { Board } from "../board.ts";
import { minesweeper } from "../game.ts";
import type { Cell } from "../grid.ts";
import { boardIndex, type MinesweeperMove, type MinesweeperState } from "../state.ts";

export interface LoggedMove extends Turn {
  readonly move: MinesweeperMove;
}

/** One tap, or all that was typed at once. */
export interface Batch {
  /** Counted from 1 on its board. */
  readonly move: number;
  readonly seat: Seat;
  readonly actions: readonly Action[];
  /** The board that it was played on. */
  readonly board: Board;
  /** The faces on the sender's screen, which in a team can be behind the board. */
  readonly screen: string;
  /** The cells that hints have taken wrong flags off, which tells that they are safe. */
  readonly lifted: readonly Cell[];
}

export interface PlayedGame {
  readonly batches: readonly Batch[];
  readonly end: MinesweeperState;
}

/** Replays a game, and keeps what was sent to the board of `seat`. A move that the rules refuse still counts. */
export function batchesOf(start: MinesweeperState, moves: readonly LoggedMove[], seat: Seat): PlayedGame {
  const index = boardIndex(start, seat);
  const batches: Batch[] = [];
  let lifted: readonly Cell[] = [];
  let state = start;
  for (const { move, ...turn } of moves) {
    const isOnOtherBoard = turn.seat !== null && boardIndex(state, turn.seat) !== index;
    if (isOnOtherBoard) continue;
    const board = state.boards[index] as Board;
    if (board.ending) break;
    const step = minesweeper.play(state, move, turn);
    if ("state" in step) state = step.state;
    if (move.type === "hint") lifted = [...lifted, ...changedCells(board, state.boards[index] as Board)];
    if (move.type !== "cells" || turn.seat === null) continue;
    const screen = olderScreen(batches, turn.seat, move.seen) ?? board.faces;
    batches.push({ move: batches.length + 1, seat: turn.seat, actions: move.actions, board, screen, lifted });
  }
  return { batches, end: state };
}

function changedCells(before: Board, after: Board): Cell[] {
  return [...after.faces].flatMap((face, cell) => (face === before.faces[cell] ? [] : [cell]));
}

/** The board before the moves that the sender had not seen. They have seen all up to their own last one. */
function olderScreen(batches: readonly Batch[], seat: Seat, seen: number | undefined): string | undefined {
  if (seen === undefined) return undefined;
  const lastSeen = batches.findLastIndex((batch) => batch.seat === seat || batch.board.actions < seen);
  return batches[lastSeen + 1]?.board.faces;
}
