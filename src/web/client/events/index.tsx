import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { bestInChat } from "../../../i18n/wording/event-rows.ts";
import type { ShownEvent, ShownEventPlayer } from "../../protocol/events.ts";
import { useAnswer, usePage } from "../context.ts";
import { games } from "../games.ts";
import { InviteGuest } from "../guests/invite.tsx";
import { Unheard } from "../notices/index.tsx";
import { Button } from "../ui/button.tsx";
import { Phase } from "./phase.tsx";
import { eventRoute, eventSection, openRound, useNextRound } from "./rounds.ts";
import { Standings } from "./standings.tsx";

interface Props {
  readonly event: ShownEvent;
  /** Takes the answer to a request that changed the event. */
  show(event?: ShownEvent): void;
}

function PlayerButtons({ event, show }: Props): VNode {
  const page = usePage();
  const { say, ask } = page;
  const { buttons } = say.events;
  const { id, phase, round, may } = event;
  const become = (to: "in" | "away" | "left") => () => ask("event/presence", { id, to }).then(show);
  const mayPlay = may.moveOn && phase === "round";
  return (
    <div class="buttons">
      {mayPlay && (
        <Button kind="primary" onClick={() => openRound(page, id)}>
          {buttons.play}
        </Button>
      )}
      {may.moveOn && phase === "paused" && (
        <Button kind="primary" onClick={() => ask("event/resume", { id }).then(show)}>
          {buttons.resume}
        </Button>
      )}
      {may.moveOn && (phase === "lobby" || phase === "break") && (
        <Button kind="primary" onClick={() => ask("event/start", { id, round: round + 1 }).then(show)}>
          {say.common.lobby.start}
        </Button>
      )}
      {may.join && !mayPlay && (
        <Button kind="primary" onClick={become("in")}>
          {say.common.lobby.join}
        </Button>
      )}
      {may.sitOut && <Button onClick={become("away")}>{buttons.sitOut}</Button>}
      {may.leave && <Button onClick={become("left")}>{say.common.lobby.leave}</Button>}
    </div>
  );
}

function OrganiserButtons({ event, show, onPick }: Props & { onPick(): void }): VNode {
  const { say, ask, confirm } = usePage();
  const { buttons, page: words } = say.events;
  const { id, phase, round, may, players } = event;
  const askToEnd = (): void =>
    confirm({
      title: words.endQuestion,
      text: words.endCost,
      yes: buttons.confirmEnd,
      no: say.common.keepPlaying,
      onYes: () => ask("event/end", { id }).then(show),
    });
  return (
    <div class="buttons">
      {may.inviteGuests && <InviteGuest target={{ kind: "event", id }} isOpen version={players.length} />}
      {phase === "round" && (
        <Button onClick={() => ask("event/endRound", { id, round }).then(show)}>{buttons.endRound}</Button>
      )}
      <Button onClick={onPick}>{buttons.remove}</Button>
      <Button onClick={askToEnd}>{buttons.end}</Button>
    </div>
  );
}

/** An event's live standings, and the way into its rounds. */
export function EventPage({ id }: { readonly id: string }): VNode {
  const { say, ask, go, tell, viewer } = usePage();
  const words = say.events;
  const [event, setEvent] = useState<ShownEvent>();
  const read = useAnswer("event/read", { id }, event?.refreshMs ?? 1500, () => {
    tell(say.watching.gone);
    go({}, "replace");
  });
  // A link leads here with an empty address, which a reload would not find its way back from.
  useLayoutEffect(() => go(eventRoute(id), "replace"), []);
  const [isPicking, setIsPicking] = useState(false);
  const show = (answer?: ShownEvent): void => setEvent((shown) => answer ?? shown);
  useEffect(() => show(read), [read]);
  useNextRound(event);
  const title = words.title(games.find(({ name }) => name === event?.setup.game)?.title(say) ?? "Mökki");
  useEffect(() => {
    document.title = title;
  }, [title]);
  if (!event)
    return (
      <main class="sheet" aria-busy="true">
        <h1 class="unseen">{title}</h1>
      </main>
    );

  const { setup, phase, presence, players } = event;
  const isOpen = event.endsAt !== null;
  const standings = players.flatMap(({ name, standing }) => (standing ? [{ ...standing, name }] : []));
  const winners = phase === "finished" ? standings.filter(({ place }) => place === 1) : [];
  const best = bestInChat(setup, standings);
  function remove({ seat }: ShownEventPlayer): Promise<void> {
    setIsPicking(false);
    return ask("event/remove", { id, seat }).then(show);
  }
  return (
    <main class="sheet narrow">
      <section class="card stack">
        <h1>{title}</h1>
        {phase === "lobby" && <p>{words.systems[setup.system]}</p>}
        {winners.length > 0 ? (
          <h2>🏆 {words.wins(say.format.list(winners.map(({ name }) => name)), winners.length)}</h2>
        ) : (
          <p>
            <b>
              <Phase event={event} />
            </b>
          </p>
        )}
        {viewer.guestOf && phase === "lobby" && presence === "in" && <p>{say.guests.waiting.advice}</p>}
        {isOpen && presence && presence !== "in" && <p class="small">{words.presence[presence]}</p>}
        {isOpen && presence !== "removed" && <PlayerButtons event={event} show={show} />}
        <Standings event={event} onRemove={isPicking && isOpen ? remove : undefined} />
        {best && <p class="small">{words.bestInChat(best.name)}</p>}
        {setup.system === "swiss" && standings.length > 0 && <p class="small">{words.tieBreakHelp}</p>}
        {!isOpen && !viewer.guestOf && (
          <Button
            kind="primary"
            onClick={() => ask("event/again", { id }).then((next) => next && go(eventRoute(next.id)))}
          >
            {words.buttons.again}
          </Button>
        )}
        {isOpen && event.mayOrganise && (
          <OrganiserButtons event={event} show={show} onPick={() => setIsPicking(!isPicking)} />
        )}
      </section>
      {event.isUnposted && <Unheard game={{ game: eventSection, id }} />}
    </main>
  );
}
