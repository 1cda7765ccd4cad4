import { useEffect, useRef, useState } from "preact/hooks";
import type { KasinoView } from "../../../games/kasino/types.ts";
import { type Frame, framesBetween } from "./frames.ts";

const mostWaiting = 24;

interface Queue {
  latest: KasinoView;
  /** The first is on show. */
  frames: [Frame, ...Frame[]];
  shownAt: number;
}

/** Follows a match one play at a time. It has caught up when the frame's view is `view` itself. */
export function usePacedFrame(view: KasinoView, isAnimated: boolean): Frame {
  const queue = useRef<Queue>({ latest: view, frames: [{ view, ms: 0 }], shownAt: 0 }).current;
  const [, setSteps] = useState(0);
  if (view !== queue.latest) {
    // With animations off, a lone play is shown at once. Several are still shown in turn, to be followed.
    const plays = view.history.length - (view.round === queue.latest.round ? queue.latest.history.length : 0);
    const isLone = plays <= 1 && queue.frames.length === 1;
    const skips = (isLone && !isAnimated) || document.hidden || queue.frames.length > mostWaiting;
    if (skips) queue.frames = [{ view, ms: 0 }];
    else queue.frames.push(...framesBetween(queue.latest, view));
    // The player's own move is shown at once, without waiting for the pause after the one before.
    const isOwnMove = view.seat !== null && view.history[queue.latest.history.length]?.seat === view.seat;
    if (isOwnMove && queue.frames[0].view === queue.latest) queue.shownAt = Number.NEGATIVE_INFINITY;
    queue.latest = view;
  }
  const leftMs = (): number => queue.shownAt + queue.frames[0].ms - performance.now();
  while (queue.frames.length > 1 && leftMs() <= 0) {
    queue.frames.shift();
    queue.shownAt = performance.now();
  }
  useEffect(() => {
    if (queue.frames.length === 1) return;
    const timer = setTimeout(() => setSteps((steps) => steps + 1), leftMs() + 1);
    return () => clearTimeout(timer);
  });
  return queue.frames[0];
}
