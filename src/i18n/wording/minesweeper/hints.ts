import { present } from "../../../games/lists.ts";
import { type Cell, cellName, type Grid } from "../../../games/minesweeper/grid.ts";
import type { Explanation } from "../../../games/minesweeper/solver/explain.ts";
import type { Hint } from "../../../games/minesweeper/solver/hint.ts";
import type { MinesweeperView } from "../../../games/minesweeper/view.ts";
import type { Sentences } from "../../index.ts";
import { cellList, chanceText } from "./board.ts";

// Why a cell is safe, for hints, reviews and puzzles alike.

function lastStepText(grid: Grid, safe: Explanation, say: Sentences): string {
  const words = say.coach.reasons;
  const { reason, pattern, deciding } = safe;
  const [cell = "", first = "", second = ""] = [safe.cell, ...deciding].map((it) => cellName(grid, it));
  const numbers = cellList(grid, deciding, say);
  const hasProvenMines = safe.mines.length > 0;
  switch (reason) {
    case "satisfied":
      return words.satisfied(cell, first);
    case "pair":
      return words.pair(cell, first, second, hasProvenMines);
    case "line":
      return words.line(cell, numbers, hasProvenMines);
    case "cases":
      return words.cases(cell, cellList(grid, safe.proof, say));
    case "lifted":
      return say.minesweeper.hint.lifted(cell);
    case "count":
      if (pattern === "counted-cases") return words.countedCases(cell);
      if (deciding.length === 0) return words.allFound(cell);
      return words.count(cell, numbers, deciding.length, hasProvenMines);
  }
}

/** What is already proven comes first, as the last step holds only for the mines that remain. */
export function reasonText(grid: Grid, safe: Explanation, say: Sentences): string {
  const words = say.coach.reasons;
  return present([
    safe.mines.length > 0 && words.provenMines(cellList(grid, safe.mines, say)),
    safe.cleared.length > 0 && words.provenSafe(cellList(grid, safe.cleared, say)),
    lastStepText(grid, safe, say),
  ]).join(" ");
}

/** `Pattern: 1-2-1, at A2, B2 and C2.` */
export function patternText(
  grid: Grid,
  { pattern, numbers }: Pick<Explanation, "pattern" | "numbers">,
  say: Sentences,
): string {
  return say.coach.pattern(
    say.coach.patterns[pattern].name,
    numbers.length > 0 ? cellList(grid, numbers, say) : null,
  );
}

function patternLine(grid: Grid, safe: Explanation, say: Sentences, withRule = true): string {
  if (safe.reason === "lifted") return "";
  const line = `\n-# 🧩 ${patternText(grid, safe, say)}`;
  return withRule ? `${line} ${say.coach.patterns[safe.pattern].rule}` : line;
}

/** The cell and its reason, and on a second line the pattern and its rule. */
export function explanationText(grid: Grid, safe: Explanation, say: Sentences): string {
  return reasonText(grid, safe, say) + patternLine(grid, safe, say);
}

function adviceText(grid: Grid, hint: Hint, say: Sentences): string {
  const words = say.minesweeper.hint;
  const cell = cellName(grid, hint.cell);
  if (hint.kind === "guess")
    return words[hint.exact ? "guess" : "estimate"](cell, chanceText(hint.probability, say));
  return reasonText(grid, hint, say);
}

/** Null where hints have no limit. */
export function hintsLeftText(
  { hintsLeft }: Pick<MinesweeperView, "hintsLeft">,
  say: Sentences,
): string | null {
  return hintsLeft === null ? null : say.coach.hints.left(hintsLeft);
}

export function hintText(
  grid: Grid,
  hint: Hint,
  lifted: readonly Cell[],
  say: Sentences,
  { withRule = true, hintsLeft = null }: { withRule?: boolean; hintsLeft?: number | null } = {},
): string {
  const words = say.minesweeper.hint;
  const sentences = present([
    adviceText(grid, hint, say),
    hint.wrongFlag !== null && words.wrongFlag(cellName(grid, hint.wrongFlag)),
    lifted.length > 0 && words.flagsLifted(cellList(grid, lifted, say), lifted.length),
    hintsLeftText({ hintsLeft }, say),
  ]).join(" ");
  return hint.kind === "safe" ? sentences + patternLine(grid, hint, say, withRule) : sentences;
}
