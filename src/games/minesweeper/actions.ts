import { Face, isOpenable, numberOn } from "./faces.ts";
import { type Cell, neighbours } from "./grid.ts";
import { mined, numbersOf, regionOf } from "./layout.ts";
import type { Rules } from "./rules.ts";

/** `unflag` also rubs out a question mark. */
export const verbs = ["open", "flag", "unflag", "chord", "mark"] as const;
export type Verb = (typeof verbs)[number];

export interface Action {
  readonly verb: Verb;
  readonly cell: Cell;
}

export const skipReasons = [
  "already-open",
  "flagged",
  "already-marked",
  "not-flagged",
  "no-flags-left",
  "not-adjacent",
  "not-a-number",
  "too-few-flags",
  "too-many-flags",
  "nothing-to-open",
] as const;
export type SkipReason = (typeof skipReasons)[number];

/** An action that could not be played. */
export interface Skip {
  readonly cell: Cell;
  readonly reason: SkipReason;
}

export function countFaces(faces: string, face: string): number {
  let count = 0;
  for (let at = faces.indexOf(face); at >= 0; at = faces.indexOf(face, at + 1)) count++;
  return count;
}

/** A mine that a team has hit needs no flag. */
export function flagsLeft(mines: number, faces: string): number {
  return Math.max(0, mines - countFaces(faces, Face.flag) - countFaces(faces, Face.hit));
}

export function isTakenForMine(face: string | undefined): boolean {
  return face === Face.flag || face === Face.hit;
}

function whyNoChord(rules: Rules, faces: ArrayLike<string>, cell: Cell): SkipReason | null {
  const number = numberOn(faces[cell]);
  if (number === null) return "not-a-number";
  const around = neighbours(rules.size, cell).map((neighbour) => faces[neighbour]);
  const flags = around.filter(isTakenForMine).length;
  if (flags > number) return "too-many-flags";
  if (!around.some(isOpenable)) return "nothing-to-open";
  return flags < number ? "too-few-flags" : null;
}

function whyNoFlag(rules: Rules, faces: string, cell: Cell): SkipReason | null {
  if (flagsLeft(rules.size.mines, faces) === 0) return "no-flags-left";
  const touchesOpen = neighbours(rules.size, cell).some((neighbour) => numberOn(faces[neighbour]) !== null);
  return rules.flags === "adjacent" && !touchesOpen ? "not-adjacent" : null;
}

/** Judged by the faces alone, so that a refusal tells nothing of the mines. */
export function whyNot(rules: Rules, faces: string, { verb, cell }: Action): SkipReason | null {
  const face = faces[cell];
  if (verb === "chord") return whyNoChord(rules, faces, cell);
  if (verb === "unflag") return face === Face.flag || face === Face.question ? null : "not-flagged";
  if (face === Face.flag) return "flagged";
  if (!isOpenable(face)) return "already-open";
  if (verb === "mark") return face === Face.question ? "already-marked" : null;
  return verb === "flag" ? whyNoFlag(rules, faces, cell) : null;
}

const notes = { flag: Face.flag, unflag: Face.covered, mark: Face.question } as const;

/** The faces after an action that `whyNot` allows. One action hits one mine at the most. */
export function perform(
  rules: Rules,
  mines: readonly Cell[],
  before: string,
  { verb, cell }: Action,
): string {
  const faces = [...before];
  const numbers = numbersOf(rules.size, mines);
  let hasHit = false;

  /** With a mine among them nothing else opens, or a flood could sweep away the wrong flag that caused it. */
  function open(targets: readonly Cell[]): void {
    const covered = targets.filter((target) => isOpenable(faces[target]));
    const mine = covered.find((target) => numbers[target] === mined);
    if (mine !== undefined) {
      faces[mine] = Face.hit;
      hasHit = true;
      return;
    }
    for (const safe of regionOf(rules.size, numbers, covered))
      faces[safe] = String(numbers[safe] || Face.empty);
  }

  function chordWhereReady(): boolean {
    const ready = faces.findIndex((face, at) => face !== Face.empty && whyNoChord(rules, faces, at) === null);
    if (ready >= 0) open(neighbours(rules.size, ready));
    return ready >= 0;
  }

  if (verb === "open") open([cell]);
  else if (verb === "chord") open(neighbours(rules.size, cell));
  else faces[cell] = notes[verb];

  let cascading = rules.controls === "swift" && verb !== "mark";
  while (cascading && !hasHit) cascading = chordWhereReady();
  return faces.join("");
}
