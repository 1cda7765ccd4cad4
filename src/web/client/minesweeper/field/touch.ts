import type { Cell } from "../../../../games/minesweeper/grid.ts";
import type { Gesture, Input } from "./gestures.ts";
import type { Minefield } from "./minefield.ts";

const longPressMs = 350;
/** How far a finger may wander and still be tapping, in pixels. */
const slop = 10;
/** A board that has not moved for this long has stopped gliding. */
const restMs = 120;

interface Press {
  readonly start: PointerEvent;
  readonly cell: Cell;
  readonly timer: number;
  gesture: Gesture;
}

/**
 * A tap does what the mode switch says, and a long press the other thing. The browser does the panning.
 * Nothing is played by a finger that moves, by one of two, or by one that stops a glide.
 */
export function listenToTouch(field: Minefield, input: Input, signal: AbortSignal): void {
  let press: Press | null = null;
  let glidesUntil = 0;

  function drop(): void {
    if (!press) return;
    clearTimeout(press.timer);
    input.hold(press.gesture, null);
    press = null;
  }

  function finish(): void {
    const done = press;
    drop();
    if (done) input.play(done.gesture, done.cell);
  }

  /** A flag can be taken back, so it goes down at once. A finger that would open may yet mean to pan. */
  function holdLong(): void {
    if (!press) return;
    navigator.vibrate?.(15);
    press.gesture = press.gesture === "open" ? "flag" : "open";
    if (press.gesture === "flag" && !field.isOpen(press.cell)) finish();
    else input.hold(press.gesture, press.cell);
  }

  function begin(event: PointerEvent): void {
    if (event.pointerType === "mouse") return;
    drop();
    const cell = field.cellOf(event.target);
    if (cell === null) return;
    // Or the browser would follow the tap with mouse events.
    event.preventDefault();
    if (!event.isPrimary || event.timeStamp < glidesUntil) return;
    press = { start: event, cell, gesture: input.primary(), timer: window.setTimeout(holdLong, longPressMs) };
    input.hold(press.gesture, cell);
  }

  function hasWandered({ pointerId, clientX, clientY }: PointerEvent): boolean {
    if (press?.start.pointerId !== pointerId) return false;
    return Math.hypot(clientX - press.start.clientX, clientY - press.start.clientY) > slop;
  }

  const options = { signal };
  addEventListener("pointerdown", begin, options);
  addEventListener("pointermove", (event) => hasWandered(event) && drop(), options);
  addEventListener("pointerup", (event) => (hasWandered(event) ? drop() : finish()), options);
  addEventListener("pointercancel", drop, options);
  addEventListener("blur", drop, options);
  signal.addEventListener("abort", drop);

  let fingerMovedAt = Number.NEGATIVE_INFINITY;
  const noteFinger = ({ timeStamp }: Event): void => {
    fingerMovedAt = timeStamp;
  };
  const noteScroll = ({ timeStamp }: Event): void => {
    // A scroll that no finger began, such as to a hint, is no glide.
    if (timeStamp < Math.max(glidesUntil, fingerMovedAt + restMs)) glidesUntil = timeStamp + restMs;
  };
  addEventListener("touchmove", noteFinger, { signal, passive: true });
  addEventListener("scroll", noteScroll, { signal, capture: true });
}
