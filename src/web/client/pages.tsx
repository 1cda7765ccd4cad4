import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { usePage } from "./context.ts";
import type { GamePages } from "./contract.ts";
import { games } from "./games.ts";
import { HistoryPage } from "./history.tsx";
import type { Route } from "./route.ts";
import { ArtIcon } from "./ui/icon.tsx";
import { Link } from "./ui/link.tsx";

export function Pages({ route: { game: name, page = "", id } }: { readonly route: Route }): VNode {
  const { say, shown, ask } = usePage();
  const game = games.find((it) => it.name === name);
  const isPlaying = game !== undefined && page === "play";
  useEffect(() => {
    document.title = game ? `${game.title(say)} · Mökki` : "Mökki";
  }, [game, say]);
  useLayoutEffect(() => {
    if (shown && !isPlaying) ask("common/close", {});
  }, [isPlaying]);

  if (!game) return <GameChoice />;
  if (isPlaying) return <Playing key={game.name} game={game} id={id} />;
  if (page === "history") return <HistoryPage key={game.name} game={game} />;
  const Other = game.pages && Object.hasOwn(game.pages, page) ? game.pages[page] : undefined;
  return Other ? <Other key={id} id={id} /> : <game.First />;
}

/** Opens the route's game. After that the route follows the server, so that a restart needs no new page. */
function Playing({ game, id }: { readonly game: GamePages; readonly id?: string }): VNode {
  const { shown, unanswered, ask, go, say } = usePage();
  const isClosing = unanswered.some(({ name }) => name === "common/close");
  const [isOpen, setIsOpen] = useState(shown !== null && shown.id === id && !isClosing);

  useLayoutEffect(() => {
    if (isOpen && shown?.id === id) return;
    let isWanted = true;
    setIsOpen(false);
    ask("common/open", { game: game.name, id }).then((opened) => {
      if (!isWanted) return;
      if (opened?.id) setIsOpen(true);
      else go({ game: game.name }, "replace");
    });
    return () => {
      isWanted = false;
    };
  }, [id]);
  useLayoutEffect(() => {
    if (isOpen) go(shown ? { game: shown.game, page: "play", id: shown.id } : { game: game.name }, "replace");
  }, [isOpen, shown?.id]);

  if (isOpen && shown?.game === game.name) return <game.Play game={shown} />;
  return (
    <main class="sheet" aria-busy="true">
      <h1 class="unseen">{game.title(say)}</h1>
    </main>
  );
}

function GameChoice(): VNode {
  const { say } = usePage();
  return (
    <main class="gate">
      <h1>{say.page.chooseGame}</h1>
      <div class="game-choice">
        {games.map((game) => (
          <Link class="card" to={{ game: game.name, page: "play" }}>
            <ArtIcon art={game.icon} />
            {game.title(say)}
          </Link>
        ))}
      </div>
    </main>
  );
}
