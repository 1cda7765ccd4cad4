import { z } from "zod";
import type { Menu } from "../../presenters/leaderboards/menus.ts";
import type { CallsOf } from "./messages.ts";

// Leaderboards come in the viewer's language, as only the server knows each game's rankings.

export interface ShownRow {
  /** A rank, or what stands in its place. */
  readonly place: string;
  /** Null for a player who is anonymous. */
  readonly name: string | null;
  readonly figure: string;
  readonly note: string;
  readonly isViewer: boolean;
  /** What `rowReplay` takes, if the row has a game. */
  readonly replay: string | null;
}

export interface ShownList {
  readonly title: string;
  readonly rows: readonly ShownRow[];
  /** Sentences for `Prose`, which name nobody. */
  readonly remarks: readonly string[];
}

export interface ShownLeaderboard {
  /** One, or the overview's parts. */
  readonly lists: readonly ShownList[];
  readonly menus: readonly Menu[];
  /** They ask for this list again. */
  readonly words: readonly string[];
  readonly page: number;
  readonly pageCount: number;
}

const words = z.array(z.string().max(40)).max(12).default([]);

export const leaderboardRequests = {
  /** See `BoardWanted`. */
  leaderboard: z.object({
    game: z.string().max(40),
    words,
    hints: words,
    page: z.int().nonnegative().default(0),
  }),
  rowReplay: z.object({ game: z.string().max(40), id: z.string().max(24) }),
};

export interface LeaderboardAnswers {
  leaderboard: ShownLeaderboard;
  /** Each game has its own shape. */
  rowReplay: unknown;
}

export type LeaderboardCalls = CallsOf<"common", typeof leaderboardRequests, LeaderboardAnswers>;
