import type { VNode } from "preact";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";

/** A guest is nothing but their session, so signing out erases them. */
export function GuestAccount(): VNode {
  const { say, viewer, signOut, confirm } = usePage();
  const { playingAs, forget, forgetQuestion, forgetCost } = say.guests;
  const ask = (): void =>
    confirm({ title: forgetQuestion, text: forgetCost, yes: forget, onYes: () => signOut?.() });
  return (
    <div class="account">
      <p>{playingAs(viewer.name)}</p>
      <Button onClick={ask}>{forget}</Button>
    </div>
  );
}
