import { describe, expect, test } from "vitest";
import type { Action } from "../../../src/games/minesweeper/actions.ts";
import { coveredBoard, playBatch } from "../../../src/games/minesweeper/board.ts";
import { numberOn, type Position } from "../../../src/games/minesweeper/faces.ts";
import { minesweeper } from "../../../src/games/minesweeper/game.ts";
import {
  type Cell,
  cellAt,
  cellName,
  neighbours,
  type Point,
  parsePoint,
  pointOf,
} from "../../../src/games/minesweeper/grid.ts";
import { minesweeperPuzzles } from "../../../src/games/minesweeper/puzzles/rules.ts";
import { judgeRetry, type Note } from "../../../src/games/minesweeper/review/notes.ts";
import { reviewGame } from "../../../src/games/minesweeper/review/review.ts";
import { playWritten } from "../../../src/games/minesweeper/review/written-game.ts";
import { type Rules, usualRules } from "../../../src/games/minesweeper/rules.ts";
import type { Explanation } from "../../../src/games/minesweeper/solver/explain.ts";
import { findHint } from "../../../src/games/minesweeper/solver/hint.ts";
import { type Random, seededRandom, shuffled } from "../../../src/games/random.ts";
import { en } from "../../../src/i18n/en/index.ts";
import { fi } from "../../../src/i18n/fi/index.ts";
import { endingText } from "../../../src/i18n/wording/minesweeper/ending.ts";
import { explanationText, hintText } from "../../../src/i18n/wording/minesweeper/hints.ts";
import { answerText, moveText } from "../../../src/i18n/wording/minesweeper/review.ts";
import { tilesOf } from "../../../src/render/minesweeper/overlays.ts";
import { shareWithMine } from "./solver/positions.ts";

// These tests read the sentences that a player reads, and check each against every layout that fits the position.

const cellsNamed = (position: Position, text = ""): Cell[] =>
  (text.match(/\b[A-Z]\d+\b/g) ?? []).map((name) => cellAt(position, parsePoint(name) as Point));
const coveredIn = ({ faces }: Position): Cell[] =>
  [...faces].flatMap((face, cell) => ("#F?".includes(face) ? [cell] : []));
const numbersIn = ({ faces }: Position): Cell[] =>
  [...faces].flatMap((face, cell) => (numberOn(face) === null ? [] : [cell]));
const among = (cells: readonly Cell[], others: readonly Cell[]): Cell[] =>
  cells.filter((it) => others.includes(it));

/** Every way to put mines in `cells` that meets `numbers`, given the `known` mines and no others. */
function waysToFit(position: Position, numbers: Cell[], cells: Cell[], known: Cell[] = []): Cell[][] {
  const clues = numbers.map((at) => ({
    around: neighbours(position, at),
    mines: numberOn(position.faces[at]) ?? 0,
  }));
  let ways = [known];
  for (const [place, cell] of cells.entries()) {
    const undecided = cells.slice(place + 1);
    const touched = clues.filter(({ around }) => around.includes(cell));
    ways = [...ways, ...ways.map((way) => [...way, cell])].filter((way) =>
      touched.every(({ around, mines }) => {
        const placed = among(around, way).length;
        return placed <= mines && placed + among(around, undecided).length >= mines;
      }),
    );
  }
  return ways;
}

function layoutsOf(position: Position): Cell[][] {
  return waysToFit(position, numbersIn(position), coveredIn(position)).filter(
    (way) => way.length === position.mines,
  );
}

