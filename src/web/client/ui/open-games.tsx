import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ShownGame } from "../../protocol/shown.ts";
import { useAnswer, usePage } from "../context.ts";
import { Button } from "./button.tsx";
import { PlayerNames } from "./players.tsx";

const askEveryMs = 3000;

interface Props {
  readonly game: string;
  /** One of that game's own, in a line. */
  describe(game: ShownGame): string;
  /** Such games are listed first. */
  isUrgent?(game: ShownGame): boolean;
  /** Hears how many games can be joined, and 0 when the list goes. */
  onJoinable?(count: number): void;
}

/** For a first page: the player's games in progress, and those here that they can join. */
export function OpenGames({ game, describe, isUrgent = () => false, onJoinable }: Props): VNode | null {
  const { say, ask, go, shown: inSight } = usePage();
  const { mine: allMine = [], joinable = [] } = useAnswer("common/list", { game }, askEveryMs) ?? {};
  const mine = allMine.filter(({ id }) => id !== inSight?.id);
  useEffect(() => {
    onJoinable?.(joinable.length);
    return () => onJoinable?.(0);
  }, [joinable.length]);
  if (mine.length + joinable.length === 0) return null;

  async function enter({ id, status, seat, players }: ShownGame): Promise<void> {
    const needsSeat =
      status === "lobby" && !players.some((player) => player.seat === seat && !player.invited);
    if (!needsSeat || (await ask("common/join", { game, id })) !== undefined) go({ game, page: "play", id });
  }
  async function decline({ id }: ShownGame): Promise<void> {
    if ((await ask("common/leave", { game, id })) !== undefined) go({ game, page: "play", id });
  }
  const row = (shown: ShownGame, label: string): VNode => (
    <li key={shown.id}>
      <span class="grows">
        <b>{describe(shown)}</b>
        {(shown.seat === null || shown.players.length > 1) && <PlayerNames game={shown} />}
      </span>
      {shown.players.some(({ invited, seat }) => invited && seat === shown.seat) && (
        <Button kind="quiet" onClick={() => decline(shown)}>
          {say.common.lobby.decline}
        </Button>
      )}
      <Button kind="primary" onClick={() => enter(shown)}>
        {label}
      </Button>
    </li>
  );
  return (
    <section class="card stack open-games">
      <h2>{say.page.openGames}</h2>
      <ul class="rows">
        {mine
          .toSorted((one, other) => Number(isUrgent(other)) - Number(isUrgent(one)))
          .map((shown) => row(shown, say.page.resume))}
        {joinable.map((shown) => row(shown, say.common.lobby.join))}
      </ul>
    </section>
  );
}
