import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Sentences } from "../../../i18n/index.ts";
import type { JoinForm } from "../../protocol/messages.ts";
import { games } from "../games.ts";
import { ArtIcon, Icon } from "../ui/icon.tsx";
import { Policies } from "../ui/policies.tsx";

/** Far above the real limit, so that a long name gets an explanation and is not silently cut. */
const longestTyped = 300;

interface Props {
  readonly form: JoinForm;
  readonly say: Sentences;
  readonly isOffline: boolean;
  onJoin(name: string): void;
}

/** The first thing that a guest sees: who invites them to what, one field and one button. */
export function GuestJoin({ form: { preview, problem }, say, isOffline, onJoin }: Props): VNode {
  const [name, setName] = useState("");
  const words = say.guests.joining;
  const game = games.find((it) => it.name === preview?.kind);
  useLayoutEffect(() => {
    if (game) document.title = `${game.title(say)} · Mökki`;
  }, [game]);
  if (!preview)
    return (
      <main class="gate guest-gate">
        <Icon name="cottage" />
        <h1>{words.dead}</h1>
        <p role="status">{problem}</p>
      </main>
    );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onJoin(name);
  };
  return (
    <main class="gate guest-gate">
      <p class="guest-game">
        {game ? <ArtIcon art={game.icon} /> : <Icon name="cottage" />}
        {game?.title(say) ?? "Mökki"}
      </p>
      <h1>{words.invites(preview.inviter)}</h1>
      <form onSubmit={submit}>
        <label for="guest-name">{words.name}</label>
        <input
          id="guest-name"
          type="text"
          autocomplete="given-name"
          autocapitalize="words"
          enterKeyHint="go"
          required
          maxLength={longestTyped}
          value={name}
          aria-invalid={problem !== null}
          aria-describedby="guest-problem"
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <p id="guest-problem" role="alert">
          {isOffline ? say.page.connection.unreachable : problem}
        </p>
        <button type="submit">{say.common.lobby.join}</button>
      </form>
      <p class="guest-privacy">{words.privacy}</p>
      <Policies say={say} />
    </main>
  );
}
