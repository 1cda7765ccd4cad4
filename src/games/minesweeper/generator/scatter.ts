import type { Random } from "../../random.ts";
import { type Cell, cellCount, neighbours } from "../grid.ts";
import type { Size } from "../sizes.ts";
import { type BitRows, emptyRows, fullRows, has, spotAt, spotOf, toggle } from "./bit-rows.ts";

/** Whether the mines fit outside the start's 3×3, so that it can be an empty cell. */
export function canStartEmpty(size: Size, start: Cell): boolean {
  return size.mines < cellCount(size) - neighbours(size, start).length;
}

export function cellsForMines(size: Size, start: Cell): BitRows {
  const allowed = fullRows(size);
  const kept = canStartEmpty(size, start) ? [start, ...neighbours(size, start)] : [start];
  for (const cell of kept) toggle(allowed, spotOf(size, cell));
  return allowed;
}

/** Every layout within `allowed` is equally likely. */
export function scatter(size: Size, allowed: BitRows, random: Random): BitRows {
  const mines = emptyRows(size);
  for (let left = size.mines; left > 0; ) {
    const spot = spotAt(1 + random.below(size.height), 1 + random.below(size.width));
    if (!has(allowed, spot) || has(mines, spot)) continue;
    toggle(mines, spot);
    left--;
  }
  return mines;
}
