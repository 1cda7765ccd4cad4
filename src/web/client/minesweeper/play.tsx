import type { VNode } from "preact";
import { isFaceDown, isOwn } from "../../../games/minesweeper/modes.ts";
import { limitText } from "../../../i18n/wording/minesweeper/board.ts";
import type { ShownBoard } from "../../protocol/minesweeper.ts";
import { usePage } from "../context.ts";
import { useSuccessor } from "../successor.ts";
import { Button } from "../ui/button.tsx";
import { Countdown } from "../ui/countdown.tsx";
import { Lobby } from "../ui/lobby.tsx";
import { Board } from "./board.tsx";
import { Standings } from "./other-players.tsx";
import type { PageBoard } from "./shown.ts";
import { onlyWatches, WatchedBoard } from "./watched.tsx";
import { termsLine } from "./wording.ts";

export function RaceLobby({ lobby }: { readonly lobby: Exclude<ShownBoard, PageBoard> }): VNode {
  const { say } = usePage();
  const { race } = say.minesweeper;
  return (
    <Lobby lobby={lobby} title={race.title}>
      <p class="small">
        {termsLine(lobby.setup, say)} · {race.limit(limitText(lobby.setup.rules.timeLimit ?? 0))}
      </p>
      <p>{say.minesweeperPage.race.invitation}</p>
    </Lobby>
  );
}

export function PlayPage({ game }: { readonly game: PageBoard }): VNode {
  useSuccessor(game, isOwn(game));
  if (isFaceDown(game.view)) return <FaceDown game={game} />;
  return onlyWatches(game) ? <WatchedBoard game={game} /> : <Board game={game} />;
}

/** A race before the viewer's own clock has started, and to those who only watch. */
function FaceDown({ game }: { readonly game: PageBoard }): VNode {
  const { say, ask } = usePage();
  const { race } = say.minesweeperPage;
  return (
    <main class="sheet narrow">
      <section class="card stack">
        <h1>{say.minesweeper.race.title}</h1>
        <p class="small">{termsLine(game.setup, say)}</p>
        <Standings game={game} />
        <p>
          {game.seat === null ? race.watching : race.ready}{" "}
          {game.view.endsAt !== null && <Countdown to={game.view.endsAt} words={race.endsIn} />}
        </p>
        {game.seat !== null && (
          <Button kind="primary" icon="race" onClick={() => ask("minesweeper/reveal", { id: game.id })}>
            {say.minesweeper.race.myBoard}
          </Button>
        )}
      </section>
    </main>
  );
}
