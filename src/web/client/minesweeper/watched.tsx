import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isOwn, isRace, isTeam } from "../../../games/minesweeper/modes.ts";
import { sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import { tilesOf } from "../../../render/minesweeper/overlays.ts";
import { usePage } from "../context.ts";
import { Link } from "../ui/link.tsx";
import { nameAt } from "../ui/players.tsx";
import { BoardNote, StatusBar } from "./bars.tsx";
import { Field } from "./field/index.tsx";
import type { FieldScene } from "./field/minefield.ts";
import { Credits, Standings } from "./other-players.tsx";
import type { PageBoard } from "./shown.ts";
import { modeTitle, termsLine, tileText } from "./wording.ts";

/** A team's board is played by anyone in its channel, unless it has become a challenge. */
export function onlyWatches(game: PageBoard): boolean {
  return game.seat === null && (!isTeam(game) || game.facts.isKeptFromActor);
}

/** Someone else's board, which can only be looked at. */
export function WatchedBoard({ game }: { readonly game: PageBoard }): VNode {
  const { say } = usePage();
  const { board, result, flagsLeft } = game.view;
  const words = say.watching;
  const scene = useMemo(
    (): FieldScene => ({
      faces: board.faces,
      tiles: tilesOf(board, {}),
      describe: (tile) => tileText(tile, say),
    }),
    [board, say],
  );
  return (
    <main class="board-page" style={{ "--columns": board.width, "--rows": board.height }}>
      <h1 class="unseen">{say.minesweeper.title}</h1>
      <div class="board-area">
        <div class="strip">
          <div class="grows">
            <h2>{isOwn(game) ? <bdi>{nameAt(game, 0, say)}</bdi> : modeTitle(game.view, say)}</h2>
            <p class="small" role="status">
              {result ? words.endings[result.how === "won" ? "won" : "lost"] : words.youWatch}
            </p>
          </div>
          <Link class="button" to={{ game: game.game }}>
            {say.common.back}
          </Link>
        </div>
        <StatusBar game={game} flags={flagsLeft} onRestart={false} />
        <Field
          boardId={game.id}
          label={say.minesweeperPage.field(sizeTitle(board, say))}
          size={board}
          scene={scene}
          isOverview
        />
        {game.facts.isKeptFromActor && <BoardNote text={words.covered} />}
      </div>
      <div class="board-side">
        <section class="card stack">
          {isRace(game) && <Standings game={game} />}
          {isTeam(game) && <Credits game={game} />}
          <p class="small">{termsLine(game.view, say)}</p>
        </section>
      </div>
    </main>
  );
}
