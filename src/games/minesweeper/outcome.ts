import type { LeaderboardClaim, Seat, SeatResult } from "../contract.ts";
import { markerBoardOf } from "../marker-boards.ts";
import { type Board, durationOf, scoreOf } from "./board.ts";
import { threeBV } from "./layout.ts";
import { isRanked, isTeam, modeOf } from "./modes.ts";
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
import { boardOf, isOver, type Layout, type MinesweeperState } from "./state.ts";
import { isFinisher, rankRacers } from "./tries.ts";

/** A result that counts in its player's own statistics, and on no leaderboard. */
function unrankedResult(state: MinesweeperState, seat: Seat, won: boolean, assisted: boolean): SeatResult {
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
  const score = scoreOf(rules.size.mines, time);
  return [
    { board: timeBoard(size, rules.kind, controls), keep: "lowest", value: time, periodic: true },
    { board: scoreBoardFor(controls), keep: "highest", value: score, periodic: true },
    win,
  ];
}

/** The daily has one leaderboard for chat and the live board, on which live times are marked. */
function dailyTimes(day: number, value: number, { isLive }: Board): LeaderboardClaim[] {
  const boards = [dailyBoard(day), ...(isLive ? [markerBoardOf(dailyBoard(day))] : [])];
  return boards.map((board) => ({ board, keep: "lowest", value, periodic: false }));
}

function rankedResult(state: MinesweeperState, board: Board, layout: Layout): SeatResult {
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
      category: state.mode,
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

/** A held win keeps its leaderboard claims, for a moderator to restore. It neither extends nor ends a streak. */
function heldResult(result: SeatResult): SeatResult {
  const streak = result.streak && { ...result.streak, grows: false, spared: true };
  return { ...result, held: true, assisted: true, streak };
}

export function outcome(state: MinesweeperState): SeatResult[] | null {
  if (!isOver(state)) return null;
  return resultsOf(state).map((result) => (boardOf(state, result.seat)?.held ? heldResult(result) : result));
}

function resultsOf(state: MinesweeperState): SeatResult[] {
  const [board] = state.boards;
  if (!board || !state.layout || modeOf(state).isRepeat) return [];
  if (isRanked(state)) return [rankedResult(state, board, state.layout)];
  const won = board.ending?.how === "won";
  if (isTeam(state)) return state.credits.map(({ seat }) => unrankedResult(state, seat, won, board.assisted));
  return rankRacers(state)
    .filter((racer) => racer.hasBegun)
    .map((racer, place) =>
      unrankedResult(state, racer.seat, place === 0 && isFinisher(racer), racer.assisted),
    );
}
