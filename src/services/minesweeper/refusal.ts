import type { Mode } from "../../games/minesweeper/state.ts";
import { Refusal } from "../../refusal.ts";

export type MinesweeperReason =
  | {
      readonly code:
        | "size-and-custom"
        | "one-cell"
        | "time-limit"
        | "may-not-end"
        | "sealed"
        | "daily-spent"
        | "still-open"
        | "own-daily-open";
    }
  | { readonly code: "challenge-full"; readonly most: number }
  | { readonly code: "too-many-repeats"; readonly mode: "practice" | "challenge"; readonly most: number }
  | { readonly code: "width" | "height" | "mines"; readonly given: number; readonly most: number }
  | { readonly code: "no-game"; readonly mode: Mode | "any" };

export class MinesweeperRefusal extends Refusal<MinesweeperReason> {}
