import { chunks } from "../../../games/lists.ts";
import { Face } from "../../../games/minesweeper/faces.ts";
import {
  type Area,
  cellAt,
  cellCount,
  cellsIn,
  type Grid,
  pointOf,
} from "../../../games/minesweeper/grid.ts";
import type { Note, RetryResult } from "../../../games/minesweeper/review/notes.ts";
import { pointedAt } from "../../../games/minesweeper/solver/explain.ts";
import { boardThen, verdictText } from "../../../i18n/wording/minesweeper/review.ts";
import { faceEmoji } from "../../../render/minesweeper/emoji.ts";
import {
  cornersOf,
  isSamePlace,
  shifted,
  usefulDirections,
  windowAround,
  windowOver,
} from "../../../services/minesweeper/chat/window.ts";
import type { Review } from "../../../services/minesweeper/review.ts";
import type { Screen } from "../../contract.ts";
import type { Presentation } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import { button, row, text } from "../../ui/components.ts";
import { controls } from "../controls.ts";
import { boardFigure } from "./figure.ts";
import { arrows } from "./keypad.ts";
import { titleOf } from "./review.ts";

export interface SecondTry {
  readonly place: number;
  readonly note: Note;
  readonly window: Area;
  readonly verdict: RetryResult | null;
}

const triedColours = { better: "green", same: "grey", worse: "red" } as const;

/** It holds the answer, but leans towards the move that was played, so that its middle gives nothing away. */
export function firstWindow(grid: Grid, { cell, best, safe }: Note): Area {
  return windowOver(grid, best.cell, safe ? pointedAt(safe) : [], windowAround(grid, pointOf(grid, cell)));
}

/** A note's position with nothing of its answer. A tap is judged, and opens nothing. */
export function secondTryScreen(
  review: Review,
  { place, note, window, verdict }: SecondTry,
  presentation: Presentation,
): Screen {
  const { say } = presentation;
  const words = say.coach.tryAgain;
  const board = boardThen(review.snapshot.view.board, note, verdict?.cell ?? note.cell);
  const noted = { game: review.snapshot.id, note: place };
  const figure = boardFigure(board, { window }, presentation, say.coach.review.altText(note.move));
  const cells = cellsIn(board, window).map((cell) => {
    const face = board.faces.charAt(cell);
    const isCovered = note.odds[cell] !== null;
    const tried = cell === verdict?.cell && (verdict.isBest ? "green" : triedColours[verdict.comparison]);
    return button(controls.tryCell.id({ ...noted, corner: cellAt(board, window), cell }), {
      emoji: faceEmoji(face),
      colour: tried || (isCovered ? "blue" : "grey"),
      // A number can be pressed to no effect, as a disabled one would be too faint to read.
      disabled: face === Face.empty,
    });
  });
  const steering = usefulDirections(board).map((direction) => {
    const to = shifted(board, window, direction);
    const id = controls.tryArrow.id({ ...noted, direction, to: cellAt(board, to) });
    return button(id, { emoji: arrows[direction], disabled: isSamePlace(to, window) });
  });
  return screen(
    [
      figure.component,
      text(
        `-# ${words.button} · ${say.coach.review.place(place + 1, review.notes.length)}`,
        titleOf(review, note, say),
        verdict ? verdictText(board, verdict, say) : `🎯 ${words.task}`,
        cellCount(window) < cellCount(board) &&
          `-# ${say.minesweeper.board.window(cornersOf(board, window))}`,
        figure.closeUp,
      ),
      ...chunks(cells, window.width).map((line) => row(...line)),
      steering.length > 0 && row(...steering),
      row(
        button(controls.note.id(noted), { label: words.answer, colour: verdict?.isBest ? "green" : "grey" }),
      ),
    ],
    [figure.upload],
  );
}
