import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { usePage } from "./context.ts";
import type { GamePages } from "./contract.ts";
import { EventPage } from "./events/index.tsx";
import { EventBar } from "./events/phase.tsx";
import { eventSection } from "./events/rounds.ts";
import { games } from "./games.ts";
import { HistoryPage } from "./history/index.tsx";
import type { Route } from "./route.ts";
import { RecordsPage } from "./stats/frame.tsx";
import { Lobby } from "./ui/lobby.tsx";
import { OnlookerCount } from "./watching/index.tsx";

export function Pages({ route: { game: name, page = "", id } }: { readonly route: Route }): VNode | null {
  const { say, shown, ask, go } = usePage();
  const game = games.find((it) => it.name === name);
  const eventId = name === eventSection && id;
  const isPlaying = game !== undefined && page === "play";
  useEffect(() => {
    if (game) document.title = `${game.title(say)} · Mökki`;
    else if (!eventId) go({ game: games[0]?.name, page: "play" }, "replace");
  }, [game, eventId, say]);
  useLayoutEffect(() => {
    if (shown && !isPlaying) ask("common/close", {});
  }, [isPlaying]);

  if (eventId) return <EventPage key={eventId} id={eventId} />;
  if (!game) return null;
  if (isPlaying) return <Playing key={game.name} game={game} id={id} />;
  if (page === "history") return <HistoryPage key={game.name} game={game} />;
  if (page === "stats" || page === "leaderboards")
    return <RecordsPage key={game.name} game={game.name} tab={page} />;
  const Other = game.pages && Object.hasOwn(game.pages, page) ? game.pages[page] : undefined;
  return Other ? <Other key={id} id={id} /> : <game.First />;
}

/** Opens the route's game. After that the route follows the server, so that a restart needs no new page. */
function Playing({ game, id }: { readonly game: GamePages; readonly id?: string }): VNode {
  const page = usePage();
  const { shown, unanswered, ask, go, say } = page;
  const isClosing = unanswered.some(({ name }) => name === "common/close");
  const [isOpen, setIsOpen] = useState(shown !== null && shown.id === id && !isClosing);

  useLayoutEffect(() => {
    if (isOpen && shown?.id === id) return;
    let isWanted = true;
    setIsOpen(false);
    ask("common/open", { game: game.name, id }).then(async (opened) => {
      const isStarted =
        isWanted &&
        opened?.id === null &&
        !page.viewer.guestOf &&
        (await game.startAtOnce?.(page)) !== undefined;
      if (!isWanted) return;
      if (opened?.id || isStarted) setIsOpen(true);
      else go({ game: game.name }, "replace");
    });
    return () => {
      isWanted = false;
    };
  }, [id]);
  useLayoutEffect(() => {
    if (isOpen && !shown) page.tell(say.watching.gone);
    if (isOpen) go(shown ? { game: shown.game, page: "play", id: shown.id } : { game: game.name }, "replace");
  }, [isOpen, shown?.id]);

  if (isOpen && shown?.game === game.name) {
    if ("view" in shown) {
      const event = (shown.status === "finished" || shown.seat === null) && shown.event;
      return (
        <div class={event ? "with-event-bar" : undefined}>
          <OnlookerCount game={shown} />
          <game.Play game={shown} />
          {event && <EventBar key={shown.id} {...event} />}
        </div>
      );
    }
    return game.Lobby ? <game.Lobby lobby={shown} /> : <Lobby lobby={shown} title={game.title(say)} />;
  }
  return (
    <main class="sheet" aria-busy="true">
      <h1 class="unseen">{game.title(say)}</h1>
    </main>
  );
}
