import { useEffect, useRef } from "preact/hooks";
import type { EventStatus } from "../../protocol/events.ts";
import { type Page, usePage } from "../context.ts";
import type { Route } from "../route.ts";

/** Stands in a route's place for a game. */
export const eventSection = "event";

export function eventRoute(id: string): Route {
  return { game: eventSection, page: "play", id };
}

/** A page that nobody has touched since it last opened a round opens no more, or it would keep everyone waiting. */
let isAttended = true;
for (const type of ["pointerdown", "pointermove", "keydown"])
  addEventListener(type, () => (isAttended = true), { capture: true, passive: true });

export async function openRound({ ask, go }: Page, id: string): Promise<void> {
  const dealt = await ask("event/play", { id });
  if (dealt) go({ game: dealt.game, page: "play", id: dealt.id });
}

/** A round is on, and waits for the viewer on this page. */
export function isAwaited({ phase, presence, isDone, setup }: EventStatus): boolean {
  return phase === "round" && presence === "in" && !isDone && setup.frontEnds !== "chat";
}

/** Opens the viewer's game when a round begins. `shownRound` is the round whose game the page shows, if any. */
export function useNextRound(event: EventStatus | undefined, shownRound?: number): void {
  const page = usePage();
  const seen = useRef(shownRound);
  useEffect(() => {
    if (!event) return;
    const isNew = seen.current !== undefined && event.round > seen.current;
    seen.current = event.round;
    if (!isNew || !isAttended || !isAwaited(event)) return;
    isAttended = false;
    void openRound(page, event.id);
  }, [event?.round, event?.phase]);
}
