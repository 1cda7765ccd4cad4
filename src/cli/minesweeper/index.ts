import { Command } from "commander";

export function minesweeperCommand(): Command {
  return new Command("minesweeper");
}
