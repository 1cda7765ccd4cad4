import { chunks } from "../../../games/lists.ts";
import type { Verb } from "../../../games/minesweeper/actions.ts";
import { Face, isOpenable, numberOn } from "../../../games/minesweeper/faces.ts";
import { type Cell, cellAt, cellsIn } from "../../../games/minesweeper/grid.ts";
import { isPlayedAlone } from "../../../games/minesweeper/state.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { faceEmoji } from "../../../render/minesweeper/emoji.ts";
import { playLiveChoice } from "../../play/link.ts";
import type { Presentation } from "../../presentation.ts";
import {
  type ButtonColour,
  button,
  type Choice,
  mostChoices,
  present,
  type Row,
  row,
  select,
} from "../../ui/components.ts";
import { controls } from "../controls.ts";
import { jumps } from "../follow.ts";
import { type BoardSession, type BoardUiState, hintOf, type Tap, tapOf } from "../ui-state.ts";
import { cornersOf, type Direction, isSamePlace, shifted, usefulDirections } from "../window.ts";

/** The colour of covered cells tells what a tap will do to them. */
const tapColours: Readonly<Record<Tap, ButtonColour>> = { open: "blue", flag: "red", mark: "green" };
export const arrows: Readonly<Record<Direction, string>> = { left: "⬅️", up: "⬆️", down: "⬇️", right: "➡️" };

/** A tap this soon after a slide, on the same button, was aimed at the cell that was there before. */
const slideGuardMs = 400;

export const jumpPrefix = "go-";

function verbFor(face: string, tap: Tap): Verb {
  if (numberOn(face) !== null) return "chord";
  const undoes = (face === Face.flag && tap === "flag") || (face === Face.question && tap === "mark");
  return undoes ? "unflag" : tap;
}

/** A hint's cell and its proven mines do as it advises, whatever the other buttons do. */
function tapOn(cell: Cell, face: string, tap: Tap, hint: BoardUiState["hint"]): Tap {
  if (!hint || tap === "mark") return tap;
  if (cell === hint.cell) return face === Face.flag ? "flag" : "open";
  return hint.mines.includes(cell) && isOpenable(face) ? "flag" : tap;
}

function windowRows(session: BoardSession): Row[] {
  const {
    id: game,
    view,
    window,
    state: { slide },
  } = session;
  const [usual, hint] = [tapOf(session), hintOf(session)];
  const buttons = cellsIn(view.board, window).map((cell, place) => {
    const face = view.board.faces.charAt(cell);
    const tap = tapOn(cell, face, usual, hint);
    const notBefore =
      slide?.seen === view.actions && slide.button === place
        ? Math.round(slide.at + slideGuardMs)
        : undefined;
    const colour = isOpenable(face) ? tapColours[tap] : "grey";
    return button(controls.tap.id({ game, seen: view.actions, verb: verbFor(face, tap), cell, notBefore }), {
      emoji: faceEmoji(face),
      colour: cell === hint?.cell ? "green" : colour,
      disabled: face === Face.empty || face === Face.hit,
    });
  });
  return chunks(buttons, window.width).map((line) => row(...line));
}

function steeringRow(session: BoardSession, say: Sentences): Row {
  const { id, view, window } = session;
  const arrowButtons = usefulDirections(view.board).map((direction) => {
    const to = shifted(view.board, window, direction);
    const target = { game: id, direction, to: cellAt(view.board, to), atEdge: isSamePlace(to, window) };
    return button(controls.arrow.id(target), { emoji: arrows[direction] });
  });
  const tap = tapOf(session) === "open" ? "flag" : "open";
  const switchButton = button(controls.mode.id({ game: id, tap }), {
    label: say.minesweeper.board[tap],
    colour: tapColours[tap],
  });
  return row(...arrowButtons, switchButton);
}

function menuRow({ id, view, window }: BoardSession, presentation: Presentation): Row {
  const { say } = presentation;
  const { menu } = say.minesweeper;
  const actions = present<Choice>([
    playLiveChoice(presentation),
    { value: "type", emoji: "⌨️", ...menu.type },
    {
      value: "hint",
      emoji: "💡",
      label: menu.hint.label,
      description: menu.hint[isPlayedAlone(view.mode) ? "description" : "withOthers"],
    },
    { value: "mark", emoji: "❔", ...menu.mark },
    view.mode === "solo" && { value: "restart", emoji: "🔄", ...menu.restart },
    { value: "give-up", emoji: "🏳️", ...(view.mode === "coop" ? menu.end : menu.giveUp) },
  ]);
  const places = jumps(view.board, window)
    .slice(0, mostChoices - actions.length)
    .map((jump) => ({
      value: `${jumpPrefix}${cellAt(view.board, jump.window)}`,
      emoji: jump.countable > 0 ? "🎯" : "📍",
      label: menu.jump(cornersOf(view.board, jump.window)),
      description: jump.countable > 0 ? menu.easyMoves(jump.countable) : menu.coveredCells(jump.covered),
    }));
  return select(controls.menu.id({ game: id }), menu.placeholder, [...actions, ...places]);
}

/** 38 components at the most, which leaves two of Discord's 40 for the board and the text. */
export function keypad(session: BoardSession, presentation: Presentation): Row[] {
  return [...windowRows(session), steeringRow(session, presentation.say), menuRow(session, presentation)];
}
