import { chunks } from "../../../games/lists.ts";
import type { Verb } from "../../../games/minesweeper/actions.ts";
import { Face, isOpenable, numberOn } from "../../../games/minesweeper/faces.ts";
import { type Cell, cellAt, cellsIn } from "../../../games/minesweeper/grid.ts";
import { hintKindOf } from "../../../games/minesweeper/hint-marks.ts";
import { isRanked, isTeam } from "../../../games/minesweeper/modes.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { rulesLine } from "../../../i18n/wording/minesweeper/board.ts";
import { hintsLeftText } from "../../../i18n/wording/minesweeper/hints.ts";
import { faceEmoji } from "../../../render/minesweeper/emoji.ts";
import { jumps } from "../../../services/minesweeper/chat/follow.ts";
import {
  type BoardSnapshot,
  hintOf,
  type ScreenState,
  type Tap,
  tapOf,
} from "../../../services/minesweeper/chat/screen-state.ts";
import {
  cornersOf,
  type Direction,
  isSamePlace,
  shifted,
  usefulDirections,
} from "../../../services/minesweeper/chat/window.ts";
import { inviteGuestChoice } from "../../guests/controls.ts";
import type { Presentation } from "../../play/presentation.ts";
import { playLiveChoice } from "../../sign-in/link.ts";
import {
  type ButtonColour,
  button,
  type Choice,
  present,
  type Row,
  row,
  select,
} from "../../ui/components.ts";
import { controls } from "../controls.ts";

/** The colour of covered cells tells what a tap will do to them. */
const tapColours: Readonly<Record<Tap, ButtonColour>> = { open: "blue", flag: "red", mark: "green" };
export const arrows: Readonly<Record<Direction, string>> = { left: "⬅️", up: "⬆️", down: "⬇️", right: "➡️" };

/** A tap this soon after a slide, on the same button, was aimed at the cell that was there before. */
const slideGuardMs = 400;

/** What a phone shows without scrolling. The arrows reach the parts of the board that are left out. */
const mostMenuRows = 10;

export const jumpPrefix = "go-";

function verbFor(face: string, tap: Tap): Verb {
  if (numberOn(face) !== null) return "chord";
  const undoes = (face === Face.flag && tap === "flag") || (face === Face.question && tap === "mark");
  return undoes ? "unflag" : tap;
}

/** A hint's cell and its proven mines do as it advises, whatever the other buttons do. */
function tapOn(cell: Cell, face: string, tap: Tap, hint: ScreenState["hint"]): Tap {
  if (!hint || tap === "mark") return tap;
  if (cell === hint.cell) return face === Face.flag ? "flag" : "open";
  return hint.mines.includes(cell) && isOpenable(face) ? "flag" : tap;
}

function windowRows(snapshot: BoardSnapshot): Row[] {
  const {
    id: game,
    view,
    window,
    state: { slide },
  } = snapshot;
  const [usual, hint] = [tapOf(snapshot), hintOf(snapshot)];
  const buttons = cellsIn(view.board, window).map((cell, place) => {
    const face = view.board.faces.charAt(cell);
    const tap = tapOn(cell, face, usual, hint);
    const notBefore =
      slide?.seen === view.actions && slide.button === place
        ? Math.round(slide.at + slideGuardMs)
        : undefined;
    const colour = isOpenable(face) ? tapColours[tap] : "grey";
    const follows =
      hint && [hint.cell, ...hint.mines].includes(cell) && isOpenable(face) ? hintKindOf(hint) : undefined;
    // An id's fields are told apart by their order, so `follows` needs the one before it.
    const guard = follows ? (notBefore ?? 0) : notBefore;
    const verb = verbFor(face, tap);
    return button(controls.tap.id({ game, seen: view.actions, verb, cell, notBefore: guard, follows }), {
      emoji: faceEmoji(face),
      colour: cell === hint?.cell ? "green" : colour,
      disabled: face === Face.empty || face === Face.hit,
    });
  });
  return chunks(buttons, window.width).map((line) => row(...line));
}

function steeringRow(snapshot: BoardSnapshot, say: Sentences): Row {
  const { id, view, window } = snapshot;
  const arrowButtons = usefulDirections(view.board).map((direction) => {
    const to = shifted(view.board, window, direction);
    const target = { game: id, direction, to: cellAt(view.board, to), atEdge: isSamePlace(to, window) };
    return button(controls.arrow.id(target), { emoji: arrows[direction] });
  });
  const tap = tapOf(snapshot) === "open" ? "flag" : "open";
  const switchButton = button(controls.mode.id({ game: id, tap }), {
    label: say.minesweeper.board[tap],
    colour: tapColours[tap],
  });
  return row(...arrowButtons, switchButton);
}

function menuRow(board: BoardSnapshot, presentation: Presentation): Row {
  const { id, view, window, facts } = board;
  const { say } = presentation;
  const { menu } = say.minesweeper;
  const actions = present<Choice>([
    playLiveChoice(presentation),
    { value: "type", emoji: "⌨️", ...menu.type },
    facts.may?.hint && {
      value: "hint",
      emoji: "💡",
      label: menu.hint.label,
      description: present([
        hintsLeftText(view, say),
        menu.hint[isRanked(view) ? "description" : "withOthers"],
      ]).join(" "),
    },
    { value: "mark", emoji: "❔", ...menu.mark },
    facts.may?.restart && {
      value: "restart",
      emoji: "🔄",
      label: menu.restart.label,
      description: rulesLine(view.rules, say),
    },
    isTeam(view) && inviteGuestChoice(presentation, board),
    { value: "give-up", emoji: "🏳️", ...(isTeam(view) ? menu.end : menu.giveUp) },
  ]);
  const places = jumps(view.board, window)
    .slice(0, mostMenuRows - actions.length)
    .map((jump) => ({
      value: `${jumpPrefix}${cellAt(view.board, jump.window)}`,
      emoji: jump.countable > 0 ? "🎯" : "📍",
      label: menu.jump(cornersOf(view.board, jump.window)),
      description: jump.countable > 0 ? menu.easyMoves(jump.countable) : menu.coveredCells(jump.covered),
    }));
  const placeholder = facts.may?.hint ? menu.placeholder : menu.placeholderWithoutHint;
  return select(controls.menu.id({ game: id }), placeholder, [...actions, ...places]);
}

/** 38 components at the most, which leaves two of Discord's 40 for the board and the text. */
export function keypad(snapshot: BoardSnapshot, presentation: Presentation): Row[] {
  return [...windowRows(snapshot), steeringRow(snapshot, presentation.say), menuRow(snapshot, presentation)];
}
