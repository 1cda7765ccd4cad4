import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Face } from "../../../../src/games/minesweeper/faces.ts";
import { findHint } from "../../../../src/games/minesweeper/solver/hint.ts";
import { bruteForce, drawn, lattice, shareWithMine, smallPositions } from "./positions.ts";

describe("a hint", () => {
  it("names a satisfied number first, then the number that proves its mine", () => {
    expect(findHint(drawn(2, "1#1###"))).toEqual({
      kind: "safe",
      cell: 3,
      reason: "satisfied",
      pattern: "single",
      numbers: [2],
      proof: [2, 0],
      deciding: [2],
      mines: [1],
      cleared: [],
      wrongFlag: null,
    });
  });

  it("takes a mine that was hit as proven", () => {
    expect(findHint(drawn(2, "X1###"))).toMatchObject({
      cell: 2,
      reason: "satisfied",
      proof: [1],
      mines: [0],
    });
  });

  it("compares two numbers when no one number decides", () => {
    expect(findHint(drawn(2, "####", "11##"))).toMatchObject({ cell: 2, reason: "pair", proof: [5, 4] });
  });

  it("uses the mine count when the numbers are not enough", () => {
    expect(findHint(drawn(1, "#1##"))).toMatchObject({ cell: 3, reason: "count", proof: [1] });
  });

  it("prefers a cell without a flag, and points out the wrong flag", () => {
    expect(findHint(drawn(2, "##F#", "11##"))).toMatchObject({ kind: "safe", cell: 6, wrongFlag: 2 });
  });

  it("names a flagged cell when no other is safe", () => {
    expect(findHint(drawn(2, "1#1F##"))).toMatchObject({ kind: "safe", cell: 3, wrongFlag: 3 });
  });

  it("gives the safest cell and its odds when nothing is certain", () => {
    expect(findHint(drawn(2, "#1#F###"))).toEqual({
      kind: "guess",
      cell: 4,
      probability: 0.25,
      exact: true,
      wrongFlag: null,
    });
  });

  it("is still found past the work limit", () => {
    const { position, mines } = lattice(30, 250);
    const hint = findHint(position);
    expect(hint.kind).toBe("safe");
    expect(mines).not.toContain(hint.cell);
  });

  it("agrees with brute force, and its proof is enough without the other numbers", () => {
    const seen = new Set<string>();
    fc.assert(
      fc.property(smallPositions, (position) => {
        const hint = findHint(position);
        const layouts = bruteForce(position);
        const covered = [...position.faces].flatMap((face, cell) => ("#F?".includes(face) ? [cell] : []));
        const safe = covered.filter((cell) => shareWithMine(layouts, cell) === 0);
        const wrongFlags = safe.filter((cell) => position.faces[cell] === Face.flag);
        expect(wrongFlags.length > 0 ? wrongFlags : [null]).toContain(hint.wrongFlag);
        seen.add(hint.kind === "safe" ? hint.reason : hint.kind);
        if (hint.kind === "guess") {
          expect(safe).toEqual([]);
          expect(hint.probability).toBeCloseTo(shareWithMine(layouts, hint.cell), 10);
          expect(hint.probability).toBeCloseTo(
            Math.min(...covered.map((cell) => shareWithMine(layouts, cell))),
            10,
          );
          return;
        }
        const byProof = bruteForce(position, hint.proof, hint.reason === "count");
        expect(shareWithMine(byProof, hint.cell)).toBe(0);
        for (const mine of hint.mines) expect(shareWithMine(byProof, mine)).toBe(1);
        if (wrongFlags.length < safe.length) expect(position.faces[hint.cell]).not.toBe(Face.flag);
      }),
      { seed: 3, numRuns: 600 },
    );
    expect([...seen].sort()).toEqual(["cases", "count", "guess", "pair", "satisfied"]);
  });
});
