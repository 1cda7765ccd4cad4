import { readFileSync, writeFileSync } from "node:fs";
import { PassThrough, Readable } from "node:stream";
import { afterEach, describe, expect, test, vi } from "vitest";
import { kasinoCommand } from "../../src/cli/kasino/index.ts";
import { Failure } from "../../src/common/failure.ts";
import { levels } from "../../src/games/kasino/types.ts";
import { freshPath } from "../support/database.ts";

const matches = readFileSync(new URL("../games/kasino/matches.jsonl", import.meta.url), "utf8");
const variants = readFileSync(new URL("../games/kasino/variants.jsonl", import.meta.url), "utf8");
const [firstLine = ""] = matches.split("\n");
const firstResult = '{"scores":[17,5],"winner":0}\n';

const view = {
  hand: ["3H", "KD", "4C", "9C"],
  table: ["7S", "6H", "KH", "KS"],
  myPile: [],
  opponentPile: [],
  opponentHandSize: 4,
  deckSize: 40,
  myScore: 0,
  opponentScore: 0,
  mySweeps: 0,
  opponentSweeps: 0,
  lastCapturer: null,
  history: [],
};
const sweep = '{"play":"KD","take":["7S","6H","KH","KS"]}\n';

afterEach(() => {
  vi.restoreAllMocks();
});

function start(words: readonly string[], stdin: Readable): { done: Promise<unknown>; printed: () => string } {
  vi.spyOn(process, "stdin", "get").mockReturnValue(stdin as typeof process.stdin);
  const print = vi.spyOn(process.stdout, "write").mockClear().mockReturnValue(true);
  return {
    done: kasinoCommand().parseAsync(words, { from: "user" }),
    printed: () => print.mock.calls.map(([text]) => text).join(""),
  };
}

async function kasino(words: readonly string[], input = ""): Promise<string> {
  const { done, printed } = start(words, Readable.from([Buffer.from(input)]));
  await done;
  return printed();
}

function replay(content: string | Uint8Array, ...options: string[]): Promise<string> {
  const file = freshPath("record.jsonl");
  writeFileSync(file, content);
  return kasino(["replay", file, ...options]);
}

async function expectFailure(run: Promise<string>, message: string): Promise<void> {
  await expect(run).rejects.toThrow(Failure);
  await expect(run).rejects.toThrow(message);
}

describe("think", () => {
  test.each(levels)("at level %s answers each view before the next is sent", async (level) => {
    const stdin = new PassThrough();
    const { done, printed } = start(["think", "--level", level], stdin);
    stdin.write(`${JSON.stringify(view)}\n`);
    await vi.waitUntil(printed, { timeout: 60_000 });
    stdin.end(JSON.stringify(view));
    await done;
    expect(printed()).toBe(sweep + sweep);
  });

  test.each(levels)("at level %s follows the rules in a view", async (level) => {
    const laisto = { ...view, hand: ["KD"], opponentHandSize: 1, deckSize: 46, rules: { variant: "laisto" } };
    expect(await kasino(["think", "--level", level], JSON.stringify(laisto))).toBe(sweep);
    const dodging = { ...laisto, hand: ["KD", "4C"], deckSize: 45 };
    expect(await kasino(["think", "--level", level], JSON.stringify(dodging))).toBe(
      '{"play":"4C","take":[]}\n',
    );
  });

  test("makes do with a history that does not fit the table", async () => {
    const history = [{ by: "opponent", play: "5D", take: [] }];
    expect(await kasino(["think"], JSON.stringify({ ...view, history }))).toBe(sweep);
  });

  test.each([
    [{ hand: ["11D"] }, 'hand[0]: "11D" is not a card'],
    [{ rules: { teams: "pairs" } }, "rules: a view is of two players, and pairs need four"],
    [{ hand: [] }, "hand: there is no card to play"],
    [{ table: undefined }, "table: missing"],
    [{ myPile: ["KD"] }, "KD appears twice"],
    [{ deckSize: 8 }, "the hands, the table, the piles and the deck hold 20 cards, not 52"],
    [{ opponentHandSize: 1, deckSize: 43 }, "opponentHandSize: the opponent holds as many cards"],
  ])("names the line and the fault in a view with %o", async (change, message) => {
    await expectFailure(
      kasino(["think"], `\n${JSON.stringify({ ...view, ...change })}`),
      `line 2: ${message}`,
    );
  });

  test("refuses an endless line", async () => {
    await expectFailure(kasino(["think"], "x".repeat(1_000_001)), "line 1: longer than");
  });
});

