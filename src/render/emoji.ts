const firstRegionalIndicator = 0x1f1e6;

/** A capital letter as a regional indicator. Two of these side by side would merge into a flag. */
export function letterEmoji(letter: string): string {
  return String.fromCodePoint(firstRegionalIndicator + letter.charCodeAt(0) - "A".charCodeAt(0));
}

export function digitEmoji(digit: string): string {
  return `${digit}\ufe0f\u20e3`;
}
