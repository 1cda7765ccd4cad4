import type { Calendar } from "../../games/calendar.ts";
import type { Database } from "../database.ts";
import { bit } from "../engine/bit.ts";
import { changeStandings } from "./changes.ts";
import { type Claim, standingFor } from "./claims.ts";
import { isHidden } from "./hiding.ts";
import { allTime, currentPeriods, periodAt } from "./lists.ts";
import type { Member, PastResult } from "./past-results.ts";
import { saveServerStreak } from "./server-streaks.ts";
import { nextRuns, type Run } from "./streaks.ts";
import type { StandingRow } from "./tables.ts";

// Working a player's rows on one server out again from their results, with its moderators' rulings.

/** Where the results so far, the oldest first, put their player on one list. */
export interface Recount {
  readonly claim: Claim;
  readonly period: string;
  /** The times within which a result is on the list. */
  readonly start: number;
  readonly end: number;
  readonly best: Pick<StandingRow, "value" | "sequence"> | null;
  /** For a rating: what the matches that do not count have added to it. */
  readonly excess: number;
  /** For a streak. */
  readonly runs: readonly Run[];
}

export function allTimeRecount(claim: Claim): Recount {
  return { claim, period: allTime, start: -Infinity, end: Infinity, best: null, excess: 0, runs: [] };
}

/** An empty recount for each list that a result is on. */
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

/** The recount after the next batch of results. */
export function advance(recount: Recount, results: readonly PastResult[], calendar: Calendar): Recount {
  if (recount.claim.keep === "streak") return advanceRuns(recount, results, calendar);
  let { best, excess } = recount;
  for (const { claims, counts, sequence, ratingBefore, finishedAt } of results) {
    if (finishedAt < recount.start || finishedAt >= recount.end) continue;
    const claim = claims.find((it) => it.board === recount.claim.board);
    if (!claim) continue;
    const { keep } = claim;
    if (!counts && keep === "rating") excess += claim.value - (ratingBefore ?? claim.value);
    if (!counts) continue;
    const value: number = keep === "sum" ? claim.value + (best?.value ?? 0) : claim.value - excess;
    const isBetter = keep === "lowest" ? value < (best?.value ?? 0) : value > (best?.value ?? 0);
    if (!best || isBetter || (keep === "rating" && value !== best.value)) best = { value, sequence };
  }
  return { ...recount, best, excess };
}

function advanceRuns(recount: Recount, results: readonly PastResult[], calendar: Calendar): Recount {
  let { best, runs } = recount;
  for (const { streak, sequence } of results) {
    if (streak?.name !== recount.claim.board) continue;
    const next = nextRuns(runs, streak, calendar);
    runs = next.runs;
    if (next.change.isRecord) best = { value: next.change.best, sequence };
  }
  return { ...recount, best, runs };
}

/** Replaces the player's rows on the server. Call it under `lockPlayers`. */
export async function storeRecounts(
  trx: Database,
  { userId, guildId }: Member,
  recounts: readonly Recount[],
): Promise<void> {
  const key = { user_id: userId, guild_id: guildId };
  for (const { claim, runs, best } of recounts.filter((it) => it.claim.keep === "streak")) {
    const record = { best: best?.value ?? 0, sequence: best?.sequence ?? 0 };
    await saveServerStreak(trx, { ...key, ...record, name: claim.board, runs: JSON.stringify(runs) });
  }
  // A player whom a reset has just removed has no rows until they play here again.
  const membership = trx.selectFrom("members").select("name").where("user_id", "=", userId);
  if (!(await membership.where("guild_id", "=", guildId).executeTakeFirst())) return;
  const theirs = await trx.selectFrom("standings").selectAll().where("user_id", "=", userId).execute();
  const rows = theirs.filter(({ scope }) => scope === guildId);
  const hidden = bit(await isHidden(trx, guildId, userId));
  const [removed, added]: [StandingRow[], StandingRow[]] = [[], []];
  for (const { claim, period, best: to } of recounts) {
    const { board } = claim;
    const from = rows.find((row) => row.board === board && row.period === period);
    if (from?.value === to?.value && from?.sequence === to?.sequence) continue;
    if (from) removed.push(from);
    if (to) added.push(standingFor(claim, { ...to, scope: guildId, board, period, user_id: userId, hidden }));
  }
  await changeStandings(trx, { removed, added });
}
