import { type Action, isFlaggedOrHit, type SkipReason } from "./actions.ts";
import { Face, isOpenable, numberOn } from "./faces.ts";
import { type Cell, neighbours } from "./grid.ts";
import { mined, numbersOf, regionOf } from "./layout.ts";
import type { Rules } from "./rules.ts";

const notes = { flag: Face.flag, unflag: Face.covered, mark: Face.question } as const;
/** By character code, as every move counts the open cells, and making a text of each face is slow. */
const isOpenByCode = Array.from({ length: 128 }, (_, code) => numberOn(String.fromCharCode(code)) !== null);

/** Cells that one tap or one chord opens. For a chord, also its number and the flags around that number. */
export interface Reveal {
  readonly cells: readonly Cell[];
  readonly chord: { readonly number: Cell; readonly flags: readonly Cell[] } | null;
}

/**
 * A board's faces while a batch of actions is played on them. It keeps count as they change,
 * so that an action costs as much as it does, and not as much as the board is large.
 */
export class Field {
  /** The flags that a chord has taken for mines. */
  readonly chordedAround = new Set<Cell>();
  readonly #rules: Rules;
  readonly #mines: readonly Cell[];
  #knownNumbers: readonly number[] | undefined;
  /** Character codes, as splitting and joining the text would cost more than most actions. */
  readonly #faces: number[];
  /** 1 for each cell that a swift cascade has not looked at since it or a neighbour changed. */
  readonly #unchecked: Uint8Array;
  readonly #counts = { open: 0, taken: 0, minesTaken: 0, hits: 0 };
  /** The previous face of each cell that the latest action changed. */
  readonly #replaced = new Map<Cell, string>();
  #reveals: Reveal[] = [];

  constructor(rules: Rules, mines: readonly Cell[], faces: string) {
    this.#rules = rules;
    this.#mines = mines;
    this.#faces = new Array(faces.length);
    this.#unchecked = new Uint8Array(rules.controls === "swift" ? faces.length : 0).fill(1);
    const covered = Face.covered.charCodeAt(0);
    for (let cell = 0; cell < faces.length; cell++) {
      const code = faces.charCodeAt(cell);
      this.#faces[cell] = code;
      if (isOpenByCode[code]) this.#counts.open++;
      else if (code !== covered) this.#count(cell, 1);
    }
  }

  get faces(): string {
    return String.fromCharCode(...this.#faces);
  }

  get facesBeforeLastAction(): string {
    return [...this.faces].map((face, cell) => this.#replaced.get(cell) ?? face).join("");
  }

  /** What the latest action opened, in order. Under swift controls one action can cause many chords. */
  get reveals(): readonly Reveal[] {
    return this.#reveals;
  }

  get openCount(): number {
    return this.#counts.open;
  }

  get hasFlagsLeft(): boolean {
    return this.#counts.taken < this.#rules.size.mines;
  }

  get isCleared(): boolean {
    const { open, minesTaken } = this.#counts;
    return open === this.#faces.length - this.#mines.length || minesTaken === this.#mines.length;
  }

  /** Why the action cannot be played, or null. It reads only the faces, so that a refusal gives no mine away. */
  skipReason({ verb, cell }: Action): SkipReason | null {
    const face = this.#faceAt(cell);
    if (verb === "chord") return this.#whyNoChord(cell);
    if (verb === "unflag") return face === Face.flag || face === Face.question ? null : "not-flagged";
    if (face === Face.flag) return "flagged";
    if (!isOpenable(face)) return "already-open";
    if (verb === "mark") return face === Face.question ? "already-marked" : null;
    return verb === "flag" ? this.#whyNoFlag(cell) : null;
  }

  /** Plays an action that has no `skipReason`, and returns whether it hit a mine. It hits one at most. */
  perform({ verb, cell }: Action): boolean {
    const { hits } = this.#counts;
    this.#replaced.clear();
    this.#reveals = [];
    if (verb === "open") this.#open([cell]);
    else if (verb === "chord") this.#chord(cell);
    else this.#set(cell, notes[verb]);
    let cascading = this.#rules.controls === "swift" && verb !== "mark";
    while (cascading && this.#counts.hits === hits) cascading = this.#chordFirstReady();
    return this.#counts.hits > hits;
  }

  /** Worked out on first use, because placing a flag needs no numbers. */
  get #numbers(): readonly number[] {
    this.#knownNumbers ??= numbersOf(this.#rules.size, this.#mines);
    return this.#knownNumbers;
  }

  #faceAt(cell: Cell): string {
    return String.fromCharCode(this.#faces[cell] ?? 0);
  }

  #around(cell: Cell): Cell[] {
    return neighbours(this.#rules.size, cell);
  }

  #whyNoChord(cell: Cell): SkipReason | null {
    const number = numberOn(this.#faceAt(cell));
    if (number === null) return "not-a-number";
    const around = this.#around(cell).map((neighbour) => this.#faceAt(neighbour));
    const flags = around.filter(isFlaggedOrHit).length;
    if (flags > number) return "too-many-flags";
    if (!around.some(isOpenable)) return "nothing-to-open";
    return flags < number ? "too-few-flags" : null;
  }

  #whyNoFlag(cell: Cell): SkipReason | null {
    if (!this.hasFlagsLeft) return "no-flags-left";
    if (this.#rules.flags !== "adjacent") return null;
    return this.#around(cell).some((it) => numberOn(this.#faceAt(it)) !== null) ? null : "not-adjacent";
  }

  #chord(number: Cell): void {
    const around = this.#around(number);
    const flags = around.filter((cell) => this.#faceAt(cell) === Face.flag);
    for (const flag of flags) this.chordedAround.add(flag);
    this.#open(around, { number, flags });
  }

  /** If a target is a mine, only that opens: a flood fill could otherwise remove the wrong flag that caused the hit. */
  #open(targets: readonly Cell[], chord: Reveal["chord"] = null): void {
    const covered = targets.filter((target) => isOpenable(this.#faceAt(target)));
    this.#reveals.push({ cells: covered, chord });
    const mine = covered.find((target) => this.#numbers[target] === mined);
    if (mine !== undefined) this.#set(mine, Face.hit);
    else {
      for (const safe of regionOf(this.#rules.size, this.#numbers, covered))
        this.#set(safe, String(this.#numbers[safe] || Face.empty));
    }
  }

  /** Chords the first number that allows it. The reading order decides how far a cascade gets before a mine. */
  #chordFirstReady(): boolean {
    for (let cell = this.#unchecked.indexOf(1); cell >= 0; cell = this.#unchecked.indexOf(1, cell)) {
      this.#unchecked[cell] = 0;
      if (this.#faceAt(cell) === Face.empty || this.#whyNoChord(cell)) continue;
      this.#chord(cell);
      return true;
    }
    return false;
  }

  #set(cell: Cell, face: string): void {
    if (!this.#replaced.has(cell)) this.#replaced.set(cell, this.#faceAt(cell));
    this.#count(cell, -1);
    this.#faces[cell] = face.charCodeAt(0);
    this.#count(cell, 1);
    if (this.#rules.controls !== "swift") return;
    this.#unchecked[cell] = 1;
    for (const neighbour of this.#around(cell)) this.#unchecked[neighbour] = 1;
  }

  #count(cell: Cell, step: 1 | -1): void {
    const face = this.#faceAt(cell);
    if (numberOn(face) !== null) this.#counts.open += step;
    if (!isFlaggedOrHit(face)) return;
    this.#counts.taken += step;
    if (face === Face.hit) this.#counts.hits += step;
    if (this.#mines.includes(cell)) this.#counts.minesTaken += step;
  }
}
