import type { Verb } from "./actions.ts";

// Cuts typed text into words, as people write it on a phone.

const verbWords: Readonly<Record<Verb, string>> = {
  open: "open o reveal uncover dig click tap avaa a paljasta kaiva klikkaa",
  flag: "flag f flags 🚩 ⛳ lippu liput liputa l",
  unflag: "unflag u unmark remove poista p",
  chord: "chord c raivaa r",
  mark: "mark ? question ❓ ❔ merkitse merkki kysymysmerkki m",
};

const verbsByWord = new Map(
  Object.entries(verbWords).flatMap(([verb, words]) => words.split(" ").map((word) => [word, verb as Verb])),
);

export function verbOf(word: string): Verb | undefined {
  return verbsByWord.get(word.toLowerCase());
}

/** How far apart two words stand, which tells what a verb between two cells belongs to. */
const Gap = { none: 0, space: 1, comma: 2, sentence: 3 } as const;

/** Words that only part the others. */
const gapsByWord = new Map([
  ..."on at from the cell cells put place please ruutu ruutuun ruudut ruudusta laita"
    .split(" ")
    .map((word) => [word, Gap.space] as const),
  ..."and then ja sekä sitten".split(" ").map((word) => [word, Gap.comma] as const),
]);

export interface Word {
  readonly text: string;
  readonly gapBefore: number;
}

const parting = "\\s,;.:&()`'\"“”‘’";
const signs = "?🚩⛳❓❔";
const wordPattern = new RegExp(`([${parting}]*)([${signs}]|[^${parting}${signs}]+)`, "gu");

function gapOf(between: string): number {
  if (/[;.\n]/.test(between)) return Gap.sentence;
  if (/[,&]/.test(between)) return Gap.comma;
  // A bracket ties its word to the one before it: `c3 (flag)`.
  return between === "" || between.includes("(") ? Gap.none : Gap.space;
}

export function wordsIn(typed: string): Word[] {
  const visible = typed.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // A star or a bang before a cell may well mean a mine, so those stay, and are not understood.
  const plain = visible.replaceAll("**", " ").replace(/!+(?=\s|$)/g, ".");
  const words: Word[] = [];
  let gapBefore = 0;
  for (const [, between = "", text = ""] of plain.matchAll(wordPattern)) {
    const filler = gapsByWord.get(text.toLowerCase());
    gapBefore = Math.max(gapBefore, gapOf(between), filler ?? 0);
    if (filler !== undefined) continue;
    words.push({ text, gapBefore });
    gapBefore = 0;
  }
  return words;
}
