import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../protocol.ts";

// The chat is laid out from its end, so a scroll position of 0 is the newest message, and the rest are negative.

interface Scrolling {
  readonly scroller: RefObject<HTMLElement>;
  /** Whether messages have arrived below what the viewer has scrolled to. */
  readonly hasUnseen: boolean;
  noteSeen(): void;
  goToEnd(): void;
}

/** A message, and where on the screen it ends: its buttons are there, and must stay under the finger. */
interface Anchor {
  readonly message: Element;
  readonly bottom: number;
}

/** In pixels. A scroll can stop a little short of the end. */
const slack = 4;

function isAtEnd(chat: HTMLElement | null): boolean {
  return chat === null || chat.scrollTop > -slack;
}

/** The message in the middle of the screen is taken to be the one in use. */
function anchorIn(chat: HTMLElement): Anchor | null {
  const { top, height } = chat.getBoundingClientRect();
  const anchors = [...chat.querySelectorAll("article")].map((message) => ({
    message,
    bottom: message.getBoundingClientRect().bottom,
  }));
  return anchors.find(({ bottom }) => bottom > top + height / 2) ?? null;
}

function restore(chat: HTMLElement, { message, bottom }: Anchor): void {
  if (message.isConnected) chat.scrollTop += message.getBoundingClientRect().bottom - bottom;
}

/** Goes to a message that answers the viewer, and holds the screen still when anyone else's arrives. */
export function useScrolling({ seat, messages }: Room): Scrolling {
  const scroller = useRef<HTMLElement>(null);
  const view = `${seat.userId} ${seat.dm}`;
  const newest = BigInt(messages.at(-1)?.id ?? 0);
  const shown = useRef({ view, newest });
  const [seen, setSeen] = useState(newest);

  const arrived = messages.filter(({ id }) => BigInt(id) > shown.current.newest);
  const goesToEnd =
    view !== shown.current.view ||
    (arrived.length > 0 ? arrived.some(({ answersMe }) => answersMe) : isAtEnd(scroller.current));
  // Measured while rendering, since by the time of an effect the messages have moved.
  const anchor = goesToEnd ? null : scroller.current && anchorIn(scroller.current);

  function noteSeen(): void {
    if (isAtEnd(scroller.current)) setSeen(newest);
  }

  function goToEnd(): void {
    scroller.current?.scrollTo({ top: 0 });
  }

  useLayoutEffect(() => {
    shown.current = { view, newest };
    if (goesToEnd) goToEnd();
    else if (scroller.current && anchor) restore(scroller.current, anchor);
    noteSeen();
  });

  return { scroller, hasUnseen: !goesToEnd && newest > seen, noteSeen, goToEnd };
}
