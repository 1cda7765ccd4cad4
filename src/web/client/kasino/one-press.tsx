import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { usePreferences } from "./preferences.ts";

/** Under a player's first result, since few would look for it in the settings. */
export function OnePressOffer(): VNode | null {
  const words = usePage().say.kasino.onePress;
  const [preferences, change] = usePreferences();
  const [isAccepted, setAccepted] = useState(false);
  if (!preferences || (preferences.onePress && !isAccepted)) return null;
  function accept(): unknown {
    setAccepted(true);
    return change({ onePress: true });
  }
  return (
    <div class="stack">
      <p class="small" role="status">
        {preferences.onePress ? words.isOn : words.offer}
      </p>
      {!preferences.onePress && <Button onClick={accept}>{words.turnOn}</Button>}
    </div>
  );
}
