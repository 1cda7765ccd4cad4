import type { VNode } from "preact";
import { hourMs } from "../../../games/days.ts";
import type { EventStatus } from "../../protocol/events.ts";
import type { ShownGame } from "../../protocol/shown.ts";
import { useAnswer, usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Countdown } from "../ui/countdown.tsx";
import { Link } from "../ui/link.tsx";
import { eventRoute, isAwaited, openRound, useNextRound } from "./rounds.ts";

function localTime(time: number, language: string): string {
  const parts = {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  } as const;
  return new Date(time).toLocaleString(language, parts);
}

/** Where the event stands, in one line. */
export function Phase({ event }: { readonly event: EventStatus }): VNode {
  const { say, now } = usePage();
  const words = say.events;
  const { phase, setup, round, reason } = event;
  const to = event.endsAt ?? 0;
  switch (phase) {
    case "lobby":
      if (!setup.startsAt) return <span>{words.openerStarts(event.opener)}</span>;
      return to - now() > hourMs ? (
        <span>{words.page.startsAt(localTime(to, say.language))}</span>
      ) : (
        <Countdown to={to} words={words.page.startsIn} />
      );
    case "round":
      return (
        <Countdown
          to={to}
          words={(left) => `${words.round(round, setup.rounds)} · ${words.page.left(left)}`}
        />
      );
    case "break":
      return <Countdown to={to} words={words.page.nextIn} />;
    case "paused":
      return <span>{words.paused[reason === "outage" ? reason : "nobody-played"]}</span>;
    case "called-off":
      return <span>{reason === "expired" ? words.expired : words.calledOff}</span>;
    case "finished":
      return <span>{words.over}</span>;
  }
}

/** Stands over a round's game once it has ended or while it is watched, and leads on to the next round. */
export function EventBar({ id, round }: NonNullable<ShownGame["event"]>): VNode {
  const page = usePage();
  const { buttons } = page.say.events;
  const event = useAnswer("event/status", { id }, 1000);
  useNextRound(event, round);
  return (
    <aside class="event-bar">
      {event && <Phase event={event} />}
      {event && event.round > round && isAwaited(event) ? (
        <Button kind="primary" onClick={() => openRound(page, id)}>
          {buttons.play}
        </Button>
      ) : (
        <Link class="button primary" to={eventRoute(id)}>
          {buttons.standings}
        </Link>
      )}
    </aside>
  );
}
