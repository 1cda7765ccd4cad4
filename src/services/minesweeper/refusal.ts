import type { Mode } from "../../games/minesweeper/state.ts";
import { Refusal } from "../../refusal.ts";

export type MinesweeperReason =
  | {
      readonly code: "size-and-custom" | "one-cell" | "time-limit" | "may-not-end" | "sealed" | "daily-spent";
    }
  | { readonly code: "width" | "height" | "mines"; readonly given: number; readonly most: number }
  | { readonly code: "no-game"; readonly mode: Mode | "any" };

export class MinesweeperRefusal extends Refusal<MinesweeperReason> {}
