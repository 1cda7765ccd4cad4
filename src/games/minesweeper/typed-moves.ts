import type { Action, Verb } from "./actions.ts";
import { cellAt, type Grid, isOnGrid, parsePoint } from "./grid.ts";

/** In characters: as much as a Discord text field holds, and enough to clear the largest board. */
export const longestTypedMoves = 4000;

const verbWords: Readonly<Record<Verb, readonly string[]>> = {
  open: ["open", "o", "avaa", "a"],
  flag: ["flag", "f", "lippu", "liputa", "l"],
  unflag: ["unflag", "u", "poista", "p"],
  chord: ["chord", "c", "raivaa", "r"],
  mark: ["mark", "?", "merkitse", "merkki", "m"],
};

const verbsByWord = new Map(
  Object.entries(verbWords).flatMap(([verb, words]) => words.map((word) => [word, verb as Verb])),
);

export type TypingProblem =
  | { readonly code: "empty" | "too-long" }
  | { readonly code: "unknown-word" | "off-the-board" | "verb-alone"; readonly word: string };

type TypedMoves = { readonly actions: Action[] } | { readonly problem: TypingProblem };

/** Reads `a1 f c3 d4 o e5`. A verb holds until the next one, and at first it is `open`. */
export function parseTypedMoves(text: string, grid: Grid): TypedMoves {
  if (text.length > longestTypedMoves) return { problem: { code: "too-long" } };
  const words = text.split(/[\s,;]+/).filter((word) => word !== "");
  const actions: Action[] = [];
  let verb: Verb = "open";
  for (const [place, word] of words.entries()) {
    const named = verbsByWord.get(word.toLowerCase());
    // `c3 f` most likely means "flag C3", and opening C3 could lose the game.
    if (named && place === words.length - 1) return { problem: { code: "verb-alone", word } };
    if (named) {
      verb = named;
      continue;
    }
    const point = parsePoint(word);
    if (!point) return { problem: { code: "unknown-word", word } };
    if (!isOnGrid(grid, point)) return { problem: { code: "off-the-board", word } };
    actions.push({ verb, cell: cellAt(grid, point) });
  }
  return actions.length > 0 ? { actions } : { problem: { code: "empty" } };
}
