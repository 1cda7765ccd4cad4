import type { LeaderboardClaim, Seat, SeatResult } from "../contract.ts";
import { marksOf } from "../marks.ts";
import { type Board, durationOf, scoreOf } from "./board.ts";
import { threeBV } from "./layout.ts";
import { rankRacers } from "./racers.ts";
import {
  dailyBoard,
  dailyStreakBoard,
  leastRanked3bv,
  rankedControlsOf,
  rankedSizeOf,
  scoreBoardFor,
  sizeCategory,
  streakBoard,
  timeBoard,
  winsBoard,
} from "./rankings.ts";
import { boardOf, isOver, isRepeatMode, type Layout, type MinesweeperState } from "./state.ts";

/** A game with company counts in a player's own statistics, and on no leaderboard. */
function sharedResult(state: MinesweeperState, seat: Seat, won: boolean, assisted: boolean): SeatResult {
  const unranked = { durationMs: null, score: null, streak: null, standings: [], ladder: null };
  return { seat, won, assisted, category: state.mode, ...unranked };
}

function soloStandings(
  { rules, boards }: MinesweeperState,
  layout: Layout,
  time: number | null,
): LeaderboardClaim[] {
  const controls = rankedControlsOf(rules.controls, boards[0]?.isLive);
  const size = rankedSizeOf(rules.size);
  if (size === null) return [];
  const win: LeaderboardClaim = { board: winsBoard(size), keep: "sum", value: 1, periodic: true };
  if (time === null || threeBV(rules.size, layout.mines) < leastRanked3bv[size]) return [win];
  return [
    { board: timeBoard(size, rules.kind, controls), keep: "lowest", value: time, periodic: true },
    {
      board: scoreBoardFor(controls),
      keep: "highest",
      value: scoreOf(rules.size.mines, time),
      periodic: true,
    },
    win,
  ];
}

/** The daily has one board, on which live times are marked. */
function dailyTimes(day: number, value: number, { isLive }: Board): LeaderboardClaim[] {
  const boards = [dailyBoard(day), ...(isLive ? [marksOf(dailyBoard(day))] : [])];
  return boards.map((board) => ({ board, keep: "lowest", value, periodic: false }));
}

function loneResult(state: MinesweeperState, board: Board, layout: Layout): SeatResult {
  const { rules, day } = state;
  const won = board.ending?.how === "won";
  const counts = won && !board.assisted;
  const durationMs = board.timeInDoubt ? null : (durationOf(board) ?? 0);
  const result = {
    seat: 0,
    won,
    assisted: board.assisted,
    durationMs,
    score: won && durationMs !== null ? scoreOf(rules.size.mines, durationMs) : null,
    ladder: null,
  };
  if (day !== null) {
    return {
      ...result,
      category: "daily",
      streak: { name: dailyStreakBoard, grows: counts, ranked: true, day },
      standings: counts && durationMs !== null ? dailyTimes(day, durationMs, board) : [],
    };
  }
  const category = sizeCategory(rules.size);
  const ranked = rankedSizeOf(rules.size) !== null;
  const isExcused = board.timeInDoubt && board.ending?.how === "time-out" && !board.assisted;
  return {
    ...result,
    category,
    streak: isExcused ? null : { name: streakBoard(category, rules.kind), grows: counts, ranked, day: null },
    standings: counts ? soloStandings(state, layout, durationMs) : [],
  };
}

/** It keeps its claims, for a moderator to restore. It neither adds to a streak nor ends one. */
function heldResult(result: SeatResult): SeatResult {
  // A streak of days would lapse if it were not told of this one.
  const streak = result.streak?.day ? { ...result.streak, grows: false, spared: true } : null;
  return { ...result, held: true, assisted: true, streak };
}

export function outcome(state: MinesweeperState): SeatResult[] | null {
  return (
    resultsOf(state)?.map((result) => (boardOf(state, result.seat)?.held ? heldResult(result) : result)) ??
    null
  );
}

function resultsOf(state: MinesweeperState): SeatResult[] | null {
  const [board] = state.boards;
  if (!isOver(state)) return null;
  if (!board || !state.layout || isRepeatMode(state.mode)) return [];
  switch (state.mode) {
    case "coop":
      return state.credits.map(({ seat }) =>
        sharedResult(state, seat, board.ending?.how === "won", board.assisted),
      );
    case "race":
      return rankRacers(state)
        .filter((racer) => racer.hasBegun)
        .map((racer, place) =>
          sharedResult(
            state,
            racer.seat,
            place === 0 && racer.ending === "won" && !racer.isHeld,
            racer.assisted,
          ),
        );
    default:
      return [loneResult(state, board, state.layout)];
  }
}
