import type { Grid } from "../grid.ts";
import {
  type BitRows,
  emptyRows,
  lowestBit,
  maskOf,
  near,
  rowOf,
  type Spot,
  span,
  toggle,
  widened,
  word,
} from "./bit-rows.ts";

/**
 * Plays a known layout by the deductions that take one or two numbers. It never counts, since
 * knowing the layout tells at once whether a player's counting would come out:
 *
 * - One number decides its hidden neighbours exactly when they are all mines or all safe.
 * - Two numbers decide the hidden cells that they do not share exactly when one's are all mines and
 *   the other's all safe.
 *
 * Neither condition looks at a cell that stays hidden. So hidden cells can be changed at any time,
 * and every deduction made before still holds.
 */
export class Sweep {
  readonly open: BitRows;
  readonly hiddenMines: BitRows;
  readonly hiddenSafe: BitRows;
  // Here and in `Repair`, `#` members would make generating measurably slower.
  private readonly grid: Grid;
  private readonly mines: BitRows;
  /** The cells that were decided or changed since numbers were last compared. */
  private readonly changed: BitRows;
  private readonly toCompare: BitRows;
  /** A bit for each row in which a single number may have something new to decide. */
  private staleRows = 0;

  constructor(grid: Grid, mines: BitRows) {
    this.grid = grid;
    this.mines = mines;
    this.open = emptyRows(grid);
    this.hiddenMines = emptyRows(grid);
    this.hiddenSafe = emptyRows(grid);
    this.changed = emptyRows(grid);
    this.toCompare = emptyRows(grid);
  }

  /** Covers the board, and opens one safe cell. */
  begin(start: Spot): void {
    this.open.fill(0);
    this.hiddenMines.set(this.mines);
    for (let row = 1; row <= this.grid.height; row++) {
      this.hiddenSafe[row] = span(this.grid.width) & ~word(this.mines, row);
    }
    this.decideSpot(start);
  }

  /** Deduces all that it can, and tells whether every safe cell is then open. */
  advance(): boolean {
    do {
      this.useSingleNumbers();
      this.usePairs();
    } while (this.staleRows !== 0);
    for (let row = 1; row <= this.grid.height; row++) if (this.hiddenSafe[row] !== 0) return false;
    return true;
  }

  decideSpot(spot: Spot): void {
    this.decide(rowOf(spot), maskOf(spot));
  }

  /** Lays or removes a mine in a hidden cell. */
  flipHidden(spot: Spot): void {
    toggle(this.mines, spot);
    toggle(this.hiddenMines, spot);
    toggle(this.hiddenSafe, spot);
    this.noteChange(rowOf(spot), maskOf(spot));
  }

  private useSingleNumbers(): void {
    while (this.staleRows !== 0) {
      const row = lowestBit(this.staleRows);
      this.staleRows ^= 1 << row;
      const undecided = near(this.hiddenMines, row) & near(this.hiddenSafe, row);
      const reach = widened(word(this.open, row) & ~undecided);
      this.decide(row - 1, reach);
      this.decide(row, reach);
      this.decide(row + 1, reach);
    }
  }

  private usePairs(): void {
    const { height } = this.grid;
    for (let row = 1; row <= height; row++) this.toCompare[row] = near(this.changed, row);
    this.changed.fill(0);
    for (let row = 1; row <= height; row++) {
      if (this.toCompare[row] === 0) continue;
      for (let bits = word(this.toCompare, row) & this.undecidedNumbers(row); bits !== 0; bits &= bits - 1) {
        this.compare(row, bits & -bits, this.hiddenMines, this.hiddenSafe);
        this.compare(row, bits & -bits, this.hiddenSafe, this.hiddenMines);
      }
    }
  }

  private undecidedNumbers(row: number): number {
    return word(this.open, row) & near(this.hiddenMines, row) & near(this.hiddenSafe, row);
  }

  /**
   * Compares a number, given as its bit in the row, with each partner that touches all of its `shared` cells.
   * Its own cells are then all `opposite`, and the two decide if none of the partner's own is.
   */
  private compare(row: number, number: number, shared: BitRows, opposite: BitRows): void {
    const reach = widened(number);
    const above = word(shared, row - 1) & reach;
    const level = word(shared, row) & reach;
    const below = word(shared, row + 1) & reach;
    const columns = above | level | below;
    if (columns === 0) return;
    const partnerColumns = widened(columns & -columns) & widened(1 << (31 - Math.clz32(columns)));
    const firstRow = Math.max(1, below ? row : level ? row - 1 : row - 2);
    const lastRow = Math.min(this.grid.height, above ? row : level ? row + 1 : row + 2);
    for (let other = firstRow; other <= lastRow; other++) {
      let partners = word(this.open, other) & partnerColumns & (other === row ? ~number : -1);
      for (; partners !== 0; partners &= partners - 1) {
        const partner = partners & -partners;
        if (hasOwn(opposite, other, partner, row, number)) continue;
        this.decideOwn(other, partner, row, number);
        this.decideOwn(row, number, other, partner);
      }
    }
  }

  private decideOwn(row: number, number: number, otherRow: number, other: number): void {
    for (let at = row - 1; at <= row + 1; at++) this.decide(at, ownReach(at, number, otherRow, other));
  }

  /** Opens the safe cells among `bits`, and marks the mines. */
  private decide(row: number, bits: number): void {
    const safe = word(this.hiddenSafe, row) & bits;
    const mines = word(this.hiddenMines, row) & bits;
    if ((safe | mines) === 0) return;
    this.open[row] = word(this.open, row) | safe;
    this.hiddenSafe[row] = word(this.hiddenSafe, row) ^ safe;
    this.hiddenMines[row] = word(this.hiddenMines, row) ^ mines;
    this.noteChange(row, safe | mines);
  }

  private noteChange(row: number, bits: number): void {
    this.changed[row] = word(this.changed, row) | bits;
    this.staleRows |= widened(1 << row) & span(this.grid.height);
  }
}

/** The cells of row `at` that a number touches and another number does not. */
function ownReach(at: number, number: number, otherRow: number, other: number): number {
  return widened(number) & (Math.abs(at - otherRow) <= 1 ? ~widened(other) : -1);
}

function hasOwn(cells: BitRows, row: number, number: number, otherRow: number, other: number): boolean {
  for (let at = row - 1; at <= row + 1; at++) {
    if (word(cells, at) & ownReach(at, number, otherRow, other)) return true;
  }
  return false;
}
