import type { Remark } from "../../i18n/wording/results.ts";
import { shorten, shortenToEmoji } from "./lengths.ts";

const punctuation = /[!-/:-@[-`{-~]/g;
/** Line breaks and other control characters, and the marks that turn the direction of what follows. */
const layoutCharacters = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * Shows a user's words as they are. Every mark is escaped, since discord.js's own `escapeMarkdown`
 * lets headings, links, mentions and timestamps through.
 */
export function plain(words: string): string {
  const escaped = words.replace(layoutCharacters, " ").trim().replace(punctuation, "\\$&");
  // Isolated, a right-to-left name cannot reorder the rank and the time beside it.
  return rightToLeft.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

/** Discord shows the account behind it. It notifies only those in the screen's `pings`. */
export function mention(userId: string): string {
  return `<@${userId}>`;
}

/** For a list of names, which share a message's 4,000 characters and the 200 emoji that a client shows. */
export function fittedName(name: string, longest: number, mostEmoji: number): string {
  return plain(shorten(shortenToEmoji(name, mostEmoji), longest));
}

/** "in 2 minutes", which Discord keeps ticking. */
export function relativeTime(time: number): string {
  return `<t:${Math.round(time / 1000)}:R>`;
}

/** A date and a time, in the reader's time zone. */
export function dateAndTime(time: number): string {
  return `<t:${Math.round(time / 1000)}:f>`;
}

export function timeOfDay(time: number): string {
  return `<t:${Math.round(time / 1000)}:t>`;
}

export function codeBlock(lines: string): string {
  return `\`\`\`\n${lines}\n\`\`\``;
}

const medals = ["🥇", "🥈", "🥉"];

/** A rank from 1. The full stop is escaped, or Discord would number the lines itself. */
export function placeMark(rank: number, earnsMedal = true): string {
  return (earnsMedal && medals[rank - 1]) || `${rank}\\.`;
}

export function remarkLine({ text, emoji = "-#" }: Remark): string {
  return `${emoji} ${text}`;
}
