import { Command } from "commander";
import { Failure } from "../failure.ts";
import { kasinoCommand } from "./kasino/index.ts";
import { minesweeperCommand } from "./minesweeper/index.ts";

export async function runCommandLine(argv: readonly string[]): Promise<void> {
  const program = new Command("mokki")
    .description("Minesweeper and Kasino for Discord")
    .addCommand(minesweeperCommand())
    .addCommand(kasinoCommand());
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    process.stderr.write(`mokki: ${error.message}\n`);
    process.exitCode = 1;
  }
}