describe("replay", () => {
  test("refuses a heap of rounds without describing each, and ignores as much under an unknown key", async () => {
    const heap = Array(100_000).fill({});
    await expectFailure(replay(JSON.stringify({ rounds: heap })), "line 1: rounds: too large");
    expect(await replay(JSON.stringify({ heap, ...JSON.parse(firstLine) }), "--json")).toBe(firstResult);
  });

  test("gives the scores and the winner of every record", async () => {
    const expected = (matches + variants)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ scores, winner }) => `${JSON.stringify({ scores, winner })}\n`);
    expect(await replay(matches + variants, "--json")).toBe(expected.join(""));
  });

  test("tells the deals, the plays, the score sheets and the result", async () => {
    const story = await kasino(["replay", "-"], firstLine);
    expect(story).toContain(
      "Deal 1: seat 0 gets A♦ 5♠ K♦ 4♦; seat 1 gets J♥ K♠ 7♠ Q♠; the table has 3♣ 8♥ A♣ 10♣",
    );
    expect(story).toContain("6. Seat 1 plays Q♠ and takes 8♥ + 4♦");
    expect(story).toContain("5 for point cards + 1 for sweeps + 1 for 32 cards + 2 for 7 spades = 9");
    expect(story).toContain("Seat 0 wins. Scores: 17–5");
  });

  test("tells pairs by side", async () => {
    const story = await kasino(["replay", "-"], variants.split("\n")[9]);
    expect(story).toContain("  Side 0 (seats 0 and 2): 0 before + ");
    expect(story).toContain("Side 1 (seats 1 and 3) wins with the fewest points. Scores: 16–13");
  });

  const twice = `\uFEFF${firstLine}\r\n\r\n${firstLine}\r\n`;
  const spread = JSON.stringify({ note: 'a "}" in text', ...JSON.parse(firstLine) }, null, 2);
  test.each([
    ["a byte-order mark, CRLF and blank lines", twice],
    ["UTF-16", Buffer.from(twice, "utf16le")],
    ["big-endian UTF-16", Buffer.from(twice, "utf16le").swap16()],
    ["records spread over many lines", `${spread}\n${spread}`],
  ])("reads a file with %s", async (_, content) => {
    expect(await replay(content, "--json")).toBe(firstResult + firstResult);
  });

  const { rounds } = JSON.parse(firstLine);
  const withMove = (move: object): object => ({ rounds: [{ ...rounds[0], moves: [move] }] });
  test.each([
    [
      withMove({ play: "KD", take: ["8H", "TC"] }),
      "round 1, move 1 (KD takes 8H TC) is illegal: 8 + 10 is 18, and K♦ takes groups of 13",
    ],
    [
      withMove({ play: "JH", take: [] }),
      "round 1, move 1 (JH trails) is illegal: J♥ is not in the player's hand",
    ],
    [
      withMove({ play: "KD", take: ["KS"] }),
      "round 1, move 1 (KD takes KS) is illegal: K♠ is not on the table",
    ],
    [withMove({ play: "KD" }), "rounds[0].moves[0].take: missing"],
    [{ rounds: [{ deck: ["AS"], moves: [] }] }, "rounds[0].deck: a deck has 52 cards, and this has 1"],
    [
      { rounds: [{ deck: rounds[0].deck.with(1, "AD"), moves: [] }] },
      "rounds[0].deck: AD is in the deck twice",
    ],
    [{ rounds: [rounds[0]] }, "the record stops in round 1, before the match is over"],
    [{ rounds: [{ ...rounds[0], moves: [] }, rounds[1]] }, "round 1 stops before its last card"],
    [{ rounds: [...rounds, rounds[0]] }, `round ${rounds.length + 1} begins after the match is over`],
    [
      { ...withMove({ play: "4D", take: [] }), rules: { variant: "laisto" } },
      "round 1, move 1 (4D trails) is illegal: in laisto 4♦ must capture, and can take 3♣ + A♣",
    ],
    [{ rounds, rules: { teams: "pairs" } }, 'pairs need "seats":4, and this match has 2'],
    [{ rounds, rules: { teams: "pairs" }, seats: 4, forfeit: { winner: 2 } }, "there is no side 2 in pairs"],
    [{ rounds, leader: 3 }, "there is no seat 3 in a match of 2"],
  ])("names the line and the fault in a bad record (%#)", async (record, message) => {
    await expectFailure(replay(`${firstLine}\n${JSON.stringify(record)}`), `line 2: ${message}`);
  });

  test("names a file that is missing, empty or not JSON", async () => {
    await expectFailure(kasino(["replay", freshPath("absent.jsonl")]), "no such file");
    await expectFailure(replay("\n"), "holds no match record");
    await expectFailure(replay(firstLine.slice(0, 100)), "line 1: not valid JSON");
  });
});

describe("review", () => {
  const [{ deck }] = JSON.parse(firstLine).rounds;
  const moves = [0, 2, 1, 3, 6].map((place) => ({ play: deck[place], take: [] }));
  const short = JSON.stringify({ rounds: [{ deck, moves }], forfeit: { winner: 1 } });
  const review = (input: string, ...options: string[]) => kasino(["review", "-", ...options], input);

  test("writes a seat's notes as JSON, or in words", async () => {
    const { notes } = JSON.parse(await review(short, "--seat", "0", "--json"));
    const [{ round, move, played, better, cost }] = notes;
    expect([round, move % 2, Object.keys(better)]).toEqual([1, 1, ["play", "take"]]);
    expect(played).toEqual(moves[move - 1]);
    expect(cost).toBeGreaterThan(0.02);
    expect(await review(short, "--seat", "0")).toMatch(/^1\. Round 1, deal \d.*\n {3}Table: .*\n {3}Hand: /m);
  });

  test("names a seat that is not there, and a record that is not legal", async () => {
    await expectFailure(review(short, "--seat", "x"), '--seat must be 0, 1, 2 or 3, and is "x"');
    await expectFailure(review(short, "--seat", "2"), "line 1: there is no seat 2 in a match of 2");
    await expectFailure(
      review(JSON.stringify({ rounds: [{ deck, moves: [] }] }), "--seat", "0"),
      "before the match is over",
    );
    await expectFailure(review("", "--seat", "0"), "holds no match record");
  });
});
