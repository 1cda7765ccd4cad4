import { present } from "../../../games/lists.ts";
import type { BoardView } from "../../../games/minesweeper/faces.ts";
import { type Cell, cellName, type Grid } from "../../../games/minesweeper/grid.ts";
import {
  type Headline,
  isBestOnOffer,
  type Note,
  type Offer,
  type Verdict,
} from "../../../games/minesweeper/review/notes.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { explanationText, patternText, reasonText } from "./explanation.ts";
import { cellList, chanceText } from "./wording.ts";

// A review's notes in words. The live board's page says the same, so nothing of Discord's is imported here.

const kinds = ["needless-guess", "forced-guess", "wrong-flag"] as const;

const noteEmoji: Readonly<Record<Note["kind"], string>> = {
  "needless-guess": "❓",
  "forced-guess": "🎲",
  "wrong-flag": "🚩",
};

const verdictEmoji = { better: "✅", same: "➖", worse: "❌" } as const;

export function emojiOf({ kind, hit }: Headline): string {
  return hit === null ? noteEmoji[kind] : "💥";
}

export function headlineOf(
  grid: Grid,
  { move, kind, cell }: Headline,
  { coach: { review } }: Sentences,
): string {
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

interface Tally {
  readonly notes: readonly Headline[];
  readonly movesLeftOut: number;
  readonly isCutShort: boolean;
}

export function tallyLines({ notes, movesLeftOut, isCutShort }: Tally, say: Sentences): string[] {
  const words = say.coach.review;
  const counts = kinds.flatMap((kind) => {
    const count = notes.filter((note) => note.kind === kind).length;
    return count > 0 ? [words.counts[kind](count)] : [];
  });
  const isClean = notes.length === 0 && movesLeftOut === 0 && !isCutShort;
  return present([
    isClean && `✅ ${words.clean}`,
    counts.length > 0 && `📝 ${say.format.list(counts)}`,
    movesLeftOut > 0 && `-# ${words.leftOut(movesLeftOut)}`,
    isCutShort && `-# ${words.cutShort}`,
  ]);
}

export function verdictText(grid: Grid, { cell, risk, comparison, isBest }: Verdict, say: Sentences): string {
  const words = say.coach.tryAgain;
  return present([
    verdictEmoji[comparison],
    words[comparison](cellName(grid, cell)),
    risk === 0 ? words.safe : words.risk(chanceText(risk, say)),
    risk > 0 && (isBest ? words.isBest : words.notBest),
  ]).join(" ");
}

/** The board as the player saw it, with a corner mark on `marked`. */
export function boardThen(board: BoardView, { faces }: Offer, marked: Cell | null): BoardView {
  return { ...board, faces, lastCell: marked, leftAs: null };
}
