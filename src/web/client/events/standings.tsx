import type { VNode } from "preact";
import { rowWords } from "../../../i18n/wording/event-rows.ts";
import type { ShownEvent, ShownEventPlayer } from "../../protocol/events.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";
import { LiveMark } from "../ui/players.tsx";

const medals = ["🥇", "🥈", "🥉"];

interface Props {
  readonly event: ShownEvent;
  /** Given while the organiser is picking someone to remove. */
  readonly onRemove?: ((player: ShownEventPlayer) => unknown) | undefined;
}

function PlayerRow({ event, player, onRemove }: Props & { readonly player: ShownEventPlayer }): VNode {
  const { say } = usePage();
  const words = say.events;
  const { seat, name, standing, game } = player;
  const row = standing && rowWords(event.setup, standing, say);
  const medal = event.phase === "finished" && medals[(standing?.place ?? 0) - 1];
  return (
    <li class={seat === event.seat ? "own" : undefined}>
      <span class="rank">{medal || (standing && (standing.place ?? "–"))}</span>
      <span class="grows">
        <bdi>{name}</bdi>
        {game && <progress value={game.progress} aria-label={words.page.progress(name)} />}
      </span>
      {game && event.isDone && !onRemove && (
        <Link class="button quiet" to={{ game: event.setup.game, page: "play", id: game.gameId }}>
          {words.page.watch}
        </Link>
      )}
      {row?.isMarked && <LiveMark />}
      {onRemove ? (
        <Button onClick={() => onRemove(player)}>{words.page.remove}</Button>
      ) : (
        row && (
          <span class="event-figures figures">
            <b>{row.points}</b>
            <span class="small">{row.held ?? row.tieBreak}</span>
          </span>
        )
      )}
    </li>
  );
}

export function Standings({ event, onRemove }: Props): VNode {
  const { say } = usePage();
  return (
    <ol class="rows leaders event-players" aria-label={say.events.buttons.standings}>
      {event.players.map((player) => (
        <PlayerRow key={player.seat} event={event} player={player} onRemove={onRemove} />
      ))}
    </ol>
  );
}
