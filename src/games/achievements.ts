import type { Game, Seat, SeatResult } from "./contract.ts";

/** What a stored result tells without its game. */
export interface Merits {
  readonly category: string;
  readonly won: boolean;
  /** A held or struck win counts as assisted. */
  readonly assisted: boolean;
  /** How long its streak had got. */
  readonly streak: number | null;
}

/** Earned once, by the first unassisted result that meets all of its conditions. */
export interface Achievement<State = unknown, Name extends string = string> {
  /** It is stored, so it never changes. */
  readonly name: Name;
  /** Of the results that can earn it. */
  readonly categories: readonly string[];
  /** Otherwise it takes a win. */
  readonly evenInDefeat?: boolean;
  readonly streak?: number;
  /** What the finished game has to show besides. */
  isShownBy?(state: State, seat: Seat): boolean;
}

/** Whether the result meets all the conditions but `isShownBy`. */
export function qualifies(
  { categories, evenInDefeat = false, streak = 0 }: Achievement,
  merits: Merits,
): boolean {
  return (
    !merits.assisted &&
    (merits.won || evenInDefeat) &&
    categories.includes(merits.category) &&
    (merits.streak ?? 0) >= streak
  );
}

export function isShown<State>(achievement: Achievement<State>, state: State, seat: Seat): boolean {
  return achievement.isShownBy?.(state, seat) ?? true;
}

export interface FinalResult extends SeatResult {
  /** Those that it earns if its streak, which only the database knows, is long enough. */
  readonly achievements?: readonly Achievement[];
}

export function withAchievements(game: Game, state: unknown, result: SeatResult): FinalResult {
  const merits = { ...result, streak: Number.POSITIVE_INFINITY };
  const achievements = game.achievements?.filter(
    (it) => qualifies(it, merits) && isShown(it, state, result.seat),
  );
  return { ...result, achievements };
}
