import type { ComponentChildren, VNode } from "preact";
import type { ShownLobby } from "../../protocol/shown.ts";
import { InviteInDiscord } from "../activity/invite.tsx";
import { usePage } from "../context.ts";
import { GameGuests } from "../guests/invite.tsx";
import { GuestWaiting } from "../guests/waiting.tsx";
import { Unheard } from "../notices/index.tsx";
import { Button } from "./button.tsx";
import { Countdown } from "./countdown.tsx";
import { LobbyPlayers } from "./players.tsx";

interface Props {
  readonly lobby: ShownLobby;
  readonly title: string;
  /** The game's own terms. */
  readonly children?: ComponentChildren;
}

/** A game that is gathering its players, or that closed before it began. */
export function Lobby({ lobby, title, children }: Props): VNode {
  const { say, ask, go, viewer } = usePage();
  const words = say.common.lobby;
  const { game, id, seat, status, players, deadlineAt, mustFill } = lobby;
  const hasJoined = players.some((player) => player.seat === seat && !player.invited);
  const leave = async (): Promise<void> => {
    if ((await ask("common/leave", { game, id })) !== undefined) go({ game });
  };
  if (viewer.guestOf && status === "lobby" && hasJoined && (seat !== 0 || mustFill))
    return (
      <GuestWaiting lobby={lobby} title={title} onLeave={leave}>
        {children}
      </GuestWaiting>
    );
  return (
    <main class="sheet narrow">
      <section class="card stack">
        <h1>{title}</h1>
        {children}
        {status === "lobby" ? (
          <>
            <LobbyPlayers lobby={lobby} />
            <p class="small">
              {seat === 0
                ? !viewer.guestOf && !lobby.unheard && say.page.lobby.howToJoin
                : !mustFill && say.page.lobby.waiting}{" "}
              {deadlineAt !== null && <Countdown to={deadlineAt} words={say.page.lobby.closes} />}
            </p>
            <InviteInDiscord lobby={lobby} title={title} />
            <div class="buttons">
              {seat === 0 && !mustFill && (
                <Button kind="primary" onClick={() => ask("common/begin", { game, id })}>
                  {words.start}
                </Button>
              )}
              <GameGuests game={lobby} />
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
            {/* A guest's Back leads to their last game, and before the first there is none. */}
            {viewer.invitedTo === id ? (
              <p>{say.guests.askForNewLink}</p>
            ) : (
              <Button kind="primary" onClick={() => go({ game })}>
                {say.common.back}
              </Button>
            )}
          </>
        )}
      </section>
      {lobby.unheard && !viewer.guestOf && <Unheard game={lobby} />}
    </main>
  );
}
