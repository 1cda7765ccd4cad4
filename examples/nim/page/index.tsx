import type { VNode } from "preact";
import { usePage } from "../../../src/web/client/context.ts";
import type { GamePages } from "../../../src/web/client/contract.ts";
import { Button } from "../../../src/web/client/ui/button.tsx";
import { ArtIcon } from "../../../src/web/client/ui/icon.tsx";
import { OpenGames } from "../../../src/web/client/ui/open-games.tsx";
import { nameAt } from "../../../src/web/client/ui/players.tsx";
import type { ShownSnapshot } from "../../../src/web/protocol/shown.ts";
import { stickArt } from "../art.ts";
import type { NimCalls } from "../live.ts";
import { isSolo } from "../modes.ts";
import type { NimMove, NimTypes } from "../rules.ts";
import { words } from "../words.ts";

// Import only types from rules.ts and live.ts, or zod and the server would be bundled for the browser.

declare module "../../../src/web/client/games.ts" {
  interface Calls extends NimCalls {}
}

interface Props {
  readonly game: ShownSnapshot<NimTypes>;
}

function First(): VNode {
  const { ask, showGame, viewer } = usePage();
  // `ask` gives undefined when the server refuses, and has then told the player why.
  const enter = async (started: Promise<unknown>): Promise<unknown> =>
    (await started) !== undefined && showGame();
  return (
    <main class="sheet narrow">
      <OpenGames game="nim" describe={(game) => (isSolo(game) ? words.title : words.duel)} />
      <section class="card stack">
        <h1>{words.title}</h1>
        <p>{words.rules}</p>
        {(["easy", "perfect"] as const).map((level) => (
          <Button kind="primary" onClick={() => enter(ask("nim/solo", { level }))}>
            {words.playComputer(words.levels[level])}
          </Button>
        ))}
        {viewer.hasOtherPlayers && (
          <Button icon="people" onClick={() => enter(ask("nim/duel", {}))}>
            {words.openDuel}
          </Button>
        )}
      </section>
    </main>
  );
}

function Moves({ game }: Props): VNode {
  const { say, ask } = usePage();
  const { id, seat, view } = game;
  const play = (move: NimMove): unknown => ask("nim/play", { id, seen: view.sticks, move });
  return (
    <>
      <p role="status">
        <b>{words.sticks(view.sticks)}</b> ·{" "}
        {view.turn === seat ? words.yourTurn : words.turnOf(nameAt(game, view.turn, say))}
      </p>
      {seat !== null && (
        <div class="buttons">
          {([1, 2] as const).map((count) => (
            <Button
              kind="primary"
              disabled={view.turn !== seat || count > view.sticks}
              onClick={() => play({ type: "take", count })}
            >
              {words.take(count)}
            </Button>
          ))}
          <Button onClick={() => play({ type: "resign" })}>{words.resign}</Button>
        </div>
      )}
    </>
  );
}

function Result({ game }: Props): VNode {
  const { say, ask } = usePage();
  const {
    id,
    seat,
    results,
    view: { level },
  } = game;
  const hasWon = results.some((result) => result.seat === seat && result.won);
  const again = (): unknown =>
    level ? ask("nim/solo", { level }) : ask("common/rematch", { game: "nim", id });
  return (
    <>
      <h2 role="status">{hasWon ? say.common.victory : say.common.gameOver}</h2>
      <Button kind="primary" onClick={again}>
        {level ? say.common.playAgain : words.rematch}
      </Button>
    </>
  );
}

function Play({ game }: Props): VNode {
  return (
    <main class="sheet narrow">
      <section class="card stack">
        <h1>{words.title}</h1>
        <div class="nim-sticks">
          {Array.from({ length: game.view.sticks }, () => (
            <ArtIcon art={stickArt} />
          ))}
        </div>
        {game.status === "playing" ? <Moves game={game} /> : <Result game={game} />}
      </section>
    </main>
  );
}

/** For the list in src/web/client/games.ts. With no `Lobby` of its own, a duel gets the shared one. */
export const nimPages: GamePages = {
  name: "nim",
  icon: stickArt,
  title: () => words.title,
  First,
  Play,
  moves: ["nim/play"],
};
