import { cellAt, type Grid, type Point, pointOf } from "../../../../games/minesweeper/grid.ts";
import { clamp } from "../../../../games/numbers.ts";
import type { Gesture, Input } from "./gestures.ts";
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
function pointAfter(grid: Grid, from: Point, { key, shiftKey }: KeyboardEvent): Point | null {
  const step = steps[key.toLowerCase()];
  if (!step) return null;
  const times = shiftKey ? stride : 1;
  return {
    column: clamp(from.column + step[0] * times, 0, grid.width - 1),
    row: clamp(from.row + step[1] * times, 0, grid.height - 1),
  };
}

export function listenToKeyboard(field: Minefield, input: Input, signal: AbortSignal): void {
  function press(event: KeyboardEvent): void {
    const isOnField = field.cellOf(event.target) !== null;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const point = pointAfter(field.grid, pointOf(field.grid, field.cursor), event);
    const gesture = gestures[event.key.toLowerCase()];
    if (point && (isOnField || (event.target === document.body && event.key.startsWith("Arrow")))) {
      // With nothing in focus, an arrow goes to the board.
      if (isOnField) field.cursor = cellAt(field.grid, point);
      field.elementOf(field.cursor)?.focus({ preventScroll: true });
      field.reveal(field.cursor);
    } else if (gesture && isOnField) {
      if (!event.repeat) input.play(gesture, field.cursor);
    } else return;
    event.preventDefault();
  }

  const follow = ({ target }: FocusEvent): void => {
    field.cursor = field.cellOf(target) ?? field.cursor;
  };
  addEventListener("keydown", press, { signal });
  field.element.addEventListener("focusin", follow, { signal });
}
