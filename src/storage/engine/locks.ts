import { type Compilable, CompiledQuery, sql } from "kysely";
import type { Database } from "../database.ts";
import { isLockTimeout } from "./faults.ts";
import { isPostgres } from "./postgres.ts";
import { enqueue } from "./round-trips.ts";

// Each lock lasts until its transaction ends. They are taken in one order, to rule out deadlocks:
// games, then players, each by id, then a server's lead. SQLite has one writer at a time, and needs none.

/** For a transaction that changes several games. */
export async function lockGames(trx: Database, ids: readonly string[]): Promise<void> {
  if (!isPostgres(trx)) return;
  await enqueue(trx, trx.selectFrom("games").select("id").where("id", "in", ids).orderBy("id").forUpdate());
}

/** A player's results, streaks, ratings, standings and memberships change only under this lock. */
export async function lockPlayers(trx: Database, userIds: readonly string[]): Promise<void> {
  if (!isPostgres(trx)) return;
  const players = trx.selectFrom("players").select("id").where("id", "in", userIds);
  await enqueue(trx, players.orderBy("id").forNoKeyUpdate());
}

/**
 * For a result that would head one of the server's lists, so that two cannot both take the same lead. On empty
 * lists every win queues here. One that waits too long reads without the lock: a record told twice costs no game.
 */
export async function underLeadLock<Result>(
  trx: Database,
  guildId: string,
  read: () => Promise<Result>,
): Promise<Result> {
  if (!isPostgres(trx)) return read();
  const statement = (text: string): Compilable => ({ compile: () => CompiledQuery.raw(text) });
  await enqueue(trx, statement("savepoint lead"));
  await enqueue(
    trx,
    trx.selectNoFrom(sql`pg_advisory_xact_lock(hashtextextended(${`lead/${guildId}`}, 0))`.as("lock")),
  );
  await enqueue(trx, statement("release savepoint lead"));
  try {
    return await read();
  } catch (error) {
    if (!isLockTimeout(error)) throw error;
    // There is no savepoint if it was another statement of the round trip that waited.
    await sql`rollback to savepoint lead`.execute(trx).catch(() => Promise.reject(error));
    return read();
  }
}
