import { cellCount, cellName, type Grid } from "../../../games/minesweeper/grid.ts";
import { longestTypedMoves, type TypingProblem } from "../../../games/minesweeper/typed-moves.ts";
import type { Sentences } from "../../../i18n/index.ts";
import { shorten } from "../../ui/lengths.ts";
import { plain } from "../../ui/markdown.ts";

// Quoting typed moves back. Kept out of i18n/wording, as older browsers cannot load what this imports.

const longestWordQuoted = 40;
const longestTextQuoted = 150;

/** Quotes the whole text too, as Discord does not keep what was typed. */
export function typingText(grid: Grid, problem: TypingProblem, typed: string, say: Sentences): string {
  const { typing } = say.minesweeper;
  if (!("word" in problem))
    return problem.code === "empty" ? typing.empty : typing["too-long"](longestTypedMoves);
  const sentence = typing[problem.code](
    plain(shorten(problem.word, longestWordQuoted)),
    "meant" in problem ? problem.meant : cellName(grid, cellCount(grid) - 1),
  );
  if (typed.trim() === problem.word) return sentence;
  return `${sentence}\n${quotedMoves(typed, say)}`;
}

export function quotedMoves(typed: string, say: Sentences): string {
  return `-# ${say.minesweeper.typing.youTyped(plain(shorten(typed, longestTextQuoted)))}`;
}
