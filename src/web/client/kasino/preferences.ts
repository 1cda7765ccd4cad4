import { useEffect, useState } from "preact/hooks";
import type { KasinoAnswers, KasinoCalls } from "../../protocol/kasino.ts";
import { usePage } from "../context.ts";

type Preferences = KasinoAnswers["settings"];
type Change = (change: KasinoCalls["kasino/settings"]["input"]) => Promise<void>;

let latest: Preferences | undefined;
const listeners = new Set<(preferences: Preferences) => void>();

/** The player's Kasino settings. A change in the dialog reaches the table behind it. */
export function usePreferences(): [Preferences | undefined, Change] {
  const { ask } = usePage();
  const [preferences, setPreferences] = useState(latest);
  const change: Change = async (asked) => {
    const saved = await ask("kasino/settings", asked);
    if (!saved) return;
    latest = saved;
    for (const listener of listeners) listener(saved);
  };
  useEffect(() => {
    const read = (): unknown => document.hidden || change({});
    listeners.add(setPreferences);
    change({});
    // They may have been changed in chat meanwhile.
    document.addEventListener("visibilitychange", read);
    return () => {
      listeners.delete(setPreferences);
      document.removeEventListener("visibilitychange", read);
    };
  }, []);
  return [preferences, change];
}
