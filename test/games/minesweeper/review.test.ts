import { describe, expect, it } from "vitest";
import type { Action } from "../../../src/games/minesweeper/actions.ts";
import { coveredBoard, playBatch } from "../../../src/games/minesweeper/board.ts";
import { cellName } from "../../../src/games/minesweeper/grid.ts";
import { batchesOf } from "../../../src/games/minesweeper/review/batches.ts";
import { judgeRetry } from "../../../src/games/minesweeper/review/notes.ts";
import { reviewGame } from "../../../src/games/minesweeper/review/review.ts";
import { playWritten } from "../../../src/games/minesweeper/review/written-game.ts";
import { type Rules, usualRules } from "../../../src/games/minesweeper/rules.ts";
import { parseTypedMoves } from "../../../src/games/minesweeper/typed-moves.ts";
import { seededRandom, shuffled } from "../../../src/games/random.ts";
import { bruteForce, shareWithMine } from "./solver/positions.ts";
import { layoutOf } from "./support.ts";

function reviewed(drawing: string, moves: string[], rules: Partial<Rules> = {}, mostWork?: number) {
  const { size, mines } = layoutOf(drawing);
  const actions = moves.map((typed) => (parseTypedMoves(typed, size) as { actions: Action[] }).actions);
  const review = reviewGame(playWritten({ ...usualRules, ...rules, size }, mines, actions), mostWork);
  const told = review.notes.map(
    ({ move, kind, cell, risk, hit }) =>
      `${move} ${kind} ${cellName(size, cell)} ${risk.toFixed(2)}${hit === null ? "" : ` hit ${cellName(size, hit)}`}`,
  );
  return { ...review, told };
}

