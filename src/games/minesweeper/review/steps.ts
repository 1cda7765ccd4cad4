import { type BoardView, Face } from "../faces.ts";
import { type Cell, cellCount } from "../grid.ts";
import type { Size } from "../sizes.ts";

/** One screen of a game, as what changed since the screen before. */
export interface ReplayStep {
  readonly lastCell: Cell | null;
  readonly changes: readonly (readonly [cell: Cell, face: string])[];
}

/** The first step starts from a covered board, and the last leaves it as its player did. */
export function stepsBetween(boards: readonly BoardView[]): ReplayStep[] {
  let before = "";
  return boards.map(({ faces, leftAs, lastCell }) => {
    const after = leftAs ?? faces;
    const changes = [...[...after].entries()].filter(
      ([cell, face]) => face !== (before[cell] ?? Face.covered),
    );
    before = after;
    return { lastCell, changes };
  });
}

export function boardAfter(size: Size, steps: readonly ReplayStep[]): BoardView {
  const faces = Array<string>(cellCount(size)).fill(Face.covered);
  for (const { changes } of steps) for (const [cell, face] of changes) faces[cell] = face;
  return { ...size, faces: faces.join(""), lastCell: steps.at(-1)?.lastCell ?? null, leftAs: null };
}
