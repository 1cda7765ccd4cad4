import type { VNode } from "preact";
import { isRace } from "../../../games/minesweeper/modes.ts";
import type { BoardTry } from "../../../games/minesweeper/tries.ts";
import { rankedCredits } from "../../../i18n/wording/minesweeper/result.ts";
import { racerText } from "../../../i18n/wording/minesweeper/tries.ts";
import { usePage } from "../context.ts";
import { colourOf, nameAt, PlayerName } from "../ui/players.tsx";
import type { PageBoard } from "./shown.ts";

// The other players of a co-op game or a race.

interface Props {
  readonly game: PageBoard;
}

function Progress({ game, racer }: Props & { readonly racer: BoardTry }): VNode {
  const { say } = usePage();
  const share = say.format.percent(Math.floor(racer.progress * 100) / 100);
  return (
    <div class={`racer player-${colourOf(racer.seat)}`}>
      <PlayerName game={game} seat={racer.seat} />
      <span class="small figures">{racerText(racer, share, say)}</span>
      <progress value={racer.progress} aria-label={nameAt(game, racer.seat, say)} />
    </div>
  );
}

/** Above the board. It keeps its order and its height, so that the board never moves under a finger. */
export function OtherPlayers({ game }: Props): VNode {
  const { say } = usePage();
  const racers = game.view.racers.toSorted((one, other) => one.seat - other.seat);
  return (
    <ul class={`other-players ${isRace(game) ? "race" : "team"}`} aria-label={say.minesweeperPage.players}>
      {isRace(game)
        ? racers.map((racer) => (
            <li>
              <Progress game={game} racer={racer} />
            </li>
          ))
        : game.players.map(({ seat }) => (
            <li>
              <PlayerName game={game} seat={seat} />
            </li>
          ))}
    </ul>
  );
}

/** The furthest first. */
export function Standings({ game }: Props): VNode {
  return (
    <ol class="rows">
      {game.view.racers.map((racer, place) => (
        <li key={racer.seat}>
          <span class="rank">{place + 1}</span>
          <Progress game={game} racer={racer} />
        </li>
      ))}
    </ol>
  );
}

export function Credits({ game }: Props): VNode {
  const { say } = usePage();
  const credits = rankedCredits(game.view);
  return (
    <ol class="rows">
      {credits.map(({ seat, cells, flags, hits }) => (
        <li>
          <span class="grows">
            <PlayerName game={game} seat={seat} />
            <span class="small">{say.minesweeper.result.credit(cells, flags, hits)}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}
