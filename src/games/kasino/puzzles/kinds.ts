import type { Grade } from "../../puzzles.ts";
import { pointsIn } from "../cards.ts";
import type { CardPlay } from "../types.ts";
import type { SolvedLine } from "./solver.ts";

/**
 * With two cards in the hand.
 * - `capture`: the richest capture is the best.
 * - `point-cards`, `last-capture`, `majority`: what the best play gains over the richest capture.
 */
const ratings = { capture: 700, "point-cards": 950, "last-capture": 1100, majority: 1250 };
const ratingPerCard = 300;

export type PuzzleKind = keyof typeof ratings;

export interface KasinoGrade extends Grade<PuzzleKind> {
  readonly cards: number;
}

export function gradeOf(kind: PuzzleKind, cards: number): KasinoGrade {
  // More cards hardly hide a capture that stands out.
  return { kind, cards, rating: ratings[kind] + (cards - 2) * (kind === "capture" ? 100 : ratingPerCard) };
}

export const grades = [2, 3, 4].flatMap((cards) =>
  (Object.keys(ratings) as PuzzleKind[]).map((kind) => gradeOf(kind, cards)),
) as [KasinoGrade, ...KasinoGrade[]];

/** Whether only the one ending has the player capture last, with cards left on the table to show for it. */
export function gainsLastCapture(one: SolvedLine, other: SolvedLine): boolean {
  return one.capturesLast && !other.capturesLast && one.leftovers.length > 0;
}

/** What the best play teaches someone who would make the worse one. */
export function lessonOf(best: SolvedLine, worse: SolvedLine): PuzzleKind {
  if (pointsIn(best.pointCards) > pointsIn(worse.pointCards)) return "point-cards";
  return gainsLastCapture(best, worse) ? "last-capture" : "majority";
}

export function isSamePlay(one: CardPlay, other: CardPlay): boolean {
  return (
    one.play === other.play &&
    one.take.length === other.take.length &&
    one.take.every((card) => other.take.includes(card))
  );
}
