import type { Position } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { type Analysis, analyze, safeCellsOf } from "./probabilities.ts";

export interface LossReview extends Analysis {
  /** The cells that were provably safe. With none in an exact review, the player had to guess. */
  readonly safeCells: Cell[];
}

/** Judges the position as it stood before the fatal move. */
export function reviewLoss(position: Position): LossReview {
  const analysis = analyze(position);
  if (analysis === null) throw new Error("No layout fits the position to review");
  return { ...analysis, safeCells: safeCellsOf(analysis) };
}
