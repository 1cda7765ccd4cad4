import { describe, expect, test } from "vitest";
import { reasonFor } from "../../../src/games/kasino/advice.ts";
import { choosePlay } from "../../../src/games/kasino/computer/levels.ts";
import { situationOf } from "../../../src/games/kasino/computer/situation.ts";
import { kasino } from "../../../src/games/kasino/game.ts";
import { defaultRules, type HouseRules } from "../../../src/games/kasino/house-rules.ts";
import { totalsOf } from "../../../src/games/kasino/match.ts";
import { isRated } from "../../../src/games/kasino/rankings.ts";
import { faultIn } from "../../../src/games/kasino/round.ts";
import { sidesFor } from "../../../src/games/kasino/sides.ts";
import type { KasinoState } from "../../../src/games/kasino/state.ts";
import { levels } from "../../../src/games/kasino/types.ts";
import { seededRandom } from "../../../src/games/random.ts";
import {
  advancedUntil,
  after,
  begin,
  cards,
  matchAt,
  moved,
  playOf,
  type Scene,
  stateAt,
} from "./support.ts";

const laisto: HouseRules = { ...defaultRules, variant: "laisto" };
const pairs: HouseRules = { ...defaultRules, teams: "pairs" };
const leave = { type: "leave" } as const;

const finished = (state: KasinoState): KasinoState =>
  advancedUntil(state, seededRandom("plays"), ({ match }) => match.ending !== null);

describe("laisto", () => {
  test.each([
    ["3H 4H 2H 5H 7H", "7D 3H 4H 2H 5H 7H", null],
    ["3H 4H 2H 5H 7H", "7D 3H 4H 7H", "2H 5H"],
    ["3S 4H 4C", "7D 3S 4H", null],
    ["3S 4H 4C", "7D 3S 4C", null],
    ["3S 4H 4C", "7D", "3S 4H"],
    ["3S 4H 4C", "KD", null],
  ])("on %s, the play %s leaves the group %s", (table, text, group) => {
    const play = playOf(text);
    const { round } = matchAt({ hands: ["7D KD", "9C 9H"], table });
    expect(faultIn(round, laisto, play)).toEqual(
      group && { code: "group-left", ...play, group: cards(group) },
    );
  });

  test.each([
    [[16, 9], 1],
    [[15, 9], undefined],
    [[16, 16], undefined],
    [[16, 5, 5], undefined],
    [[16, 16, 5], 2],
  ])("at %j after a deal is won by %s", (banked, winner) => {
    const hands = banked.map((_, seat) => (seat === 0 ? "KD" : ""));
    expect(after({ hands, table: "9C", banked, rules: laisto }, "KD").ending?.winner).toBe(winner);
  });

  test("is forfeited to the one with the fewest points", () => {
    const scene = { hands: ["KD", "", ""], table: "9C", banked: [0, 9, 4], rules: laisto };
    expect(moved(stateAt(scene, [null, "easy", "easy"]), leave, 0).match.ending?.winner).toBe(2);
  });

  test("has boards of its own against the computer, and no rating", () => {
    const scene = { hands: ["KD", ""], table: "9C", banked: [3, 16] };
    const resultUnder = (rules: HouseRules) =>
      kasino.outcome(finished(stateAt({ ...scene, rules }, [null, "hard"])));
    expect(resultUnder(laisto)).toMatchObject([
      {
        won: true,
        category: "laisto-hard",
        streak: { name: "kasino/streak/laisto-hard", grows: true },
        standings: [{ board: "kasino/wins/laisto-hard" }],
      },
    ]);
    expect(resultUnder({ ...laisto, target: "11" })).toMatchObject([
      { category: "laisto-hard", streak: null, standings: [] },
    ]);
    expect(isRated({ rules: laisto, players: [null, null], turnSeconds: 60 })).toBe(false);
  });

  const hands = ["9H TH", "3C 3D"];
  test.each(levels)("is played by %s without taking points that it can avoid", (level) => {
    const situation = situationOf(
      kasino.view(stateAt({ hands: ["9H 5H", "3C 3D"], table: "8C AC 5D KS", rules: laisto }), 0),
    );
    expect(choosePlay(level, situation, "seed", () => false)).toEqual(playOf("5H 5D"));
  });

  test("has a turn that runs out played by the lightest capture", () => {
    const state = { ...stateAt({ hands, table: "9S 9C TD", rules: laisto }), turnSeconds: 60 };
    expect(moved(state, { type: "time-out" }, null).match.round.history.at(-1)).toMatchObject(
      playOf("9H 9S 9C"),
    );
  });

  test.each<[string, Scene, object]>([
    ["9H 9C", { hands: ["9H", "3C"], table: "9C" }, { code: "forced" }],
    ["AH", { hands: ["AH 9H", "3C 3D"], table: "9C" }, { code: "sheds", points: 1 }],
    ["TH", { hands, table: "9C" }, { code: "dodges", cards: ["9H"] }],
    ["9H", { hands, table: "KC" }, { code: "traps", threats: 6, unseen: 49 }],
    ["TH", { hands, table: "KC" }, { code: "least-harm" }],
    ["9H 9C", { hands, table: "9C TD" }, { code: "harmless", count: 2 }],
    ["9H 8C AC", { hands, table: "8C AC TD" }, { code: "cheapest", points: 1 }],
    ["TH TD", { hands, table: "8C AC TD" }, { code: "least-harm" }],
    ["9H 9C", { hands, table: "9C" }, { code: "least-harm" }],
  ])("advises %s only for a reason that is true (%#)", (play, scene, reason) => {
    const situation = situationOf(kasino.view(stateAt({ ...scene, rules: laisto }), 0));
    expect(reasonFor(playOf(play), situation)).toEqual(reason);
  });
});

