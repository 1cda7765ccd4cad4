import type { Seat } from "../contract.ts";
import { compareTries, type Try } from "../tries.ts";
import { durationOf, type Ending, openCells } from "./board.ts";
import type { Position } from "./faces.ts";
import { cellCount } from "./grid.ts";
import { numbersOf, regionOf } from "./layout.ts";
import type { MinesweeperState } from "./state.ts";
import type { MinesweeperView } from "./view.ts";

// A race's tries are the seats of one game; any other try is a game of its own.

/** All that the other players may know of one try. It tells nothing of where the mines are. */
export interface BoardTry extends Try {
  readonly seat: Seat;
  readonly ending: Ending | null;
  readonly assisted: boolean;
}

/** The share of the safe cells that are open, from 0 to 1. */
export function clearedShare(board: Position & { readonly leftAs?: string | null }): number {
  return openCells(board.leftAs ?? board.faces) / (cellCount(board) - board.mines);
}

/** The try in a game that one player has to themselves. */
export function tryIn({ board, result, startedAt, assisted, isHeld }: MinesweeperView): BoardTry {
  return {
    seat: 0,
    hasBegun: startedAt !== null,
    progress: result?.how === "won" ? 1 : clearedShare(board),
    ending: result?.how ?? null,
    durationMs: result?.durationMs ?? null,
    timeInDoubt: result?.timeInDoubt ?? false,
    assisted,
    isHeld,
  };
}

/** The tries in a race, the best first. */
export function rankRacers({ rules: { size }, boards, layout }: MinesweeperState): BoardTry[] {
  // Every racer is given the opening, so progress is counted from there.
  const given = layout ? regionOf(size, numbersOf(size, layout.mines), [layout.start]).size : 0;
  const toOpen = Math.max(1, cellCount(size) - size.mines - given);
  const tries = boards.map((board, seat) => ({
    seat,
    hasBegun: board.startedAt !== null,
    progress: board.ending?.how === "won" ? 1 : Math.max(0, openCells(board.faces) - given) / toOpen,
    ending: board.ending?.how ?? null,
    durationMs: durationOf(board),
    timeInDoubt: board.timeInDoubt ?? false,
    assisted: board.assisted,
    isHeld: board.held ?? false,
  }));
  return tries.sort(compareTries);
}

/** The player cleared a board that was new to them, and the win is not held. */
export function isFinisher({ ending, isHeld, knewSolution }: BoardTry): boolean {
  return ending === "won" && !isHeld && !knewSolution;
}
