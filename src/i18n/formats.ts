interface Formats {
  number(value: number, decimals?: number): string;
  /** `share` runs from 0 to 1. */
  percent(share: number, decimals?: number): string;
  /** In tenths of a second: `19.0 s`, `16:40.0`, `25:00:00.0`. */
  duration(ms: number): string;
  /** In hundredths: `19.04 s`, `16:40.00`. */
  preciseDuration(ms: number): string;
  /** The date of a day that is counted from 1 January 1970. */
  day(day: number): string;
  /** `a, b and c` */
  list(items: readonly string[]): string;
  /** `3 mines` */
  count(value: number, one: string, other: string): string;
}

/** An `Intl` formatter takes far longer to make than to use, so each is made once. */
function byDecimals(
  locale: string,
  style: "decimal" | "percent",
): (value: number, decimals?: number) => string {
  const made: Intl.NumberFormat[] = [];
  return (value, decimals = 0) => {
    made[decimals] ??= new Intl.NumberFormat(locale, {
      style,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    return made[decimals].format(value);
  };
}

const mostKept = 1000;

/** A board's screen counts some fifty things at every click, and nearly always the same small numbers. */
function keepingSmall(format: (value: number) => string): (value: number) => string {
  const kept = new Map<number, string>();
  return (value) => {
    const text = kept.get(value) ?? format(value);
    if (Number.isInteger(value) && value >= 0 && value < mostKept) kept.set(value, text);
    return text;
  };
}

export function formatsFor(locale: string): Formats {
  const number = byDecimals(locale, "decimal");
  const plurals = new Intl.PluralRules(locale);
  const whole = keepingSmall((value) => number(value));
  const plural = keepingSmall((value) => plurals.select(value));
  const lists = new Intl.ListFormat(locale);
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });

  function duration(ms: number, decimals: number): string {
    const perSecond = 10 ** decimals;
    const ticks = Math.floor(ms / (1000 / perSecond));
    const seconds = number((ticks % (60 * perSecond)) / perSecond, decimals);
    const minutes = Math.floor(ticks / (60 * perSecond));
    if (minutes === 0) return `${seconds} s`;
    const rest = seconds.padStart(3 + decimals, "0");
    if (minutes < 60) return `${minutes}:${rest}`;
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:${rest}`;
  }

  return {
    number,
    percent: byDecimals(locale, "percent"),
    duration: (ms) => duration(ms, 1),
    preciseDuration: (ms) => duration(ms, 2),
    day: (day) => dates.format(Date.UTC(1970, 0, 1 + day)),
    list: (items) => lists.format(items),
    count: (value, one, other) => `${whole(value)} ${plural(value) === "one" ? one : other}`,
  };
}

/** Separates the facts on one line. */
export const dot = " · ";
