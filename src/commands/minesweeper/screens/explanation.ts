import { present } from "../../../games/lists.ts";
import { type Cell, cellName, type Grid } from "../../../games/minesweeper/grid.ts";
import type { Explanation } from "../../../games/minesweeper/solver/explain.ts";
import type { Hint } from "../../../games/minesweeper/solver/hint.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { cellList, chanceText } from "./wording.ts";

// Why a cell is safe, for hints, reviews and puzzles alike.

function lastStepText(grid: Grid, { cell, reason, proof }: Explanation, say: Sentences): string {
  const words = say.minesweeper.hint;
  const [name = "", first = "", second = ""] = [cell, ...proof.slice(0, 2)].map((it) => cellName(grid, it));
  if (reason === "line") return say.coach.line(name);
  if (reason === "cases") return words.cases(name, cellList(grid, proof, say));
  return words[reason](name, first, second);
}

export function reasonText(grid: Grid, safe: Explanation, say: Sentences): string {
  const hasMines = safe.mines.length > 0 && safe.reason !== "count";
  const mines = hasMines && say.minesweeper.hint.provenMines(cellList(grid, safe.mines, say));
  return present([lastStepText(grid, safe, say), mines]).join(" ");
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

function patternLine(
  grid: Grid,
  safe: Pick<Explanation, "pattern" | "numbers">,
  say: Sentences,
  withRule = true,
): string {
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
  const { reason } = hint;
  return reason === "lifted" ? words.lifted(cell) : reasonText(grid, { ...hint, reason }, say);
}

export function hintText(
  grid: Grid,
  hint: Hint,
  lifted: readonly Cell[],
  say: Sentences,
  { withRule = true } = {},
): string {
  const words = say.minesweeper.hint;
  const sentences = present([
    adviceText(grid, hint, say),
    hint.wrongFlag !== null && words.wrongFlag(cellName(grid, hint.wrongFlag)),
    lifted.length > 0 && words.flagsLifted(cellList(grid, lifted, say), lifted.length),
  ]).join(" ");
  return hint.kind === "safe" && hint.reason !== "lifted"
    ? sentences + patternLine(grid, hint, say, withRule)
    : sentences;
}
