import { Refusal } from "../../common/refusal.ts";
import { isRanked } from "../../games/minesweeper/modes.ts";
import {
  dailyBoard,
  rankedControlsOf,
  rankedSizeOf,
  sizeCategory,
  timeBoard,
} from "../../games/minesweeper/rankings.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";
import type { Actor } from "../actor.ts";
import { readLeaderboard, type StandingsPage } from "../leaderboards/index.ts";
import { playerView } from "../play/actions.ts";
import { readWins } from "../stats/index.ts";
import { hosted } from "./hosted.ts";

export const timesShown = 5;

/** What a finished solo game or daily compares with. */
export interface Times {
  /** How much slower an unaided win was than the player's best other one, in whole hundredths of a second. */
  readonly gapMs: number | null;
  /** The player's own, the fastest first. */
  readonly fastest: readonly { readonly gameId: string; readonly durationMs: number }[];
  /** Null for a size that has no leaderboard. */
  readonly standings: StandingsPage | null;
}

function timeBoardOf({ day, rules, isLive }: MinesweeperView): string | null {
  if (day !== null) return dailyBoard(day);
  const size = rankedSizeOf(rules.size);
  return size && timeBoard(size, rules.kind, rankedControlsOf(rules.controls, isLive));
}

/** The gap is between the times as they are shown, so that a player can check it. */
const asShown = (ms: number): number => ms - (ms % 10);

export async function readTimes(actor: Actor, id: string): Promise<Times> {
  const { view, ownResult } = await playerView(actor, hosted, id);
  if (!view.result || !isRanked(view)) throw new Refusal({ code: "not-understood" });
  const category = view.day === null ? sizeCategory(view.rules.size) : view.mode;
  const kind = { game: hosted.rules.name, category };
  const fastest = await readWins(actor, actor.userId, kind, { order: "fastest", count: timesShown });
  const best = fastest.find(({ gameId }) => gameId !== id);
  const time = ownResult?.won && !view.assisted && !view.isHeld ? view.result.durationMs : null;
  const board = timeBoardOf(view);
  return {
    gapMs: best && time !== null ? asShown(time) - asShown(best.durationMs) : null,
    fastest,
    standings: board
      ? await readLeaderboard(actor, { board, scope: "server", period: "all", page: 0 })
      : null,
  };
}