describe("pairs", () => {
  const together = { rules: pairs, sides: [0, 0, 1, 1] };

  test.each([
    [[], [0, 1, 0, 1]],
    [[1], [1, 0, 0, 1]],
    [
      [0, 0],
      [0, 0, 1, 1],
    ],
    [
      [null, 0, 0],
      [1, 0, 0, 1],
    ],
    [
      [1, 1, 1],
      [1, 1, 0, 0],
    ],
  ])("are made from the wishes %j as %j", (wishes, sides) => {
    expect(sidesFor(wishes)).toEqual(sides);
  });

  test("need four seats, two to a side", () => {
    const setup = { ...together, players: [null, null, "easy", "easy"], turnSeconds: null };
    const changes = [{}, { sides: [0, 0, 0, 1] }, { players: [null, null] }];
    expect(changes.map((change) => kasino.setupSchema.safeParse({ ...setup, ...change }).success)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("seat two people opposite each other, who share all but their hands and win or lose together", () => {
    const start = begin([null, null, "easy", "easy"], together);
    expect(kasino.view(start, 1)).toMatchObject({
      order: [0, 2, 1, 3],
      sides: [
        [0, 1],
        [2, 3],
      ],
    });
    expect(kasino.view(start, 1).hand).toEqual(start.match.round.holdings[2]?.hand);
    expect(kasino.actors(start)[0]).toBeLessThan(2);

    const end = finished(start);
    const { seats, history, sheet, ending } = kasino.view(end, 0);
    expect(
      history
        .slice(0, 4)
        .map(({ seat }) => seat)
        .join("")
        .repeat(2),
    ).toContain("0213");
    expect([seats[1], seats[3]]).toEqual([seats[0], seats[2]]);
    expect(sheet?.columns.map(({ total }) => total)).toEqual([seats[0]?.total, seats[2]?.total]);
    const result = { won: ending?.winner === 0, score: seats[0]?.total, category: "friends", ladder: null };
    expect(kasino.outcome(end)).toMatchObject([
      { seat: 0, ...result },
      { seat: 1, ...result },
    ]);
  });

  test("play on when a partner leaves, and are forfeited to the other side by the last person", () => {
    const one = moved(begin([null, null, "easy", "easy"], together), leave, 1);
    expect(one.match.ending).toBeNull();
    expect(moved(one, leave, 0).match.ending).toEqual({ winner: 1, by: "forfeit" });
  });

  test("give a win to the partner who stayed, and not to the one who left", () => {
    const state = stateAt({ hands: ["KD", "", "", ""], table: "9C", banked: [16, 0, 16, 0], rules: pairs });
    expect(kasino.outcome(finished(moved(state, leave, 0)))?.map(({ won }) => won)).toEqual([
      false,
      false,
      true,
      false,
    ]);
  });
});

test.each<[string, Partial<HouseRules>, string[], number[]]>([
  ["two tie for spades", {}, ["3S 4S 3H", "5S 6S", "7S"], [2, 1, 0]],
  ["three tie for spades", {}, ["3S 3H", "5S", "7S"], [1, 0, 0]],
  ["two tie for cards, worth 1", {}, ["3S 4S", "5H 6H", "7H"], [2, 0, 0]],
  ["two tie for cards, worth 2", { twoPointMajority: "cards" }, ["3S 4S", "5H 6H", "7H"], [2, 1, 0]],
])("shared spades: %s", (_, rules, piles, totals) => {
  const scene = { hands: ["KD", "", ""], table: "9C", piles, deal: 4 };
  expect(totalsOf(after({ ...scene, rules: { ...rules, tiedMajority: "shared" } }, "KD"))).toEqual(totals);
});
