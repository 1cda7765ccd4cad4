import type { APIMessageTopLevelComponent } from "discord-api-types/v10";
import type { PuzzleTypes } from "../../games/puzzles.ts";
import type { HostedPuzzles, Puzzle } from "../../services/puzzles/index.ts";
import type { Upload } from "../contract.ts";
import type { Presentation } from "../play/presentation.ts";
import type { Maybe, Row } from "../ui/components.ts";

export interface PuzzleScene<T extends PuzzleTypes = PuzzleTypes> extends Presentation {
  readonly puzzle: Puzzle<T>;
  /** Where an answer takes two presses, what the first one chose. */
  readonly chosen: number | undefined;
  readonly ids: {
    answer(answer: number): string;
    /** Draws the puzzle again with this chosen, or with nothing. */
    choose(chosen?: number): string;
  };
}

export interface PuzzleParts {
  readonly figure: { readonly component: APIMessageTopLevelComponent; readonly upload: Upload | null };
  /** The question, or after the answer the reason. */
  readonly lines: readonly Maybe<string>[];
  readonly rows: readonly Row[];
}

/** A game's part of `/puzzle`. */
export interface GamePuzzles<T extends PuzzleTypes = PuzzleTypes> {
  readonly hosted: HostedPuzzles<T>;
  draw(scene: PuzzleScene<T>): PuzzleParts;
}
