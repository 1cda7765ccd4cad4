import type { Position } from "../faces.ts";
import { Field, type Reveal } from "../field.ts";
import type { Cell } from "../grid.ts";
import type { Rules } from "../rules.ts";
import type { Batch, PlayedGame } from "./batches.ts";
import { Knowledge } from "./knowledge.ts";
import type { Note } from "./notes.ts";

export interface GameReview {
  /** In the order of play. */
  readonly notes: readonly Note[];
  /** The moves that there was no work left for. The last move is always judged. */
  readonly movesLeftOut: number;
}

/** Judges every move by the screen that it was sent from. */
export function reviewGame({ batches, end }: PlayedGame, mostWork = Number.POSITIVE_INFINITY): GameReview {
  const reviewer = new Reviewer(end.rules, end.layout?.mines ?? [], mostWork);
  let movesLeftOut = 0;
  for (const batch of batches) {
    if (reviewer.hasWorkLeft || batch === batches.at(-1)) reviewer.judge(batch);
    else movesLeftOut++;
  }
  return { notes: reviewer.notes, movesLeftOut };
}

class Reviewer {
  readonly notes: Note[] = [];
  readonly #knowledge = new Knowledge();
  readonly #rules: Rules;
  readonly #mines: readonly Cell[];
  readonly #mostWork: number;
  /** Flags that a chord has staked the game on, and won. */
  readonly #tested = new Set<Cell>();

  constructor(rules: Rules, mines: readonly Cell[], mostWork: number) {
    this.#rules = rules;
    this.#mines = mines;
    this.#mostWork = mostWork;
  }

  get hasWorkLeft(): boolean {
    return this.#knowledge.work < this.#mostWork;
  }

  /** Plays the batch again, as only what was really played is judged. */
  judge(batch: Batch): void {
    const field = new Field(this.#rules, this.#mines, batch.board.faces);
    let lives = batch.board.lives;
    let hasBegun = batch.board.startedAt !== null;
    for (const action of batch.actions) {
      if (lives === 0 || (hasBegun && field.isCleared)) return;
      if (field.whyNot(action)) continue;
      if (field.perform(action)) lives--;
      if (action.verb === "flag" && !this.#mines.includes(action.cell))
        this.#noteWrongFlag(batch, action.cell);
      for (const reveal of field.reveals) {
        if (reveal.chord) this.#judgeChord(batch, reveal, reveal.chord);
        else if (hasBegun) this.#judgeOpen(batch, action.cell);
      }
      hasBegun ||= action.verb === "open";
    }
  }

  #screenOf({ screen }: Batch): Position {
    return { ...this.#rules.size, faces: screen };
  }

  #isKnownSafe(batch: Batch, cell: Cell): boolean {
    if (this.#mines.includes(cell)) return false;
    return batch.lifted.includes(cell) || this.#knowledge.proves(this.#screenOf(batch), cell);
  }

  #judgeOpen(batch: Batch, cell: Cell): void {
    if (this.#isKnownSafe(batch, cell)) return;
    this.#noteGuess(batch, [cell], { chord: null, hit: this.#mines.includes(cell) ? cell : null });
  }

  /** A chord is as safe as its flags, even on a number that the same move uncovered. */
  #judgeChord(batch: Batch, { cells }: Reveal, { number, flags }: NonNullable<Reveal["chord"]>): void {
    const hit = cells.find((cell) => this.#mines.includes(cell));
    if (hit !== undefined) {
      for (const flag of flags) this.#blame(flag, hit);
      return;
    }
    const screen = this.#screenOf(batch);
    const unproven = flags.filter((flag) => !this.#tested.has(flag) && !this.#knowledge.proves(screen, flag));
    for (const flag of flags) this.#tested.add(flag);
    const risky = unproven.length > 0 ? cells.filter((cell) => !this.#isKnownSafe(batch, cell)) : [];
    if (risky.length > 0) this.#noteGuess(batch, risky, { chord: { number, flags: unproven }, hit: null });
  }

  /** The mistake was the flag, and not the cell that was never tapped. */
  #blame(flag: Cell, hit: Cell): void {
    const place = this.notes.findLastIndex(({ kind, cell }) => kind === "wrong-flag" && cell === flag);
    const note = this.notes[place];
    if (note) this.notes[place] = { ...note, hit };
  }

  #noteGuess(batch: Batch, cells: readonly Cell[], how: Pick<Note, "chord" | "hit">): void {
    const offer = this.#knowledge.offer(this.#screenOf(batch));
    const riskiest = cells
      .map((cell) => ({ cell, risk: offer.odds[cell] ?? 1 }))
      .reduce((one, other) => (other.risk > one.risk ? other : one));
    const kind = offer.safe ? "needless-guess" : "forced-guess";
    this.notes.push({ move: batch.move, seat: batch.seat, kind, ...riskiest, ...how, ...offer });
  }

  /** Where the flagged cell could be proved safe, that is the proof to show. */
  #noteWrongFlag(batch: Batch, cell: Cell): void {
    const offer = this.#knowledge.offer(this.#screenOf(batch), this.hasWorkLeft ? cell : undefined);
    const flag = { cell, risk: offer.odds[cell] ?? 0, chord: null, hit: null };
    this.notes.push({ move: batch.move, seat: batch.seat, kind: "wrong-flag", ...flag, ...offer });
  }
}
