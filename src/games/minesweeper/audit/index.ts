import type { Audit, PlayedMove, Seat } from "../../contract.ts";
import {
  boardIndex,
  boardOf,
  isHandedOutOpened,
  type MinesweeperMove,
  type MinesweeperState,
} from "../state.ts";
import { showsKnowledge } from "./chance.ts";
import { byScreen } from "./screens.ts";

function* movesOn(
  state: MinesweeperState,
  board: number,
  moves: Iterable<PlayedMove<MinesweeperMove>>,
): Generator<PlayedMove<MinesweeperMove>> {
  for (const played of moves)
    if (played.seat !== null && boardIndex(state, played.seat) === board) yield played;
}

export const audit: Audit<MinesweeperState, MinesweeperMove> = {
  // An assisted win is unranked already, and a hint may have told which flags are right.
  isDue(state: MinesweeperState, seat: Seat): boolean {
    if (state.mode === "practice") return false;
    const board = boardOf(state, seat);
    return board?.ending?.how === "won" && !board.assisted && board.held === undefined;
  },

  judge(state, seat, moves) {
    const { rules, layout, mode } = state;
    if (!layout) return null;
    const opening = isHandedOutOpened(mode) ? layout.start : null;
    const batches = byScreen(movesOn(state, boardIndex(state, seat), moves));
    return showsKnowledge({ rules, mines: layout.mines, opening, batches }) ? { type: "hold", seat } : null;
  },
};