/** The last step has to follow from the numbers that it names and the cells that were named before it. */
function checkReason(position: Position, layouts: Cell[][], text: string, safe: Explanation): string {
  const [, minesText, clearedText, name, reason] =
    /^(?:Proven mines: (.*?)\. )?(?:Proven safe: (.*?)\. )?\*\*(\w+)\*\* is safe: (.*?)\./.exec(text) ?? [];
  const [cell] = cellsNamed(position, name);
  const { mines } = safe;
  const cleared = cellsNamed(position, clearedText);
  // A long list ends in "and 3 more", and the board marks them all.
  expect(cellsNamed(position, minesText), text).toEqual(mines.slice(0, 6));
  const tiles = tilesOf(
    { ...position, lastCell: null, leftAs: null },
    { hint: { ...safe, wrongFlag: null } },
  );
  for (const mine of mines) {
    expect(shareWithMine(layouts, mine), text).toBe(1);
    expect(tiles[mine]).toMatchObject({ mark: "proof", face: expect.stringMatching(/[*F]/) });
  }
  for (const it of [cell, ...cleared]) expect(shareWithMine(layouts, it), text).toBe(0);

  const numbers = reason.includes(" more")
    ? safe.reason === "cases"
      ? safe.proof
      : safe.deciding
    : cellsNamed(position, reason);
  const around = numbers.flatMap((number) => neighbours(position, number));
  const unknown = among(coveredIn(position), around).filter((it) => ![...mines, ...cleared].includes(it));
  const ways = waysToFit(position, numbers, unknown, mines);
  const remaining = (way: Cell[]) =>
    reason.includes("remaining") ? way.filter((it) => !mines.includes(it)) : way;
  const claims: Record<string, () => boolean> = {
    "already touches all its mines": () =>
      around.includes(cell) && among(around, mines).length === numberOn(position.faces[numbers[0]]),
    "into the cells that they share": () => {
      const [forcing, forced] = numbers.map((number) => neighbours(position, number));
      const isShared = (way: Cell[]) => among(forced, remaining(way)).every((it) => forcing.includes(it));
      return forced.includes(cell) && !forcing.includes(cell) && ways.every(isShared);
    },
    "only one way to place": () => around.includes(cell) && ways.length === 1,
    "puts one there": () => around.includes(cell) && ways.every((way) => !way.includes(cell)),
    "mine on the board": () =>
      !around.includes(cell) &&
      layouts.every((layout) => remaining(layout).every((it) => around.includes(it))),
    "has no other mines": () => mines.length === position.mines,
    "cannot both be met": () => layouts.every((layout) => !layout.includes(cell)),
  };
  const claim = Object.keys(claims).find((words) => reason.includes(words)) ?? reason;
  expect(ways.length, text).toBeGreaterThan(0);
  expect(claims[claim]?.(), `${position.faces}: ${text}`).toBe(true);
  return claim;
}

function checkPattern(position: Position, layouts: Cell[][], text: string, { mines }: Explanation): void {
  const [, isReduced, shape, at] = /Pattern: (reduced )?([12-]+), at (.*?)\./.exec(text) ?? [];
  if (!shape) return;
  const numbers = cellsNamed(position, at);
  const reads = (known: Cell[]): boolean => {
    const left = numbers.map(
      (it) => Number(position.faces[it]) - among(neighbours(position, it), known).length,
    );
    return [left.join("-"), left.toReversed().join("-")].includes(shape);
  };
  // Some of the named mines may be what the pattern itself proves.
  const subsets = waysToFit(position, [], mines);
  expect(isReduced ? subsets.slice(1).some(reads) : reads([]), `${position.faces}: ${text}`).toBe(true);
  if (isReduced || numbers.length === 2) return;
  const along = pointOf(position, numbers[0]).row === pointOf(position, numbers[1]).row ? "column" : "row";
  const faced = numbers.filter((it) => position.faces[it] === (/mines face the (\d)s/.exec(text)?.[1] ?? ""));
  const beside = numbers.flatMap((it) => neighbours(position, it));
  const places = (cells: Cell[]) => cells.map((it) => pointOf(position, it)[along]).sort();
  for (const layout of layouts) expect(places(among(layout, beside)), text).toEqual(places(faced));
}

/** Checks the English, and that the Finnish names the same cells. Returns the kind of claim. */
function checkExplanation(position: Position, layouts: Cell[][], safe: Explanation): string {
  const [text, finnish] = [en, fi].map((say) => explanationText(position, safe, say));
  expect(cellsNamed(position, finnish)).toEqual(cellsNamed(position, text));
  expect(finnish.includes("loput"), finnish).toBe(text.includes("remaining"));
  expect(text).not.toMatch(/\b(row|column)\b/);
  checkPattern(position, layouts, text, safe);
  return checkReason(position, layouts, text, safe);
}

