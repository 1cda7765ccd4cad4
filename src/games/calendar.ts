import { dayMs, hourMs } from "./days.ts";
import { clamp } from "./numbers.ts";

/** From the start of `day`, at `at`, days turn at midnight in `zone`. */
export interface ZoneChange {
  readonly zone: string;
  readonly day: number;
  readonly at: number;
}

export const defaultZone = "UTC";
const beginning: ZoneChange = {
  zone: defaultZone,
  day: Number.NEGATIVE_INFINITY,
  at: Number.NEGATIVE_INFINITY,
};

/**
 * Where days turn. It keeps every change of time zone, and each takes effect with a new day. So a day never
 * comes back, and a past one keeps the hours that it had.
 */
export class Calendar {
  #changes: readonly ZoneChange[] = [];
  /** A cache of the last day asked for, which is nearly always today, because `Intl` is slow. */
  #latest = { day: 0, start: 0, end: 0 };

  /** The changes of time zone, the oldest first. Before the first, days begin in UTC. */
  get changes(): readonly ZoneChange[] {
    return this.#changes;
  }

  set changes(changes: readonly ZoneChange[]) {
    this.#changes = changes;
    this.#latest = { day: 0, start: 0, end: 0 };
  }

  get zone(): string {
    return (this.#changes.at(-1) ?? beginning).zone;
  }

  dayOf(time: number): number {
    if (this.#latest.start <= time && time < this.#latest.end) return this.#latest.day;
    // No zone is a whole day from UTC.
    let day = Math.floor(time / dayMs) + 1;
    while (this.startOf(day) > time) day--;
    this.#latest = { day, start: this.startOf(day), end: this.startOf(day + 1) };
    return day;
  }

  startOf(day: number): number {
    const change = this.#changeFor(day);
    return day === change.day ? change.at : Math.max(change.at, midnight(change.zone, day));
  }

  /** The local hour, from 0 to 23. On a day that a change of zone made longer, the extra hours count as 0 or 23. */
  hourOf(time: number): number {
    const day = this.dayOf(time);
    const hour = Math.floor((wallClock(this.#changeFor(day).zone, time) - day * dayMs) / hourMs);
    return clamp(hour, 0, 23);
  }

  /** When a local hour begins. If summer time skips it, when the next does. */
  timeOf(day: number, hour: number): number {
    let time = this.startOf(day);
    while (time < this.startOf(day + 1) && this.hourOf(time) < hour) time += hourMs;
    return time;
  }

  /** Whether a change of zone made the day shorter, so that missing it must break no streak. */
  isCutShort(day: number): boolean {
    const isNearChange = this.#changes.some((change) => Math.abs(change.day - day) <= 1);
    return isNearChange && this.startOf(day + 1) - this.startOf(day) < dayMs;
  }

  /** The list of changes after a switch to `zone`. Today ends at the new zone's midnight, unless that has passed. */
  changesFor(zone: string, now: number): readonly ZoneChange[] {
    const day = this.dayOf(now) + 1;
    // A change dated after tomorrow was made while the system clock was wrong, so it is dropped.
    const current = this.#changes.filter((change) => change.day <= day);
    if ((current.at(-1) ?? beginning).zone === zone) return current;
    const at = midnight(zone, day) > now ? midnight(zone, day) : this.startOf(day);
    return [...current.filter((change) => change.day < day), { zone, day, at }];
  }

  #changeFor(day: number): ZoneChange {
    return this.#changes.findLast((change) => change.day <= day) ?? beginning;
  }
}

/** The changes of an installation that has been in one zone all along. */
export function alwaysIn(zone: string): ZoneChange[] {
  return zone === defaultZone ? [] : [{ zone, day: 0, at: midnight(zone, 0) }];
}

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What a clock in the zone shows, as the moment at which a clock in UTC shows the same. */
function wallClock(zone: string, time: number): number {
  if (zone === defaultZone) return time;
  const clock =
    clocks.get(zone) ?? new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" });
  clocks.set(zone, clock);
  const [, sign, hours = 0, minutes = 0] = /GMT([+−-])(\d+):(\d+)/.exec(clock.format(time)) ?? [];
  return time + (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** The day's first moment. Where summer time skips or repeats midnight, the offsets around it differ. */
function midnight(zone: string, day: number): number {
  const wanted = day * dayMs;
  const moments = [wanted - dayMs, wanted + dayMs].map((near) => wanted - (wallClock(zone, near) - near));
  return Math.min(...moments.filter((moment) => wallClock(zone, moment) >= wanted));
}
