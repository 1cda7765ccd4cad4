import type { Audit, PlayedMove, Seat } from "../../contract.ts";
import { modeOf, startsOpened } from "../modes.ts";
import { boardIndex, boardOf, layoutFor, type MinesweeperMove, type MinesweeperState } from "../state.ts";
import { showsKnowledge } from "./chance.ts";
import { copyCheck } from "./copies.ts";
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
  // An assisted win is not audited: it is unranked already, and a hint may have told which flags are right.
  isDue(state: MinesweeperState, seat: Seat): boolean {
    if (modeOf(state).isPractice) return false;
    const board = boardOf(state, seat);
    return board?.ending?.how === "won" && !board.assisted && board.held === undefined;
  },

  judge(state, seat, moves) {
    const { rules } = state;
    const layout = layoutFor(state, seat);
    if (!layout) return null;
    const opening = startsOpened(state) ? layout.start : null;
    const batches = byScreen(movesOn(state, boardIndex(state, seat), moves));
    return showsKnowledge({ rules, mines: layout.mines, opening, batches }) ? { type: "hold", seat } : null;
  },

  copyCheck,
};
