import type { Calendar } from "../../games/calendar.ts";
import { dayOfBoard } from "../../games/days.ts";
import { bit } from "../bit.ts";
import type { Database } from "../database.ts";
import { isKept } from "../erased.ts";
import type { StandingRow } from "../result-tables.ts";
import { stretches } from "../steps.ts";
import { changeStandings } from "./changes.ts";
import { type StoredClaim, unpackClaims } from "./claims.ts";
import { isHidden } from "./hiding.ts";
import { allTime, currentPeriods, periodAt } from "./lists.ts";

// Working a player's rows on one server out again from their results, with its moderators' rulings.

export interface Member {
  readonly userId: string;
  readonly guildId: string;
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

const resultsInOneStep = 500;

type Reached = Pick<StandingRow, "value" | "sequence">;

/** Whether a claim counts only on the server where it was played. */
function isLocal({ roams, board }: StoredClaim): boolean {
  return !roams && dayOfBoard(board) === null;
}

/** A player's results with claims in one game, the oldest first, as they count before any ruling. */
export async function readUnruled(
  db: Database,
  { userId, guildId }: Member,
  game: string,
  after?: PastResult,
): Promise<PastResult[]> {
  const theirs = db.selectFrom("results").where((eb) => eb.and({ user_id: userId, game }));
  const walk = { by: "sequence", size: resultsInOneStep, from: after && after.sequence + 1 };
  const results: PastResult[] = [];
  for await (const stretch of stretches(theirs, walk)) {
    const rows = await theirs
      .select(["game_id", "guild_id", "sequence", "finished_at", "rating_before", "claims", "held"])
      .where(stretch)
      .where("claims", "<>", "[]")
      .where(isKept(userId))
      .orderBy("sequence")
      .execute();
    for (const row of rows)
      results.push({
        gameId: row.game_id,
        sequence: row.sequence,
        finishedAt: row.finished_at,
        ratingBefore: row.rating_before,
        claims: unpackClaims(row.claims).filter((claim) => row.guild_id === guildId || !isLocal(claim)),
        counts: !row.held,
      });
  }
  return results;
}

/** As they count now. `earlier` is what `readUnruled` gave, so that a transaction need read only what came since. */
export async function readPastResults(
  db: Database,
  member: Member,
  game: string,
  earlier: readonly PastResult[] = [],
): Promise<PastResult[]> {
  const results = earlier.concat(await readUnruled(db, member, game, earlier.at(-1)));
  const ruled = await db
    .selectFrom("rulings")
    .select(["game_id", "counts"])
    .where((eb) => eb.and({ user_id: member.userId, guild_id: member.guildId }))
    .execute();
  const rulings = new Map(ruled.map(({ game_id, counts }) => [game_id, counts === 1]));
  return results.map((result) => {
    const counts = rulings.get(result.gameId);
    return counts === undefined ? result : { ...result, counts };
  });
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
        const day = calendar.dayOf(finishedAt);
        const period = periodAt(kind, day);
        // Naming each result's period would take far longer than finding where this one begins and ends.
        const days = Array.from({ length: 61 }, (_, index) => day - 30 + index);
        const within = days.filter((other) => periodAt(kind, other) === period);
        const [start, end] = [
          calendar.startOf(Math.min(...within)),
          calendar.startOf(Math.max(...within) + 1),
        ];
        const isIn = (time: number): boolean => kind === "all" || (start <= time && time < end);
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
