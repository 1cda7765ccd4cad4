import { Face } from "./faces.ts";
import type { Cell } from "./grid.ts";

/** `unflag` also removes a question mark. */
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

export function isFlaggedOrHit(face: string | undefined): boolean {
  return face === Face.flag || face === Face.hit;
}
