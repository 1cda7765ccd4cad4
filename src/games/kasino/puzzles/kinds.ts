import type { Grade } from "../../puzzles.ts";
import { pointsIn } from "../cards.ts";
import type { CardPlay } from "../types.ts";
import type { Ending } from "./solver.ts";

/**
 * With two cards in the hand.
 * - `capture`: the richest capture is the best.
 * - `point-cards`, `last-capture`, `majority`: what the best play gains over the richest capture.
 */
const ratings = { capture: 700, "point-cards": 950, "last-capture": 1100, majority: 1250 };
const ratingPerCard = 300;

export type Kind = keyof typeof ratings;

export interface KasinoGrade extends Grade<Kind> {
  readonly cards: number;
}

export function gradeOf(kind: Kind, cards: number): KasinoGrade {
  // More cards hardly hide a capture that stands out.
  return { kind, cards, rating: ratings[kind] + (cards - 2) * (kind === "capture" ? 100 : ratingPerCard) };
}

export const grades = [2, 3, 4].flatMap((cards) =>
  (Object.keys(ratings) as Kind[]).map((kind) => gradeOf(kind, cards)),
) as [KasinoGrade, ...KasinoGrade[]];

/** What the best play teaches someone who would make the worse one. */
export function lessonOf(best: Ending, worse: Ending): Kind {
  if (pointsIn(best.pointCards) > pointsIn(worse.pointCards)) return "point-cards";
  return best.leftovers.length > 0 && worse.leftovers.length === 0 ? "last-capture" : "majority";
}

export function isSamePlay(one: CardPlay, other: CardPlay): boolean {
  return (
    one.play === other.play &&
    one.take.length === other.take.length &&
    one.take.every((card) => other.take.includes(card))
  );
}
