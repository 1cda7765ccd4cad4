// A day is a date, counted from 1 January 1970. When one begins is for the `Calendar` to say.

export const hourMs = 60 * 60 * 1000;
export const dayMs = 24 * hourMs;
export const daysInWeek = 7;

/** A week is identified by the day number of its Monday. */
export function weekOf(day: number): number {
  // Day 0 was a Thursday.
  return day - ((((day + 3) % daysInWeek) + daysInWeek) % daysInWeek);
}

/** The leaderboard of one day's puzzle. A result on it counts on every server where its player plays. */
export function boardOfDay(game: string, day: number): string {
  return `${game}/daily/${day}`;
}

/** The day of a daily's leaderboard, or null for any other leaderboard. */
export function dayOfBoard(board: string): number | null {
  const day = /\/daily\/(\d+)$/.exec(board)?.[1];
  return day === undefined ? null : Number(day);
}

export function daysOfWeek(week: number): number[] {
  return Array.from({ length: daysInWeek }, (_, step) => week + step);
}