function expectChance(text: string, sentence: RegExp, chance: number): void {
  expect(Math.abs(Number(sentence.exec(text)?.[1]) - 100 * chance), text).toBeLessThanOrEqual(0.501);
}

/** A player who opens safe cells, flags rightly and wrongly, chords, and now and then steps on a mine. */
function playAtRandom(random: Random, rules: Rules) {
  const { size } = rules;
  const cells = shuffled([...Array(size.width * size.height).keys()], random);
  const mines = cells.slice(0, size.mines);
  const moves: Action[][] = [];
  const screens: Position[] = [];
  let board = coveredBoard(rules, 1);
  while (!board.ending && moves.length < 30) {
    const screen = { ...size, faces: board.faces };
    const verb = shuffled(
      ["open", "open", "open", "flag", "flag", "unflag", "chord", "chord"] as const,
      random,
    )[0];
    const isCareful = board.startedAt === null ? verb === "open" : random.below(5) > 0;
    const fitting = cells.filter((it) => !isCareful || mines.includes(it) === (verb === "flag"));
    const action = shuffled(fitting, random)
      .map((cell): Action => ({ verb, cell }))
      .find((it) => playBatch(rules, mines, board, [it], 0).played.length > 0);
    if (!action) continue;
    board = playBatch(rules, mines, board, [action], 0).board;
    moves.push([action]);
    screens.push(screen);
  }
  return { mines, moves, screens };
}

