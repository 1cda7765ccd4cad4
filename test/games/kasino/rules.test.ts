import { describe, expect, test } from "vitest";
import { fullDeck, without } from "../../../src/games/kasino/cards.ts";
import { defaultRules } from "../../../src/games/kasino/house-rules.ts";
import {
  type Match,
  phaseOf,
  startMatch,
  startNextRound,
  totalsOf,
} from "../../../src/games/kasino/match.ts";
import { dealsInRound, faultIn } from "../../../src/games/kasino/round.ts";
import { stakesAfter } from "../../../src/games/kasino/scoring.ts";
import { after, cards, matchAt, playOf, type Scene } from "./support.ts";

const sweepsIn = (match: Match): number[] => match.round.holdings.map(({ sweeps }) => sweeps);
const sweep: Scene = { hands: ["KD 3H", "4H 5H"], table: "7H 6H" };
const endOfDeal: Scene = { hands: ["KD", ""], table: "7H 6H 9C" };
const endOfRound: Scene = { ...endOfDeal, deal: 6, piles: ["", "3S 4S"] };

describe("dealing", () => {
  test("goes two at a time to each seat from the leader and then to the table, twice", () => {
    const { holdings, table } = startMatch(defaultRules, 2, 1, fullDeck).round;
    expect(holdings.map(({ hand }) => hand)).toEqual([cards("3S 4S 9S TS"), cards("AS 2S 7S 8S")]);
    expect(table).toEqual(cards("5S 6S JS QS"));
  });

  test("takes six, four or three deals", () => {
    const deals = [2, 3, 4].map((seats) => dealsInRound(startMatch(defaultRules, seats, 0, fullDeck).round));
    expect(deals).toEqual([6, 4, 3]);
  });
});

describe("a play", () => {
  test.each([
    ["4H", { code: "not-in-hand", card: "4H" }],
    ["KD KS", { code: "not-on-table", card: "KS" }],
    ["KD 7H 6H 7H 6H", { code: "not-on-table", card: "7H" }],
    ["KD 7H", { code: "wrong-sum", play: "KD", take: ["7H"] }],
    ["KD", null],
  ])("of %s meets the fault %o", (play, fault) => {
    expect(faultIn(matchAt(sweep).round, defaultRules, playOf(play))).toEqual(fault);
  });
});

describe("emptying the table", () => {
  test.each<[string, Partial<Scene>, number[]]>([
    ["is a sweep", {}, [1, 0]],
    ["cancels the opponent's sweep", { sweeps: [0, 2] }, [0, 1]],
    ["scores beside it by a house rule", { sweeps: [0, 1], rules: { sweepCancels: "no" } }, [1, 1]],
    ["is no sweep once anybody has ten", { banked: [0, 9], piles: ["", "AS"] }, [0, 0]],
    ["is a sweep when only sweeps make ten", { banked: [9, 0], sweeps: [1, 0] }, [2, 0]],
    ["is a sweep past ten by a house rule", { banked: [12, 0], rules: { sweeps: "always" } }, [1, 0]],
    ["is never a sweep by a house rule", { rules: { sweeps: "none" } }, [0, 0]],
    ["is no sweep in the last deal", { deal: 6 }, [0, 0]],
    ["is a sweep in the last deal by a house rule", { deal: 6, rules: { lastDealSweeps: "yes" } }, [1, 0]],
    [
      "scores while one of two others holds none",
      { hands: ["KD 3H", "4H", "5H"], sweeps: [0, 1, 0] },
      [1, 1, 0],
    ],
    [
      "cancels one from each when all hold one",
      { hands: ["KD 3H", "4H", "5H"], sweeps: [0, 1, 2] },
      [0, 0, 1],
    ],
  ])("%s", (_, scene, sweeps) => {
    expect(sweepsIn(after({ ...sweep, ...scene }, "KD 7H 6H"))).toEqual(sweeps);
  });
});

