import type { Seat } from "../contract.ts";
import { type Board, durationOf, type Ending, openCells } from "./board.ts";
import { cellCount } from "./grid.ts";
import type { MinesweeperState } from "./state.ts";

/** All that the others may know of a racer's board. */
export interface Racer {
  readonly seat: Seat;
  readonly hasBegun: boolean;
  /** The share of the safe cells that are open, from 0 to 1. */
  readonly progress: number;
  readonly ending: Ending | null;
  readonly durationMs: number | null;
  readonly timeInDoubt: boolean;
  readonly assisted: boolean;
  readonly isHeld: boolean;
}

function racerOf({ rules: { size } }: MinesweeperState, board: Board, seat: Seat): Racer {
  const ending = board.ending?.how ?? null;
  return {
    seat,
    hasBegun: board.startedAt !== null,
    progress: ending === "won" ? 1 : openCells(board.faces) / (cellCount(size) - size.mines),
    ending,
    durationMs: durationOf(board),
    timeInDoubt: board.timeInDoubt ?? false,
    assisted: board.assisted,
    isHeld: board.held ?? false,
  };
}

/**
 * The furthest first, and a held win last. Among those who cleared the board: without help, then with a sure
 * time, then by time.
 */
export function compareRacers(one: Racer, other: Racer): number {
  return (
    Number(one.isHeld) - Number(other.isHeld) ||
    other.progress - one.progress ||
    Number(one.assisted) - Number(other.assisted) ||
    Number(one.timeInDoubt) - Number(other.timeInDoubt) ||
    (one.durationMs ?? 0) - (other.durationMs ?? 0)
  );
}

export function rankRacers(state: MinesweeperState): Racer[] {
  return state.boards.map((board, seat) => racerOf(state, board, seat)).sort(compareRacers);
}
