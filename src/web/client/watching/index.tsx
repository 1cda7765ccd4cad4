import type { VNode } from "preact";
import type { ShownGame } from "../../protocol/shown.ts";
import { useAnswer, usePage } from "../context.ts";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { PlayerNames } from "../ui/players.tsx";

const askEveryMs = 3000;

interface Props {
  readonly game: string;
  /** One of that game's own, in a line. */
  describe(game: ShownGame): string;
}

/** For a first page: what others are playing in the channel now. */
export function GamesToWatch({ game, describe }: Props): VNode | null {
  const { say } = usePage();
  const games = useAnswer("common/watchable", { game }, askEveryMs) ?? [];
  if (games.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{say.watching.playingNow}</h2>
      <ul class="rows">
        {games.map((shown) => (
          <li key={shown.id}>
            <span class="grows">
              <b>{describe(shown)}</b>
              <PlayerNames game={shown} />
            </span>
            <Link class="button" to={{ game, page: "play", id: shown.id }}>
              <Icon name="eye" />
              {say.watching.watch}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** It lies over the header's edge, so that a new onlooker never moves the board under a player's finger. */
export function OnlookerCount({ game: { onlookers } }: { readonly game: ShownGame }): VNode | null {
  const { say } = usePage();
  if (onlookers === 0) return null;
  return (
    <p class="onlookers figures">
      <Icon name="eye" />
      {say.watching.count(onlookers)}
    </p>
  );
}
