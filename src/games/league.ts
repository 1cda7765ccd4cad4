export const pointsForSolving = 2;
/** Extra points for a day's three fastest solvers. */
export const bonusPoints = [3, 2, 1] as const;

/** A solver's points for one day. The fastest has place 0. */
export function pointsAt(place: number): number {
  return pointsForSolving + (bonusPoints[place] ?? 0);
}

export interface Solve {
  readonly userId: string;
  readonly durationMs: number;
  /** The order in which results were recorded. */
  readonly sequence: number;
}

export interface LeagueRow {
  readonly userId: string;
  points: number;
  solved: number;
  totalMs: number;
  lastSequence: number;
}

/**
 * A week's table, from each day's solves with the fastest first. Of equal points, more dailies solved ranks
 * higher, then less time in all, and then whoever was done first. A `vacated` place still counts as taken.
 */
export function leagueTable(
  days: readonly (readonly Solve[])[],
  vacated: readonly (readonly Omit<Solve, "userId">[])[] = [],
): LeagueRow[] {
  const rows = new Map<string, LeagueRow>();
  for (const [day, solves] of days.entries()) {
    for (const [place, { userId, durationMs, sequence }] of solves.entries()) {
      const row = rows.get(userId) ?? { userId, points: 0, solved: 0, totalMs: 0, lastSequence: 0 };
      const ahead = vacated[day]?.filter((it) => (it.durationMs - durationMs || it.sequence - sequence) < 0);
      row.points += pointsAt(place + (ahead?.length ?? 0));
      row.solved++;
      row.totalMs += durationMs;
      row.lastSequence = Math.max(row.lastSequence, sequence);
      rows.set(userId, row);
    }
  }
  return [...rows.values()].sort(
    (a, b) =>
      b.points - a.points || b.solved - a.solved || a.totalMs - b.totalMs || a.lastSequence - b.lastSequence,
  );
}
