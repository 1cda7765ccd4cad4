import type { Calendar } from "../../games/calendar.ts";
import { dayMs, dayOfBoard } from "../../games/days.ts";
import { bit } from "../bit.ts";
import type { Database } from "../database.ts";
import { isKept } from "../erased.ts";
import type { StandingRow } from "../result-tables.ts";
import { changeStandings } from "./changes.ts";
import { claimsBoard, type StoredClaim, unpackClaims } from "./claims.ts";
import { isHidden } from "./hiding.ts";
import { allTime, currentPeriods, periodAt } from "./lists.ts";

// Working a player's rows on one server out again from their results, with its moderators' rulings.

export interface Member {
  readonly userId: string;
  readonly guildId: string;
}

export interface PastResult {
  readonly gameId: string;
  readonly guildId: string | null;
  readonly sequence: number;
  readonly finishedAt: number;
  readonly ratingBefore: number | null;
  readonly claims: readonly StoredClaim[];
  /** On this server. */
  readonly counts: boolean;
}

type Reached = Pick<StandingRow, "value" | "sequence">;

/** Whether a claim counts only on the server where it was played. */
function isLocal({ roams, board }: StoredClaim): boolean {
  return !roams && dayOfBoard(board) === null;
}

/** Those with a claim on any of the boards, the oldest first. */
export async function readPastResults(
  db: Database,
  { userId, guildId }: Member,
  isWanted: { readonly game: string } | { readonly boards: readonly string[] },
): Promise<PastResult[]> {
  const rows = await db
    .selectFrom("results")
    .select(["game_id", "guild_id", "sequence", "finished_at", "rating_before", "claims", "held"])
    .where("user_id", "=", userId)
    .where((eb) =>
      "game" in isWanted
        ? eb.and([eb("game", "=", isWanted.game), eb("claims", "<>", "[]")])
        : eb.or(isWanted.boards.map(claimsBoard)),
    )
    .where(isKept(userId))
    .orderBy("sequence")
    .execute();
  const ruled = await db
    .selectFrom("rulings")
    .select(["game_id", "counts"])
    .where((eb) => eb.and({ user_id: userId, guild_id: guildId }))
    .execute();
  const rulings = new Map(ruled.map(({ game_id, counts }) => [game_id, counts]));
  return rows.map((row) => ({
    gameId: row.game_id,
    guildId: row.guild_id,
    sequence: row.sequence,
    finishedAt: row.finished_at,
    ratingBefore: row.rating_before,
    claims: unpackClaims(row.claims).filter((claim) => row.guild_id === guildId || !isLocal(claim)),
    counts: (rulings.get(row.game_id) ?? bit(!row.held)) === 1,
  }));
}

export async function readRows(db: Database, { userId, guildId }: Member): Promise<StandingRow[]> {
  const rows = await db.selectFrom("standings").selectAll().where("user_id", "=", userId).execute();
  return rows.filter(({ scope }) => scope === guildId);
}

/**
 * Takes their claims on the server's own lists from the results that its last reset emptied. Going back in
 * time, those begin where a list would get more than it holds. So it needs no record of the reset.
 */
export function sinceReset(results: readonly PastResult[], rows: readonly StandingRow[]): PastResult[] {
  const left = new Map(rows.flatMap((row) => (row.period === allTime ? [[row.board, row.value]] : [])));
  const fits = ({ board, keep, value }: StoredClaim): boolean => {
    const held = left.get(board);
    if (held === undefined) return false;
    if (keep === "sum") left.set(board, held - value);
    return keep === "lowest" ? value >= held : value <= held;
  };
  const lastEmptied = results.findLastIndex(
    ({ counts, claims }) => counts && !claims.filter(isLocal).every(fits),
  );
  return results.map((result, index) =>
    index > lastEmptied ? result : { ...result, claims: result.claims.filter((claim) => !isLocal(claim)) },
  );
}

/** Where some results, the oldest first, put their player on one board. */
export function reachedOn(board: string, results: readonly PastResult[]): Reached | null {
  let best: Reached | null = null;
  /** What the results that do not count have added to the rating, or to the streak that is running. */
  let [excess, streak] = [0, 0];
  for (const { claims, counts, sequence, ratingBefore } of results) {
    const claim = claims.find((it) => it.board === board);
    if (!claim) continue;
    const { keep } = claim;
    if (keep === "streak" && claim.value <= streak) excess = 0;
    streak = claim.value;
    if (!counts && keep === "streak") excess++;
    if (!counts && keep === "rating") excess += claim.value - (ratingBefore ?? claim.value);
    if (!counts) continue;
    const value: number = keep === "sum" ? claim.value + (best?.value ?? 0) : claim.value - excess;
    const isBetter = keep === "lowest" ? value < (best?.value ?? 0) : value > (best?.value ?? 0);
    if (!best || isBetter || (keep === "rating" && value !== best.value)) best = { value, sequence };
  }
  return best;
}

interface Recount extends Member {
  readonly calendar: Calendar;
  readonly results: readonly PastResult[];
  /** As they are stored. */
  readonly rows: readonly StandingRow[];
  /** Its lists are the ones to work out. */
  readonly changed: readonly PastResult[];
}

/** Only under `lockPlayers`. */
export async function recount(
  trx: Database,
  { calendar, results, rows, changed, ...member }: Recount,
): Promise<void> {
  const { userId, guildId } = member;
  const hidden = bit(await isHidden(trx, guildId, userId));
  const lists = changed.flatMap(({ claims, finishedAt }) =>
    claims.flatMap((claim) =>
      (claim.periodic ? currentPeriods : (["all"] as const)).map((kind) => {
        const periodOf = (time: number): string => periodAt(kind, calendar.dayOf(time));
        const period = periodOf(finishedAt);
        // Naming a period takes a while, and no month is longer than this.
        const isIn = (time: number): boolean =>
          kind === "all" || (Math.abs(time - finishedAt) < 32 * dayMs && periodOf(time) === period);
        return [`${claim.board} ${period}`, { claim, period, isIn }] as const;
      }),
    ),
  );
  const [removed, added]: [StandingRow[], StandingRow[]] = [[], []];
  for (const { claim, period, isIn } of new Map(lists).values()) {
    const { board } = claim;
    const from = rows.find((row) => row.board === board && row.period === period);
    const to = reachedOn(
      board,
      results.filter(({ finishedAt }) => isIn(finishedAt)),
    );
    if (from?.value === to?.value && from?.sequence === to?.sequence) continue;
    if (from) removed.push(from);
    if (!to) continue;
    const sort_key = claim.keep === "lowest" ? to.value : -to.value;
    added.push({
      ...to,
      scope: guildId,
      board,
      period,
      user_id: userId,
      sort_key,
      roams: bit(claim.roams),
      hidden,
    });
  }
  await changeStandings(trx, { removed, added });
}
