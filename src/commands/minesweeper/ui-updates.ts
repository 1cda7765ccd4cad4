import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { type Area, type Cell, type Point, pointOf } from "../../games/minesweeper/grid.ts";
import { pointedAt } from "../../games/minesweeper/solver/explain.ts";
import type { BoardUiUpdate } from "../../services/minesweeper/playing.ts";
import type { UiUpdate } from "../../services/sessions.ts";
import type { Context } from "../contract.ts";
import { sharedDisplay } from "../presentation.ts";
import { viewerOf } from "../public-message.ts";
import { followed } from "./follow.ts";
import { boardPreferences } from "./preferences.ts";
import { type BoardUiState, stateIn, type Tap, windowOf } from "./ui-state.ts";
import { buttonOf, isSamePlace, windowAround, windowOver } from "./window.ts";

// What each action does to the screen's own state. These are pure, and are saved with the move.

type BoardAction = Parameters<BoardUiUpdate>[0];

function changing(
  change: (action: BoardAction, state: BoardUiState) => Partial<BoardUiState> | false,
): BoardUiUpdate {
  return (action) => {
    const state = stateIn(action.ui, action.seat);
    const changes = change(action, state);
    return changes ? { [viewerOf(action.seat)]: { ...state, ...changes } } : {};
  };
}

export function setting(changes: Partial<BoardUiState>): UiUpdate<MinesweeperTypes> & BoardUiUpdate {
  return changing(() => changes);
}

function windowTo({ column, row }: Point): Partial<BoardUiState> {
  return { corner: { column, row }, slide: null };
}

/** Looks for work from `near`. A team's window never moves by itself: someone else may be about to tap it. */
function windowAfterMove(context: Context, { after, seat }: BoardAction, window: Area, near: Area): Area {
  const follows = seat !== null && boardPreferences.of(context).follows;
  return follows && after.startedAt !== null && !after.result ? followed(after.board, near) : window;
}

export function afterTap(context: Context, cell: Cell): BoardUiUpdate {
  return changing((action, state) => {
    const { before, after, now } = action;
    if (after.actions === before.actions) return false;
    const window = windowOf(state, before);
    const next = windowAfterMove(context, action, window, window);
    const button = buttonOf(after.board, window, cell);
    const slide =
      button === null || isSamePlace(next, window) ? null : { at: now, button, seen: after.actions };
    return { ...windowTo(next), slide, nextTap: null };
  });
}

export function afterTyping(context: Context): BoardUiUpdate {
  return changing((action, state) => {
    const { board, actions } = action.after;
    if (actions === action.before.actions) return false;
    const near = windowAround(board, pointOf(board, board.lastCell ?? 0));
    return windowTo(windowAfterMove(context, action, windowOf(state, action.before), near));
  });
}

export const afterHint: BoardUiUpdate = changing(({ events, after: { board, actions } }) => {
  const hint = events.find((event) => event.type === "hint")?.hint;
  if (!hint) return false;
  const { cell, wrongFlag } = hint;
  const marks =
    hint.kind === "safe"
      ? { proof: pointedAt(hint), mines: hint.mines, onlyAt: null }
      : { proof: [], mines: [], onlyAt: actions };
  return {
    ...windowTo(windowOver(board, cell, marks.proof)),
    nextTap: null,
    hint: { cell, wrongFlag, ...marks },
  };
});

export function movingWindow(corner: Cell): BoardUiUpdate {
  return changing(({ after }) => windowTo(pointOf(after.board, corner)));
}

export function switchingTap(to: Tap): BoardUiUpdate {
  return changing(({ after }) =>
    to !== "mark" && after.rules.controls === "classic"
      ? { isFlagging: to === "flag", nextTap: null }
      : { nextTap: to },
  );
}

/** A racer's board starts in the race's display. Noting when lets their later choice take over. */
export function turningFaceUp(context: Context): BoardUiUpdate {
  return changing(({ before, ui }) => before.startedAt === null && { display: sharedDisplay(context, ui) });
}
