interface Formats {
  number(value: number, decimals?: number): string;
  /** `share` runs from 0 to 1. */
  percent(share: number, decimals?: number): string;
  /** In tenths of a second: `19.0 s`, `16:40.0`, `25:00:00.0`. */
  duration(ms: number): string;
  /** A UTC date. */
  date(time: number): string;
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

export function formatsFor(locale: string): Formats {
  const number = byDecimals(locale, "decimal");
  const plurals = new Intl.PluralRules(locale);
  const lists = new Intl.ListFormat(locale);
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });

  function duration(ms: number): string {
    const tenths = Math.floor(ms / 100);
    const seconds = number((tenths % 600) / 10, 1);
    const minutes = Math.floor(tenths / 600);
    if (minutes === 0) return `${seconds} s`;
    const rest = seconds.padStart(4, "0");
    if (minutes < 60) return `${minutes}:${rest}`;
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:${rest}`;
  }

  return {
    number,
    percent: byDecimals(locale, "percent"),
    duration,
    date: (time) => dates.format(time),
    list: (items) => lists.format(items),
    count: (value, one, other) => `${number(value)} ${plurals.select(value) === "one" ? one : other}`,
  };
}
