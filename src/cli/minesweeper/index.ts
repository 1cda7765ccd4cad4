import { Command } from "commander";
import { type BoardOptions, wholeNumber, withBoardOptions } from "./board-options.ts";
import type { GenerateOptions } from "./generate.ts";
import type { PuzzleOptions } from "./puzzles.ts";

const generateExample = `
Example:
  $ mokki minesweeper generate --size large --count 100 --start C4
Each line is like {"rows":["..*","..."],"start":"A2","noGuess":true}. The default size is small.`;

const analyzeExample = `
Example:
  $ echo '{"rows":["01#","01#"],"mines":1}' | mokki minesweeper analyze
  {"probabilities":[[null,null,0.5],[null,null,0.5]],"exact":true}
Cells: # F ? covered, X a known mine, . or 0 empty, 1 to 8 a number. "mines" counts them all.`;

const puzzlesExample = `
Example:
  $ mokki minesweeper puzzles --count 100
Each line is like {"rows":["1#","1#","##"],"mines":1,"safe":["A3","B3"],"pattern":"1-1"}.
"safe" is every cell that the position proves safe. The patterns take turns, the easiest first.`;

/** Each command loads its code only when it runs, which keeps every start quick. */
export function minesweeperCommand(): Command {
  const minesweeper = new Command("minesweeper").description("play, generate and analyze Minesweeper boards");

  withBoardOptions(minesweeper.command("play"))
    .description("play in the terminal, by typed moves such as: a1 b2 flag c3")
    .action(async (options: BoardOptions) => (await import("./play.ts")).play(options));

  withBoardOptions(minesweeper.command("generate"))
    .description("write boards, one JSON line each")
    .option("--count <boards>", "how many boards", wholeNumber, 1)
    .option("--start <cell>", "the first cell opened, such as C4 (default: a random one for each board)")
    .addHelpText("after", generateExample)
    .action(async (options: GenerateOptions) => (await import("./generate.ts")).generate(options));

  minesweeper
    .command("analyze")
    .description(
      "read positions, as JSON or as text boards, and write each cell's probability of being a mine",
    )
    .argument("[file]", "a file of positions, or - for standard input", "-")
    .option("--mines <count>", "for a text board that does not say how many it has", wholeNumber)
    .addHelpText("after", analyzeExample)
    .action(async (file: string, options: { mines?: number }) =>
      (await import("./analyze.ts")).analyzeFile(file, options),
    );

  minesweeper
    .command("puzzles")
    .description("write positions in which to find a safe cell, one JSON line each")
    .option("--count <puzzles>", "how many puzzles", wholeNumber, 1)
    .option("--seed <text>", "any text: the same seed gives the same puzzles")
    .addHelpText("after", puzzlesExample)
    .action(async (options: PuzzleOptions) => (await import("./puzzles.ts")).writePuzzles(options));

  return minesweeper;
}
