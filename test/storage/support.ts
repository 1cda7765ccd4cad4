import { expect, onTestFinished } from "vitest";
import { Calendar } from "../../src/games/calendar.ts";
import type { LeaderboardClaim } from "../../src/games/contract.ts";
import { type Database, openDatabase } from "../../src/storage/database.ts";
import { beginReset, finishReset } from "../../src/storage/leaderboards/resets.ts";
import { type PlayerResult, recordResults } from "../../src/storage/leaderboards/results.ts";
import { type PageQuery, readPage, type StandingsPage } from "../../src/storage/leaderboards/standings.ts";
import { rememberPerson } from "../../src/storage/preferences/profiles.ts";
import { readyDatabaseUrl, withoutFsync } from "../support/database.ts";
import { type Relay, startRelay } from "../support/postgres-relay.ts";

export const utc = new Calendar();
export const wednesday = Date.UTC(2026, 3, 15, 12);

/** Closed when the test ends. */
export async function testDatabase(url?: string): Promise<Database> {
  const db = await openDatabase(url ?? (await readyDatabaseUrl()));
  onTestFinished(() => db.destroy());
  return withoutFsync(db);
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

export async function resetLeaderboards(db: Database, guildId: string): Promise<void> {
  await db.transaction().execute((trx) => beginReset(trx, guildId));
  await finishReset(db, guildId);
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
): Promise<StandingsPage> {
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

/** Every list's page must show the visible standings that are stored, in order, and count them. */
export async function expectSoundLists(db: Database): Promise<void> {
  const allTime = db.selectFrom("standings").selectAll().where("period", "=", "all").where("hidden", "=", 0);
  const rows = await allTime.orderBy("sort_key").orderBy("sequence").execute();
  for (const { scope, board, user_id } of new Map(
    rows.map((it) => [`${it.scope} ${it.board}`, it]),
  ).values()) {
    const stored = rows.filter((it) => it.scope === scope && it.board === board);
    const guildId = scope === "global" ? null : scope;
    const page = await pageOf(db, board, { guildId, userId: user_id, pageSize: stored.length });
    expect(page).toMatchObject({
      playerCount: stored.length,
      entries: stored.map((it) => ({ userId: it.user_id, value: it.value })),
      own: { rank: stored.length },
    });
  }
}

/** A relay for one test, to a fresh database unless one is named. */
export async function testRelay(url?: string): Promise<Relay> {
  const relay = await startRelay(url ?? (await readyDatabaseUrl()));
  onTestFinished(relay.close);
  return relay;
}
