import { dayOfBoard } from "../../games/days.ts";
import type { Database } from "../database.ts";
import { isKept } from "../erased.ts";
import { letOthersIn } from "../steps.ts";
import { type StoredClaim, unpackClaims } from "./claims.ts";

// A player's results in one game as they count on one server, read a step at a time.

export interface Member {
  readonly userId: string;
  readonly guildId: string;
}

/** Whether each game that a server has ruled on counts there. */
export type Rulings = ReadonlyMap<string, boolean>;

export interface Past extends Member {
  readonly game: string;
  readonly rulings: Rulings;
}

export interface PastResult {
  readonly gameId: string;
  readonly sequence: number;
  readonly finishedAt: number;
  readonly ratingBefore: number | null;
  readonly claims: readonly StoredClaim[];
  /** On this server. */
  readonly counts: boolean;
}

/** Of sequences, both ends included. */
interface Span {
  readonly from?: number;
  readonly to?: number;
  readonly order?: "asc" | "desc";
}

export const resultsInOneStep = 500;

/** Whether a claim counts only on the server where it was played. */
export function isLocal({ roams, board }: StoredClaim): boolean {
  return !roams && dayOfBoard(board) === null;
}

export async function readRulings(db: Database, { userId, guildId }: Member): Promise<Rulings> {
  const ruled = await db
    .selectFrom("rulings")
    .select(["game_id", "counts"])
    .where((eb) => eb.and({ user_id: userId, guild_id: guildId }))
    .execute();
  return new Map(ruled.map(({ game_id, counts }) => [game_id, counts === 1]));
}

export function areSame(one: Rulings, other: Rulings): boolean {
  return one.size === other.size && [...one].every(([gameId, counts]) => other.get(gameId) === counts);
}

/** Those that are being erased come too, without claims, or a step could have to walk past them all. */
export async function readStep(
  db: Database,
  { userId, guildId, game, rulings }: Past,
  { from = Number.MIN_SAFE_INTEGER, to = Number.MAX_SAFE_INTEGER, order = "asc" }: Span,
): Promise<PastResult[]> {
  const rows = await db
    .selectFrom("results")
    .select(["game_id", "guild_id", "sequence", "finished_at", "rating_before", "held"])
    .select((eb) => eb.case().when(isKept(userId)).then(eb.ref("claims")).end().as("claims"))
    .where((eb) => eb.and({ user_id: userId, game }))
    .where((eb) => eb.between("sequence", from, to))
    .orderBy("sequence", order)
    .limit(resultsInOneStep)
    .execute();
  return rows.map((row) => ({
    gameId: row.game_id,
    sequence: row.sequence,
    finishedAt: row.finished_at,
    ratingBefore: row.rating_before,
    claims: unpackClaims(row.claims).filter((claim) => row.guild_id === guildId || !isLocal(claim)),
    counts: rulings.get(row.game_id) ?? !row.held,
  }));
}

/** It pauses between its steps, so it is not for a transaction. */
export async function* walk(db: Database, past: Past, span: Span = {}): AsyncGenerator<PastResult[]> {
  for (let rest = span; ; await letOthersIn()) {
    const results = await readStep(db, past, rest);
    yield results;
    const last = results[resultsInOneStep - 1];
    if (!last) return;
    rest = span.order === "desc" ? { ...span, to: last.sequence - 1 } : { ...span, from: last.sequence + 1 };
  }
}
