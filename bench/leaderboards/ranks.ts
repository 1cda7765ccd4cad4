import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { timeBoard } from "../../src/games/minesweeper/rankings.ts";
import { closeAfter, type Database, openDatabase, withoutTimeouts } from "../../src/storage/database.ts";
import { readPage } from "../../src/storage/leaderboards/standings.ts";
import { notMeasured, percentile, target } from "../figures.ts";
import { canFindServer, withServer } from "../postgres/server.ts";
import { sized } from "../size.ts";

const reads = sized(30, 2);
const pageSize = 10;
const longestMs = 20;
const [guildId, board] = ["1300000000000000000", timeBoard("small", "no-guess", "classic")];

async function fill(db: Database, players: number): Promise<void> {
  await sql`with recursive numbers(n) as (
      select cast(0 as bigint) union all select n + 1 from numbers where n + 1 < ${sql.lit(players)})
    insert into players (id, name) select cast(n as text), 'Player ' || n from numbers`.execute(db);
  const time = sql`10000 + cast(id as bigint) * 7919 % 600011`;
  await sql`insert into standings (user_id, scope, board, period, value, sort_key, sequence, roams, hidden)
    select id, ${guildId}, ${board}, 'all', ${time}, ${time}, cast(id as bigint), 0, 0 from players`.execute(
    db,
  );
}

/** The middle page is the farthest from both ends of the index. */
async function timeMiddlePage(db: Database, engine: string, players: number): Promise<boolean> {
  const query = { board, guildId, period: "all", today: 0, page: players / pageSize / 2, pageSize } as const;
  const times: number[] = [];
  // The first read is not counted, as it opens a connection.
  for (let read = 0; read <= reads; read++) {
    const began = performance.now();
    const { entries, own } = await readPage(db, { ...query, userId: String((read * 7919) % players) });
    if (read > 0) times.push(performance.now() - began);
    if (entries.length !== pageSize || own === null) throw new Error("The page came back incomplete.");
  }
  const [median, slowest] = [percentile(times, 0.5), percentile(times, 1)];
  return target(
    `${engine}, ${players} players: the middle page with a rank takes ${median.toFixed(1)} ms, and ${slowest.toFixed(1)} at worst (at most ${longestMs})`,
    slowest <= longestMs,
  );
}

async function onSqlite(players: number): Promise<boolean> {
  const folder = mkdtempSync(join(tmpdir(), "mokki-bench-"));
  return closeAfter(await openDatabase(join(folder, "mokki.db")), async (db) => {
    await fill(db, players);
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    return timeMiddlePage(db, "SQLite", players);
  }).finally(() => rmSync(folder, { recursive: true }));
}

async function onPostgres(players: number): Promise<boolean> {
  if (!canFindServer())
    return notMeasured("Install PostgreSQL, or name a throwaway server in TEST_DATABASE_URL.");
  return withServer(async ({ url }) =>
    closeAfter(await openDatabase(url), async (db) => {
      await withoutTimeouts(url, "TEST_DATABASE_URL", async (patient) => {
        await fill(patient, players);
        await sql`vacuum analyze`.execute(patient);
      });
      return timeMiddlePage(db, "PostgreSQL", players);
    }),
  );
}

/** What counting one long list costs, in each database. */
export async function ranks(): Promise<boolean> {
  const met: boolean[] = [];
  for (const measure of [onSqlite, onPostgres])
    for (const players of sized([10_000, 100_000], [40])) met.push(await measure(players));
  return met.every(Boolean);
}
