import { Command, Option } from "commander";
import { levels } from "../../games/kasino/types.ts";
import { replayFile } from "./replay.ts";
import { reviewFile } from "./review.ts";
import { think } from "./think.ts";

export function kasinoCommand(): Command {
  const kasino = new Command("kasino").description("the Finnish card game Kasino");
  kasino
    .command("think")
    .description("read views, one JSON line each, and write the computer's move for each")
    .addOption(new Option("--level <level>", "how well it plays").choices(levels).default("hard"))
    .option("--seed <text>", "the same seed and view give the same move", "mokki")
    .action(think);
  kasino
    .command("replay")
    .description("check match records, one to a line, and tell how each match went")
    .argument("<file>", "a file of records, or - for standard input")
    .option("--json", "write only each match's scores and winner")
    .action(replayFile);
  kasino
    .command("review")
    .description("read match records, one to a line, and find a seat's three costliest moves in each")
    .argument("<file>", "a file of records, or - for standard input")
    .requiredOption("--seat <n>", "whose moves to judge, counted from 0")
    .option("--json", "write each match's notes and chances of winning as one JSON line")
    .action(reviewFile);
  return kasino;
}
