import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { Readable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { afterEach, describe, expect, it, vi } from "vitest";
import { minesweeperCommand } from "../../src/cli/minesweeper/index.ts";
import { coloured, wantsColour } from "../../src/cli/minesweeper/terminal.ts";
import { Failure } from "../../src/common/failure.ts";
import { cellName } from "../../src/games/minesweeper/grid.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { boardText } from "../../src/render/minesweeper/text.ts";
import { freshPath } from "../support/database.ts";
import { program } from "../support/process.ts";

interface Generated {
  readonly rows: string[];
  readonly start: string;
  readonly noGuess: boolean;
}

afterEach(() => {
  vi.restoreAllMocks();
});

/** Resolves to what the command printed. */
async function minesweeper(words: string, ...input: string[]): Promise<string> {
  const stdin = Readable.from(input.map((line) => Buffer.from(`${line}\n`)));
  vi.spyOn(process, "stdin", "get").mockReturnValue(stdin as typeof process.stdin);
  const print = vi.spyOn(process.stdout, "write").mockClear().mockReturnValue(true);
  const parent = minesweeperCommand();
  for (const command of parent.commands) {
    command.configureOutput({ writeErr: () => undefined }).exitOverride(({ message }) => {
      throw new Failure(message);
    });
  }
  await parent.parseAsync(words.split(" "), { from: "user" });
  return print.mock.calls.map(([text]) => text).join("");
}

function started(words: string): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [program, "minesweeper", ...words.split(" ")]);
}

