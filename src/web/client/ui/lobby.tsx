import type { ComponentChildren, VNode } from "preact";
import type { ShownLobby } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";
import { Button } from "./button.tsx";
import { Countdown } from "./countdown.tsx";
import { Link } from "./link.tsx";
import { PlayerName } from "./players.tsx";

interface Props {
  readonly lobby: ShownLobby;
  readonly title: string;
  /** Nobody starts it: it begins when the last seat is taken. */
  readonly mustFill?: boolean;
  /** The game's own terms. */
  readonly children?: ComponentChildren;
}

/** A game that is gathering its players, or that closed before it began. */
export function Lobby({ lobby, title, mustFill, children }: Props): VNode {
  const { say, ask, go } = usePage();
  const words = say.common.lobby;
  const { game, id, seat, status, players, deadlineAt } = lobby;
  const hasJoined = players.some((player) => player.seat === seat && !player.invited);
  const leave = async (): Promise<void> => {
    if ((await ask("common/leave", { game, id })) !== undefined) go({ game });
  };
  return (
    <main class="sheet narrow">
      <section class="card stack">
        <h1>{title}</h1>
        {children}
        {status === "lobby" ? (
          <>
            <ul class="rows" aria-live="polite">
              {players.map((player) => (
                <li>
                  <PlayerName game={lobby} seat={player.seat} />
                  {player.invited && <span class="small">{say.page.lobby.invited}</span>}
                </li>
              ))}
            </ul>
            <p class="small">
              {seat === 0 ? say.page.lobby.howToJoin : !mustFill && say.page.lobby.waiting}{" "}
              {deadlineAt !== null && <Countdown to={deadlineAt} words={say.page.lobby.closes} />}
            </p>
            <div class="buttons">
              {seat === 0 && !mustFill && (
                <Button kind="primary" onClick={() => ask("common/begin", { game, id })}>
                  {words.start}
                </Button>
              )}
              {hasJoined ? (
                <Button onClick={leave}>{words.leave}</Button>
              ) : (
                <Button kind="primary" onClick={() => ask("common/join", { game, id })}>
                  {words.join}
                </Button>
              )}
              {!hasJoined && seat !== null && <Button onClick={leave}>{words.decline}</Button>}
            </div>
          </>
        ) : (
          <>
            <p role="status">{words[status]}</p>
            <Link class="button primary" to={{ game }}>
              {say.common.back}
            </Link>
          </>
        )}
      </section>
    </main>
  );
}
