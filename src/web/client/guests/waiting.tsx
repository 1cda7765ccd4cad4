import type { ComponentChildren, VNode } from "preact";
import type { ShownLobby } from "../../protocol/shown.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { LobbyPlayers } from "../ui/players.tsx";

interface Props {
  readonly lobby: ShownLobby;
  readonly title: string;
  /** The game's own terms. */
  readonly children: ComponentChildren;
  onLeave(): unknown;
}

/** A lobby for a guest who has only to wait. Its buttons are folded away, as a newcomer would press the only one. */
export function GuestWaiting({ lobby, title, children, onLeave }: Props): VNode {
  const { say } = usePage();
  const words = say.guests.waiting;
  return (
    <main class="sheet narrow">
      <section class="card stack guest-waiting">
        <p class="small">{title}</p>
        <h1>{words.title}</h1>
        <p>{words.advice}</p>
        <LobbyPlayers lobby={lobby} />
      </section>
      <details class="card guest-terms">
        <summary>{words.more}</summary>
        <div class="stack">
          {children}
          <Button onClick={onLeave}>{say.common.lobby.leave}</Button>
        </div>
      </details>
    </main>
  );
}
