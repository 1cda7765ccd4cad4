import { Failure } from "../common/failure.ts";
import { dayMs } from "../games/days.ts";
import { readUsage, type Usage } from "../storage/admin/usage.ts";
import {
  closeAfter,
  type Database,
  describeDatabase,
  isPostgresUrl,
  readSqlite,
  requireExisting,
  sqliteFailure,
  withoutTimeouts,
} from "../storage/database.ts";
import { appliedMigrations } from "../storage/engine/migrate.ts";

interface Report extends Usage {
  readonly last30Days: Usage;
}

/** Only reads, so it is safe beside a running bot of any version. */
export async function stats(url: string, asJson: boolean): Promise<void> {
  requireExisting(url);
  const report = await (isPostgresUrl(url) ? withoutTimeouts(url, "DATABASE_URL", read) : readFile(url));
  process.stdout.write(
    `${asJson ? JSON.stringify(report) : `In ${describeDatabase(url)}:\n${table(report)}`}\n`,
  );
}

async function readFile(path: string): Promise<Report> {
  try {
    return await closeAfter(readSqlite(path), read);
  } catch (error) {
    throw sqliteFailure(path, error);
  }
}

async function read(db: Database): Promise<Report> {
  if ((await appliedMigrations(db)).length === 0)
    throw new Failure("DATABASE_URL names a database that Mökki has never been started on.");
  return { ...(await readUsage(db)), last30Days: await readUsage(db, Date.now() - 30 * dayMs) };
}

function table(report: Report): string {
  const line = (name: string, all: string, recent: string): string =>
    `${name.padEnd(16)}${all.padStart(12)}${recent.padStart(15)}`;
  const row = (name: string, count: (usage: Usage) => number): string =>
    line(name, count(report).toLocaleString("en"), count(report.last30Days).toLocaleString("en"));
  return [
    line("", "All time", "Last 30 days"),
    row("Players", ({ players }) => players),
    row("Guests now", ({ guests }) => guests),
    row("Servers", ({ servers }) => servers),
    row("Games", ({ games }) => games),
    ...Object.keys(report.byGame).map((game) => row(`  ${game}`, ({ byGame }) => byGame[game] ?? 0)),
    row("  in progress", ({ gamesInProgress }) => gamesInProgress),
    row("Events", ({ events }) => events),
  ].join("\n");
}
