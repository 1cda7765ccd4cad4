import type { Skip } from "../../games/minesweeper/actions.ts";
import { cellCount, cellName, type Grid } from "../../games/minesweeper/grid.ts";
import { presetNames, presets, sizeName } from "../../games/minesweeper/sizes.ts";
import type { Hint } from "../../games/minesweeper/solver/hint.ts";
import { longestTypedMoves, type TypingProblem } from "../../games/minesweeper/typed-moves.ts";
import type { MinesweeperView, Result } from "../../games/minesweeper/view.ts";
import { format } from "../../i18n/en/format.ts";
import { en } from "../../i18n/en/index.ts";
import { minesweeper as say } from "../../i18n/en/minesweeper/index.ts";
import { hintText } from "../../i18n/wording/minesweeper/hints.ts";

const presetList = presetNames.map((name) => `${name} (${sizeName(presets[name])})`).join(", ");

export const questions = {
  size: `Which size? ${presetList}, or your own, such as 12x8/20.`,
  again: "Play again? Type y, n or another size.",
};

export const movesHelp = `Type moves, several to a line if you like:
  a1 b2    open cells          f c3   flag      u c3   unflag
  c b2     chord on a number   ? c3   mark
Or type hint, give up, help or quit.`;

export function statusLines({ result, flagsLeft, hasWrongFlag, mayNeedGuess }: MinesweeperView): string[] {
  if (result !== null) return [resultLine(result)];
  return [
    say.board.flagsLeft(flagsLeft),
    ...(hasWrongFlag ? [say.board.wrongFlag] : []),
    ...(mayNeedGuess ? [say.board.mayNeedGuess] : []),
  ];
}

export function skipLines(grid: Grid, skipped: readonly Skip[]): string[] {
  return skipped.map(({ cell, reason }) => say.notices.skipped(say.skips[reason](cellName(grid, cell))));
}

export function typingLine(grid: Grid, problem: TypingProblem): string {
  switch (problem.code) {
    case "empty":
      return say.typing.empty;
    case "too-long":
      return say.typing["too-long"](longestTypedMoves);
    default:
      return say.typing[problem.code](
        problem.word,
        "meant" in problem ? problem.meant : cellName(grid, cellCount(grid) - 1),
      );
  }
}

/** There is no hint before the first open. */
export function hintLine(grid: Grid, hint: Hint | null): string {
  if (hint === null) return say.board.firstOpen;
  return withoutMarkdown(hintText(grid, hint, [], en));
}

/** Discord's marks for bold and small print would show as they are. */
export function withoutMarkdown(text: string): string {
  return text.replaceAll("**", "").replaceAll("\n-# 🧩", "");
}

function resultLine({ how, durationMs, score }: Result): string {
  return [
    how === "won" ? "Victory!" : "Game over.",
    say.result.endings[how],
    ...(durationMs === null ? [] : [`${say.result.time} ${format.duration(durationMs)}.`]),
    ...(score === null ? [] : [`${say.result.score} ${format.number(score)}.`]),
  ].join(" ");
}