describe("every claim is true of its position", () => {
  test("in a hint, with flags right and wrong", () => {
    const random = seededRandom("hints");
    const claims = new Set<string>();
    for (let game = 0; game < 100; game++) {
      const size = { width: 5, height: 4 + random.below(2), mines: 4 + random.below(4) };
      for (const position of playAtRandom(random, { ...usualRules, size }).screens) {
        if (coveredIn(position).length > 14) continue;
        const [hint, layouts] = [findHint(position), layoutsOf(position)];
        const text = hintText(position, hint, [], en);
        for (const flag of cellsNamed(position, /The flag on (\w+) is wrong/.exec(text)?.[1]))
          expect([position.faces[flag], shareWithMine(layouts, flag)]).toEqual(["F", 0]);
        if (hint.kind === "safe") {
          expect(text).toContain(explanationText(position, hint, en).split("\n")[0]);
          claims.add(checkExplanation(position, layouts, hint));
          continue;
        }
        const least = Math.min(...coveredIn(position).map((cell) => shareWithMine(layouts, cell)));
        const [, name] = /^No cell is surely safe\. \*\*(\w+)\*\* is the safest/.exec(text) ?? [];
        expect([least > 0, shareWithMine(layouts, cellsNamed(position, name)[0])], text).toEqual([
          true,
          least,
        ]);
        expectChance(text, /a ([\d.]+)% chance/, least);
        claims.add("guess");
      }
    }
    expect([...claims]).toEqual(expect.arrayContaining(["guess", "into the cells that they share"]));
  });

  test("in a puzzle, whichever safe cell is the answer", () => {
    const random = seededRandom("puzzles");
    const claims = new Set<string>();
    const kinds = new Map<string, number>();
    for (let board = 0; board < 250; board++) {
      for (const { position, grade } of minesweeperPuzzles.search(minesweeperPuzzles.grades[0], random)) {
        const count = kinds.get(grade.kind) ?? 0;
        if (count >= 5 || coveredIn(position).length > 16) continue;
        kinds.set(grade.kind, count + 1);
        const layouts = layoutsOf(position);
        for (const safe of minesweeperPuzzles.solve(position).explanations)
          claims.add(checkExplanation(position, layouts, safe));
      }
    }
    // No puzzle is as easy as this.
    const allFound = { width: 3, height: 1, mines: 1, faces: "1##" };
    claims.add(checkExplanation(allFound, [[1]], minesweeperPuzzles.solve(allFound).explanations[0]));
    expect([...claims]).toHaveLength(7);
  });

  function checkNote(position: Position, layouts: Cell[][], note: Note, mines: Cell[]): void {
    const text = `${moveText(position, note, en)} ${answerText(position, note, en)}`;
    const chanceAt = (cell: Cell) => shareWithMine(layouts, cell);
    const least = Math.min(...coveredIn(position).map(chanceAt));
    const isUnopened = numbersIn(position).length === 0;
    const says = (words: string) => text.includes(words);
    if (says("chance of a mine at")) expectChance(text, /at \w+ was ([\d.]+)%/, chanceAt(note.cell));
    if (says("of being right")) expectChance(text, /([\d.]+)% chance of being right/, chanceAt(note.cell));
    if (says("could already be proved")) expect(chanceAt(note.cell), text).toBe(1);
    if (says("No mine could be there")) expect(chanceAt(note.cell), text).toBe(0);
    if (says("It was a mine")) expect(mines, text).toContain(note.cell);
    if (note.kind === "wrong-flag") expect(mines, text).not.toContain(note.cell);
    for (const mine of cellsNamed(position, /opened the mine at (\w+)/.exec(text)?.[1]))
      expect(mines, text).toContain(mine);
    const trusted = cellsNamed(position, /nothing yet proved a mine at (.*?)\./.exec(text)?.[1]);
    for (const flag of trusted) expect(chanceAt(flag), text).toBeLessThan(1);
    const isLost = (layout: Cell[]) =>
      note.chord ? trusted.some((flag) => !layout.includes(flag)) : layout.includes(note.cell);
    const danger = layouts.filter(isLost).length / layouts.length;
    expect(says("you had to guess"), text).toBe(least > 0 && !isUnopened);
    if (says("Yours was the best")) expect(danger, text).toBeCloseTo(least, 9);
    if (says("The best on offer was")) {
      expect(chanceAt(cellsNamed(position, text).at(-1) as Cell), text).toBeCloseTo(least, 9);
      expectChance(text, /with a ([\d.]+)% chance of a mine/, least);
    }
    if (note.safe) checkExplanation(position, layouts, note.safe);
    for (const cell of coveredIn(position)) {
      const verdict = judgeRetry(note, cell);
      const risk = isUnopened ? 0 : chanceAt(cell);
      expect([verdict?.risk, verdict?.isBest]).toEqual([expect.closeTo(risk, 9), risk <= least]);
      if (note.kind === "wrong-flag") continue;
      expect(verdict?.comparison, text).toBe(risk === danger ? "same" : risk < danger ? "better" : "worse");
    }
  }

  test.each(["classic", "swift"] as const)("in a review, under %s controls", (controls) => {
    const random = seededRandom(`reviews ${controls}`);
    const kinds = new Set<string>();
    for (let game = 0; game < 100; game++) {
      const rules = { ...usualRules, controls, size: { width: 4, height: 3, mines: 2 + random.below(3) } };
      const { mines, moves, screens } = playAtRandom(random, rules);
      const played = playWritten(rules, mines, moves);
      for (const note of reviewGame(played).notes) {
        const position = screens[note.move - 1];
        checkNote(position, layoutsOf(position), note, mines);
        kinds.add(note.chord ? "chord" : note.kind);
      }
      const view = minesweeper.view(played.end, 0);
      if (view.result?.how !== "mine") continue;
      const [mine, number, ...flags] = cellsNamed(view.board, endingText(view, view.result, en)).reverse();
      expect(view.board.faces[mine]).toBe("X");
      if (number === undefined) expect(moves.at(-1)).toEqual([{ verb: "open", cell: mine }]);
      else expect(neighbours(view.board, number)).toEqual(expect.arrayContaining([mine, ...flags]));
      for (const flag of flags) expect(view.board.faces[flag]).toBe("!");
    }
    expect(kinds.size).toBe(4);
  });
});

test("a line of numbers is named by its cells, as it may be a column", () => {
  const position = { width: 2, height: 3, mines: 2, faces: "#1#2#1" };
  expect(hintText(position, findHint(position), [], en)).toContain(
    `**${cellName(position, 2)}** is safe: the numbers at B1, B2 and B3 have only one way`,
  );
});
