import { type Cell, cellAt, type Grid, type Point, pointOf } from "../../../../games/minesweeper/grid.ts";
import { clamp } from "../../../../games/numbers.ts";
import { shortcutKey } from "../../keys.ts";
import type { FieldInput, Gesture } from "./gestures.ts";
import type { Minefield } from "./minefield.ts";

const gestures: Readonly<Record<string, Gesture>> = {
  enter: "open",
  " ": "open",
  f: "flag",
  c: "chord",
  q: "mark",
  "?": "mark",
};

const far = 1000;
/** With Shift held. */
const stride = 5;

const steps: Readonly<Record<string, readonly [across: number, down: number]>> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
  home: [-far, 0],
  end: [far, 0],
  pageup: [0, -far],
  pagedown: [0, far],
};

/** Where a key takes the cursor, or null if it is no key for that. */
function pointAfter(grid: Grid, from: Point, key: string, shiftKey: boolean): Point | null {
  const step = steps[key];
  if (!step) return null;
  const times = shiftKey ? stride : 1;
  return {
    column: clamp(from.column + step[0] * times, 0, grid.width - 1),
    row: clamp(from.row + step[1] * times, 0, grid.height - 1),
  };
}

/** A key plays the cell under the pointer if the mouse was used last, and otherwise the one in focus. */
export function listenToKeyboard(field: Minefield, input: FieldInput, signal: AbortSignal): void {
  let wasMouseLast = false;

  function pointedCell(): Cell | null {
    const isPlayable =
      field.element.getAttribute("aria-readonly") === "false" && !document.querySelector("dialog");
    return wasMouseLast && isPlayable ? field.hovered : null;
  }

  function focusOn(cell: Cell): void {
    field.cursor = cell;
    field.elementOf(cell)?.focus({ preventScroll: true });
  }

  function press(event: KeyboardEvent): void {
    const isOnField = field.cellOf(event.target) !== null;
    const key = shortcutKey(event);
    if (key === null) return;
    const point = pointAfter(field.grid, pointOf(field.grid, field.cursor), key, event.shiftKey);
    if (point || key === "tab") wasMouseLast = false;
    const gesture = gestures[key];
    const pointed = pointedCell();
    const cell = pointed ?? (isOnField ? field.cursor : null);
    if (point && (isOnField || (event.target === document.body && key.startsWith("arrow")))) {
      // With nothing in focus, an arrow goes to the board.
      focusOn(isOnField ? cellAt(field.grid, point) : field.cursor);
      field.reveal(field.cursor);
    } else if (gesture && cell !== null) {
      // The focus comes along, or Space would also press the button that was clicked last.
      focusOn(cell);
      if (pointed === null) field.reveal(cell);
      if (!event.repeat) input.play(gesture, cell);
    } else return;
    event.preventDefault();
  }

  function follow({ target }: FocusEvent): void {
    const cell = field.cellOf(target) ?? field.cursor;
    // A screen reader moves the focus with no key that the page hears of.
    if (cell !== field.cursor && cell !== field.hovered) wasMouseLast = false;
    field.cursor = cell;
  }

  function notePointer({ pointerType }: PointerEvent): void {
    wasMouseLast = pointerType === "mouse";
  }

  addEventListener("keydown", press, { signal });
  addEventListener("pointermove", notePointer, { signal });
  addEventListener("pointerdown", notePointer, { signal });
  field.element.addEventListener("focusin", follow, { signal });
}
