import { present } from "../../../games/lists.ts";
import type { Skip } from "../../../games/minesweeper/actions.ts";
import { type Cell, cellName, type Grid } from "../../../games/minesweeper/grid.ts";
import type { Rules } from "../../../games/minesweeper/rules.ts";
import { presetOf, type Size } from "../../../games/minesweeper/sizes.ts";
import { clamp } from "../../../games/numbers.ts";
import { dot } from "../../formats.ts";
import type { Sentences } from "../../index.ts";

const mostCellsNamed = 6;
const mostSkipsExplained = 3;

/** `Medium 16×16` */
export function sizeTitle(size: Size, say: Sentences): string {
  const preset = presetOf(size);
  return present([preset && say.minesweeper.sizes[preset], `${size.width}×${size.height}`]).join(" ");
}

/** A brief one leaves out the default controls. */
export function rulesLine(rules: Rules, say: Sentences, isBrief = false): string {
  const { kinds, controls, flagRules } = say.minesweeper;
  const flags = rules.flags === "adjacent" && flagRules.adjacent;
  const scheme = !(isBrief && rules.controls === "classic") && controls[rules.controls];
  return present([sizeTitle(rules.size, say), kinds[rules.kind], scheme, flags]).join(dot);
}

/** `1 min 30 s` */
export function limitText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return present([minutes > 0 && `${minutes} min`, seconds % 60 > 0 && `${seconds % 60} s`]).join(" ");
}

export function cellList(grid: Grid, cells: readonly Cell[], say: Sentences): string {
  const names = cells.slice(0, mostCellsNamed).map((cell) => cellName(grid, cell));
  const others = cells.length - names.length;
  return say.format.list(others > 0 ? [...names, say.minesweeper.moreCells(others)] : names);
}

function skipText(grid: Grid, { cell, reason }: Skip, say: Sentences): string {
  return say.minesweeper.skips[reason](cellName(grid, cell));
}

export function skipsText(grid: Grid, skips: readonly Skip[], say: Sentences): string {
  if (skips[0] && skips.length === 1) return skipText(grid, skips[0], say);
  const { skipped, moreSkipped } = say.minesweeper.notices;
  const explained = skips.slice(0, mostSkipsExplained).map((skip) => skipText(grid, skip, say));
  const others = skips.slice(mostSkipsExplained).map(({ cell }) => cell);
  return present([
    skipped(explained.join(" ")),
    others.length > 0 && moreSkipped(cellList(grid, others, say)),
  ]).join(" ");
}

/** Rounding never turns a risk into a certainty. */
export function chanceText(chance: number, say: Sentences): string {
  const isExtreme = (chance > 0 && chance < 0.01) || (chance > 0.99 && chance < 1);
  return isExtreme ? say.format.percent(clamp(chance, 0.001, 0.999), 1) : say.format.percent(chance);
}
