import type { Seat } from "../../contract.ts";
import { Face } from "../faces.ts";
import type { Cell } from "../grid.ts";
import { type Explanation, explain, explainEasiest, riskOf, type Solved } from "../solver/explain.ts";
import { safestGuess, sameOdds } from "../solver/hint.ts";

/** The best that a screen offered. */
export interface Offer {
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

export interface Note extends Offer {
  /** Counted from 1. A typed batch is one move. */
  readonly move: number;
  readonly seat: Seat;
  readonly kind: "needless-guess" | "forced-guess" | "wrong-flag";
  /** The cell that was opened or flagged. Of those that a chord opened, the riskiest. */
  readonly cell: Cell;
  /** Its chance of a mine on that screen. */
  readonly risk: number;
  /** For a guess that a chord made: its number, and the flags that it trusted without proof. */
  readonly chord: { readonly number: Cell; readonly flags: readonly Cell[] } | null;
  /** The mine that this set off: the cell itself, or one that a chord opened beside the wrong flag. */
  readonly hit: Cell | null;
}

/** What a list of notes needs of each. */
export type Headline = Pick<Note, "move" | "seat" | "kind" | "cell" | "hit">;

/** It explains `safeCell`, or else the safe cell that was easiest to see. */
export function offerOf(solved: Solved, safeCell?: Cell): Offer {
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

/** The chance, as it looked then, that the move was a mistake. */
function dangerOf({ kind, risk }: Note): number {
  return kind === "wrong-flag" ? 1 - risk : risk;
}

export function isBestOnOffer({ best }: Offer, risk: number): boolean {
  return risk === 0 || (best.risk > 0 && risk - best.risk < sameOdds);
}

/** A second try at a note's position. */
export interface Verdict {
  readonly cell: Cell;
  readonly risk: number;
  /** Beside the move that was played. */
  readonly comparison: "better" | "same" | "worse";
  readonly isBest: boolean;
}

/** Judges opening a cell instead, by that screen alone. Null if the cell was not covered. */
export function judgeTry(note: Note, cell: Cell): Verdict | null {
  const risk = note.odds[cell] ?? null;
  if (risk === null) return null;
  const isBest = isBestOnOffer(note, risk);
  // The flag opened nothing, so a needless risk is no improvement on it.
  if (note.kind === "wrong-flag" && !isBest) return { cell, risk, comparison: "worse", isBest };
  const gain = dangerOf(note) - risk;
  const isSame = Math.abs(gain) < sameOdds && risk > 0;
  const comparison = isSame ? "same" : gain >= 0 ? "better" : "worse";
  return { cell, risk, comparison, isBest };
}
