import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RefusedError } from "../connection.ts";
import { usePage } from "../context.ts";

/** Far above the real limit, so that a long nickname gets an explanation and is not silently cut. */
const longestTyped = 300;

interface Refused {
  readonly typed: string;
  readonly reason: string;
  /** The saved nickname that the refused one was to replace. */
  readonly saved: string | null;
}

/** Outlives the field, so that a refused nickname is still there to correct when the player comes back. */
let lastRefused: Refused | null = null;

/** Saved when the player leaves the field. If a refusal finds the field gone, it is shown as a notice. */
export function Nickname(): VNode {
  const { say, viewer, call, tell } = usePage();
  const [typed, setTyped] = useState<string | null>(null);
  const field = useRef({ isGone: false, refused: null as Refused | null }).current;
  const id = useId();
  const isTurnedOff = viewer.nickname !== null && viewer.shownNickname === null;
  const refused = lastRefused?.saved === viewer.nickname ? lastRefused : null;

  function tellIfGone(): void {
    if (field.isGone && field.refused && field.refused === lastRefused) tell(field.refused.reason);
  }
  // The press that leaves the field often closes it too, before or just after the answer.
  useLayoutEffect(
    () => () => {
      field.isGone = true;
      tellIfGone();
    },
    [],
  );

  async function save(nickname: string): Promise<void> {
    field.refused = await call("common/settings", { nickname }).then(
      () => null,
      (error: RefusedError) => ({ typed: nickname, reason: error.message, saved: viewer.nickname }),
    );
    lastRefused = field.refused;
    setTyped((latest) => (latest === nickname ? null : latest));
    tellIfGone();
  }

  return (
    <div class="setting">
      <label for={id}>{say.settings.nickname.button}</label>
      <input
        id={id}
        type="text"
        autocomplete="nickname"
        maxLength={longestTyped}
        placeholder={viewer.name}
        value={typed ?? refused?.typed ?? viewer.nickname ?? ""}
        aria-invalid={refused !== null}
        aria-describedby={`${id}-help`}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => save(currentTarget.value)}
      />
      <p id={`${id}-help`} class={refused ? "small problem" : "small"} aria-live="polite">
        {refused?.reason ?? (isTurnedOff ? say.settings.nickname.notShown : say.settings.nickname.label)}
      </p>
    </div>
  );
}
