import type { VNode } from "preact";
import type { Seat } from "../../../games/contract.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { ShownGame } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";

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
