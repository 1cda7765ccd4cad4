import type { Random } from "../../random.ts";
import type { Size } from "../sizes.ts";
import { type BitRows, emptyRows, near, randomSpot, type Spot, sizeOf, toggle, word } from "./bit-rows.ts";
import { Sweep } from "./sweep.ts";

/** The trades in a row that may decide nothing, before the trouble is taken to lie in the solved part. */
const patience = 8;
/** Two cells with one mine between them stay a coin flip however they are traded. */
const coinFlipCells = 2;

/** Moves the mines of a layout, in place and one at a time, to where a player needs no guess. */
export class Repair {
  private readonly size: Size;
  private readonly mines: BitRows;
  private readonly allowed: BitRows;
  private readonly start: Spot;
  private readonly random: Random;
  private readonly density: number;
  private readonly sweep: Sweep;
  /** Reused for every random pick. */
  private readonly choices: BitRows;
  private hiddenBefore = 0;
  private idleSteps = 0;

  constructor(size: Size, mines: BitRows, allowed: BitRows, start: Spot, random: Random) {
    this.size = size;
    this.mines = mines;
    this.allowed = allowed;
    this.start = start;
    this.random = random;
    this.density = size.mines / sizeOf(allowed);
    this.choices = emptyRows(size);
    this.sweep = new Sweep(size, mines);
    this.sweep.begin(start);
  }

  /** Plays on. True if that clears the board; otherwise one mine is moved. */
  step(): boolean {
    if (this.sweep.advance()) return true;
    const mines = sizeOf(this.sweep.hiddenMines);
    const hidden = mines + sizeOf(this.sweep.hiddenSafe);
    this.idleSteps = hidden === this.hiddenBefore ? this.idleSteps + 1 : 0;
    this.hiddenBefore = hidden;
    const mayTrade = this.idleSteps < Math.min(hidden - coinFlipCells, patience);
    // Holding the hidden part at the board's density keeps mines from drifting to where play ends.
    const isCrowded = mines / hidden > this.density;
    const traded = mayTrade && this.tradeHidden(isCrowded);
    if (!traded) this.moveAndRestart();
    return false;
  }

  /** Adds or removes a mine next to the open cells, and makes up for it in any hidden cell. */
  private tradeHidden(addMine: boolean): boolean {
    const { open, hiddenMines, hiddenSafe } = this.sweep;
    const [here, there] = addMine ? [hiddenSafe, hiddenMines] : [hiddenMines, hiddenSafe];
    const stuck = this.pickNear(here, open);
    const other = randomSpot(there, this.random);
    if (stuck === null || other === null) return false;
    this.sweep.flipHidden(stuck);
    this.sweep.flipHidden(other);
    return true;
  }

  /** Takes a mine from beside an unreached cell to anywhere, which may undo earlier deductions. */
  private moveAndRestart(): void {
    const from = this.pickNear(this.mines, this.sweep.hiddenSafe);
    for (let row = 1; row <= this.size.height; row++) {
      this.choices[row] = word(this.allowed, row) & ~word(this.mines, row);
    }
    const to = randomSpot(this.choices, this.random);
    if (from !== null && to !== null) {
      toggle(this.mines, from);
      toggle(this.mines, to);
    }
    this.hiddenBefore = 0;
    this.sweep.begin(this.start);
  }

  private pickNear(cells: BitRows, others: BitRows): Spot | null {
    for (let row = 1; row <= this.size.height; row++)
      this.choices[row] = word(cells, row) & near(others, row);
    return randomSpot(this.choices, this.random);
  }
}
