import type { VNode } from "preact";
import { rankedCredits } from "../../../commands/minesweeper/screens/standing.ts";
import type { Racer } from "../../../games/minesweeper/racers.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { usePage } from "../context.ts";
import { colourOf, nameAt, PlayerName } from "../ui/players.tsx";
import type { BoardSession } from "./shown.ts";

// The other players of a co-op game or a race.

interface Props {
  readonly game: BoardSession;
}

function progressText(racer: Racer, say: Sentences): string {
  const { race, result, board } = say.minesweeper;
  if (racer.isHeld) return say.minesweeper.held.racer;
  if (racer.ending === null)
    return racer.hasBegun ? say.format.percent(Math.floor(racer.progress * 100) / 100) : race.notBegun;
  if (racer.ending !== "won") return race.endings[racer.ending];
  const time = racer.timeInDoubt ? result.cleared : say.format.duration(racer.durationMs ?? 0);
  return racer.assisted ? `${time} · ${board.assisted}` : time;
}

function Progress({ game, racer }: Props & { readonly racer: Racer }): VNode {
  const { say } = usePage();
  return (
    <div class={`racer player-${colourOf(racer.seat)}`}>
      <PlayerName game={game} seat={racer.seat} />
      <span class="small figures">{progressText(racer, say)}</span>
      <progress value={racer.progress} aria-label={nameAt(game, racer.seat, say)} />
    </div>
  );
}

/** Above the board. It keeps its order and its height, so that the board never moves under a finger. */
export function Company({ game }: Props): VNode {
  const { say } = usePage();
  const racers = game.view.racers.toSorted((one, other) => one.seat - other.seat);
  return (
    <ul class={`company ${game.mode}`} aria-label={say.minesweeperPage.players}>
      {game.mode === "race"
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
