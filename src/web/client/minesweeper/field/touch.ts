import type { Cell } from "../../../../games/minesweeper/grid.ts";
import { wasShowing } from "../../presses.ts";
import type { FieldInput, Gesture } from "./gestures.ts";
import type { Minefield } from "./minefield.ts";

const longPressMs = 350;
/** How far a finger may wander and still be tapping, in pixels. */
const slop = 10;
/** Momentum scrolling has ended once the board has not moved for this long. */
const restMs = 120;

interface Press {
  readonly start: PointerEvent;
  readonly cell: Cell;
  readonly timer: number;
  readonly tap: Gesture;
  readonly long: Gesture;
}

/**
 * A tap does what the mode switch says, and a long press the other thing. The browser does the panning.
 * Nothing is played by a finger that moves, by one of two, or by one that stops momentum scrolling.
 */
export function listenToTouch(field: Minefield, input: FieldInput, signal: AbortSignal): void {
  let press: Press | null = null;
  let glidesUntil = 0;

  function drop(): void {
    if (!press) return;
    clearTimeout(press.timer);
    input.hold(press.tap, null);
    input.previewFlag(null);
    press = null;
  }

  /** The events' own times tell a tap from a long press, as a busy page may run the timer before it hears the lift. */
  function finish({ timeStamp }: PointerEvent): void {
    const done = press;
    drop();
    if (!done || !wasShowing(field.element)) return;
    input.play(timeStamp - done.start.timeStamp < longPressMs ? done.tap : done.long, done.cell);
  }

  /** A resting finger may yet pan, so a long press only shows what lifting it will do. */
  function holdLong(): void {
    if (!press) return;
    navigator.vibrate?.(15);
    input.hold(press.long, press.cell);
    if (press.long === "flag") input.previewFlag(press.cell);
  }

  function begin(event: PointerEvent): void {
    if (event.pointerType === "mouse") return;
    drop();
    const cell = field.cellOf(event.target);
    if (cell === null) return;
    // Or the browser would follow the tap with mouse events.
    event.preventDefault();
    if (!event.isPrimary || event.timeStamp < glidesUntil) return;
    const tap = input.primary();
    const timer = window.setTimeout(holdLong, longPressMs);
    press = { start: event, cell, timer, tap, long: tap === "open" ? "flag" : "open" };
    input.hold(tap, cell);
  }

  function hasWandered({ pointerId, clientX, clientY }: PointerEvent): boolean {
    if (press?.start.pointerId !== pointerId) return false;
    return Math.hypot(clientX - press.start.clientX, clientY - press.start.clientY) > slop;
  }

  const options = { signal };
  addEventListener("pointerdown", begin, options);
  addEventListener("pointermove", (event) => hasWandered(event) && drop(), options);
  addEventListener("pointerup", (event) => (hasWandered(event) ? drop() : finish(event)), options);
  addEventListener("pointercancel", drop, options);
  addEventListener("blur", drop, options);
  signal.addEventListener("abort", drop);

  let fingerMovedAt = Number.NEGATIVE_INFINITY;
  const noteFinger = ({ timeStamp }: Event): void => {
    fingerMovedAt = timeStamp;
  };
  const noteScroll = ({ timeStamp }: Event): void => {
    // A scroll that no finger began, such as to a hint, is not momentum scrolling.
    if (timeStamp < Math.max(glidesUntil, fingerMovedAt + restMs)) glidesUntil = timeStamp + restMs;
  };
  addEventListener("touchmove", noteFinger, { signal, passive: true });
  addEventListener("scroll", noteScroll, { signal, capture: true });
}
