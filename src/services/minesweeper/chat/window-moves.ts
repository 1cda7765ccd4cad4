import type { MinesweeperTypes } from "../../../games/minesweeper/game.ts";
import { type Area, type Cell, type Point, pointOf } from "../../../games/minesweeper/grid.ts";
import type { MinesweeperView } from "../../../games/minesweeper/view.ts";
import type { Draft } from "../../../host/draft.ts";
import type { Actor } from "../../actor.ts";
import { seatIn, viewIn } from "../../play/game-snapshot.ts";
import { hosted } from "../hosted.ts";
import { followed } from "./follow.ts";
import { boardPreferences } from "./preferences.ts";
import { changeState, type ScreenState, stateIn, windowOf } from "./screen-state.ts";
import { buttonOf, isSamePlace, windowAround } from "./window.ts";

// Where the window goes depends on what a move opened, so it is worked out here and saved with the move.

type BoardDraft = Draft<MinesweeperTypes>;

/** The live board has no window, so its moves change nothing here. */
export function changeScreen(actor: Actor, draft: BoardDraft, changes: Partial<ScreenState>): void {
  if (actor.frontEnd === "chat") changeState(draft, seatIn(hosted, draft, actor), changes);
}

export function windowTo({ column, row }: Point): Partial<ScreenState> {
  return { corner: { column, row }, slide: null };
}

/** Takes the window to the work nearest to it after a tap, or nearest to the last cell of a typed move. */
export function followMove(actor: Actor, draft: BoardDraft, before: MinesweeperView, tapped?: Cell): void {
  const { board, actions, startedAt, result } = viewIn(hosted, draft, actor);
  if (actions === before.actions) return;
  const seat = seatIn(hosted, draft, actor);
  const window = windowOf(stateIn(draft.metadata, seat), before);
  // A team's window never moves by itself: someone else may be about to tap it.
  const follows = seat !== null && boardPreferences.of(actor).follows && startedAt !== null && !result;
  const near: Area = tapped === undefined ? windowAround(board, pointOf(board, board.lastCell ?? 0)) : window;
  const next = follows ? followed(board, near) : window;
  const button = tapped === undefined || isSamePlace(next, window) ? null : buttonOf(board, window, tapped);
  const slide = button === null ? null : { at: actor.backend.now(), button, seen: actions };
  changeScreen(actor, draft, { ...windowTo(next), slide, ...(tapped !== undefined && { nextTap: null }) });
}
