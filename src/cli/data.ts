import { Command } from "commander";
import { Failure } from "../common/failure.ts";
import { mayHoldSecret } from "../common/secrets.ts";
import { expandHome, respell } from "../settings/spellings.ts";

export function dataCommands(): Command[] {
  return [
    new Command("backup")
      .description("write a consistent copy of the SQLite database, also while the bot runs")
      .argument("<file>", "where to write the copy")
      .option("--force", "replace the file if it exists")
      .action(backup),
    new Command("restore")
      .description("check a backup, and put it in the SQLite database's place; stop the bot first")
      .argument("<file>", "the backup, which is left as it is")
      .action(restoreBackup),
    new Command("stats")
      .description("count the players, games and servers, also while the bot runs")
      .option("--json", "write one JSON object")
      .action(async ({ json }: { json?: boolean }) =>
        (await import("./stats.ts")).stats(await databaseUrl(), json === true),
      ),
    new Command("copy-to-postgres")
      .description("copy the SQLite database into an empty PostgreSQL database; stop the bot first")
      .argument("<url>", "the target, as postgres://user:password@host/database")
      .action(copy),
    new Command("hide")
      .description("take a player off the global leaderboards")
      .argument("<user-id>", "their Discord user id")
      .action((userId: string) => hide(userId, true)),
    new Command("unhide")
      .description("bring a hidden player back to the global leaderboards")
      .argument("<user-id>", "their Discord user id")
      .action((userId: string) => hide(userId, false)),
  ];
}

/** No other setting is checked, so that a mistake in one never stands in the way of a backup. */
async function databaseUrl(): Promise<string> {
  const { defaultForCommands } = await import("../settings/index.ts");
  const { readSetting } = await import("../settings/schema.ts");
  const { Source } = await import("../settings/source.ts");
  const source = new Source();
  return readSetting(source, "DATABASE_URL") ?? defaultForCommands(source);
}

async function backup(path: string, options: { force?: boolean }): Promise<void> {
  if (mayHoldSecret(path)) throw new Failure("A backup is written to a file. Give its path, not an address.");
  const file = expandHome(path);
  const { backUp } = await import("../storage/engine/backup.ts");
  const source = await databaseUrl();
  await backUp(source, file, { replace: options.force === true });
  process.stdout.write(`Backed up ${source} to ${file}.\n`);
}

async function restoreBackup(path: string): Promise<void> {
  if (mayHoldSecret(path)) throw new Failure("A backup is read from a file. Give its path, not an address.");
  const { defaultDatabases } = await import("../settings/index.ts");
  const { restore } = await import("../storage/engine/restore.ts");
  const { keptDays } = await import("../storage/engine/safety-copies.ts");
  const [file, database] = [expandHome(path), await databaseUrl()];
  const { kept, isOlder } = await restore(file, database);
  const lines = [
    `Restored ${file} to ${database}.`,
    database === defaultDatabases.playground &&
      "That is the playground's database. For the bot's, set DISCORD_TOKEN or DATABASE_URL, and restore again.",
    kept && `What it replaced is kept for ${keptDays} days as ${kept}.`,
    isOlder && "It is from an older version, and the next start migrates it.",
  ];
  process.stdout.write(`${lines.filter(Boolean).join("\n")}\n`);
}

async function copy(target: string): Promise<void> {
  const { postgresUrl } = await import("../settings/postgres-url.ts");
  const { Source } = await import("../settings/source.ts");
  const url = postgresUrl("The target", respell("DATABASE_URL", target), new Source());
  const { describeDatabase } = await import("../storage/database.ts");
  const { copyToPostgres } = await import("../storage/engine/copy.ts");
  const rows = await copyToPostgres(await databaseUrl(), url);
  process.stdout.write(
    `Copied ${rows} rows to ${describeDatabase(url)}. Set DATABASE_URL to its address, and start the bot.\n`,
  );
}

async function hide(userId: string, hidden: boolean): Promise<void> {
  if (!/^\d{1,20}$/.test(userId)) {
    throw new Failure(
      "A user id is up to 20 digits. In Discord's developer mode, choose Copy User ID on the player.",
    );
  }
  const { closeAfter, isStorageFault, openDatabase, requireExisting } = await import(
    "../storage/database.ts"
  );
  const { setHidden } = await import("../storage/leaderboards/hiding.ts");
  const url = await databaseUrl();
  requireExisting(url);
  const changed = await closeAfter(await openDatabase(url), (db) =>
    setHidden(db, null, userId, hidden),
  ).catch((error: Error) => {
    throw isStorageFault(error) ? new Failure(`Nothing was changed (${error.message}). Try again.`) : error;
  });
  const state = hidden ? "hidden from" : "shown on";
  process.stdout.write(`${userId} is ${changed ? "now" : "already"} ${state} the global leaderboards.\n`);
}
