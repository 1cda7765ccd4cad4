import type { CommonCalls } from "../protocol/common.ts";
import type { EventCalls } from "../protocol/events.ts";
import type { GuestCalls } from "../protocol/guests.ts";
import type { KasinoCalls } from "../protocol/kasino.ts";
import type { LeaderboardCalls } from "../protocol/leaderboards.ts";
import type { MinesweeperCalls } from "../protocol/minesweeper.ts";
import type { StatsCalls } from "../protocol/stats.ts";
import type { GamePages } from "./contract.ts";
import { kasino } from "./kasino/index.ts";
import { minesweeper } from "./minesweeper/index.ts";

/** The pages of the games in src/registry.ts. A game's style sheet is listed in styles/page.css. */
export const games: GamePages[] = [minesweeper, kasino];

export interface Calls
  extends CommonCalls,
    EventCalls,
    GuestCalls,
    LeaderboardCalls,
    StatsCalls,
    MinesweeperCalls,
    KasinoCalls {}
