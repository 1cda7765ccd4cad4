import { present } from "../../../games/lists.ts";
import type { BoardView } from "../../../games/minesweeper/faces.ts";
import { type Cell, cellName, type Grid } from "../../../games/minesweeper/grid.ts";
import {
  dangerOf,
  isBestChoice,
  isUnopened,
  type Note,
  type NoteSummary,
  type RetryResult,
  type ScreenAnalysis,
} from "../../../games/minesweeper/review/notes.ts";
import type { Sentences } from "../../index.ts";
import { cellList, chanceText } from "./board.ts";
import { explanationText, patternText, reasonText } from "./hints.ts";

// A review's notes in words.

const kinds = ["needless-guess", "forced-guess", "wrong-flag"] as const;

const noteEmoji: Readonly<Record<Note["kind"], string>> = {
  "needless-guess": "❓",
  "forced-guess": "🎲",
  "wrong-flag": "🚩",
};

const verdictEmoji = { better: "✅", same: "➖", worse: "❌" } as const;

export function emojiOf({ kind, hit }: NoteSummary): string {
  return hit === null ? noteEmoji[kind] : "💥";
}

export function headlineOf(
  grid: Grid,
  { move, kind, cell }: NoteSummary,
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

function guessText(grid: Grid, offer: ScreenAnalysis | Note, say: Sentences): string {
  const words = say.coach.review;
  if (isUnopened(offer)) return words.unopened;
  const wasBest = "kind" in offer && offer.kind === "forced-guess" && isBestChoice(offer, dangerOf(offer));
  const best = wasBest
    ? words.wasBest
    : words.best(cellName(grid, offer.best.cell), chanceText(offer.best.risk, say));
  return `${offer.exact ? words.noSafeMove : words.noneFound} ${best}`;
}

/** What the screen offered, with the rule of its pattern on a second line. */
export function answerText(grid: Grid, offer: ScreenAnalysis, say: Sentences): string {
  const words = say.coach.review;
  if (!offer.safe) return guessText(grid, offer, say);
  return present([!offer.exact && words.estimates, explanationText(grid, offer.safe, say)]).join(" ");
}

export function shortAnswerText(grid: Grid, offer: ScreenAnalysis, say: Sentences): string {
  const { safe } = offer;
  if (!safe) return guessText(grid, offer, say);
  const { estimates, safeMove } = say.coach.review;
  const sentences = [
    safeMove,
    reasonText(grid, safe, say),
    safe.reason !== "lifted" && patternText(grid, safe, say),
  ];
  return present([!offer.exact && estimates, ...sentences]).join(" ");
}

interface Tally {
  readonly notes: readonly NoteSummary[];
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

export function verdictText(
  grid: Grid,
  { cell, risk, comparison, isBest }: RetryResult,
  say: Sentences,
): string {
  const words = say.coach.tryAgain;
  return present([
    verdictEmoji[comparison],
    words[comparison](cellName(grid, cell)),
    risk === 0 ? words.safe : words.risk(chanceText(risk, say)),
    risk > 0 && (isBest ? words.isBest : words.notBest),
  ]).join(" ");
}

/** The board as the player saw it, with a corner mark on `marked`. */
export function boardThen(board: BoardView, { faces }: ScreenAnalysis, marked: Cell | null): BoardView {
  return { ...board, faces, lastCell: marked, leftAs: null };
}