function jsonLines<Value>(output: string): Value[] {
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

async function generated(options: string): Promise<Generated[]> {
  return jsonLines(await minesweeper(`generate ${options}`));
}

async function expectFailure(run: Promise<string>, message: string): Promise<void> {
  await expect(run).rejects.toThrow(Failure);
  await expect(run).rejects.toThrow(message);
}

describe("generate", () => {
  it("writes a line for each board, with the start left empty", async () => {
    const boards = await generated("--size large --count 3 --start c4");
    expect(boards).toHaveLength(3);
    for (const { rows, ...rest } of boards) {
      expect(rest).toEqual({ start: "C4", noGuess: true });
      expect(rows).toEqual(Array(16).fill(expect.stringMatching(/^[.*]{30}$/)));
      expect(rows.join("").replaceAll(".", "")).toHaveLength(99);
      expect(rows.slice(2, 5).map((row) => row.slice(1, 4))).toEqual(["...", "...", "..."]);
    }
  });

  it("repeats its boards and their random starts for a seed, and only then", async () => {
    const boards = await generated("--count 5 --seed sauna");
    expect(await generated("--count 5 --seed sauna")).toEqual(boards);
    expect(new Set(boards.map(({ start }) => start)).size).toBeGreaterThan(1);
    expect(await generated("--count 5")).not.toEqual(await generated("--count 5"));
  });

  it("gives a custom board about 15% mines", async () => {
    const [board] = await generated("--width 20 --height 5");
    expect(board?.rows.join("").replaceAll(".", "")).toHaveLength(15);
  });

  it("tells which random boards need a guess", async () => {
    const boards = await generated("--size medium --board random --count 20 --seed sauna");
    expect(new Set(boards.map(({ noGuess }) => noGuess))).toEqual(new Set([true, false]));
  });

  it.each([
    ["--width 31 --height 5", "width must be from 1 to 30, not 31"],
    ["--width 5 --height 5 --mines 25", "mines must be from 1 to 24, not 25"],
    ["--width 1 --height 1", "at least 2 cells"],
    ["--width 5", "needs --width and --height"],
    ["--size tiny --mines 3", "cannot be used with"],
    ["--size huge", "tiny, small, medium, large"],
    ["--count 0", "count must be from 1"],
    ["--count 1.5", "whole number"],
    ["--start J1", 'a cell from A1 to I9, not "J1"'],
  ])("refuses %s", async (options, message) => {
    await expectFailure(minesweeper(`generate ${options}`), message);
  });

  it("ends quietly when its reader has seen enough", async () => {
    const child = started("generate --count 100000000");
    const errors = child.stderr.toArray();
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(await errors).toEqual([]);
  });
});

describe("analyze", () => {
  const coinFlip = '{"rows":["01#","01#"],"mines":1}';
  const evenOdds = '{"probabilities":[[null,null,0.5],[null,null,0.5]],"exact":true}\n';

  it("reads either sign for an empty cell, and takes flags and marks as covered", async () => {
    expect(await minesweeper("analyze", coinFlip, '{"rows":[".1F",".1?"],"mines":1}')).toBe(
      evenOdds.repeat(2),
    );
  });

  it("reads a file, and indented JSON", async () => {
    const file = freshPath("positions.json");
    writeFileSync(
      file,
      `${JSON.stringify(JSON.parse(coinFlip), null, 2)}\n{"rows": [\n"01#", "01#"], "mines": 1}`,
    );
    expect(await minesweeper(`analyze ${file}`)).toBe(evenOdds.repeat(2));
  });

  const drawn = boardText({ width: 3, height: 2, mines: 1, faces: ".1F.1#" });

  it.each([
    ["", ["```", drawn, "```", "-# Ann · 3×2", "💣 1 mine · 🚩 0 flags left"]],
    ["", [drawn, "💣 1 miina · 🚩 0 lippua jäljellä"]],
    ["", [drawn, "-# Ann · 💣 1 · 🚩 0 · ⏱️ 3.0 s"]],
    ["", [drawn, "0 flags left"]],
    [" --mines 1", [drawn]],
  ])("reads the bot's own text board, given%s %j", async (options, lines) => {
    expect(await minesweeper(`analyze${options}`, ...lines)).toBe(evenOdds);
  });

  it("says what it takes a bare text board's mines to be, or asks for them", async () => {
    const warn = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    const { probabilities } = JSON.parse(
      await minesweeper("analyze", boardText({ ...presets.large, faces: "#".repeat(480) })),
    );
    expect([probabilities[15][29], warn.mock.calls[0][0]]).toEqual([
      expect.closeTo(99 / 480),
      expect.stringContaining("usual 99 mines"),
    ]);
    await expectFailure(minesweeper("analyze", drawn), "line 1: the board does not say how many mines");
  });

  it.each([
    [[], "the input is empty"],
    [["", " "], "the input is empty"],
    [["hello"], "no text board follows"],
    [["A B", "1 # #", "3 # #"], "line 3: row 2 is missing"],
  ])("refuses the input %j", async (lines, message) => {
    await expectFailure(minesweeper("analyze", ...lines), message);
  });

  it("answers each line before the next has come", async () => {
    const child = started("analyze");
    child.stdin.write(`${coinFlip}\n`);
    expect(String(await once(child.stdout, "data"))).toBe(evenOdds);
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it.each([
    ["rows", "line 2: not valid JSON"],
    ['{"rows":["1#"]}', "line 2: mines: missing"],
    ['{"rows":[],"mines":1}', "line 2: rows: must have 1 to 30 rows"],
    ['{"rows":["1#","#"],"mines":1}', "line 2: rows: must all be equally long"],
    ['{"rows":["9#"],"mines":1}', "line 2: rows[0]: must hold only"],
    [`{"rows":["${"#".repeat(31)}"],"mines":1}`, "line 2: rows[0]: must have 1 to 30 cells"],
    ['{"rows":["2#"],"mines":1}', "line 2: impossible position"],
    ['{"rows":["1##"],"mines":3}', "line 2: impossible position"],
  ])("refuses %s", async (line, message) => {
    await expectFailure(minesweeper("analyze", coinFlip, line), message);
  });
});

describe("play", () => {
  const game = "--size small --seed sauna";

  /** The names of the cells that show `face` on the nth board that `generate` deals. */
  async function cellsShowing(face: string, nth = 1): Promise<string[]> {
    const faces = (await generated(`${game} --start E5 --count ${nth}`)).at(-1)?.rows.join("") ?? "";
    return [...faces].flatMap((shown, cell) => (shown === face ? [cellName(presets.small, cell)] : []));
  }

  it("deals the boards of generate, one game after another", async () => {
    const [first, second] = [await cellsShowing("."), await cellsShowing(".", 2)];
    const output = await minesweeper(
      `play ${game}`,
      `e5 ${first.join(" ")}`,
      "y",
      `e5 ${second.join(" ")}`,
      "n",
    );
    expect(output.match(/Victory|Game over/g)).toEqual(["Victory", "Victory"]);
  });

  it("shows the whole board after a mine", async () => {
    const [mine] = await cellsShowing("*");
    const output = await minesweeper(`play ${game}`, "e5", `${mine}`);
    const lastBoard = output.slice(output.lastIndexOf("A B C"), output.indexOf("Game over"));
    expect(lastBoard.match(/[*X#]/g)).toEqual(["X", ...Array(9).fill("*")]);
    expect(output).toContain("Play again?");
  });

  it("asks for a size until it gets one", async () => {
    const output = await minesweeper("play", "huge", "40x2", "3x2/1");
    expect(output.match(/Which size/g)).toHaveLength(3);
    expect(output).toContain("width must be from 1 to 30");
    expect(output).toContain("   A B C\n 1 # # #\n 2 # # #\n");
  });

  it("takes another size for the next game", async () => {
    expect(await minesweeper(`play ${game}`, "give up", "tiny")).toMatch(/Game over.* A B C D E\n/s);
  });

  it("names a typo or a move that it skips, and plays on", async () => {
    const output = await minesweeper(`play ${game}`, "e5 oops", "z9", "e5", "e5", "\u001b[2J");
    expect(output).toMatch(/oops.*z9.*A B C.*E5/s);
    expect(output.match(/A B C/g)).toHaveLength(2);
    expect(output).not.toContain("\u001b");
  });

  it("gives a hint that names a safe cell", async () => {
    const [, cell] = /(\w+) is safe/.exec(await minesweeper(`play ${game}`, "hint", "e5", "hint")) ?? [];
    expect(await cellsShowing(".")).toContain(cell);
  });

  it("says when a board may need a guess", async () => {
    expect(await minesweeper("play --width 5 --height 5 --mines 20", "c3")).toContain("may need a guess");
  });

  it("leaves on quit, although its input is still open", async () => {
    const child = started(`play ${game}`);
    child.stdin.write("quit\n");
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("colours the cells alone, on a terminal that allows it", () => {
    const board = { width: 2, height: 1, mines: 1, faces: "1#" };
    expect(coloured(board)).toBe("   A B\n 1 \u001b[94m1\u001b[39m #");
    expect(stripVTControlCharacters(coloured(board))).toBe(boardText(board));
    expect(wantsColour(true, {})).toBe(true);
    expect(wantsColour(true, { NO_COLOR: "1" })).toBe(false);
    expect(wantsColour(false, {})).toBe(false);
  });
});

describe("review", () => {
  const game = (...moves: string[]) => JSON.stringify({ rows: ["..*", "..."], moves });

  it("writes each game's notes as a line", async () => {
    expect(await minesweeper("review - --json", game("a1", "c2"), game("a1"))).toBe(
      '{"notes":[{"move":2,"cell":"C2","kind":"forced-guess","risk":0.5}]}\n{"notes":[]}\n',
    );
  });

  it("tells them in words, each with its board, and how the game ended", async () => {
    expect(await minesweeper("review -", game("a1", "f c2", "c b1", "a2"))).toMatch(
      /Move 2: a wrong flag on C2.*\n {3}A B C\n 1 \. 1 #[\s\S]*flag on C2 was wrong, so a chord on B1.*after move 3 were not played/,
    );
  });

  it.each([
    [game("a1", "d9"), /line 1: move 2: “d9” is off the board/],
    ['{"rows":["..."],"moves":[]}', /line 1: rows: must have at least one mine/],
    ['{"rows":["1*"],"moves":[]}', /must hold only \* for a mine/],
    [`[\n${game("a1")}\n]`, /line 1: .*no array around them/],
    [`${game("a1")}\r${game("a1")}`, /line 1: .*end in CR alone/],
    ["", /holds no game/],
  ])("names what is wrong with %s", async (input, message) => {
    await expect(minesweeper("review - --json", input)).rejects.toThrow(message);
  });
});
