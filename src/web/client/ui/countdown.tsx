import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { usePage } from "../context.ts";

function clockText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** How long it is until a time on the server's clock. */
export function Countdown({ to, words }: { readonly to: number; words(left: string): string }): VNode {
  const { now } = usePage();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((to - now()) / 1000));
  return <span class="figures">{words(clockText(seconds))}</span>;
}
