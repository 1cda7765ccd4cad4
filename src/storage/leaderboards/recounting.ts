import type { Calendar } from "../../games/calendar.ts";
import { bit } from "../bit.ts";
import type { Database } from "../database.ts";
import type { StandingRow } from "../result-tables.ts";
import { changeStandings } from "./changes.ts";
import type { StoredClaim } from "./claims.ts";
import { isHidden } from "./hiding.ts";
import { allTime, currentPeriods, periodAt } from "./lists.ts";
import { isLocal, type Member, type Past, type PastResult, walk } from "./past-results.ts";

// Working a player's rows on one server out again from their results, with its moderators' rulings.

/** Where the results so far, the oldest first, put their player on one list. */
export interface Recount {
  readonly claim: StoredClaim;
  readonly period: string;
  /** The times within which a result is on the list. */
  readonly start: number;
  readonly end: number;
  readonly best: Pick<StandingRow, "value" | "sequence"> | null;
  /** What the results that do not count have added to the rating, or to the streak that is running. */
  readonly excess: number;
  readonly streak: number;
}

export function allTimeRecount(claim: StoredClaim): Recount {
  return { claim, period: allTime, start: -Infinity, end: Infinity, best: null, excess: 0, streak: 0 };
}

/** One for each list that a result is on. */
export function recountsFor({ claims, finishedAt }: PastResult, calendar: Calendar): Recount[] {
  const day = calendar.dayOf(finishedAt);
  // Naming each result's period would take far longer than finding where this one begins and ends.
  const days = Array.from({ length: 61 }, (_, index) => day - 30 + index);
  return claims.flatMap((claim) =>
    (claim.periodic ? currentPeriods : (["all"] as const)).map((kind) => {
      if (kind === "all") return allTimeRecount(claim);
      const period = periodAt(kind, day);
      const within = days.filter((other) => periodAt(kind, other) === period);
      const [start, end] = [calendar.startOf(Math.min(...within)), calendar.startOf(Math.max(...within) + 1)];
      return { ...allTimeRecount(claim), period, start, end };
    }),
  );
}

/** Takes in the next results. */
export function advance(recount: Recount, results: readonly PastResult[]): Recount {
  let { best, excess, streak } = recount;
  for (const { claims, counts, sequence, ratingBefore, finishedAt } of results) {
    if (finishedAt < recount.start || finishedAt >= recount.end) continue;
    const claim = claims.find((it) => it.board === recount.claim.board);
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
  return { ...recount, best, excess, streak };
}

export async function readRows(db: Database, { userId, guildId }: Member): Promise<StandingRow[]> {
  const rows = await db.selectFrom("standings").selectAll().where("user_id", "=", userId).execute();
  return rows.filter(({ scope }) => scope === guildId);
}

/**
 * The sequence of the last result that a reset has emptied from the server's own lists. Going back in time
 * from `to`, that is where a list would get more than it holds. So it needs no record of the reset.
 */
export async function lastEmptied(
  db: Database,
  past: Past,
  rows: readonly StandingRow[],
  to: number,
): Promise<number> {
  const left = new Map(rows.flatMap((row) => (row.period === allTime ? [[row.board, row.value]] : [])));
  const fits = ({ board, keep, value }: StoredClaim): boolean => {
    const held = left.get(board);
    if (held === undefined) return false;
    if (keep === "sum") left.set(board, held - value);
    return keep === "lowest" ? value >= held : value <= held;
  };
  for await (const results of walk(db, past, { to, order: "desc" })) {
    const emptied = results.find(({ counts, claims }) => counts && !claims.filter(isLocal).every(fits));
    if (emptied) return emptied.sequence;
  }
  return Number.MIN_SAFE_INTEGER;
}

/** Only under `lockPlayers`. `rows` are as they are stored. */
export async function storeRecounts(
  trx: Database,
  { userId, guildId }: Member,
  rows: readonly StandingRow[],
  recounts: readonly Recount[],
): Promise<void> {
  const hidden = bit(await isHidden(trx, guildId, userId));
  const [removed, added]: [StandingRow[], StandingRow[]] = [[], []];
  for (const { claim, period, best: to } of recounts) {
    const { board } = claim;
    const from = rows.find((row) => row.board === board && row.period === period);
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
