// A day is a date, counted from 1 January 1970. When one begins is for the `Calendar` to say.

export const hourMs = 60 * 60 * 1000;
export const dayMs = 24 * hourMs;
export const daysInWeek = 7;

/** A week goes by the day of its Monday. */
export function weekOf(day: number): number {
  // Day 0 was a Thursday.
  return day - ((((day + 3) % daysInWeek) + daysInWeek) % daysInWeek);
}