describe("a review", () => {
  it("judges a typed batch by the screen that it was sent from", () => {
    expect(reviewed("..*...*.", ["a1", "d1", "e1"]).told).toEqual(["2 forced-guess D1 0.20"]);
    expect(reviewed("..*...*.", ["a1", "d1 e1"]).told).toEqual([
      "2 forced-guess D1 0.20",
      "2 forced-guess E1 0.20",
    ]);
  });

  it("leaves out what was skipped or came after the end, and counts a move that played nothing", () => {
    expect(reviewed("..*...*.", ["a1 b1", "a1", "g1 d1", "e1"]).told).toEqual([
      "3 forced-guess G1 0.20 hit G1",
    ]);
  });

  it("blames a fatal chord on its wrong flag, and not on the cell that was never tapped", () => {
    expect(reviewed("..*/.../..*/*..", ["a1", "f c2", "c b1"]).told).toEqual([
      expect.stringMatching(/^2 wrong-flag C2 .* hit C1$/),
    ]);
  });

  it("takes a lucky flag for no knowledge, and a chord on it for a guess", () => {
    expect(reviewed("*./../**", ["b1", "f a1", "c b1"]).notes).toMatchObject([
      { move: 3, kind: "forced-guess", chord: { number: 1, flags: [0] }, hit: null },
    ]);
  });

  it("under swift controls judges a cascade by its flags", () => {
    const swift = { controls: "swift" } as const;
    expect(reviewed("*./../**", ["b1", "f a1"], swift).told).toEqual(["2 forced-guess A2 0.33"]);
    expect(reviewed("*./../**", ["b1", "f a2"], swift).told).toEqual(["2 wrong-flag A2 0.33 hit A1"]);
    expect(reviewed("..*...*.*", ["a1", "d1", "f c1"], swift).notes.map(({ move }) => move)).toEqual([2]);
  });

  it("notes a flag from before the first open only if it was left standing", () => {
    expect(reviewed("..*...*.", ["f e1", "u e1", "a1"]).told).toEqual([]);
    expect(reviewed("..*...*.", ["f d1 e1 u d1 o a1"]).told).toEqual(["1 wrong-flag E1 0.25"]);
  });

  it("calls no guess forced while a hint has shown a wrong flag's cell to be safe", () => {
    const { size, mines } = layoutOf(".*...*.*");
    const start = playWritten({ ...usualRules, controls: "swift", size }, mines, []).end;
    const on = (verb: Action["verb"], cell: number) => ({
      type: "cells" as const,
      actions: [{ verb, cell }],
    });
    const moves = [
      on("open", 0),
      on("flag", 4),
      { type: "hint" as const, liftsWrongFlags: true },
      on("open", 5),
    ];
    const logged = moves.map((move) => ({ move, seat: 0, at: 0 }));
    expect(reviewGame(batchesOf(start, logged, 0)).notes).toMatchObject([
      { kind: "wrong-flag", safe: null },
      { kind: "needless-guess", safe: { cell: 4, reason: "lifted" } },
    ]);
  });

  it("still judges the last move when its work has run out", () => {
    const review = reviewed(".*.*.*.*.*.", ["a1", "e1", "i1", "k1", "b1"], {}, 1);
    expect([review.notes.map(({ move }) => move), review.movesLeftOut]).toEqual([[2, 5], 2]);
  });

  it("compares a second try with the move that was played", () => {
    const note = reviewed("..*...*.", ["a1", "d1", "g1"]).notes[1];
    expect([4, 5, 2, 0].map((cell) => judgeRetry(note, cell))).toMatchObject([
      { comparison: "better", isBest: true },
      { comparison: "same", isBest: false },
      { comparison: "worse", risk: 1 },
      null,
    ]);
  });

  it("takes no needless risk for better than a wrong flag", () => {
    const note = reviewed("..*...*.", ["a1", "d1", "f e1"]).notes[1];
    expect([4, 5, 2].map((cell) => judgeRetry(note, cell)?.comparison)).toEqual(["better", "worse", "worse"]);
  });

  it("agrees with brute force on small boards", () => {
    const random = seededRandom("reviews");
    const seen = new Set<string>();
    for (let game = 0; game < 120; game++) {
      const size = { width: 4, height: 3 + random.below(2), mines: 2 + random.below(3) };
      const rules = { ...usualRules, size };
      const cells = shuffled([...Array(size.width * size.height).keys()], random);
      const mines = cells.slice(0, size.mines);
      const moves: Action[][] = [[{ verb: "open", cell: cells[size.mines] }]];
      let { board } = playBatch(rules, mines, coveredBoard(rules, 1), moves[0], 0);
      const expected: object[] = [];
      while (!board.ending && moves.length < 8) {
        const layouts = bruteForce({ ...size, faces: board.faces });
        const covered = cells.filter((cell) => "#F".includes(board.faces[cell]));
        const least = Math.min(...covered.map((cell) => shareWithMine(layouts, cell)));
        const picks = shuffled(covered, random).filter(
          (cell) => !mines.includes(cell) || random.below(3) === 0,
        );
        const batch = picks
          .slice(0, 1 + random.below(2))
          .map((cell): Action => ({ verb: random.below(5) ? "open" : "flag", cell }));
        moves.push(batch);
        for (const action of batch) {
          const step = playBatch(rules, mines, board, [action], 0);
          board = step.board;
          const risk = shareWithMine(layouts, action.cell);
          const guess = risk > 0 && (least === 0 ? "needless-guess" : "forced-guess");
          const kind = action.verb === "flag" ? !mines.includes(action.cell) && "wrong-flag" : guess;
          if (!kind || step.played.length === 0) continue;
          seen.add(kind);
          const best = { risk: expect.closeTo(least, 9) };
          expected.push({ move: moves.length, cell: action.cell, kind, risk: expect.closeTo(risk, 9), best });
        }
      }
      const { notes } = reviewGame(playWritten(rules, mines, moves));
      expect(notes).toMatchObject(expected);
      for (const { safe } of notes) expect(mines).not.toContain(safe?.cell);
    }
    expect(seen.size).toBe(3);
  });
});
