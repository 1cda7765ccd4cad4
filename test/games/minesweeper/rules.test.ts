import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { verbs } from "../../../src/games/minesweeper/actions.ts";
import { scoreOf } from "../../../src/games/minesweeper/board.ts";
import { minesweeper } from "../../../src/games/minesweeper/game.ts";
import { cellName, neighbours } from "../../../src/games/minesweeper/grid.ts";
import { threeBV } from "../../../src/games/minesweeper/layout.ts";
import { presets, sizeProblem } from "../../../src/games/minesweeper/sizes.ts";
import { layoutOf, Table } from "./support.ts";

const skipped = (reason: string) => ({ code: "skipped", skipped: [expect.objectContaining({ reason })] });

describe("opening", () => {
  test("a flood returns the flags in its way, and can win", () => {
    const table = Table.drawn("....*").type("f b1");
    expect(table.view.flagsLeft).toBe(0);
    table.type("a1");
    expect(table.faces).toBe("...1F");
    expect(table.view.board.leftAs).toBe("...1#");
    expect(table.view).toMatchObject({ flagsLeft: 0, assisted: false, result: { how: "won" } });
  });

  test("a flood rubs out question marks, and one can be opened like any covered cell", () => {
    expect(Table.drawn("...*.*.").type("? b1 e1 o a1").faces).toBe("..1#?##");
    expect(Table.drawn("...*.*.").type("? e1 o e1").faces).toBe("####2##");
  });

  test("a mine loses with no score, even with one safe cell left", () => {
    const table = Table.drawn(".*.").type("a1 b1");
    expect(table.faces).toBe("1X1");
    expect(table.results).toMatchObject([{ won: false, score: null, standings: [] }]);
  });

  test("a flagged cell cannot be opened until it is unflagged", () => {
    const table = Table.drawn(".*.*.").type("a1 f c1");
    expect(table.type("c1").refusal).toEqual(skipped("flagged"));
    expect(table.type("u c1 o c1").faces).toBe("1#2##");
  });

  test.each([16, 17, 24].flatMap((mines) => ["c3", "a1"].map((cell) => [mines, cell] as const)))(
    "5×5 with %i mines starts safely from %s",
    (mines, cell) => {
      const table = Table.random({ size: { width: 5, height: 5, mines } }).type(cell);
      expect(table.state.layout?.mines).toHaveLength(mines);
      expect(table.view.result?.how ?? "won").toBe("won");
    },
  );

  test("30×30 with one mine floods", () => {
    const table = Table.random({ size: { width: 30, height: 30, mines: 1 } }).type("p15");
    expect(table.state.boards[0].faces.replace(/[^#]/g, "").length).toBeLessThanOrEqual(4);
  });

  test("the mines are laid for the first open that is really played", () => {
    expect(Table.random({}).type("f a1 o a1 i9").state.layout?.start).toBe(80);
    expect(Table.random({}).type("f a1 o a1").state.layout).toBeNull();
  });
});

describe("chords", () => {
  const opened = () => Table.drawn("*../.../...").type("b2");

  test("with no flags a chord does nothing, and says why", () => {
    const table = opened().type("c b2");
    expect(table.refusal).toEqual(skipped("too-few-flags"));
    expect(table.faces).toBe("###/#1#/###");
  });

  test("with a wrong flag a chord loses, and shows the flag", () => {
    const table = opened().type("f b1 c b2");
    expect(table.view.result?.how).toBe("mine");
    expect(table.faces).toBe("X!./11./...");
  });

  test("with the right flags a chord opens the other neighbours", () => {
    expect(Table.drawn("*...*/...../....*").type("b2 f a1 c b2").faces).toBe("F1.1#/11.2#/...1#");
  });

  test("with too many flags a chord does nothing", () => {
    expect(Table.drawn("*...*/...../*...*").type("b1 f a1 a2").type("c b1").refusal).toEqual(
      skipped("too-many-flags"),
    );
  });
});

describe("flags", () => {
  test("flagging every mine wins, but not before the first open", () => {
    const table = Table.drawn(".*.").type("f b1");
    expect(table.view.result).toBeNull();
    expect(table.type("a1").view.result?.how).toBe("won");
  });

  test("there are as many flags as mines", () => {
    expect(Table.drawn(".*..").type("f c1").type("f d1").refusal).toEqual(skipped("no-flags-left"));
  });

  test("placing every flag with one wrong makes the game assisted for good", () => {
    const table = Table.drawn(".*..").type("a1 f c1");
    expect(table.view).toMatchObject({ hasWrongFlag: true, assisted: true, result: null });
    expect(table.type("u c1 f b1").results).toMatchObject([
      { won: true, assisted: true, streak: { grows: false } },
    ]);
  });

  test("under the adjacent rule a flag needs an open neighbour", () => {
    const table = Table.drawn(".*.*.", { flags: "adjacent" }).type("a1");
    expect(table.type("f d1").refusal).toEqual(skipped("not-adjacent"));
    expect(table.type("f b1").faces).toBe("1F###");
  });
});

describe("swift controls", () => {
  test("a flag sets off every number that then has enough, again and again", () => {
    const swift = Table.drawn("*....*/....../.....*", { controls: "swift" }).type("b1");
    expect(swift.type("f a1").faces).toBe("F1..1#/11..2#/....1#");
  });

  test("a wrong flag can lose", () => {
    expect(Table.drawn("*....*/....../.....*", { controls: "swift" }).type("b1 f a2").view.result?.how).toBe(
      "mine",
    );
  });
});

describe("results", () => {
  const clear = (table: Table) => {
    const mines = table.state.layout?.mines ?? [];
    return table.type(`f ${mines.map((mine) => cellName(table.state.rules.size, mine)).join(" ")}`);
  };

  test("10 mines in 19.0 s score 501", () => {
    expect(scoreOf(10, 19_000)).toBe(501);
    expect(scoreOf(10, 19_099)).toBe(501);
    expect(scoreOf(1, 25 * 3_600_000)).toBe(1);
  });

  test("the clock runs from the first open", () => {
    const table = Table.drawn(".*.")
      .after(5000)
      .type("f c1 u c1")
      .after(5000)
      .type("a1")
      .after(1234)
      .type("c1");
    expect(table.view.result?.durationMs).toBe(1234);
  });

  test("3BV counts each empty region and each number apart from one", () => {
    const count = (drawing: string) => threeBV(layoutOf(drawing).size, layoutOf(drawing).mines);
    expect(["....*", ".*.", "...*.*..."].map(count)).toEqual([1, 2, 3]);
  });

  test("a ranked size goes on the time, score and wins boards", () => {
    const [result] = clear(Table.random({ size: presets.medium }).type("h8").after(50_000)).results ?? [];
    expect(result.standings.map(({ board, value }) => [board, value])).toEqual([
      ["minesweeper/time/medium/no-guess/classic", 50_000],
      ["minesweeper/score", 3138],
      ["minesweeper/wins/medium", 1],
    ]);
  });

  test("a board with too low a 3BV counts as a win, with no time or score", () => {
    const easy = ["*********", "*........", ...Array(7).fill(".........")].join("/");
    expect(
      Table.drawn(easy)
        .type("i9")
        .results?.[0].standings.map(({ board }) => board),
    ).toEqual(["minesweeper/wins/small"]);
  });

  test("a tiny board gets a score, and no place on a board", () => {
    const [result] = clear(Table.random({ size: presets.tiny }).type("a1")).results ?? [];
    expect(result).toMatchObject({ won: true, score: 1601, standings: [], streak: { ranked: false } });
  });

  test("giving up before the first open is no game at all", () => {
    expect(Table.random({}).play({ type: "give-up" }).results).toEqual([]);
    expect(Table.random({}).type("a1").play({ type: "give-up" }).results).toMatchObject([{ won: false }]);
  });

  test("a time-out ends the game when the time ran out, however late it is played", () => {
    const table = Table.drawn(".*.", { timeLimit: 10 }).after(500).type("a1");
    expect(minesweeper.deadline(table.state)?.at).toBe(10_500);
    expect(table.after(99_000).play({ type: "time-out" }, null).view.result).toMatchObject({
      how: "time-out",
      durationMs: 10_000,
    });
  });

  test("only the house lays mines or calls time", () => {
    expect(Table.drawn(".*.").play({ type: "time-out" }, 0).refusal).toEqual({ code: "not-allowed" });
  });
});

describe("with company", () => {
  test("a team plays on until its third mine", () => {
    const table = Table.drawn(".*.*.*.*.", {}, "coop").type("a1").type("b1", 1).type("d1", 1);
    expect(table.view).toMatchObject({ lives: 1, flagsLeft: 2, result: null });
    expect(table.type("f1", 2).view.result?.how).toBe("mine");
  });

  test("a team's credits count opened cells, and the flags that ended on mines", () => {
    const table = Table.drawn("...*.*.*.", {}, "coop").type("a1").type("f d1 e1", 1).type("u e1 f f1 h1", 2);
    expect(table.view.credits).toEqual([
      { seat: 0, cells: 3, flags: 0, hits: 0 },
      { seat: 1, cells: 0, flags: 1, hits: 0 },
      { seat: 2, cells: 0, flags: 2, hits: 0 },
    ]);
  });

  test("a racer's progress starts from nothing, and one who never began is behind one who did", () => {
    const table = Table.drawn("...*.*.*.", {}, "race", 2).play({ type: "begin" }, 1);
    const progress = () => table.view.racers.map(({ seat, progress }) => [seat, progress]);
    table.after(1000).play({ type: "give-up" }, 1);
    expect(progress()).toEqual([
      [1, 0],
      [0, 0],
    ]);
    table.play({ type: "begin" }, 0).type("e1", 0);
    expect(progress()).toEqual([
      [0, 1 / 3],
      [1, 0],
    ]);
  });

  test("racers are placed by their own clocks, and anyone who took a hint behind the rest", () => {
    const table = Table.drawn(".*.", {}, "race", 3);
    for (const [seat, time] of [9000, 4000, 1000].entries()) {
      table.play({ type: "begin" }, seat).after(time);
      if (seat === 2) table.play({ type: "hint" }, seat);
      table.type("c1", seat);
    }
    expect(table.results?.map(({ seat, won }) => [seat, won])).toEqual([
      [1, true],
      [0, false],
      [2, false],
    ]);
  });

  test("a racer who has flagged every mine sees a cleared board while the others play on", () => {
    const table = Table.drawn(".*.*.", {}, "race", 2).play({ type: "begin" }).type("f b1 d1");
    expect([table.faces, table.view.isOver]).toEqual(["1F2F1", false]);
    expect([1, null].map((seat) => minesweeper.view(table.state, seat).board.faces)).toEqual([
      "#####",
      "#####",
    ]);
  });

  test("a racer who has lost sees no other mine while anyone still plays", () => {
    const table = Table.drawn(".*.*.", {}, "race", 2).play({ type: "begin" }).type("b1");
    expect(table.faces).toBe("1X###");
    expect(minesweeper.view(table.state, null).board.faces).toBe("#####");
    expect(table.play({ type: "give-up" }, 1).faces).toBe("1X2*1");
  });
});

test.each([
  [
    { width: 5, height: 5, mines: 25 },
    { code: "mines", most: 24 },
  ],
  [
    { width: 5, height: 5, mines: 0 },
    { code: "mines", most: 24 },
  ],
  [
    { width: 31, height: 5, mines: 4 },
    { code: "width", most: 30 },
  ],
  [
    { width: 5, height: 0, mines: 4 },
    { code: "height", most: 30 },
  ],
  [{ width: 1, height: 1, mines: 1 }, { code: "one-cell" }],
])("%o is refused with its range", (size, problem) => {
  expect(sizeProblem(size)).toMatchObject(problem);
});

test("under any play, what is shown is true and the flags add up", () => {
  const games = fc.record({
    width: fc.integer({ min: 2, max: 7 }),
    height: fc.integer({ min: 1, max: 7 }),
    density: fc.integer({ min: 1, max: 99 }),
    controls: fc.constantFrom("classic", "swift"),
    actions: fc.array(fc.record({ verb: fc.constantFrom(...verbs), cell: fc.nat(48) }), {
      minLength: 5,
      maxLength: 40,
    }),
    seed: fc.string(),
  });
  const holds = fc.property(games, ({ width, height, density, controls, actions, seed }) => {
    const cells = width * height;
    const size = { width, height, mines: Math.max(1, Math.floor((cells * density) / 100)) };
    const table = Table.random({ size, controls, kind: "random" }, seed);
    for (const { verb, cell } of actions)
      table.play({ type: "cells", actions: [{ verb, cell: cell % cells }] });
    const { layout, boards } = table.state;
    const faces = [...boards[0].faces];
    const mines = new Set(layout?.mines);
    const shown = table.view.result?.how === "won" ? [...table.view.board.faces] : faces;
    expect(table.view.flagsLeft).toBe(
      Math.max(0, size.mines - shown.filter((face) => "FX".includes(face)).length),
    );
    if (!layout) return;
    const room = cells - neighbours(size, layout.start).length - 1;
    expect(faces[layout.start]).toMatch(size.mines <= room ? /\./ : /[.1-8]/);
    faces.forEach((face, cell) => {
      const around = neighbours(size, cell);
      if (/[.1-8]/.test(face))
        expect([mines.has(cell), Number(face) || 0]).toEqual([
          false,
          around.filter((near) => mines.has(near)).length,
        ]);
      if (face === ".") expect(around.map((near) => faces[near]).join("")).toMatch(/^[.1-8]*$/);
    });
    const cleared =
      faces.every((face, cell) => mines.has(cell) || /[.1-8]/.test(face)) ||
      layout.mines.every((mine) => faces[mine] === "F");
    expect(table.view.result?.how).toBe(faces.includes("X") ? "mine" : cleared ? "won" : undefined);
  });
  fc.assert(holds, { seed: 2, numRuns: 400 });
});
