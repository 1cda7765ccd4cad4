import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Grid } from "../../../games/minesweeper/grid.ts";
import { longestSide } from "../../../games/minesweeper/sizes.ts";
import { clamp } from "../../../games/numbers.ts";
import { usePage } from "../context.ts";

const lines = Array.from(
  { length: longestSide - 1 },
  (_, index) => `M${index + 1} 0V${longestSide}M0 ${index + 1}H${longestSide}`,
).join("");

function gridUnder({ currentTarget, clientX, clientY }: PointerEvent): Grid {
  const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
  const side = (share: number): number => clamp(Math.ceil(share * longestSide), 1, longestSide);
  const grid = { width: side((clientX - x) / width), height: side((clientY - y) / height) };
  // One cell has no room for both a mine and a move.
  return grid.width * grid.height === 1 ? { width: 2, height: 1 } : grid;
}

/** A size is picked by pointing at its far corner. The fields beside it do the same for a keyboard. */
export function SizePicker({ size, onPick }: { readonly size: Grid; onPick(size: Grid): void }): VNode {
  const { say } = usePage();
  const [pointed, setPointed] = useState<Grid | null>(null);
  const { width, height } = pointed ?? size;
  return (
    <svg
      class="size-picker"
      viewBox={`0 0 ${longestSide} ${longestSide}`}
      role="img"
      aria-label={say.minesweeperPage.setup.picker(`${size.width}×${size.height}`)}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setPointed(gridUnder(event));
      }}
      onPointerMove={(event) => setPointed(gridUnder(event))}
      onPointerUp={(event) => event.button === 0 && onPick(gridUnder(event))}
      onPointerLeave={() => setPointed(null)}
    >
      <rect class="rest" width={longestSide} height={longestSide} />
      {pointed && <rect class="pointed" width={width} height={height} />}
      <rect class="chosen" width={Math.max(0, size.width)} height={Math.max(0, size.height)} />
      <path class="lines" d={lines} />
      <rect class="edge" width={Math.max(0, width)} height={Math.max(0, height)} />
      <g transform={`translate(${clamp(width + 0.4, 0.4, 22.4)} ${clamp(height + 0.4, 0.4, 27)})`}>
        <rect class="tag" width="7.2" height="2.6" rx="0.6" />
        <text x="3.6" y="1.85">
          {width} × {height}
        </text>
      </g>
    </svg>
  );
}
