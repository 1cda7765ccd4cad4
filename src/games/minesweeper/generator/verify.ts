import { Face } from "../faces.ts";
import { type Cell, cellCount, neighbours } from "../grid.ts";
import type { Size } from "../sizes.ts";
import { analyze, safeCellsOf } from "../solver/probabilities.ts";
import { type BitRows, cellsOf, spotOf } from "./bit-rows.ts";
import { Sweep } from "./sweep.ts";

/** Whether logic clears a layout: the quick deductions, and the full solver wherever they stick. */
export function isSolvable(size: Size, mines: BitRows, start: Cell, outOfTime: () => boolean): boolean {
  const sweep = new Sweep(size, mines);
  sweep.begin(spotOf(size, start));
  while (!sweep.advance()) {
    if (outOfTime()) return false;
    const analysis = analyze({ ...size, faces: facesOf(size, mines, sweep.open) });
    const safeCells = analysis ? safeCellsOf(analysis) : [];
    if (safeCells.length === 0) return false;
    for (const cell of safeCells) sweep.decideSpot(spotOf(size, cell));
  }
  return true;
}

function facesOf(size: Size, mines: BitRows, open: BitRows): string {
  const counts = new Array<number>(cellCount(size)).fill(0);
  for (const mine of cellsOf(size, mines)) {
    for (const cell of neighbours(size, mine)) counts[cell] = (counts[cell] ?? 0) + 1;
  }
  const faces = new Array<string>(cellCount(size)).fill(Face.covered);
  for (const cell of cellsOf(size, open)) faces[cell] = String(counts[cell] || Face.empty);
  return faces.join("");
}
