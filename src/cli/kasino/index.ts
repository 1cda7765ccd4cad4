import { Command } from "commander";

export function kasinoCommand(): Command {
  return new Command("kasino");
}
