import { z } from "zod";
import type { Cell } from "./grid.ts";

// The order in which a board was uncovered, by which a copied game is recognised. Flags and moves that
// uncover nothing are left out, so that adding some does not disguise a copy.

/** Trails are compared in runs of this many moves. Stored trails and fingerprints depend on it. */
export const runLength = 6;

export const trailSchema = z.object({
  /** The cell of each move that uncovered something, as two digits in base 36, since every save writes it. */
  cells: z.string(),
  /** For each whole run, the milliseconds from the board's start to the run's last move. */
  times: z.array(z.number()),
});

export type Trail = z.infer<typeof trailSchema>;

export const emptyTrail: Trail = { cells: "", times: [] };

export function extendTrail(trail: Trail, cell: Cell, elapsedMs: number): Trail {
  const cells = trail.cells + cell.toString(36).padStart(2, "0");
  return { cells, times: cells.length % (2 * runLength) === 0 ? [...trail.times, elapsedMs] : trail.times };
}

export function cellsOfTrail({ cells }: Trail): Cell[] {
  return (cells.match(/../g) ?? []).map((digits) => Number.parseInt(digits, 36));
}
