import { Command } from "commander";
import { Failure } from "../failure.ts";
import { mayHoldSecret } from "../secrets.ts";
import { expandHome } from "../settings/file-path.ts";

export function dataCommands(): Command[] {
  return [
    new Command("backup")
      .description("write a consistent copy of the SQLite database, also while the bot runs")
      .argument("<file>", "where to write the copy")
      .option("--force", "replace the file if it exists")
      .action(backup),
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

/** No other setting is read, so that a mistake in one never stands in the way of a backup. */
async function databaseUrl(): Promise<string> {
  const { defaultDatabases, readers } = await import("../settings.ts");
  const { Source } = await import("../settings/source.ts");
  return readers.DATABASE_URL(new Source()) ?? defaultDatabases.bot;
}

async function backup(path: string, options: { force?: boolean }): Promise<void> {
  if (mayHoldSecret(path)) throw new Failure("A backup is written to a file. Give its path, not an address.");
  const file = expandHome(path);
  const { backUp } = await import("../storage/backup.ts");
  const source = await databaseUrl();
  await backUp(source, file, { replace: options.force === true });
  process.stdout.write(`Backed up ${source} to ${file}.\n`);
}

async function copy(target: string): Promise<void> {
  const { postgresUrl } = await import("../settings/postgres-url.ts");
  const { Source } = await import("../settings/source.ts");
  const { tidy } = await import("../settings/tidy.ts");
  const name = "The target";
  const written = tidy(name, target.replace(/^\s*(export\s+)?DATABASE_URL=/, ""), { hasComments: true });
  const url = postgresUrl(name, written ?? "", new Source());
  const { describeDatabase } = await import("../storage/database.ts");
  const { copyToPostgres } = await import("../storage/copy.ts");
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
