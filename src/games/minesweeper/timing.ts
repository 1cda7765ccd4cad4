import type { Seat } from "../contract.ts";
import { type Board, endBoard } from "./board.ts";
import { boardOf, endsAt, type MinesweeperState } from "./state.ts";

/** A deadline is met within seconds, unless the clock has leapt or the bot was away. */
const latestFairTimeOutMs = 60 * 60 * 1000;

export function movedAt(state: MinesweeperState): number {
  return state.movedAt ?? Math.max(state.createdAt, ...state.boards.map((board) => board.startedAt ?? 0));
}

export function startsClock(state: MinesweeperState, seat: Seat): boolean {
  return boardOf(state, seat)?.startedAt === null;
}

/** The game goes on from its last move, so a time limit has as much left as it had then. */
export function afterSetBack(state: MinesweeperState, at: number): MinesweeperState {
  const step = Math.max(0, movedAt(state) - at);
  const boards = state.boards.map((board) =>
    board.startedAt === null || board.ending
      ? board
      : { ...board, startedAt: board.startedAt - step, timeInDoubt: true },
  );
  return { ...state, createdAt: state.createdAt - step, boards };
}

/** The game ended when its time ran out, however much later anyone noticed. */
export function afterTimeOut(state: MinesweeperState, at: number, afterLeap = false): MinesweeperState {
  const due = Math.min(endsAt(state) ?? at, at);
  const doubt = (afterLeap || at - due > latestFairTimeOutMs) && { timeInDoubt: true };
  const end = (board: Board): Board =>
    board.ending
      ? board
      : endBoard({ ...board, ...doubt }, "time-out", Math.max(due, board.startedAt ?? due));
  return { ...state, boards: state.boards.map(end) };
}
