import { isDeepStrictEqual } from "node:util";
import { expect, onTestFinished } from "vitest";
import { Calendar } from "../../src/games/calendar.ts";
import type { LeaderboardClaim } from "../../src/games/contract.ts";
import { type Database, openDatabase } from "../../src/storage/database.ts";
import { countChanges } from "../../src/storage/leaderboards/counting.ts";
import { listOf } from "../../src/storage/leaderboards/lists.ts";
import { isAhead } from "../../src/storage/leaderboards/segments.ts";
import { rememberPerson } from "../../src/storage/players.ts";
import { type PlayerResult, recordResults } from "../../src/storage/results.ts";
import { type Page, type PageQuery, readPage } from "../../src/storage/standings.ts";
import { freshDatabaseUrl } from "../support/database.ts";
import { type Relay, startRelay } from "../support/postgres-relay.ts";

export const utc = new Calendar();
export const wednesday = Date.UTC(2026, 3, 15, 12);

/** Closed when the test ends. */
export async function testDatabase(url?: string): Promise<Database> {
  const db = await openDatabase(url ?? (await freshDatabaseUrl()));
  onTestFinished(() => db.destroy());
  return db;
}

export type Outcome = Partial<PlayerResult> & { readonly userId: string };

interface Occasion {
  readonly game?: string;
  readonly guildId?: string | null;
  readonly finishedAt?: number;
}

let gamesFinished = 0;

/** Records a game, by default a win on the server `home`, and returns its id. */
export async function finish(
  db: Database,
  outcomes: Outcome | readonly Outcome[],
  occasion: Occasion = {},
): Promise<string> {
  const gameId = `game-${++gamesFinished}`;
  const results = [outcomes].flat().map(resultOf);
  const record = async (trx: Database) => {
    for (const result of results) await rememberPerson(trx, result);
    await recordResults(trx, {
      gameId,
      game: "test",
      guildId: "home",
      finishedAt: wednesday,
      calendar: utc,
      ...occasion,
      results,
    });
  };
  await (db.isTransaction ? record(db) : db.transaction().execute(record));
  return gameId;
}

function resultOf(outcome: Outcome, seat: number): PlayerResult {
  return {
    seat,
    name: outcome.userId.toUpperCase(),
    won: true,
    assisted: false,
    category: "small",
    durationMs: null,
    score: null,
    streak: null,
    standings: [],
    ladder: null,
    ...outcome,
  };
}

export function timed(userId: string, durationMs: number): Outcome {
  const standings: LeaderboardClaim[] = [
    { board: "time", keep: "lowest", value: durationMs, periodic: true },
    { board: "wins", keep: "sum", value: 1, periodic: true },
  ];
  return { userId, durationMs, standings };
}

export function streaking(userId: string, grows = true, day: number | null = null): Outcome {
  return { userId, won: grows, streak: { name: "streak", grows, ranked: true, day } };
}

type Wanted = Partial<PageQuery> & { readonly now?: number };

export function pageOf(
  db: Database,
  board: string,
  { now = wednesday, ...query }: Wanted = {},
): Promise<Page> {
  const defaults = {
    guildId: "home",
    period: "all",
    today: utc.dayOf(now),
    page: 0,
    pageSize: 10,
    userId: "nobody",
  } as const;
  return readPage(db, { board, ...defaults, ...query });
}

/** A page as `["ann 900", "bob 1200"]`. */
export async function listed(db: Database, board: string, query: Wanted = {}): Promise<string[]> {
  const { entries } = await pageOf(db, board, query);
  return entries.map(({ userId, value }) => `${userId} ${value}`);
}

/** Each segment must hold as many visible standings as it says, once every change has been counted. */
export async function expectSoundLists(db: Database): Promise<void> {
  await countChanges(db);
  expect(await db.selectFrom("uncounted").selectAll().execute()).toEqual([]);
  const inOrder = db.selectFrom("segments").selectAll().orderBy("sort_key").orderBy("sequence");
  const segments = await inOrder.execute();
  const recounted = segments.map((segment) => ({ ...segment, size: 0 }));
  for (const row of await db.selectFrom("standings").selectAll().where("hidden", "=", 0).execute()) {
    const holder = recounted.findLast(
      (it) => isDeepStrictEqual(listOf(it), listOf(row)) && !isAhead(row, it),
    );
    if (!holder) throw new Error(`In no segment: ${JSON.stringify(row)}`);
    holder.size++;
  }
  expect(segments).toEqual(recounted);
}

/** A relay for one test, to a fresh database unless one is named. */
export async function testRelay(url?: string): Promise<Relay> {
  const relay = await startRelay(url ?? (await freshDatabaseUrl()));
  onTestFinished(relay.close);
  return relay;
}
