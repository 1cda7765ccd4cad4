import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePage } from "../context.ts";
import { countdownText } from "./countdown-text.ts";

/** How long it is until a time on the server's clock. */
export function Countdown({ to, words }: { readonly to: number; words(left: string): string }): VNode {
  const { now } = usePage();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((to - now()) / 1000));
  return <span class="figures">{words(countdownText(seconds))}</span>;
}
