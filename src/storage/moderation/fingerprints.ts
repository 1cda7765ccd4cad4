import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { CopySearch, Fingerprint, Seat } from "../../games/contract.ts";
import type { Database } from "../database.ts";
import { insertIfAbsent } from "../engine/insert.ts";
import { enqueue } from "../engine/round-trips.ts";

export interface SeatFingerprint extends Fingerprint {
  readonly seat: Seat;
}

/** The try that a win repeats. */
export interface Original {
  readonly gameId: string;
  readonly seat: Seat;
  /** How many fingerprints the two share. */
  readonly matches: number;
}

/** 48 bits, which a JavaScript number holds exactly. */
function hashOf(text: string): number {
  return createHash("sha256").update(text).digest().readUIntBE(0, 6);
}

export async function saveFingerprints(
  trx: Database,
  gameId: string,
  fingerprints: readonly SeatFingerprint[],
): Promise<void> {
  if (fingerprints.length === 0) return;
  const rows = fingerprints.map(({ seat, text, at }) => ({
    game_id: gameId,
    seat,
    hash: hashOf(text),
    played_at: at,
  }));
  await enqueue(trx, insertIfAbsent(trx, "fingerprints", rows));
}

/** The other account's try that matches best. The index leads only to tries that share a fingerprint. */
export async function findOriginal(
  db: Database,
  userId: string,
  { fingerprints, least }: CopySearch,
): Promise<Original | null> {
  const wanted = fingerprints.map(
    ({ text, at }) => sql`(cast(${hashOf(text)} as bigint), cast(${at} as bigint))`,
  );
  // In SQLite, a cross join keeps the tables in this order.
  const { rows } = await sql<Original>`
    with wanted (hash, played_at) as (values ${sql.join(wanted)}),
    alike as (
      select game_id, seat, cast(count(*) as integer) as matches, min(stored.played_at) as first_at
      from wanted cross join fingerprints as stored
      where stored.hash = wanted.hash and stored.played_at <= wanted.played_at
      group by game_id, seat
      having count(*) >= ${least}
    )
    select alike.game_id as "gameId", alike.seat, matches
    from alike cross join seats
    where seats.game_id = alike.game_id and seats.seat = alike.seat and seats.user_id <> ${userId}
    order by matches desc, first_at
    limit 1`.execute(db);
  return rows[0] ?? null;
}
