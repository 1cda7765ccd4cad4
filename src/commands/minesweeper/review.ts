import { Refusal } from "../../common/refusal.ts";
import { type Cell, pointOf } from "../../games/minesweeper/grid.ts";
import type { Note, RetryResult } from "../../games/minesweeper/review/notes.ts";
import { windowAt } from "../../services/minesweeper/chat/window.ts";
import { fatalNote, type Review, review, tryAgain } from "../../services/minesweeper/review.ts";
import type { Context, ControlHandler, Screen } from "../contract.ts";
import { ownPresentation, type Presentation } from "../play/presentation.ts";
import { postPrivately, update } from "../ui/answers.ts";
import { field, parseInput } from "../ui/controls.ts";
import { controls } from "./controls.ts";
import { displayAfter } from "./screens/game.ts";
import { noteScreen, summaryScreen } from "./screens/review.ts";
import { firstWindow, secondTryScreen } from "./screens/second-try.ts";

// A review is private, and keeps nothing: each press works it out again.

/** In the game's display, but the viewer's own language and colours, even for a team's game. */
function presentationFor(context: Context, { snapshot }: Review): Presentation {
  return ownPresentation(context, displayAfter(context, snapshot));
}

function noteAt({ notes }: Review, place: number): Note {
  const note = notes[place];
  if (!note) throw new Refusal({ code: "not-understood" });
  return note;
}

function showSummary(context: Context, reviewed: Review): Screen {
  return { ...summaryScreen(reviewed, presentationFor(context, reviewed)), isSecret: true };
}

function showNote(context: Context, reviewed: Review, place: number): Screen {
  const shown = noteScreen(reviewed, place, noteAt(reviewed, place), presentationFor(context, reviewed));
  return { ...shown, isSecret: true };
}

function showTry(
  context: Context,
  reviewed: Review & { verdict?: RetryResult | null },
  place: number,
  corner?: Cell,
): Screen {
  const { board } = reviewed.snapshot.view;
  const note = noteAt(reviewed, place);
  const window = corner === undefined ? firstWindow(board, note) : windowAt(board, pointOf(board, corner));
  const attempt = { place, note, window, verdict: reviewed.verdict ?? null };
  return { ...secondTryScreen(reviewed, attempt, presentationFor(context, reviewed)), isSecret: true };
}

export const reviewControls: readonly ControlHandler[] = [
  controls.review.handle(async (context, { game }) =>
    postPrivately(showSummary(context, await review(context, game))),
  ),

  controls.summary.handle(async (context, { game }) =>
    update(showSummary(context, await review(context, game))),
  ),

  controls.note.handle(async (context, { game, note }) =>
    update(showNote(context, await review(context, game), note)),
  ),

  controls.pickNote.handle(async (context, { game }, { values }) =>
    update(showNote(context, await review(context, game), parseInput(field.count, values[0]))),
  ),

  controls.tryFatal.handle(async (context, { game }) => {
    const reviewed = await review(context, game);
    const place = fatalNote(reviewed);
    return postPrivately(place < 0 ? showSummary(context, reviewed) : showTry(context, reviewed, place));
  }),

  controls.tryNote.handle(async (context, { game, note }) =>
    update(showTry(context, await review(context, game), note)),
  ),

  controls.tryArrow.handle(async (context, { game, note, to }) =>
    update(showTry(context, await review(context, game), note, to)),
  ),

  controls.tryCell.handle(async (context, { game, note, corner, cell }) =>
    update(showTry(context, await tryAgain(context, game, note, cell), note, corner)),
  ),
];
