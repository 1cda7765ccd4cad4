import { wasShowing } from "../../presses.ts";
import type { FieldInput, Gesture } from "./gestures.ts";
import type { Minefield } from "./minefield.ts";

const [left, middle, right] = [0, 1, 2];
const leftAndRight = 0b11;

/**
 * As in the classic game: a flag goes down with the button, a cell opens when the button comes up over it,
 * and the middle button or both together chord. Mouse events tell of a second button, and pointer events do not.
 */
export function listenToMouse(field: Minefield, input: FieldInput, signal: AbortSignal): void {
  let held: Gesture | null = null;

  function press(event: MouseEvent): void {
    const cell = field.cellOf(event.target);
    if (cell === null || event.button > right) return;
    // The middle button would start scrolling.
    if (event.button === middle) event.preventDefault();
    if (event.button === middle || (event.buttons & leftAndRight) === leftAndRight) held = "chord";
    else if (event.button === left && !event.ctrlKey) held = input.primary();
    else if (!field.isOpen(cell)) input.play(event.shiftKey ? "mark" : "flag", cell);
    if (held) input.hold(held, cell);
  }

  function letGo(target: EventTarget | null): void {
    if (!held) return;
    const [gesture, cell] = [held, field.cellOf(target)];
    held = null;
    input.hold(gesture, null);
    if (cell !== null && wasShowing(target)) input.play(gesture, cell);
  }

  const options = { signal };
  field.element.addEventListener("mousedown", press, options);
  field.element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  field.element.addEventListener("mouseover", ({ target }) => field.hover(field.cellOf(target)), options);
  field.element.addEventListener("mouseleave", () => field.hover(null), options);
  addEventListener("mouseover", ({ target }) => held && input.hold(held, field.cellOf(target)), options);
  addEventListener("mouseup", ({ target }) => letGo(target), options);
  addEventListener("blur", () => letGo(null), options);
}