describe("the match", () => {
  test.each<[string, Scene, number | undefined]>([
    ["ends after a deal at 16", { ...endOfDeal, banked: [3, 16] }, 1],
    ["goes on at 15", { ...endOfDeal, banked: [3, 15] }, undefined],
    ["goes on at equal totals", { ...endOfDeal, banked: [17, 17] }, undefined],
    ["can end at 11", { ...endOfDeal, banked: [11, 3], rules: { target: "11" } }, 0],
    ["can go on to 21", { ...endOfDeal, banked: [20, 3], rules: { target: "21" } }, undefined],
    ["can wait for the round", { ...endOfDeal, banked: [16, 3], rules: { endsAfter: "round" } }, undefined],
    ["ends with that round", { ...endOfRound, banked: [16, 3], rules: { endsAfter: "round" } }, 0],
    ["can last one round", { ...endOfRound, rules: { target: "one-round" } }, 1],
    [
      "of one round plays another after a tie",
      { ...endOfRound, sweeps: [1, 0], rules: { target: "one-round" } },
      undefined,
    ],
    [
      "of three needs one alone in the lead",
      { ...endOfDeal, hands: ["KD", "", ""], banked: [2, 16, 16] },
      undefined,
    ],
  ])("%s", (_, scene, winner) => {
    expect(after(scene, "KD 7H 6H").ending?.winner).toBe(winner);
  });

  test("scores no majority when it ends in mid-round", () => {
    const match = after({ ...endOfDeal, banked: [16, 0] }, "KD 7H 6H");
    expect(match.sheet).toMatchObject({ complete: false, leftovers: null });
    expect(totalsOf(match)).toEqual([16, 0]);
  });
});

describe("the end of a round", () => {
  test("gives the table to the last capturer, and accounts for every point", () => {
    const match = after({ ...endOfRound, table: "7H 6H TD", banked: [4, 5], sweeps: [1, 0] }, "KD 7H 6H");
    expect(phaseOf(match)).toBe("between-rounds");
    expect(match.sheet?.leftovers).toEqual({ seat: 0, cards: ["TD"] });
    expect(match.sheet?.columns).toEqual([
      {
        before: 4,
        pointCards: ["TD"],
        sweeps: 1,
        cards: 4,
        cardsPoints: 1,
        spades: 0,
        spadesPoints: 0,
        total: 8,
      },
      {
        before: 5,
        pointCards: [],
        sweeps: 0,
        cards: 2,
        cardsPoints: 0,
        spades: 2,
        spadesPoints: 2,
        total: 7,
      },
    ]);
  });

  test("gives nobody anything if nobody captured", () => {
    const table = without(fullDeck, ["KD"]).join(" ");
    const match = after({ hands: ["KD", ""], table, deal: 6 }, "KD");
    expect([totalsOf(match), match.round.table.length]).toEqual([[0, 0], 52]);
  });

  test("can score two for cards and one for spades", () => {
    expect(totalsOf(after({ ...endOfRound, rules: { twoPointMajority: "cards" } }, "KD 7H 6H"))).toEqual([
      2, 1,
    ]);
  });

  test.each([
    ["nothing", 1],
    ["carries-over", 2],
  ] as const)("with a tied majority that is worth %s puts %i on the next", (tiedMajority, stake) => {
    const match = after({ ...endOfRound, piles: ["", "3S 4S 5S 6S"], rules: { tiedMajority } }, "KD 7H 6H");
    expect(totalsOf(match)).toEqual([0, 2]);
    expect(stakesAfter(match.sheet, match.rules)).toEqual({ cards: stake, spades: 2 });
  });

  test("banks the totals and passes the lead on", () => {
    const ended = after({ ...endOfRound, sweeps: [1, 0] }, "KD 7H 6H");
    const { round } = startNextRound(ended, fullDeck);
    expect(round.leader).toBe(1 - ended.round.leader);
    expect(round.holdings).toMatchObject([{ banked: 2, sweeps: 0, pile: [] }, { banked: 2 }]);
  });
});
