import type { VNode } from "preact";
import { modeOf } from "../../../games/minesweeper/modes.ts";
import { sizeTitle } from "../../../i18n/wording/minesweeper/board.ts";
import { usePage } from "../context.ts";
import { Link } from "../ui/link.tsx";
import type { PageBoard } from "./shown.ts";
import { useSitting } from "./sitting.ts";
import { modeTitle } from "./wording.ts";

interface Props {
  readonly game: PageBoard;
}

/** Above the board: what is being played, how the sitting has gone, and the way to other sizes and modes. */
export function Strip({ game, joinable }: Props & { readonly joinable: number }): VNode {
  const { say } = usePage();
  const { view } = game;
  const size = sizeTitle(view.board, say);
  const isInSitting = modeOf(view).ranking === "by-size" && game.seat !== null;
  return (
    <div class="strip">
      <div class="grows">
        <h2>{isInSitting ? size : modeTitle(view, say)}</h2>
        {isInSitting ? <SittingLine game={game} /> : <p class="small">{size}</p>}
      </div>
      <Link class="button" to={{ game: game.game }}>
        {say.minesweeper.result.newGame}
        {/* On a phone, the games to join are out of sight under the board. */}
        {joinable > 0 && (
          <span class="badge" aria-hidden="true">
            {joinable}
          </span>
        )}
      </Link>
    </div>
  );
}

function SittingLine({ game }: Props): VNode {
  const { say } = usePage();
  const { games, wins, bestMs } = useSitting(game);
  const { title, tally } = say.minesweeperPage.sitting;
  if (games === 0) return <p class="small">{modeTitle(game.view, say)}</p>;
  return (
    <p class="small figures" title={title}>
      {tally(games, wins, bestMs)}
    </p>
  );
}
