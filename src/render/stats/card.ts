export const mostHeadlines = 4;
export const mostRecords = 8;
export const mostTimes = 30;

/** What the statistics picture shows. It knows no game and no language: the caller words everything. */
export interface StatsCard {
  /** Up to `mostHeadlines`. */
  readonly headlines: readonly Headline[];
  readonly plot: TimePlot;
  /** Up to `mostRecords`. */
  readonly records: readonly WinRecord[];
}

export interface Headline {
  readonly label: string;
  readonly value: string;
}

export interface TimePlot {
  readonly title: string;
  /** Oldest first; the last `mostTimes` are drawn, and the lowest of those is marked. */
  readonly times: readonly number[];
  /** Words a time, in the unit of `times`, for the upright axis. */
  readonly formatTime: (time: number) => string;
  /** Under the two ends of the other axis. */
  readonly oldestLabel: string;
  readonly newestLabel: string;
  /** Shown in place of the line when there are no times. */
  readonly emptyLabel: string;
}

export interface WinRecord {
  readonly label: string;
  readonly wins: number;
  readonly losses: number;
  /** Beside the bar, such as `12–3`. */
  readonly value: string;
}
