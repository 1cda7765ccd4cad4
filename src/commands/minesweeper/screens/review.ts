import type { BoardView } from "../../../games/minesweeper/faces.ts";
import { cellCount } from "../../../games/minesweeper/grid.ts";
import { clicksIn, isTeam } from "../../../games/minesweeper/modes.ts";
import type { Note, ScreenAnalysis } from "../../../games/minesweeper/review/notes.ts";
import { pointedAt } from "../../../games/minesweeper/solver/explain.ts";
import { clamp } from "../../../games/numbers.ts";
import { dot } from "../../../i18n/formats.ts";
import type { Sentences } from "../../../i18n/index.ts";
import {
  answerText,
  boardThen,
  emojiOf,
  headlineOf,
  moveText,
  shortAnswerText,
  tallyLines,
} from "../../../i18n/wording/minesweeper/review.ts";
import { windowOver } from "../../../services/minesweeper/chat/window.ts";
import { fatalNote, type Review } from "../../../services/minesweeper/review.ts";
import type { Screen } from "../../contract.ts";
import { type Presentation, participantName } from "../../play/presentation.ts";
import { screen } from "../../ui/answers.ts";
import {
  button,
  divider,
  type Maybe,
  mostChoices,
  pagingButtons,
  present,
  type Row,
  row,
  select,
  text,
} from "../../ui/components.ts";
import { controls } from "../controls.ts";
import { boardFigure, type Figure } from "./figure.ts";
import { paceText } from "./result.ts";

export function titleOf({ snapshot }: Review, note: Note, say: Sentences): string {
  const who = isTeam(snapshot) && participantName(snapshot, note.seat, say);
  return present([`${emojiOf(note)} **${headlineOf(snapshot.view.board, note, say)}**`, who]).join(dot);
}

/** A proof is shown by its numbers, and a guess by the odds. */
function answerFigure(
  board: BoardView,
  offer: ScreenAnalysis,
  presentation: Presentation,
  altText: string,
): Figure {
  const { safe, best, odds } = offer;
  const proof = safe ? pointedAt(safe) : [];
  const window = windowOver(board, best.cell, proof);
  const hint = { cell: best.cell, proof, mines: safe?.mines, wrongFlag: null };
  if (presentation.display !== "picture") return boardFigure(board, { window, hint }, presentation, altText);
  return boardFigure(board, safe ? { hint } : { odds }, presentation, altText);
}

function legendOf(figure: Figure, offer: ScreenAnalysis, { display, say }: Presentation): Maybe<string> {
  return figure.closeUp ?? (display === "picture" && !offer.safe && `-# ${say.coach.review.legend}`);
}

function notePicker(review: Review, shown: number | null, say: Sentences): Row {
  const { id, view } = review.snapshot;
  const first = clamp((shown ?? 0) - Math.floor(mostChoices / 2), 0, review.notes.length - mostChoices);
  const choices = review.notes.map((note, place) => ({
    value: String(place),
    label: headlineOf(view.board, note, say),
    emoji: emojiOf(note),
    chosen: place === shown,
  }));
  return select(
    controls.pickNote.id({ game: id }),
    say.coach.review.pick,
    choices.slice(first, first + mostChoices),
  );
}

function figuresText(review: Review, say: Sentences): string {
  const { snapshot, result } = review;
  const words = say.coach.review;
  return present([
    words.work(result.solvedThreeBV, result.threeBV, clicksIn(snapshot.view)),
    !result.timeInDoubt && `📐 ${paceText(snapshot.view, result, say)}`,
    `-# ${words.terms}`,
  ]).join("\n");
}

/** The answers are hidden, so that they can still be looked for. The fatal move is always among those listed. */
export function summaryScreen(review: Review, presentation: Presentation): Screen {
  const { say, display } = presentation;
  const { snapshot, notes, lastAnalysis } = review;
  const { board } = snapshot.view;
  const words = say.coach.review;
  const fatal = notes[fatalNote(review)];
  // A large board in text leaves little of a message's length.
  const room = display === "picture" || cellCount(board) <= 256 ? 4 : 1;
  const others = notes
    .filter((note) => note !== fatal)
    .slice(0, room - Number(Boolean(fatal ?? lastAnalysis)));
  const listed = notes.filter((note) => note === fatal || others.includes(note));
  const key = fatal ?? listed[0];
  const figure = lastAnalysis
    ? answerFigure(boardThen(board, lastAnalysis, null), lastAnalysis, presentation, words.lastAltText)
    : key && boardFigure(boardThen(board, key, key.cell), {}, presentation, words.altText(key.move));
  const paragraphs = listed.map(
    (note) =>
      `${titleOf(review, note, say)}\n${moveText(board, note, say)}\n||${shortAnswerText(board, note, say)}||`,
  );
  const first = { game: snapshot.id, note: 0 };
  return screen(
    [
      text(`### 🔍 ${words.title}`, ...tallyLines(review, say)),
      figure?.component,
      figure &&
        lastAnalysis &&
        text(
          `**${words.atTheEnd}**`,
          answerText(board, lastAnalysis, say),
          legendOf(figure, lastAnalysis, presentation),
        ),
      ...paragraphs.map((paragraph) => text(paragraph)),
      listed.length > 0 &&
        text(notes.length > listed.length && words.more(notes.length - listed.length), `-# ${words.hidden}`),
      notes.length > 0 &&
        row(
          button(controls.tryNote.id(first), {
            label: say.coach.tryAgain.button,
            emoji: "🎯",
            colour: "green",
          }),
          button(controls.note.id(first), { label: words.stepThrough }),
        ),
      notes.length > 1 && notePicker(review, null, say),
      divider(),
      text(figuresText(review, say)),
    ],
    [figure?.upload],
  );
}

export function noteScreen(review: Review, place: number, note: Note, presentation: Presentation): Screen {
  const { say } = presentation;
  const { id: game, view } = review.snapshot;
  const words = say.coach.review;
  const count = review.notes.length;
  const figure = answerFigure(
    boardThen(view.board, note, note.cell),
    note,
    presentation,
    words.altText(note.move),
  );
  const next = place + 1 < count && { game, note: place + 1 };
  return screen(
    [
      figure.component,
      text(
        `-# ${words.title}${dot}${words.place(place + 1, count)}`,
        titleOf(review, note, say),
        moveText(view.board, note, say),
        `💡 ${answerText(view.board, note, say)}`,
        legendOf(figure, note, presentation),
      ),
      row(
        ...pagingButtons(say, place, count, (to) => controls.note.id({ game, note: to })),
        button(controls.summary.id({ game }), { label: words.summary }),
      ),
      row(
        button(controls.tryNote.id({ game, note: place }), { label: say.coach.tryAgain.button, emoji: "🎯" }),
        next && button(controls.tryNote.id(next), { label: say.coach.tryAgain.next, colour: "green" }),
      ),
      count > 1 && notePicker(review, place, say),
    ],
    [figure.upload],
  );
}
