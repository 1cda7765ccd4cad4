import { Refusal } from "../../common/refusal.ts";
import type { Mode } from "../../games/minesweeper/modes.ts";
import type { BoardQuestion } from "./board-question.ts";

export type RepeatMode = "practice" | "challenge";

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
        | "now-a-challenge"
        | "own-daily-open"
        | "question-closed";
    }
  | { readonly code: "challenge-full"; readonly most: number }
  | { readonly code: "too-many-repeats"; readonly mode: RepeatMode; readonly most: number }
  | { readonly code: "width" | "height" | "mines"; readonly given: number; readonly most: number }
  | { readonly code: "which-board"; readonly question: BoardQuestion }
  | { readonly code: "no-game"; readonly mode: Mode | "any" };

export class MinesweeperRefusal extends Refusal<MinesweeperReason> {}
