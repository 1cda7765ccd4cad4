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

/** Words that only separate other words. */
const gapsByWord = new Map([
  ..."on at from the cell cells please ruutu ruutuun ruudut ruudusta"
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
const range = "[a-z]{1,2}\\d{1,2}(?:\\.{2,}|:)[a-z]{1,2}\\d{1,2}";
const wordPattern = new RegExp(`([${parting}]*)(${range}|[${signs}]|[^${parting}${signs}]+)`, "giu");

function gapOf(between: string, afterCell: boolean): number {
  if (/[;.\n]/.test(between)) return Gap.sentence;
  if (/[,&]/.test(between)) return Gap.comma;
  // A bracket or a colon ties its word to the one before it: `c3 (flag)`, `c3: flag`.
  return between === "" || between.includes("(") || (afterCell && between.includes(":"))
    ? Gap.none
    : Gap.space;
}

/** Filler before a flag or a mark, as in `put a flag`. Anywhere else `a` is short for the Finnish `avaa`, open. */
const leadIn =
  /\b((put|place|laita)\s+(a\s+)?|a\s+)(?=flag|lip[pu]|question|mark|merkki|kysymys|[🚩⛳❓❔])/giu;

export function wordsIn(typed: string): Word[] {
  const visible = typed.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // A star or a bang before a cell may well mean a mine, and dots between two cells a range, so those are not understood.
  const plain = visible
    .replaceAll("**", " ")
    .replace(/(?<=[^\s!])!+(?=\s|$)/g, ".")
    .replace(leadIn, "");
  const words: Word[] = [];
  let gapBefore = 0;
  for (const [, between = "", text = ""] of plain.matchAll(wordPattern)) {
    const filler = gapsByWord.get(text.toLowerCase());
    gapBefore = Math.max(gapBefore, gapOf(between, /\d/.test(words.at(-1)?.text ?? "")), filler ?? 0);
    if (filler !== undefined) continue;
    words.push({ text, gapBefore });
    gapBefore = 0;
  }
  return words;
}
