import type { Position } from "../faces.ts";
import { Field, type Reveal } from "../field.ts";
import type { Cell } from "../grid.ts";
import type { Rules } from "../rules.ts";
import type { Batch, PlayedGame } from "./batches.ts";
import { Knowledge } from "./knowledge.ts";
import { type Note, withLifted } from "./notes.ts";

export interface GameReview {
  /** In the order of play. */
  readonly notes: readonly Note[];
  /** How many moves were skipped because the limit on work was reached. The last move is always judged. */
  readonly movesLeftOut: number;
}

/** Judges every move by the screen that it was sent from. */
export function reviewGame(
  { batches, mines, end }: PlayedGame,
  mostWork = Number.POSITIVE_INFINITY,
): GameReview {
  const reviewer = new Reviewer(end.rules, mines, mostWork);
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
  /** Flags that an earlier chord relied on without hitting a mine, and that are therefore known to be right. */
  readonly #tested = new Set<Cell>();

  constructor(rules: Rules, mines: readonly Cell[], mostWork: number) {
    this.#rules = rules;
    this.#mines = mines;
    this.#mostWork = mostWork;
  }

  get hasWorkLeft(): boolean {
    return this.#knowledge.work < this.#mostWork;
  }

  /** Replays the batch, so that actions which were skipped are not judged. */
  judge(batch: Batch): void {
    const field = new Field(this.#rules, this.#mines, batch.board.faces);
    let lives = batch.board.lives;
    let hasBegun = batch.board.startedAt !== null;
    for (const action of batch.actions) {
      if (lives === 0 || (hasBegun && field.isCleared)) return;
      if (field.skipReason(action)) continue;
      if (field.perform(action)) lives--;
      if (action.verb === "flag" && !this.#mines.includes(action.cell))
        this.#noteWrongFlag(batch, action.cell);
      if (action.verb === "unflag" && !hasBegun) this.#forgetFlag(action.cell);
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
    return batch.board.lifted?.includes(cell) || this.#knowledge.proves(this.#screenOf(batch), cell);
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
    if (risky.length === 0) return;
    const risk = 1 - this.#knowledge.chanceOfMines(screen, unproven);
    this.#noteGuess(batch, risky, { chord: { number, flags: unproven, risk }, hit: null });
  }

  /** A flag that came off before the first open never stood on a board with mines, so it was no mistake. */
  #forgetFlag(flag: Cell): void {
    const place = this.notes.findIndex(({ cell }) => cell === flag);
    if (place >= 0) this.notes.splice(place, 1);
  }

  /** Adds a chord's hit to the note on the wrong flag that caused it. */
  #blame(flag: Cell, hit: Cell): void {
    const place = this.notes.findLastIndex(({ kind, cell }) => kind === "wrong-flag" && cell === flag);
    const note = this.notes[place];
    if (note) this.notes[place] = { ...note, hit };
  }

  #noteGuess(batch: Batch, cells: readonly Cell[], how: Pick<Note, "chord" | "hit">): void {
    const analysis = withLifted(this.#knowledge.analyse(this.#screenOf(batch)), batch.board.lifted);
    const riskiest = cells
      .map((cell) => ({ cell, risk: analysis.odds[cell] ?? 1 }))
      .reduce((one, other) => (other.risk > one.risk ? other : one));
    const kind = analysis.safe ? "needless-guess" : "forced-guess";
    this.notes.push({ move: batch.move, seat: batch.seat, kind, ...riskiest, ...how, ...analysis });
  }

  /** Where the flagged cell could be proved safe, that is the proof to show. */
  #noteWrongFlag(batch: Batch, cell: Cell): void {
    const preferred = this.hasWorkLeft ? cell : undefined;
    const analysis = withLifted(
      this.#knowledge.analyse(this.#screenOf(batch), preferred),
      batch.board.lifted,
    );
    const flag = { cell, risk: analysis.odds[cell] ?? 0, chord: null, hit: null };
    this.notes.push({ move: batch.move, seat: batch.seat, kind: "wrong-flag", ...flag, ...analysis });
  }
}
