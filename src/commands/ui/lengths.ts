const segmenter = new Intl.Segmenter();

/** The first picture of an emoji, a keycap, or a letter of a flag. */
const emoji = /(?<!\u200d)\p{Extended_Pictographic}|\u20e3|\p{Regional_Indicator}/gu;

/** What a reader takes for one character each, such as a family emoji or a Devanagari cluster. */
function charactersOf(words: string): Intl.Segments {
  return segmenter.segment(words);
}

/** To `most` code units. It cuts between characters, unless the very first is too long. */
export function shorten(words: string, most: number): string {
  if (words.length <= most) return words;
  const end = charactersOf(words).containing(most - 1)?.index || most - 1;
  return `${words.slice(0, end).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function emojiIn(words: string): number {
  return words.match(emoji)?.length ?? 0;
}

export function shortenToEmoji(words: string, most: number): string {
  let count = 0;
  for (const { segment, index } of charactersOf(words)) {
    count += emojiIn(segment);
    if (count > most) return `${words.slice(0, index)}…`;
  }
  return words;
}
