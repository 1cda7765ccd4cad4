import type { Action, Skip, SkipReason } from "../../games/minesweeper/actions.ts";
import { Face } from "../../games/minesweeper/faces.ts";
import { type Area, cellAt, cellName, type Point, pointOf } from "../../games/minesweeper/grid.ts";
import { parseTypedMoves } from "../../games/minesweeper/typed-moves.ts";
import { Refusal } from "../contract.ts";
import { shownName } from "../presentation.ts";
import { changeDesk, type Tap } from "./desk.ts";
import { minesweeperPreferences } from "./preferences.ts";
import type { Remarks } from "./screens/board.ts";
import { hintText, skipsText, skipText, typingText } from "./screens/wording.ts";
import type { Sitting } from "./sitting.ts";
import { hintTask } from "./tasks.ts";
import { buttonOf, isSamePlace, middleOf, windowAround } from "./window.ts";
import { followed } from "./work.ts";

// What a player can do at a board in play.

const largestTeam = 50;
/** A tap this soon after a slide, on the same button, was aimed at the cell that was there before. */
const slideGuardMs = 400;

/** From an older render these mean that the tap has been played already, which needs no explaining. */
const signsOfRepeat: readonly SkipReason[] = [
  "already-open",
  "already-marked",
  "not-flagged",
  "nothing-to-open",
];

/** Anyone in the channel joins a team with their first move. */
function joinTeam({ context: { caller, say }, draft }: Sitting): void {
  if (draft.seatOf(caller.userId) !== null) return;
  if (draft.sitters.length >= largestTeam) throw new Refusal(say.minesweeper.refusals.teamFull(largestTeam));
  draft.sit(caller);
}

/** On a team's board a notice also says whom it is for. */
export function warning({ context, place }: Sitting, sentence: string | null): Remarks {
  const who = place.seat === null ? `${shownName(context.caller.name)}: ` : "";
  return { notice: sentence && `⚠️ ${who}${sentence}` };
}

export function moveWindow({ draft, place }: Sitting, { column, row }: Point): void {
  changeDesk(draft, place.seat, { corner: { column, row }, slide: null });
}

/** Resolves to the actions that were skipped. */
async function playActions(sitting: Sitting, actions: Action[]): Promise<readonly Skip[]> {
  const { context, draft, place } = sitting;
  joinTeam(sitting);
  const refusal = await draft.play(context.caller, { type: "cells", actions });
  if (refusal === null) return draft.view(place.seat).skipped;
  if (refusal.code === "skipped") return refusal.skipped;
  throw new Refusal(context.say.common.problems.notUnderstood);
}

function lostLife({ context, draft, place, say }: Sitting): Remarks | null {
  const { lives, board } = draft.view(place.seat);
  if (place.seat !== null || lives === place.view.lives) return null;
  const faces = board.leftAs ?? board.faces;
  const mine = [...faces].findLastIndex(
    (face, cell) => face === Face.hit && place.view.board.faces[cell] !== Face.hit,
  );
  return {
    notice: `💥 ${say.minesweeper.notices.hit(shownName(context.caller.name), cellName(board, mine))}`,
  };
}

/** Looks for work from `near`. A team's window never moves by itself: someone else may be about to tap it. */
function windowAfterMove({ context, draft, place }: Sitting, near: Area): Area {
  const { board, result, startedAt } = draft.view(place.seat);
  const follows = place.seat !== null && minesweeperPreferences.of(context.player).follows;
  return follows && startedAt !== null && !result ? followed(board, near) : place.window;
}

export async function tap(sitting: Sitting, action: Action, seen: number): Promise<Remarks> {
  const { context, draft, place, say } = sitting;
  const { view, desk, window, seat } = place;
  const button = buttonOf(view.board, window, action.cell);
  if (
    desk.slide?.seen === seen &&
    desk.slide.button === button &&
    context.now() - desk.slide.at < slideGuardMs
  ) {
    changeDesk(draft, seat, { slide: null });
    return warning(sitting, say.minesweeper.notices.justSlid);
  }
  const [skip] = await playActions(sitting, [action]);
  if (skip) {
    const isDone =
      signsOfRepeat.includes(skip.reason) || (skip.reason === "flagged" && action.verb === "flag");
    return isDone && seen !== view.actions ? {} : warning(sitting, skipText(view.board, skip, say));
  }
  const next = windowAfterMove(sitting, window);
  const slide =
    button === null || isSamePlace(next, window)
      ? null
      : { at: context.now(), button, seen: view.actions + 1 };
  changeDesk(draft, seat, { corner: { column: next.column, row: next.row }, slide, nextTap: null });
  return lostLife(sitting) ?? {};
}

export async function typeMoves(sitting: Sitting, typed: string): Promise<Remarks> {
  const { draft, place, say } = sitting;
  const { board } = place.view;
  const parsed = parseTypedMoves(typed, board);
  if ("problem" in parsed) return warning(sitting, typingText(board, parsed.problem, typed, say));
  const skipped = await playActions(sitting, parsed.actions);
  if (skipped.length < parsed.actions.length) {
    const near = pointOf(board, draft.view(place.seat).board.lastCell ?? 0);
    moveWindow(sitting, windowAfterMove(sitting, windowAround(board, near)));
  }
  return lostLife(sitting) ?? warning(sitting, skipsText(board, skipped, say));
}

export function switchTap({ draft, place }: Sitting, to: Tap): Remarks {
  const holds = to !== "mark" && place.view.rules.controls === "classic";
  changeDesk(draft, place.seat, holds ? { isFlagging: to === "flag", nextTap: null } : { nextTap: to });
  return {};
}

export async function askForHint(sitting: Sitting): Promise<Remarks> {
  const { context, draft, place, say } = sitting;
  const { board, startedAt } = place.view;
  if (startedAt === null) {
    const middle = middleOf(place.window);
    const cell = cellAt(board, {
      column: place.window.column + middle.column,
      row: place.window.row + middle.row,
    });
    return { notice: `💡 ${say.minesweeper.hint.beforeStart(cellName(board, cell))}` };
  }
  const hint = await context.workers.run(hintTask, board);
  joinTeam(sitting);
  await draft.play(context.caller, { type: "hint" });
  moveWindow(sitting, windowAround(board, pointOf(board, hint.cell)));
  // The tap that follows a hint is meant to open its cell, or to take a wrong flag off it.
  changeDesk(draft, place.seat, { nextTap: hint.cell === hint.wrongFlag ? "flag" : "open" });
  return { hint, notice: `💡 ${hintText(board, hint, say)}` };
}
