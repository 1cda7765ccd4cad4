import { type Cell, pointOf } from "../../../games/minesweeper/grid.ts";
import type { Actor } from "../../actor.ts";
import { touch } from "../../play/actions.ts";
import { hosted } from "../hosted.ts";
import type { BoardResult } from "../playing.ts";
import type { ScreenState, Tap } from "./screen-state.ts";
import { changeScreen, windowTo } from "./window-moves.ts";

// Presses that change a board's chat screen, and play nothing.

export function adjustScreen(actor: Actor, id: string, changes: Partial<ScreenState>): Promise<BoardResult> {
  return touch(actor, hosted, id, (draft) => changeScreen(actor, draft, changes));
}

export function moveWindow(actor: Actor, id: string, corner: Cell): Promise<BoardResult> {
  return touch(actor, hosted, id, (draft, { board }) =>
    changeScreen(actor, draft, windowTo(pointOf(board, corner))),
  );
}

export function switchTap(actor: Actor, id: string, to: Tap): Promise<BoardResult> {
  return touch(actor, hosted, id, (draft, { rules }) => {
    const isLasting = to !== "mark" && rules.controls === "classic";
    changeScreen(actor, draft, isLasting ? { isFlagging: to === "flag", nextTap: null } : { nextTap: to });
  });
}
