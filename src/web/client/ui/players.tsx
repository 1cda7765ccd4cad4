import type { VNode } from "preact";
import type { Seat } from "../../../games/contract.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { ShownGame } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";
import { Icon } from "./icon.tsx";

/** As many as there are `.player-N` classes. */
const colours = 8;

export function colourOf(seat: Seat): number {
  return seat % colours;
}

export function nameAt({ players }: ShownGame, seat: Seat, say: Sentences): string {
  return players.find((player) => player.seat === seat)?.name ?? say.common.formerPlayer;
}

/** A name beside its player's colour. */
export function PlayerName({ game, seat }: { readonly game: ShownGame; readonly seat: Seat }): VNode {
  const { say } = usePage();
  return (
    <span class={`player player-${colourOf(seat)}`}>
      <bdi>{nameAt(game, seat, say)}</bdi>
      {seat === game.seat && <span class="small">{say.page.you}</span>}
    </span>
  );
}

const mostNamed = 4;

/** Who plays a game, for its row in a list. */
export function PlayerNames({ game }: { readonly game: ShownGame }): VNode {
  const { say } = usePage();
  return (
    <span class="small names">
      {game.players.slice(0, mostNamed).map(({ seat }) => (
        <bdi>{nameAt(game, seat, say)}</bdi>
      ))}
    </span>
  );
}

export function LobbyPlayers({ lobby }: { readonly lobby: ShownGame }): VNode {
  const { say } = usePage();
  return (
    <ul class="rows" aria-live="polite">
      {lobby.players.map(({ seat, invited }) => (
        <li>
          <PlayerName game={lobby} seat={seat} />
          {invited && <span class="small">{say.page.lobby.invited}</span>}
        </li>
      ))}
    </ul>
  );
}

/** Stands by a result that was played on the live board, among some that were not. */
export function LiveMark(): VNode {
  const { marked } = usePage().say.play;
  return (
    <span class="mark" role="img" aria-label={marked} title={marked}>
      <Icon name="mouse" />
    </span>
  );
}
