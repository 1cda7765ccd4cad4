import { cellName, type Grid } from "../../../games/minesweeper/grid.ts";
import { isBestOnOffer, type Note, type Offer } from "../../../games/minesweeper/review/notes.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { present } from "../../ui/components.ts";
import { explanationText, patternText, reasonText } from "./explanation.ts";
import { cellList, chanceText } from "./wording.ts";

// A review's notes in words.

export const noteEmoji: Readonly<Record<Note["kind"], string>> = {
  "needless-guess": "❓",
  "forced-guess": "🎲",
  "wrong-flag": "🚩",
};

export function headlineOf(grid: Grid, { move, kind, cell }: Note, { coach: { review } }: Sentences): string {
  return review.headline(move, review.kinds[kind](cellName(grid, cell)));
}

/** What was played and what came of it, with nothing of what was better. */
export function moveText(grid: Grid, { kind, cell, risk, chord, hit }: Note, say: Sentences): string {
  const words = say.coach.review;
  const chance = chanceText(risk, say);
  if (kind === "wrong-flag") {
    const flag = risk === 0 ? words.flagOnSafe : words.flagGuessed(chance);
    return present([flag, hit !== null && words.flagHit(cellName(grid, hit))]).join(" ");
  }
  if (risk === 1) return words.provenMine(cellName(grid, cell));
  return present([
    words.risk(cellName(grid, cell), chance),
    chord && words.chord(cellName(grid, chord.number), cellList(grid, chord.flags, say)),
    hit !== null && words.hit,
  ]).join(" ");
}

function guessText(grid: Grid, offer: Offer | Note, say: Sentences): string {
  const words = say.coach.review;
  const wasBest = "kind" in offer && offer.kind === "forced-guess" && isBestOnOffer(offer, offer.risk);
  const best = wasBest
    ? words.wasBest
    : words.best(cellName(grid, offer.best.cell), chanceText(offer.best.risk, say));
  return `${offer.exact ? words.noSafeMove : words.noneFound} ${best}`;
}

/** What the screen offered, with the rule of its pattern on a second line. */
export function answerText(grid: Grid, offer: Offer, say: Sentences): string {
  const words = say.coach.review;
  if (!offer.safe) return guessText(grid, offer, say);
  return present([!offer.exact && words.estimates, explanationText(grid, offer.safe, say)]).join(" ");
}

export function shortAnswerText(grid: Grid, offer: Offer, say: Sentences): string {
  const { safe } = offer;
  if (!safe) return guessText(grid, offer, say);
  return `${say.coach.review.safeMove} ${reasonText(grid, safe, say)} ${patternText(grid, safe, say)}`;
}
