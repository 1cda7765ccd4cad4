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

/** "in 2 minutes", which Discord keeps ticking. */
export function relativeTime(time: number): string {
  return `<t:${Math.round(time / 1000)}:R>`;
}

export function codeBlock(lines: string): string {
  return `\`\`\`\n${lines}\n\`\`\``;
}

/** Parts the facts of one line. */
export const dot = " · ";

const medals = ["🥇", "🥈", "🥉"];

/** A rank from 1. The full stop is escaped, or Discord would number the lines itself. */
export function placeMark(rank: number): string {
  return medals[rank - 1] ?? `${rank}\\.`;
}
