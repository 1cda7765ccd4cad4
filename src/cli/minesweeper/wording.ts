import type { Skip, SkipReason } from "../../games/minesweeper/actions.ts";
import type { Ending } from "../../games/minesweeper/board.ts";
import { type Cell, cellCount, cellName, type Grid } from "../../games/minesweeper/grid.ts";
import { presetNames, presets, sizeName } from "../../games/minesweeper/sizes.ts";
import type { Hint, HintReason } from "../../games/minesweeper/solver/hint.ts";
import { longestTypedMoves, type TypingProblem } from "../../games/minesweeper/typed-moves.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import { format } from "../../i18n/en/format.ts";

const presetList = presetNames.map((name) => `${name} (${sizeName(presets[name])})`).join(", ");

export const questions = {
  size: `Which size? ${presetList}, or your own, such as 12x8/20.`,
  again: "Play again? Type y, n or another size.",
};

export const movesHelp = `Type moves, several to a line if you like:
  a1 b2    open cells          f c3   flag      u c3   unflag
  c b2     chord on a number   ? c3   mark
Or type hint, give up, help or quit.`;

const skips: Readonly<Record<SkipReason, string>> = {
  "already-open": "it is already open",
  flagged: "it has a flag",
  "already-marked": "it is already marked",
  "not-flagged": "it has no flag",
  "no-flags-left": "no flags are left",
  "not-adjacent": "it is not next to an open cell",
  "not-a-number": "a chord needs a number",
  "too-few-flags": "it has too few flags around it",
  "too-many-flags": "it has too many flags around it",
  "nothing-to-open": "nothing around it is left to open",
};

const endings: Readonly<Record<Ending, string>> = {
  won: "Victory!",
  mine: "Game over: that was a mine.",
  "time-out": "Game over: the time ran out.",
  "gave-up": "Game over: you gave up.",
};

const reasons: Readonly<Record<HintReason, (numbers: readonly string[]) => string>> = {
  satisfied: ([number]) => `the mines of ${number} are all accounted for`,
  pair: ([number, other]) => `${number} has its mines among the cells that it shares with ${other}`,
  count: () => "the mine count leaves none for it",
  cases: () => "no layout that fits the numbers has a mine there",
};

export function statusLines({ result, flagsLeft, hasWrongFlag, mayNeedGuess }: MinesweeperView): string[] {
  if (result === null) {
    return [
      `${format.count(flagsLeft, "flag", "flags")} left.`,
      ...(hasWrongFlag ? ["Every flag is placed, but at least one is wrong."] : []),
      ...(mayNeedGuess
        ? ["This board may need a guess: no board of this size was found that does not."]
        : []),
    ];
  }
  const time = result.durationMs === null ? "" : ` Time ${format.duration(result.durationMs)}.`;
  const score = result.score === null ? "" : ` Score ${format.number(result.score)}.`;
  return [endings[result.how] + time + score];
}

export function skipLines(grid: Grid, skipped: readonly Skip[]): string[] {
  return skipped.map(({ cell, reason }) => `Skipped ${cellName(grid, cell)}: ${skips[reason]}.`);
}

export function typingLine(grid: Grid, problem: TypingProblem): string {
  switch (problem.code) {
    case "empty":
      return "Name a cell, such as a1.";
    case "too-long":
      return `A line holds up to ${longestTypedMoves} characters.`;
    case "unknown-word":
      return `"${problem.word}" is not a cell or a move, so nothing was played. Type help for the moves.`;
    case "off-the-board":
      return `"${problem.word}" is off the board, which ends at ${cellName(grid, cellCount(grid) - 1)}.`;
    case "verb-alone":
      return `"${problem.word}" needs a cell after it.`;
  }
}

/** There is no hint before the first open. */
export function hintLine(grid: Grid, hint: Hint | null): string {
  if (hint === null) return "Open any cell: the first is always safe.";
  const name = (cell: Cell): string => cellName(grid, cell);
  const flag = hint.wrongFlag === null ? "" : ` The flag on ${name(hint.wrongFlag)} is wrong.`;
  if (hint.kind === "safe")
    return `${name(hint.cell)} is safe: ${reasons[hint.reason](hint.proof.map(name))}.${flag}`;
  const odds = `${hint.exact ? "" : "about "}${format.percent(hint.probability)}`;
  return `Nothing is certain. ${name(hint.cell)} is the safest: its chance of a mine is ${odds}.${flag}`;
}
