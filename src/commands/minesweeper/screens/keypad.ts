import { chunks } from "../../../games/lists.ts";
import type { Verb } from "../../../games/minesweeper/actions.ts";
import { Face, isOpenable, numberOn } from "../../../games/minesweeper/faces.ts";
import { type Cell, cellAt, cellsIn } from "../../../games/minesweeper/grid.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { faceEmoji } from "../../../render/minesweeper/emoji.ts";
import {
  type Button,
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
import { type Place, type Tap, tapOf } from "../desk.ts";
import { cornersOf, type Direction, isSamePlace, shifted, usefulDirections } from "../window.ts";
import { jumps } from "../work.ts";

/** The colour of covered cells tells what a tap will do to them. */
const tapColours: Readonly<Record<Tap, ButtonColour>> = { open: "blue", flag: "red", mark: "green" };
const arrows: Readonly<Record<Direction, string>> = { left: "⬅️", up: "⬆️", down: "⬇️", right: "➡️" };

export const jumpPrefix = "go-";

function verbFor(face: string, tap: Tap): Verb {
  if (numberOn(face) !== null) return "chord";
  const undoes = (face === Face.flag && tap === "flag") || (face === Face.question && tap === "mark");
  return undoes ? "unflag" : tap;
}

function cellButton(place: Place, cell: Cell, isHinted: boolean): Button {
  const { match, view } = place;
  const face = view.board.faces.charAt(cell);
  const tap = tapOf(place);
  const colour = isOpenable(face) ? tapColours[tap] : "grey";
  return button(controls.tap.id({ game: match.id, seen: view.actions, verb: verbFor(face, tap), cell }), {
    emoji: faceEmoji(face),
    colour: isHinted ? "green" : colour,
    disabled: face === Face.empty || face === Face.hit,
  });
}

function windowRows(place: Place, hinted: Cell | null): Row[] {
  const { view, window } = place;
  const buttons = cellsIn(view.board, window).map((cell) => cellButton(place, cell, cell === hinted));
  return chunks(buttons, window.width).map((line) => row(...line));
}

function steeringRow(place: Place, say: Sentences): Row {
  const { match, view, window } = place;
  const arrowButtons = usefulDirections(view.board).map((direction) => {
    const to = shifted(view.board, window, direction);
    const target = { game: match.id, direction, to: cellAt(view.board, to), atEdge: isSamePlace(to, window) };
    return button(controls.arrow.id(target), { emoji: arrows[direction] });
  });
  const tap = tapOf(place) === "open" ? "flag" : "open";
  const switchButton = button(controls.mode.id({ game: match.id, tap }), {
    label: say.minesweeper.board[tap],
    colour: tapColours[tap],
  });
  return row(...arrowButtons, switchButton);
}

function menuRow({ match, view, window }: Place, say: Sentences): Row {
  const { menu } = say.minesweeper;
  const actions = present<Choice>([
    { value: "type", emoji: "⌨️", ...menu.type },
    { value: "hint", emoji: "💡", ...menu.hint },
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
  return select(controls.menu.id({ game: match.id }), menu.placeholder, [...actions, ...places]);
}

/** 38 components at the most, which leaves two of Discord's 40 for the board and the text. */
export function keypad(place: Place, hinted: Cell | null, say: Sentences): Row[] {
  return [...windowRows(place, hinted), steeringRow(place, say), menuRow(place, say)];
}
