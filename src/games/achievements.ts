import type { Game, Seat, SeatResult } from "./contract.ts";

/** The parts of a result that are stored, and can be checked without loading its game. */
export interface ResultSummary {
  readonly category: string;
  readonly won: boolean;
  /** A held or struck win counts as assisted. */
  readonly assisted: boolean;
  /** The length of the player's streak after this result. */
  readonly streak: number | null;
}

/** Earned once, by the first unassisted result that meets all of its conditions. */
export interface Achievement<State = unknown, Name extends string = string> {
  /** The name is stored, so it never changes. */
  readonly name: Name;
  /** The categories of result that can earn it. */
  readonly categories: readonly string[];
  /** Without this, only a win earns it. */
  readonly evenInDefeat?: boolean;
  readonly streak?: number;
  /** A further condition, which needs the finished game's state. */
  isShownBy?(state: State, seat: Seat): boolean;
}

/** Whether the result meets all the conditions but `isShownBy`. */
export function qualifies(
  { categories, evenInDefeat = false, streak = 0 }: Achievement,
  summary: ResultSummary,
): boolean {
  return (
    !summary.assisted &&
    (summary.won || evenInDefeat) &&
    categories.includes(summary.category) &&
    (summary.streak ?? 0) >= streak
  );
}

export function isShown<State>(achievement: Achievement<State>, state: State, seat: Seat): boolean {
  return achievement.isShownBy?.(state, seat) ?? true;
}

export interface FinalResult extends SeatResult {
  /** The achievements that it earns, if the player's streak is long enough. Only the database knows that. */
  readonly achievements?: readonly Achievement[];
}

export function withAchievements(game: Game, state: unknown, result: SeatResult): FinalResult {
  const summary = { ...result, streak: Number.POSITIVE_INFINITY };
  const achievements = game.achievements?.filter(
    (it) => qualifies(it, summary) && isShown(it, state, result.seat),
  );
  return { ...result, achievements };
}
