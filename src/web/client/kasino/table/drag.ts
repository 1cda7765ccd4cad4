import { useRef, useState } from "preact/hooks";
import type { Card } from "../../../../games/kasino/cards.ts";
import type { CardPlay } from "../../../../games/kasino/types.ts";
import { usePage } from "../../context.ts";
import type { Picking } from "./picking.ts";

/** A pointer that moves less than this many pixels has clicked. */
const leastDrag = 8;

export interface Dragging {
  /** What letting go now would attempt. */
  readonly preview: CardPlay | null;
  start(event: PointerEvent, card: Card): void;
  /** A browser follows a drag with a click, which must not count. */
  isEcho(click: MouseEvent): boolean;
}

/** A table card, null for the bare felt, or undefined off the table. */
function targetAt({ clientX, clientY }: PointerEvent): Card | null | undefined {
  const under = document.elementsFromPoint(clientX, clientY).find((it) => it.closest("[data-zone=table]"));
  return under && ((under.closest<HTMLElement>("[data-card]")?.dataset.card as Card | undefined) ?? null);
}

export function useDragging(picking: Picking | undefined): Dragging {
  const { isAnimated } = usePage();
  const [over, setOver] = useState<{ card: Card; on: Card | null } | null>(null);
  const endedAt = useRef(Number.NEGATIVE_INFINITY);
  // The table can change under a card that is being held.
  const current = useRef(picking);
  current.current = picking;

  function start(down: PointerEvent, card: Card): void {
    // On a Mac, a press with Control opens a menu, and its release never reaches the page.
    if (down.button !== 0 || down.ctrlKey || !down.isPrimary) return;
    const element = down.currentTarget as HTMLElement;
    const listening = new AbortController();
    let isDragged = false;
    let last: Card | null | undefined;

    function move(event: PointerEvent): void {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      isDragged ||= Math.hypot(x, y) >= leastDrag;
      if (!isDragged) return;
      Object.assign(element.style, { translate: `${x}px ${y}px`, zIndex: 5 });
      const on = targetAt(event);
      if (on !== last) setOver(on === undefined ? null : { card, on });
      last = on;
    }

    function end(event: PointerEvent): void {
      listening.abort();
      if (!isDragged) return;
      endedAt.current = event.timeStamp;
      if (isAnimated) element.animate({ translate: [element.style.translate, "0 0"] }, 160);
      Object.assign(element.style, { translate: "", zIndex: "" });
      setOver(null);
      if (event.type === "pointerup" && element.isConnected) current.current?.drop(card, targetAt(event));
    }

    for (const [type, listener] of [
      ["pointermove", move],
      ["pointerup", end],
      ["pointercancel", end],
    ] as const) {
      addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), {
        signal: listening.signal,
      });
    }
  }

  return {
    preview: over && picking ? picking.dropOf(over.card, over.on) : null,
    start,
    // By the events' own times, as a slow page can take long between the two.
    isEcho: (click) => click.timeStamp - endedAt.current < 50,
  };
}
