import type { Action, Verb } from "./actions.ts";
import { cellAt, type Grid, isOnGrid, type Point, parsePoint } from "./grid.ts";
import { verbOf, type Word, wordsIn } from "./typed-words.ts";

/** In characters: as much as a Discord text field holds, and enough to clear the largest board. */
export const longestTypedMoves = 4000;

export type TypingProblem =
  | { readonly code: "empty" | "too-long" }
  | { readonly code: "unknown-word" | "off-the-board" | "verb-alone"; readonly word: string }
  /** `meant` is how to write what was most likely meant. */
  | { readonly code: "verb-after-cell" | "missing-space"; readonly word: string; readonly meant: string };

type TypedMoves = { readonly actions: Action[] } | { readonly problem: TypingProblem };

function pointIn(word: string): Point | null {
  return parsePoint(word.replace(/^([a-z]+)-(\d+)$/i, "$1$2"));
}

function isCell(word: string, grid: Grid): boolean {
  const point = pointIn(word);
  return point !== null && isOnGrid(grid, point);
}

/** `fc3` and `c3d4` are not played, as `ac3` could as well be a slip for a cell. */
function whyNoCell(word: string, grid: Grid): TypingProblem {
  const [, head = "", tail = ""] = /^([a-z]{1,2}\d{1,2}|\p{L}+?)([a-z]\d{1,2})$/iu.exec(word) ?? [];
  const isJoined = (verbOf(head) !== undefined || isCell(head, grid)) && isCell(tail, grid);
  // On the widest boards the columns go on from Z to AA, so there such a word is a column too far.
  if (isJoined && !(grid.width > 26 && /^a$/i.test(head)))
    return { code: "missing-space", word, meant: `${head} ${tail}` };
  return { code: pointIn(word) ? "off-the-board" : "unknown-word", word };
}

/** `c3 flag, d4` most likely means "flag C3", and opening C3 could lose the game. */
function whyMisplaced(verb: Word, before: Word | undefined, after: Word | undefined): TypingProblem | null {
  const word = verb.text;
  if (!after) return { code: "verb-alone", word };
  const next = verbOf(after.text);
  const hasNoCell = next !== undefined && joined(verbOf(word), next) === null;
  // Of two verbs in a row the later one applies, but `flag a c3` and `flag click c3` must not open anything.
  if (!before || verbOf(before.text))
    return hasNoCell && next === "open" ? { code: "verb-alone", word } : null;
  return hasNoCell || verb.gapBefore < after.gapBefore
    ? { code: "verb-after-cell", word, meant: `${word} ${before.text}` }
    : null;
}

/** Two words that make one verb, such as `remove flag`. */
function joined(first: Verb | undefined, second: Verb): Verb | null {
  if (first === second || (first === "mark" && second === "flag")) return second;
  return first === "unflag" && (second === "flag" || second === "mark") ? first : null;
}

/** Reads `a1 f c3 d4 o e5`. A verb holds until the next one, and at first it is `open`. */
export function parseTypedMoves(text: string, grid: Grid): TypedMoves {
  if (text.length > longestTypedMoves) return { problem: { code: "too-long" } };
  const words = wordsIn(text);
  const actions: Action[] = [];
  let verb: Verb = "open";
  for (const [place, word] of words.entries()) {
    const [named, before] = [verbOf(word.text), words[place - 1]];
    if (named) {
      const problem = whyMisplaced(word, before, words[place + 1]);
      if (problem) return { problem };
      verb = (before && verbOf(before.text) && joined(verb, named)) || named;
      continue;
    }
    const point = pointIn(word.text);
    if (!point || !isOnGrid(grid, point)) return { problem: whyNoCell(word.text, grid) };
    actions.push({ verb, cell: cellAt(grid, point) });
  }
  return actions.length > 0 ? { actions } : { problem: { code: "empty" } };
}
