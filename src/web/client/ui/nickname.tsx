import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { RefusedError } from "../connection.ts";
import { usePage } from "../context.ts";

/** Far over what is taken, so that a long one is refused in words and not cut short. */
const longestTyped = 300;

/** Saved when the player leaves the field. */
export function Nickname(): VNode {
  const { say, viewer, call } = usePage();
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const id = useId();
  const isTurnedOff = viewer.nickname !== null && viewer.shownNickname === null;

  function save(nickname: string): void {
    call("common/settings", { nickname }).then(
      () => {
        setTyped((latest) => (latest === nickname ? null : latest));
        setProblem(null);
      },
      (error: RefusedError) => setProblem(error.message),
    );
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
        value={typed ?? viewer.nickname ?? ""}
        aria-invalid={problem !== null}
        aria-describedby={`${id}-help`}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => save(currentTarget.value)}
      />
      <p id={`${id}-help`} class={problem ? "small problem" : "small"} aria-live="polite">
        {problem ?? (isTurnedOff ? say.settings.nickname.notShown : say.settings.nickname.label)}
      </p>
    </div>
  );
}
