import type { Action } from "../../../../games/minesweeper/actions.ts";
import { Face, isOpenable, numberOn, type Position } from "../../../../games/minesweeper/faces.ts";
import { type Cell, neighbours } from "../../../../games/minesweeper/grid.ts";

/** What the player did, whatever they did it with. On a number, `open` and `flag` chord. */
export type Gesture = "open" | "flag" | "chord" | "mark";

/** What the mouse, the fingers and the keys report to. */
export interface FieldInput {
  /** What a plain click or tap does just now. */
  primary(): "open" | "flag";
  /** Previews what a gesture would open if it were released here. Null clears the preview. */
  hold(gesture: Gesture, cell: Cell | null): void;
  /** Shows a cell with its flag put on or taken off, while a long press lasts. Null ends that. */
  previewFlag(cell: Cell | null): void;
  play(gesture: Gesture, cell: Cell): void;
}

function openableAround(position: Position, cell: Cell): Cell[] {
  return neighbours(position, cell).filter((it) => isOpenable(position.faces[it]));
}

/** Each action says what the cell is to become, so that playing one twice does no harm. */
export function actionFor(position: Position, gesture: Gesture, cell: Cell): Action | null {
  const face = position.faces[cell];
  if (numberOn(face) !== null)
    return gesture !== "mark" && openableAround(position, cell).length > 0 ? { verb: "chord", cell } : null;
  if (face === Face.flag) return gesture === "flag" ? { verb: "unflag", cell } : null;
  if (!isOpenable(face) || gesture === "chord") return null;
  return { verb: gesture === "mark" && face === Face.question ? "unflag" : gesture, cell };
}

export function pressedBy(position: Position, gesture: Gesture, cell: Cell): Cell[] {
  const verb = actionFor(position, gesture, cell)?.verb;
  if (verb === "chord") return openableAround(position, cell);
  return verb === "open" ? [cell] : [];
}
