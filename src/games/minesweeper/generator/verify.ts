import { Face } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { numbersOf } from "../layout.ts";
import type { Size } from "../sizes.ts";
import { analyze, safeCellsOf } from "../solver/probabilities.ts";
import { type BitRows, cellsOf, spotOf } from "./bit-rows.ts";
import { Sweep } from "./sweep.ts";

/** Whether logic clears a layout: the quick deductions, and the full solver wherever they stick. */
export function isSolvable(size: Size, mines: BitRows, start: Cell, outOfTime: () => boolean): boolean {
  const numbers = numbersOf(size, cellsOf(size, mines));
  const sweep = new Sweep(size, mines);
  sweep.begin(spotOf(size, start));
  while (!sweep.advance()) {
    if (outOfTime()) return false;
    const analysis = analyze({ ...size, faces: facesOf(numbers, cellsOf(size, sweep.open)) });
    const safeCells = analysis ? safeCellsOf(analysis) : [];
    if (safeCells.length === 0) return false;
    for (const cell of safeCells) sweep.decideSpot(spotOf(size, cell));
  }
  return true;
}

function facesOf(numbers: readonly number[], open: readonly Cell[]): string {
  const faces = numbers.map((): string => Face.covered);
  for (const cell of open) faces[cell] = String(numbers[cell] || Face.empty);
  return faces.join("");
}
