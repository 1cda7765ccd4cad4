import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MinesweeperView } from "../../../games/minesweeper/view.ts";
import { usePage } from "../context.ts";

/** The server's time, in tenths. At the end it shows the time that was stored. */
export function Clock({ view: { startedAt, result } }: { readonly view: MinesweeperView }): VNode {
  const { say, now } = usePage();
  const [ticks, setTicks] = useState(0);
  const isRunning = startedAt !== null && result === null;
  const elapsed = isRunning ? Math.max(0, now() - startedAt) : (result?.durationMs ?? 0);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(() => setTicks(ticks + 1), 101 - (Math.max(0, now() - startedAt) % 100));
    return () => clearTimeout(timer);
  }, [startedAt, isRunning, ticks]);
  return (
    <span role="timer" aria-label={say.minesweeper.result.time}>
      {result?.timeInDoubt ? "–" : say.format.duration(elapsed)}
    </span>
  );
}
