import { flagsLeft } from "../../games/minesweeper/actions.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import { MinesweeperRefusal } from "./refusal.ts";

// Everyone has the same daily, so losing it must not be a way to read its mines while others can still play it.

export function isDayOpen(day: number | null, today: number): boolean {
  return day !== null && today <= day;
}

/** A lost daily stays as its player last saw it, until its day ends. A winner has seen it all already. */
export function sealed(view: MinesweeperView, today: number): MinesweeperView {
  const { result, board } = view;
  if (!result || result.how === "won" || !isDayOpen(view.day, today)) return view;
  const faces = result.lastChance;
  return {
    ...view,
    isSealed: true,
    // The last cell played is the mine that was hit, or a number beside it.
    board: { ...board, faces, lastCell: null, leftAs: null },
    flagsLeft: flagsLeft(board.mines, faces),
  };
}

/** For whatever reads a game's log or works out its odds. */
export function requireUnsealed({ isSealed }: MinesweeperView): void {
  if (isSealed) throw new MinesweeperRefusal({ code: "sealed" });
}
