import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { sql } from "kysely";
import { Calendar } from "../src/games/calendar.ts";
import { closeAfter, type Database, openDatabase } from "../src/storage/database.ts";
import { globalScope, periodAt, currentPeriods as periods } from "../src/storage/leaderboards/lists.ts";
import { beginReset, finishReset } from "../src/storage/leaderboards/resets.ts";
import { recordResults } from "../src/storage/leaderboards/results.ts";
import { readPage } from "../src/storage/leaderboards/standings.ts";
import { notMeasured, percentile, target } from "./figures.ts";
import { ranks } from "./leaderboards/ranks.ts";
import { sized } from "./size.ts";

const resultsEach = 10;
const pageSize = 10;
const samples = sized(600, 12);
const now = Date.UTC(2026, 3, 15);
const calendar = new Calendar();
const today = calendar.dayOf(now);
const server = "server";

interface Timings {
  readonly pages: readonly number[];
  readonly lastPages: readonly number[];
  readonly recordings: readonly number[];
}

/** `npm run bench -- leaderboards [ranks]` */
export async function run([part]: readonly string[]): Promise<boolean> {
  if (part !== undefined && part !== "ranks")
    return notMeasured(`There is no part "${part}". Only ranks runs alone.`);
  const areRanksMet = await ranks();
  if (part) return areRanksMet;
  const small = await measure(sized(10_000, 20));
  const large = await measure(sized(100_000, 200));
  const slowest = Math.max(...large.pages, ...large.lastPages);
  const ratioOf = (part: keyof Timings): number =>
    percentile(large[part], 0.5) / percentile(small[part], 0.5);
  const [ratio, winRatio] = [ratioOf("pages"), ratioOf("recordings")];
  return [
    areRanksMet,
    target(
      `the slowest page with its caller's rank takes ${slowest.toFixed(1)} ms (at most 20)`,
      slowest <= 20,
    ),
    target(`ten times the data makes a page ${ratio.toFixed(1)} times as slow (under 10)`, ratio < 10),
    target(`and a win ${winRatio.toFixed(1)} times (under 3)`, winRatio < 3),
  ].every(Boolean);
}

async function measure(players: number): Promise<Timings> {
  const folder = mkdtempSync(join(tmpdir(), "mokki-bench-"));
  const path = join(folder, "mokki.db");
  try {
    const buildMs = await timeOf(async () => closeAfter(await openDatabase(path), (db) => fill(db, players)));
    console.log(
      `${players * resultsEach} results, ${players} players, built in ${(buildMs / 1000).toFixed(0)} s`,
    );
    const timings = await closeAfter(await openDatabase(path), (db) => exercise(db, players));
    report("any page and own rank", timings.pages);
    report("the last page and own rank", timings.lastPages);
    report("recording a win, committed", timings.recordings);
    await closeAfter(await openDatabase(path), timeReset);
    return timings;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function report(name: string, times: readonly number[]): void {
  const at = (share: number): string => percentile(times, share).toFixed(2);
  console.log(`  ${name.padEnd(28)} median ${at(0.5)} ms, p99 ${at(0.99)} ms, slowest ${at(1)} ms`);
}

async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** SQLite runs on the event loop, so each of these times is also the longest that it can hold up a click. */
async function exercise(db: Database, players: number): Promise<Timings> {
  const timings = {
    pages: [] as number[],
    lastPages: [] as number[],
    recordings: [] as number[],
  };
  for (let sample = 0; sample < samples; sample++) {
    const scattered = (sample * 7919) % players;
    const query = {
      board: sample % 2 ? "time" : "wins",
      guildId: sample % 4 < 2 ? server : null,
      period: periods[sample % periods.length] ?? "all",
      userId: String(scattered),
      today,
      pageSize,
    };
    const show = async (page: number): Promise<void> => {
      const { entries, own } = await readPage(db, { ...query, page });
      if (entries.length !== pageSize || own === null) throw new Error(`Page ${page} came back incomplete.`);
    };
    timings.recordings.push(await timeOf(() => recordWin(db, query.userId, sample)));
    timings.pages.push(await timeOf(() => show(Math.floor(scattered / pageSize))));
    timings.lastPages.push(await timeOf(() => show(players / pageSize - 1)));
  }
  return timings;
}

async function timeReset(db: Database): Promise<void> {
  const holdUps = monitorEventLoopDelay({ resolution: 1 });
  holdUps.enable();
  await db.transaction().execute((trx) => beginReset(trx, server));
  const seconds = (await timeOf(() => finishReset(db, server))) / 1000;
  holdUps.disable();
  const longestMs = (holdUps.max / 1e6).toFixed(0);
  console.log(
    `  resetting the server took ${seconds.toFixed(1)} s, holding up clicks for ${longestMs} ms at most`,
  );
}

/** A costly win: a personal best that moves its player on twelve full lists and two for streaks. */
function recordWin(db: Database, userId: string, sample: number): Promise<void> {
  const durationMs = 5000 + sample;
  const result = {
    ...{
      userId,
      name: `Player ${userId}`,
      seat: 0,
      won: true,
      assisted: false,
      category: "small",
      ladder: null,
    },
    durationMs,
    score: 100,
    streak: { name: "streak", grows: true, ranked: true, day: null },
    standings: [
      { board: "time", keep: "lowest", value: durationMs, periodic: true },
      { board: "wins", keep: "sum", value: 1, periodic: true },
    ] as const,
  };
  const game = {
    gameId: `new-${sample}`,
    game: "bench",
    guildId: server,
    finishedAt: now,
    calendar,
    results: [result],
  };
  return db.transaction().execute((trx) => recordResults(trx, game));
}

/**
 * The hardest case, written in bulk: everyone is on every list, of one huge server and of the world, and on
 * the lists of wins nearly everyone is tied.
 */
async function fill(db: Database, players: number): Promise<void> {
  const results = players * resultsEach;
  const upTo = (count: number) =>
    sql`with recursive numbers(n) as (select 0 union all select n + 1 from numbers where n + 1 < ${count})`;
  const lists = [globalScope, server].flatMap((scope) =>
    periods.map((period) => [scope, periodAt(period, today)]),
  );
  const statements = [
    sql`pragma journal_mode = off`,
    sql`pragma cache_size = -400000`,
    sql`${upTo(players)} insert into players (id, name) select cast(n as text), 'Player ' || n from numbers`,
    sql`insert into members (user_id, guild_id, name) select id, ${server}, name from players`,
    sql`${upTo(results)} insert into results (game_id, user_id, sequence, game, category, guild_id, finished_at,
        won, assisted, duration_ms, score, time_record, score_record, streak_record, server_record, pair_limited)
      select 'game-' || n, cast(n / ${sql.lit(resultsEach)} as text), n + 1, 'bench', 'small', ${server}, ${now}, 1, 0,
        10000 + n * 7919 % 600011, 100, 0, 0, 0, 0, 0 from numbers`,
    sql`insert into counters values ('results', ${results})`,
    sql`create temporary table bests as
      select user_id, 'time' as board, min(duration_ms) as value, min(duration_ms) as sort_key, sequence
      from results group by user_id
      union all select user_id, 'wins', count(*), -count(*), max(sequence) from results group by user_id`,
    ...lists.map(
      ([scope, period]) =>
        sql`insert into standings select user_id, ${scope}, board, ${period}, value, sort_key, sequence, 0, 0 from bests`,
    ),
  ];
  for (const statement of statements) await statement.execute(db);
}
