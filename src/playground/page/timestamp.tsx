import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "./session.ts";

const timeFormats: Partial<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};

const secondsIn = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function Timestamp({ seconds, format }: { seconds: number; format: string }): VNode {
  const { locale } = useSession().room.seat;
  if (format === "R") return <RelativeTime seconds={seconds} locale={locale} />;
  return <time>{new Date(seconds * 1000).toLocaleString(locale, timeFormats[format])}</time>;
}

function RelativeTime({ seconds, locale }: { seconds: number; locale: string }): VNode {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const ahead = seconds - Date.now() / 1000;
  const [unit, length] = secondsIn.find(([, each]) => Math.abs(ahead) >= each) ?? (["second", 1] as const);
  return <time>{new Intl.RelativeTimeFormat(locale).format(Math.trunc(ahead / length), unit)}</time>;
}
