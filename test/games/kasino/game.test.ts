import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fullDeck } from "../../../src/games/kasino/cards.ts";
import { kasino } from "../../../src/games/kasino/game.ts";
import { defaultRules } from "../../../src/games/kasino/house-rules.ts";
import { phaseOf } from "../../../src/games/kasino/match.ts";
import { cardsIn, deckSize } from "../../../src/games/kasino/round.ts";
import { bySide } from "../../../src/games/kasino/sides.ts";
import type { KasinoState } from "../../../src/games/kasino/state.ts";
import type { KasinoMove, KasinoSetup } from "../../../src/games/kasino/types.ts";
import { seededRandom } from "../../../src/games/random.ts";
import { advanced, advancedUntil, anyTable, begin, moved, playOf, stateAt } from "./support.ts";

const timeOut: KasinoMove = { type: "time-out" };
const leave: KasinoMove = { type: "leave" };
const timed = { turnSeconds: 60 };

const isFinished = (state: KasinoState): boolean => kasino.outcome(state) !== null;
const until = (state: KasinoState, isThere: (state: KasinoState) => boolean): KasinoState =>
  advancedUntil(state, seededRandom("plays"), isThere);
const betweenRounds = (state: KasinoState): KasinoState =>
  until(state, ({ match }) => phaseOf(match) === "between-rounds");
const refusalOf = (state: KasinoState, move: KasinoMove, seat: number | null): string | null => {
  const step = kasino.play(state, move, { seat, at: 0 });
  return "refusal" in step ? step.refusal.code : null;
};

/** Seat 0 lets its turn run out, and the others play until it is its turn again. */
function missTurn(state: KasinoState): KasinoState {
  const ready = until(state, (now) => kasino.actors(now)[0] === 0);
  return moved(ready, timeOut, null);
}

describe("the lead", () => {
  test("goes to the only person", () => {
    expect(kasino.actors(begin(["easy", "hard", null]))).toEqual([2]);
  });

  test("is drawn among several people", () => {
    const leaders = Array.from({ length: 20 }, (_, seed) =>
      kasino.actors(begin([null, "easy", null], {}, `${seed}`)),
    );
    expect(new Set(leaders.flat())).toEqual(new Set([0, 2]));
  });
});

describe("a move is refused", () => {
  const state = begin([null, "easy"]);
  const play: KasinoMove = { type: "play", ...playOf("KD") };

  test.each<[string, () => KasinoState, KasinoMove, number | null, string]>([
    ["out of turn", () => state, play, 1, "not-your-turn"],
    ["from the house for a person", () => state, play, null, "not-your-turn"],
    ["from a computer that would leave", () => state, leave, 1, "not-your-turn"],
    ["as a time-out with no limit", () => state, timeOut, null, "not-your-turn"],
    ["as a time-out from a player", () => begin([null, null], timed), timeOut, 0, "not-your-turn"],
    ["as the next round too early", () => state, { type: "next-round" }, 0, "round-not-over"],
    ["between rounds", () => betweenRounds(state), play, 0, "between-rounds"],
    ["after the end", () => moved(state, leave, 0), play, 0, "finished"],
    ["from one who has left", () => moved(begin([null, null, null]), leave, 0), play, 0, "has-left"],
  ])("%s", (_, stateOf, move, seat, code) => {
    expect(refusalOf(stateOf(), move, seat)).toBe(code);
  });
});

describe("a view", () => {
  test("keeps a gap for a played card, and the plays across a new deal", () => {
    const played = until(begin([null, "easy"]), ({ match }) => match.round.history.length === 1);
    expect(kasino.view(played, 0).hand.filter((card) => card === null)).toHaveLength(1);
    const dealt = kasino.view(
      until(played, ({ match }) => match.round.deal === 2),
      0,
    );
    expect([dealt.history.length, dealt.history.at(-1)?.deal, dealt.deckSize]).toEqual([8, 1, 32]);
  });

  test("for a spectator names no card but those on the table", () => {
    const view = kasino.view(begin([null, null]), null);
    expect(fullDeck.filter((card) => JSON.stringify(view).includes(`"${card}"`)).sort()).toEqual(
      view.table.toSorted(),
    );
  });
});

