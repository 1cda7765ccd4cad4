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

const reviewExample = `
Example:
  $ echo '{"rows":["..*","..."],"moves":["a1","c2"]}' | mokki minesweeper review - --json
  {"notes":[{"move":2,"cell":"C2","kind":"forced-guess","risk":0.5}]}
Cells: * a mine, . none. Each move is what was typed from one screen. Add "controls":"swift" for those.`;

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

  minesweeper
    .command("review")
    .description("read games, one JSON line each, and point out their guesses and wrong flags")
    .argument("<file>", "a file of games, or - for standard input")
    .option("--json", "write each game's notes as one JSON line")
    .addHelpText("after", reviewExample)
    .action(async (file: string, options: { json?: boolean }) =>
      (await import("./review.ts")).reviewFile(file, options),
    );

  return minesweeper;
}
