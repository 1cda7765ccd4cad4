import { z } from "zod";
import type { EventTally } from "../../services/stats/index.ts";
import type { CallsOf } from "./messages.ts";

// The viewer's own statistics in one game. Words are in their language, and a `day` is a day's number.

export interface ShownCategory {
  readonly label: string;
  readonly games: number;
  readonly wins: number;
  readonly streaks: readonly { readonly current: number; readonly best: number; readonly label?: string }[];
  readonly fastest: readonly { readonly gameId: string; readonly durationMs: number; readonly day: number }[];
  readonly rating: number | null;
}

export interface ShownTrend {
  readonly key: string;
  /** The categories that have timed wins. */
  readonly choices: readonly { readonly key: string; readonly label: string }[];
  /** Of the latest wins, the oldest first. */
  readonly times: readonly number[];
  readonly speed: { readonly unit: string; readonly values: readonly number[] } | null;
}

export interface ShownStats {
  readonly categories: readonly ShownCategory[];
  readonly trend: ShownTrend | null;
  readonly puzzleRating: number | null;
  /** In all games together. */
  readonly events: EventTally;
  /** `day` is null for one that is still to earn. */
  readonly achievements: readonly {
    readonly title: string;
    readonly goal: string;
    readonly day: number | null;
  }[];
}

export const statsRequests = {
  /** With no `trend`, that of the category last played. */
  stats: z.object({ game: z.string().max(40), trend: z.string().max(80).optional() }),
};

export interface StatsAnswers {
  stats: ShownStats;
}

export type StatsCalls = CallsOf<"common", typeof statsRequests, StatsAnswers>;
