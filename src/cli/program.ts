import { createRequire } from "node:module";
import { Command } from "commander";
import { Failure } from "../common/failure.ts";
import { hideSecrets } from "../common/secrets.ts";
import { dataCommands } from "./data.ts";
import { kasinoCommand } from "./kasino/index.ts";
import { minesweeperCommand } from "./minesweeper/index.ts";

const settingsHelp = `
Settings come from .env in this folder, or from the environment, which wins:
  DISCORD_TOKEN            the bot's token; without it, the playground starts
  DATABASE_URL             a SQLite file (data/mokki.db), or postgres://…
  BACKUP_DIR               a folder for nightly backups of the SQLite file
  TIME_ZONE                where days, weeks and months turn (UTC)
  PUBLIC_URL               where players reach the live board; without it, no pages
  DISCORD_CLIENT_SECRET    lets the live board open inside Discord too
  PORT                     the port of the playground or the live board (3000)
  HOST                     the address that the live board listens on (127.0.0.1)
  DISCORD_GUILD_ID         register the commands in this one server
  DISCORD_API_URL          a proxy or a stand-in, in place of Discord's own API
  LOG_LEVEL                trace, debug, info, warn, error, fatal or silent (info)
  SUPPORT_URL              where /help tells players to report a problem
  METRICS_PORT             serve /health and /metrics on 127.0.0.1
  SHARD_COUNT, SHARD_IDS   split Discord's shards over several processes`;

export async function runCommandLine(argv: readonly string[]): Promise<void> {
  const { version } = createRequire(import.meta.url)("mokki/package.json") as { version: string };
  const program = new Command("mokki").description("Minesweeper and Kasino for Discord").version(version);
  for (const command of [
    startCommand(),
    doctorCommand(),
    minesweeperCommand(),
    kasinoCommand(),
    ...dataCommands(),
  ]) {
    program.addCommand(command);
  }
  // Commander repeats a word that it does not know, which may be an address with its password.
  for (const command of [program, ...program.commands]) {
    command.configureOutput({ outputError: (text, write) => write(hideSecrets(text)) });
  }
  process.stdout.on("error", endIfUnread);
  await program.parseAsync(argv).catch(report);
  // A login to PostgreSQL that failed on our side stays open for as long as the server waits.
  if (process.exitCode) process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

function startCommand(): Command {
  return new Command("start")
    .description("run the bot, or the playground if there is no token")
    .option("--skip-upgrade-copy", "migrate a SQLite file without first keeping a copy of it")
    .addHelpText("after", settingsHelp)
    .action(async ({ skipUpgradeCopy }: { skipUpgradeCopy?: boolean }) => {
      const { start } = await import("./start.ts");
      await start(skipUpgradeCopy === true).catch(report);
      // A login that was cut short, or a request that hangs, would keep the process alive.
      process.exit();
    });
}

function doctorCommand(): Command {
  return new Command("doctor")
    .description("check the settings and what they name; changes nothing, and uses up no login")
    .addHelpText("after", `\nExits with 1 if the bot could not run.\n${settingsHelp}`)
    .action(async () => (await import("./doctor/index.ts")).doctor());
}

function errorText(error: unknown): string {
  if (error instanceof Failure) return error.message;
  return hideSecrets(String(error instanceof Error ? error.stack : error));
}

function report(error: unknown): void {
  process.stderr.write(`mokki: ${errorText(error)}\n`);
  process.exitCode = 1;
}

/** A pipe that its reader has closed, as `head` does, is not an error. */
function endIfUnread(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") report(new Failure(`The output cannot be written (${error.message}).`));
  process.exit();
}
