import type { Random } from "../../random.ts";
import { type Cell, type Grid, pointOf } from "../grid.ts";

/**
 * A set of cells as one 32-bit word for each row. A side has at most 30 cells, so rows and bits are
 * counted from 1, and the empty border around them spares every check for an edge.
 */
export type BitRows = Int32Array;

/** A cell of BitRows: its row times 32, plus its bit. */
export type Spot = number;

const wordBits = 32;

export function emptyRows(grid: Grid): BitRows {
  return new Int32Array(grid.height + 2);
}

export function fullRows(grid: Grid): BitRows {
  return emptyRows(grid).fill(span(grid.width), 1, -1);
}

/** The bits from 1 to `length`. */
export function span(length: number): number {
  return ((1 << length) - 1) << 1;
}

export function spotAt(row: number, bit: number): Spot {
  return row * wordBits + bit;
}

export function spotOf(grid: Grid, cell: Cell): Spot {
  const { column, row } = pointOf(grid, cell);
  return spotAt(row + 1, column + 1);
}

export function rowOf(spot: Spot): number {
  return spot >> 5;
}

export function maskOf(spot: Spot): number {
  return 1 << (spot % wordBits);
}

export function has(rows: BitRows, spot: Spot): boolean {
  return (word(rows, rowOf(spot)) & maskOf(spot)) !== 0;
}

export function toggle(rows: BitRows, spot: Spot): void {
  rows[rowOf(spot)] = word(rows, rowOf(spot)) ^ maskOf(spot);
}

export function word(rows: BitRows, row: number): number {
  return rows[row] ?? 0;
}

/** The bits, and those on either side of them. */
export function widened(bits: number): number {
  return bits | (bits << 1) | (bits >>> 1);
}

/** The cells of a row that are in the set or next to it. */
export function near(rows: BitRows, row: number): number {
  return widened(word(rows, row - 1) | word(rows, row) | word(rows, row + 1));
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function sizeOf(rows: BitRows): number {
  let size = 0;
  for (let row = 1; row < rows.length; row++) size += bitCount(word(rows, row));
  return size;
}

/** In reading order. */
export function cellsOf(grid: Grid, rows: BitRows): Cell[] {
  const cells: Cell[] = [];
  for (let row = 1; row <= grid.height; row++) {
    for (let bits = word(rows, row); bits !== 0; bits &= bits - 1) {
      cells.push((row - 1) * grid.width + lowestBit(bits) - 1);
    }
  }
  return cells;
}

/** Null if the set is empty. */
export function randomSpot(rows: BitRows, random: Random): Spot | null {
  let skip = random.below(sizeOf(rows));
  for (let row = 1; row < rows.length; row++) {
    let bits = word(rows, row);
    const count = bitCount(bits);
    if (skip < count) {
      for (; skip > 0; skip--) bits &= bits - 1;
      return spotAt(row, lowestBit(bits));
    }
    skip -= count;
  }
  return null;
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
