import { seededRandom } from "../../random.ts";
import type { Cell } from "../grid.ts";
import type { BoardKind, Size } from "../sizes.ts";
import { cellsOf, spotOf } from "./bit-rows.ts";
import { Repair } from "./repair.ts";
import { canStartEmpty, cellsForMines, scatter } from "./scatter.ts";
import { isSolvable } from "./verify.ts";

export interface LayoutRequest {
  readonly size: Size;
  readonly start: Cell;
  readonly kind: BoardKind;
  readonly seed: string;
}

export interface GeneratedLayout {
  /** In reading order. */
  readonly mines: Cell[];
  /** Whether logic alone is proven to clear the board from the start. */
  readonly noGuess: boolean;
}

/** Work is counted rather than timed, so that a seed gives the same board on any machine. */
const mostSteps = 20_000;
const stepsBetweenClockReadings = 256;

/** The start is safe, and empty if the mines fit outside its 3×3. */
export function generateLayout(
  { size, start, kind, seed }: LayoutRequest,
  outOfTime: () => boolean,
): GeneratedLayout {
  const random = seededRandom(seed);
  const allowed = cellsForMines(size, start);
  if (kind === "no-guess" && canStartEmpty(size, start)) {
    const mines = scatter(size, allowed, random);
    const repair = new Repair(size, mines, allowed, spotOf(size, start), random);
    for (let step = 1; step <= mostSteps; step++) {
      if (repair.step()) return { mines: cellsOf(size, mines), noGuess: true };
      if (step % stepsBetweenClockReadings === 0 && outOfTime()) break;
    }
  }
  const mines = scatter(size, allowed, random);
  return { mines: cellsOf(size, mines), noGuess: isSolvable(size, mines, start, outOfTime) };
}
