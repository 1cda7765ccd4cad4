import { onTestFinished } from "vitest";
import type { LeaderboardClaim } from "../../src/games/contract.ts";
import { type Database, openDatabase } from "../../src/storage/database.ts";
import { rememberPerson } from "../../src/storage/players.ts";
import { type PlayerResult, recordResults } from "../../src/storage/results.ts";
import { type Page, type PageQuery, readPage } from "../../src/storage/standings.ts";
import { freshDatabaseUrl } from "../support/database.ts";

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
  await db.transaction().execute(async (trx) => {
    for (const result of results) await rememberPerson(trx, result);
    await recordResults(trx, {
      gameId,
      game: "test",
      guildId: "home",
      finishedAt: wednesday,
      ...occasion,
      results,
    });
  });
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

export function pageOf(db: Database, board: string, query: Partial<PageQuery> = {}): Promise<Page> {
  const defaults = {
    guildId: "home",
    period: "all",
    now: wednesday,
    page: 0,
    pageSize: 10,
    userId: "nobody",
  } as const;
  return readPage(db, { board, ...defaults, ...query });
}

/** A page as `["ann 900", "bob 1200"]`. */
export async function listed(db: Database, board: string, query: Partial<PageQuery> = {}): Promise<string[]> {
  const { entries } = await pageOf(db, board, query);
  return entries.map(({ userId, value }) => `${userId} ${value}`);
}