test("all 52 cards are accounted for after every move, and every state survives saving", () => {
  fc.assert(
    fc.property(anyTable, fc.string(), ({ seats, ...setup }, seed) => {
      const random = seededRandom(seed);
      let state = begin(new Array<null>(seats).fill(null), setup, seed);
      while (!isFinished(state)) {
        state = advanced(state, random);
        const { round } = state.match;
        const held = [
          ...round.holdings.flatMap(({ hand }) => cardsIn(hand)),
          ...bySide(setup.rules, round.holdings).flatMap(({ pile }) => pile),
        ];
        const all = [...held, ...round.table, ...round.deck.slice(52 - deckSize(round))];
        expect([all.length, new Set(all).size]).toEqual([52, 52]);
      }
      expect(kasino.stateSchema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
    }),
    { seed: 2, numRuns: 20 },
  );
});

describe("a turn limit", () => {
  test("runs from the last play, is not reset by a hint, and does not apply to a computer", () => {
    const state = moved(begin([null, "easy"], timed), { type: "hint" }, 0, 5000);
    expect(kasino.deadline(state)).toEqual({ at: 60_000, move: timeOut });
    const waiting = moved(state, timeOut, null, 60_000);
    expect(kasino.deadline(waiting)).toBeNull();
  });

  test("has the easy computer play the turn", () => {
    const state = { ...stateAt({ hands: ["3H KD", "4H 5H"], table: "7H 6H 9C" }), ...timed };
    const view = kasino.view(moved(state, timeOut, null, 70_000), 1);
    expect(view.history.at(-1)).toMatchObject({ seat: 0, ...playOf("KD 7H 6H"), timedOut: true });
    expect([view.seats[0]?.missedTurns, view.turnEndsAt]).toEqual([1, 130_000]);
  });

  test("forfeits the third turn missed in a row", () => {
    const state = missTurn(missTurn(missTurn(begin([null, null], timed))));
    expect(kasino.view(state, 0).ending).toEqual({ winner: 1, by: "forfeit" });
  });

  test("forgives once the person plays", () => {
    const twice = missTurn(missTurn(begin([null, null], timed)));
    const played = until(twice, ({ players }) => players[0]?.missedTurns === 0);
    expect(isFinished(missTurn(missTurn(played)))).toBe(false);
  });

  test("starts the next round by itself", () => {
    const state = moved(betweenRounds(begin([null, null], timed)), timeOut, null);
    expect(kasino.view(state, null)).toMatchObject({ phase: "playing", round: 2, sheet: { round: 1 } });
  });
});

describe("leaving a larger table", () => {
  const left = moved(begin([null, null, "easy"]), leave, 0);

  test("gives the seat to a normal computer, which the house plays for", () => {
    const waiting = until(left, (state) => kasino.actors(state)[0] === 0);
    expect(kasino.autoMove(waiting, null)).toMatchObject({ seat: null, question: { level: "normal" } });
  });

  test("is a loss even if the seat wins", () => {
    const scene = stateAt({ hands: ["KD", "", ""], table: "9C", banked: [16, 0, 0] });
    const ended = until(moved(scene, leave, 0), isFinished);
    expect(kasino.view(ended, null).ending).toEqual({ winner: 0, by: "points" });
    expect(kasino.outcome(ended)?.map(({ won }) => won)).toEqual([false, false, false]);
  });

  test("ends the match when no person is left", () => {
    const results = kasino.outcome(moved(left, leave, 1));
    expect(results).toMatchObject([
      { seat: 0, won: false },
      { seat: 1, won: false },
    ]);
  });
});

describe("the outcome", () => {
  const winning = stateAt({ hands: ["KD", ""], table: "9C", banked: [16, 0] }, [null, "hard"]);
  const finish = (state: KasinoState) => kasino.outcome(until(state, isFinished));
  const streak = { name: "kasino/streak/hard", ranked: true, day: null };

  test("of a win counts on the boards of its level", () => {
    const standings = [{ board: "kasino/wins/hard", keep: "sum", value: 1, periodic: true }];
    expect(finish(winning)).toMatchObject([
      {
        seat: 0,
        won: true,
        category: "hard",
        score: 16,
        streak: { ...streak, grows: true },
        standings,
        ladder: null,
      },
    ]);
  });

  test("of an assisted win or of giving up ends the streak", () => {
    const ended = { streak: { ...streak, grows: false }, standings: [] };
    expect(finish(moved(winning, { type: "hint" }, 0))).toMatchObject([
      { won: true, assisted: true, ...ended },
    ]);
    expect(finish(moved(winning, leave, 0))).toMatchObject([{ won: false, ...ended }]);
  });

  test("under house rules touches no streak and no board", () => {
    const match = { ...winning.match, rules: { ...defaultRules, target: "11" as const } };
    expect(finish({ ...winning, match })).toMatchObject([
      { won: true, category: "hard", streak: null, standings: [] },
    ]);
  });

  test.each<[string, KasinoSetup["players"], Partial<KasinoSetup>, string | null]>([
    ["two people with a turn limit", [null, null], timed, "kasino/rating"],
    ["two people without one", [null, null], {}, null],
    [
      "two people under house rules",
      [null, null],
      { ...timed, rules: { ...defaultRules, sweeps: "none" } },
      null,
    ],
    ["one person and two computers", [null, "easy", "easy"], timed, null],
  ])("of %s is among friends, and rated only if it should be", (_, players, more, ladder) => {
    const [result] = kasino.outcome(moved(begin(players, more), leave, 0)) ?? [];
    expect(result).toMatchObject({ category: "friends", streak: null, standings: [], ladder });
  });
});
