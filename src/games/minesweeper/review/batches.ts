import type { MoveContext, Seat } from "../../contract.ts";
import type { Action } from "../actions.ts";
import type { Board } from "../board.ts";
import { minesweeper } from "../game.ts";
import type { Cell } from "../grid.ts";
import { boardIndex, layoutFor, type MinesweeperMove, type MinesweeperState } from "../state.ts";

export interface LoggedMove extends MoveContext {
  readonly move: MinesweeperMove;
}

/** One tap, or all that was typed at once. */
export interface Batch {
  /** The move's number on its board, from 1. */
  readonly move: number;
  readonly seat: Seat;
  readonly actions: readonly Action[];
  /** The board that it was played on. */
  readonly board: Board;
  /** The faces on the sender's screen, which in a team can be behind the board. */
  readonly screen: string;
}

export interface PlayedGame {
  readonly batches: readonly Batch[];
  /** The mines, in the orientation of the board that the batches were played on. */
  readonly mines: readonly Cell[];
  readonly end: MinesweeperState;
}

/** Replays a game, and keeps what was sent to the board of `seat`. A move that the rules refuse still counts. */
export function batchesOf(start: MinesweeperState, moves: readonly LoggedMove[], seat: Seat): PlayedGame {
  const index = boardIndex(start, seat);
  const batches: Batch[] = [];
  let state = start;
  for (const { move, ...turn } of moves) {
    const isOnOtherBoard = turn.seat !== null && boardIndex(state, turn.seat) !== index;
    if (isOnOtherBoard) continue;
    const board = state.boards[index] as Board;
    if (board.ending) break;
    const step = minesweeper.play(state, move, turn);
    if ("state" in step) state = step.state;
    if (move.type !== "cells" || turn.seat === null) continue;
    const screen = olderScreen(batches, turn.seat, move.seen) ?? board.faces;
    batches.push({ move: batches.length + 1, seat: turn.seat, actions: move.actions, board, screen });
  }
  return { batches, mines: layoutFor(state, seat)?.mines ?? [], end: state };
}

/** The faces on an outdated screen. Its player has seen at least everything up to their own last move. */
function olderScreen(batches: readonly Batch[], seat: Seat, seen: number | undefined): string | undefined {
  if (seen === undefined) return undefined;
  const lastSeen = batches.findLastIndex((batch) => batch.seat === seat || batch.board.actions < seen);
  return batches[lastSeen + 1]?.board.faces;
}
