import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShownHistory, ShownPastGame } from "../../protocol/common.ts";
import { usePage } from "../context.ts";
import type { GamePages } from "../contract.ts";
import { RecordTabs } from "../stats/tabs.tsx";
import { Awaiting } from "../ui/awaiting.tsx";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";

/** The player's finished games of one kind, wherever they were played. */
export function HistoryPage({ game }: { readonly game: GamePages }): VNode {
  const { say } = usePage();
  const words = say.history;
  const [cursor, setCursor] = useState<ShownHistory["older"]>(null);
  const back = { game: game.name, page: game.startAtOnce && "play" };
  return (
    <Awaiting name="common/history" input={{ game: game.name, cursor }} title={words.title} back={back}>
      {({ games, newer, older }) => (
        <main class="sheet narrow">
          <RecordTabs game={game.name} current="history" />
          <section class="card stack">
            <div class="card-title">
              <h1>{words.title}</h1>
              <Link class="button" to={back}>
                {say.common.back}
              </Link>
            </div>
            {games.length === 0 ? (
              <p class="small">{say.page.noHistory}</p>
            ) : (
              <ol class="rows history">
                {games.map((past) => (
                  <Row key={past.id} game={game} past={past} />
                ))}
              </ol>
            )}
            {(newer ?? older) && (
              <div class="pager">
                <Button icon="previous" disabled={!newer} onClick={() => setCursor(newer)}>
                  {words.newer}
                </Button>
                <Button icon="next" disabled={!older} onClick={() => setCursor(older)}>
                  {words.older}
                </Button>
              </div>
            )}
          </section>
        </main>
      )}
    </Awaiting>
  );
}

function Row({ game, past }: { readonly game: GamePages; readonly past: ShownPastGame }): VNode {
  const { say } = usePage();
  const words = say.history;
  const { id, outcome, figures } = past;
  return (
    <li>
      <Link class="grows" to={{ game: game.name, page: "play", id }}>
        <b class={outcome === "lost" ? "problem" : "good"}>{words[outcome]}</b> <b>{past.label}</b>
        <span class="small">{figures}</span>
      </Link>
      {game.pages?.review && (
        <Link class="button" to={{ game: game.name, page: "review", id }}>
          <Icon name="review" />
          {words.links.review}
        </Link>
      )}
    </li>
  );
}
