import type { VNode } from "preact";
import type { ShownMatch } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { FocusedHeading } from "../ui/focused-heading.tsx";

/** A page can be open with nobody at it, so a player who was away is back only once they press. */
export function WelcomeBack({ match, onLeave }: { readonly match: ShownMatch; onLeave(): void }): VNode {
  const { say, ask } = usePage();
  const { away, callOff } = say.invitations;
  return (
    <section class="card stack">
      <FocusedHeading>{away.welcome}</FocusedHeading>
      <p>{away.welcomeText}</p>
      <div class="buttons">
        <Button kind="primary" onClick={() => ask("kasino/back", { id: match.id })}>
          {away.back}
        </Button>
        <Button onClick={onLeave}>{callOff.label}</Button>
      </div>
    </section>
  );
}
