import type { Seat } from "../../contract.ts";
import { Face, numberOn } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { type Explanation, explain, explainEasiest, riskOf, type Solved } from "../solver/explain.ts";
import { liftedHint, safestGuess, sameOdds } from "../solver/hint.ts";

/** What a player could work out from one screen. */
export interface ScreenAnalysis {
  /** The screen, with the player's flags. */
  readonly faces: string;
  /** The safest cell, and its chance of a mine. */
  readonly best: { readonly cell: Cell; readonly risk: number };
  /** Why that cell was safe, if it could be proved. */
  readonly safe: Explanation | null;
  /** Each cell's chance of a mine; null for an open one. */
  readonly odds: readonly (number | null)[];
  /** False if the odds are estimates, which may also have missed a safe cell. */
  readonly exact: boolean;
}

export interface Note extends ScreenAnalysis {
  /** The move's number, from 1. A typed batch is one move. */
  readonly move: number;
  readonly seat: Seat;
  readonly kind: "needless-guess" | "forced-guess" | "wrong-flag";
  /** The cell that was opened or flagged. Of those that a chord opened, the riskiest. */
  readonly cell: Cell;
  /** Its chance of a mine on that screen. */
  readonly risk: number;
  /** For a guess that a chord made: its number, the flags that it trusted without proof, and the chance that one was wrong. */
  readonly chord: { readonly number: Cell; readonly flags: readonly Cell[]; readonly risk: number } | null;
  /** The mine that this set off: the cell itself, or one that a chord opened beside the wrong flag. */
  readonly hit: Cell | null;
}

/** The fields that a list of notes shows. */
export type NoteSummary = Pick<Note, "move" | "seat" | "kind" | "cell" | "hit">;

/** The analysis explains `safeCell`, or else the safe cell that was easiest to see. */
export function analysisOf(solved: Solved, safeCell?: Cell): ScreenAnalysis {
  const { position, odds } = solved;
  const safe = safeCell === undefined ? explainEasiest(solved) : explain(solved, safeCell);
  const isFlagged = (cell: Cell): boolean => position.faces[cell] === Face.flag;
  const guess = safe ? { cell: safe.cell, probability: 0 } : safestGuess(odds, isFlagged);
  return {
    faces: position.faces,
    best: { cell: guess.cell, risk: guess.probability },
    safe,
    odds: Array.from(position.faces, (_, cell) => riskOf(solved, cell)),
    exact: odds.exact,
  };
}

/** Marks as safe the cells from which hints removed wrong flags, since the player knows that too. */
export function withLifted(analysis: ScreenAnalysis, lifted: readonly Cell[] = []): ScreenAnalysis {
  const covered = lifted.filter((cell) => numberOn(analysis.faces[cell]) === null);
  const [cell] = covered;
  if (cell === undefined) return analysis;
  const odds = analysis.odds.map((risk, it) => (covered.includes(it) ? 0 : risk));
  return analysis.safe
    ? { ...analysis, odds }
    : { ...analysis, odds, safe: liftedHint(cell), best: { cell, risk: 0 } };
}

/** The chance, as it looked then, that the move was a mistake. */
export function dangerOf({ kind, risk, chord }: Note): number {
  return kind === "wrong-flag" ? 1 - risk : (chord?.risk ?? risk);
}

/** Whether no cell is open yet. The first open is always safe, whatever the odds say. */
export function isUnopened({ faces }: ScreenAnalysis): boolean {
  return /^[#F?]*$/.test(faces);
}

export function isBestChoice({ best }: ScreenAnalysis, risk: number): boolean {
  return risk === 0 || (best.risk > 0 && risk - best.risk < sameOdds);
}

/** The result of trying another cell in a note's position. */
export interface RetryResult {
  readonly cell: Cell;
  readonly risk: number;
  /** Compared with the move that was played. */
  readonly comparison: "better" | "same" | "worse";
  readonly isBest: boolean;
}

/** Judges opening a cell instead, by that screen alone. Null if the cell was not covered. */
export function judgeRetry(note: Note, cell: Cell): RetryResult | null {
  const odds = note.odds[cell] ?? null;
  if (odds === null) return null;
  const risk = isUnopened(note) ? 0 : odds;
  const isBest = isBestChoice(note, risk);
  // The flag opened nothing, so a needless risk is no improvement on it.
  if (note.kind === "wrong-flag" && !isBest) return { cell, risk, comparison: "worse", isBest };
  const gain = dangerOf(note) - risk;
  const isSame = Math.abs(gain) < sameOdds && risk > 0;
  const comparison = isSame ? "same" : gain >= 0 ? "better" : "worse";
  return { cell, risk, comparison, isBest };
}
