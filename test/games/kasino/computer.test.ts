import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advise, reasonFor } from "../../../src/games/kasino/advice.ts";
import { legalCaptures, usualWeight } from "../../../src/games/kasino/captures.ts";
import { type Card, fullDeck, handValue, without } from "../../../src/games/kasino/cards.ts";
import { choosePlay } from "../../../src/games/kasino/computer/levels.ts";
import { handSampler } from "../../../src/games/kasino/computer/search/beliefs.ts";
import { setOf } from "../../../src/games/kasino/computer/search/layout.ts";
import { modelFor } from "../../../src/games/kasino/computer/search/models.ts";
import { bestCaptureFrom } from "../../../src/games/kasino/computer/search/packing.ts";
import { dealContextOf } from "../../../src/games/kasino/computer/search/styles.ts";
import { type Situation, situationOf } from "../../../src/games/kasino/computer/situation.ts";
import { kasino } from "../../../src/games/kasino/game.ts";
import { defaultRules, variants } from "../../../src/games/kasino/house-rules.ts";
import { cardsIn, deckSize, faultIn } from "../../../src/games/kasino/round.ts";
import type { KasinoState } from "../../../src/games/kasino/state.ts";
import { type CardPlay, type Level, levels } from "../../../src/games/kasino/types.ts";
import { seededRandom, shuffled } from "../../../src/games/random.ts";
import {
  advancedUntil,
  anyTable,
  begin,
  cards,
  matchAt,
  moved,
  playOf,
  type Scene,
  stateAt,
} from "./support.ts";

const situationAt = (scene: Scene): Situation => situationOf(kasino.view(stateAt(scene), 0));
const choice = (level: Level, scene: Scene): CardPlay =>
  choosePlay(level, situationAt(scene), "seed", () => false);

/** The last deal, with every other card shared out between the piles. */
function lastDeal(hands: readonly string[], table: string): Scene {
  const gone = without(fullDeck, cards([...hands, table].join(" ")));
  const piles = [0, 1].map((seat) => gone.filter((_, index) => index % 2 === seat).join(" "));
  return { hands, table, piles, deal: 6 };
}

/** Shuffles the deck together with seat 0's hand. */
function withOtherSecrets(state: KasinoState): KasinoState {
  const { round } = state.match;
  const [person, computer] = round.holdings;
  if (!person || !computer) throw new Error("Two seats are needed");
  const dealt = round.deck.slice(0, 52 - deckSize(round));
  const hidden = shuffled([...cardsIn(person.hand), ...without(round.deck, dealt)], seededRandom("other"));
  const hand = hidden.splice(0, cardsIn(person.hand).length);
  const deck = [...without(fullDeck, hidden), ...hidden];
  return {
    ...state,
    match: { ...state.match, round: { ...round, deck, holdings: [{ ...person, hand }, computer] } },
  };
}

describe.each(levels)("the %s computer", (level) => {
  test("plays legally under any rules, at any size of table", () => {
    fc.assert(
      fc.property(anyTable, fc.string(), ({ seats, ...setup }, seed) => {
        const start = begin([null, ...new Array<Level>(seats - 1).fill(level)], setup, seed);
        const end = advancedUntil(start, seededRandom(seed), ({ match }) => match.ending !== null);
        expect(end.match.ending?.by).toBe("points");
      }),
      { seed: 6, numRuns: 8 },
    );
  });

  const crowded = variants.flatMap((variant) => [12, 20, 51].map((size) => [size, variant] as const));
  test.each(crowded)("captures legally from a table of %i cards in %s", (size, variant) => {
    const hands = size === 51 ? ["TD", ""] : ["TD 2S AH KH", "QH QS QD QC"];
    const lowFirst = without(fullDeck, cards(hands.join(" "))).sort();
    const scene = {
      hands,
      table: lowFirst.slice(0, size).join(" "),
      deal: size === 51 ? 6 : 3,
      rules: { variant },
    };
    const play = choice(level, scene);
    expect(play.take.length).toBeGreaterThan(3);
    const { round, rules } = matchAt(scene);
    expect(faultIn(round, rules, play)).toBeNull();
  });

  test("is asked the same, and answers the same, whatever the hidden cards are", () => {
    const state = advancedUntil(
      begin([null, level]),
      seededRandom("plays"),
      ({ match }) => match.round.history.length === 11,
    );
    const other = withOtherSecrets(state);
    expect(kasino.view(other, 0).hand).not.toEqual(kasino.view(state, 0).hand);
    const [first, second] = [state, other].map((each) => kasino.autoMove(each, null)?.question);
    expect(second).toEqual(first);
    expect(first?.seed).not.toContain(state.seed);
    expect(first && kasino.think(first, () => false)).toEqual(second && kasino.think(second, () => false));
  });
});

describe("easy", () => {
  test("takes the heaviest set with its heaviest card that can", () => {
    expect(choice("easy", { hands: ["9H 9S 4H", "3C 3D 3H"], table: "8H AC 4C" })).toEqual(
      playOf("9S 8H AC"),
    );
  });

  test("trails its lightest card, and spades weigh nothing more once they are lost", () => {
    const scene = { hands: ["AH 9S 8H", "3C 3D 3H"], table: "KC" };
    expect(choice("easy", scene)).toEqual(playOf("8H"));
    expect(choice("easy", { ...scene, piles: ["", "AS 2S 3S 4S 5S 6S 7S"] })).toEqual(playOf("9S"));
  });
});

test.each(["normal", "hard"] as const)("%s does not trail into a sweep", (level) => {
  expect(choice(level, { hands: ["4H QH", "3C 3D"], table: "9C", piles: ["", "QS QD QC"] })).toEqual(
    playOf("QH"),
  );
});

describe("hard", () => {
  test("saves its capture for the end of the last deal, to win the table", () => {
    expect(choice("hard", lastDeal(["9H KH", "5C"], "9C 5H TD AS"))).toEqual(playOf("KH"));
  });

  test.each([
    [3, "none"],
    [4, "none"],
    [4, "pairs"],
  ] as const)("looks as far ahead with %i players and teams of %s", (seats, teams) => {
    const hands = ["9H KH", ...["3C", "3D", "5H"].slice(0, seats - 1)];
    const scene = { ...lastDeal(hands, "9C QH QD QS QC"), deal: 12 / seats, rules: { teams } };
    const [mine, theirs] = scene.piles ?? [];
    const piles = teams === "pairs" ? [mine, theirs, mine, theirs] : [mine, theirs];
    expect(choice("normal", { ...scene, piles })).toEqual(playOf("9H 9C"));
    expect(choice("hard", { ...scene, piles })).toEqual(playOf("KH"));
  });

  test.each(variants)("imagines the capture that the rules of %s make best", (variant) => {
    const weightOf = (take: readonly Card[]): number =>
      take.reduce((sum, card) => sum + usualWeight(card), 0);
    fc.assert(
      fc.property(fc.shuffledSubarray([...fullDeck], { minLength: 2, maxLength: 8 }), ([play, ...table]) => {
        const captures = legalCaptures({ ...defaultRules, variant }, play, table, 99);
        const best = captures.filter((take) => weightOf(take) === weightOf(captures[0])).map(setOf);
        const imagined = bestCaptureFrom(setOf(table), handValue(play), variant === "laisto");
        expect(best.length > 0 ? best : [setOf([])]).toContainEqual(imagined);
      }),
      { seed: 14, numRuns: 400 },
    );
  });

  test("doubts that the opponent holds a card whose capture it passed up", () => {
    const start = stateAt({ hands: ["QH 9H 5C 6C", "KH 4D 3D 6D"], table: "9C 8C", deal: 1 });
    const situation = situationOf(kasino.view(moved(start, { type: "play", ...playOf("QH") }, 0), 1));
    const model = modelFor(situation.rules, 2);
    const guesses = handSampler(
      situation,
      dealContextOf(situation),
      model,
      2000,
      seededRandom("hands"),
    )(2000);
    const beliefIn = (value: number): number =>
      guesses.filter(([opponent]) => opponent?.hand.some(({ handValue }) => handValue === value)).length;
    expect(beliefIn(9)).toBeLessThan(beliefIn(11) / 3);
  });

  test("still plays when it is out of time", () => {
    const scene = { hands: ["KD 3H", "4H 5H"], table: "7H 6H" };
    expect(choosePlay("hard", situationAt(scene), "seed", () => true)).toEqual(playOf("KD 7H 6H"));
  });
});

describe("advice", () => {
  test("is the hard computer's play with its reason", () => {
    const view = kasino.view(stateAt({ hands: ["3H KD", "4H 5H"], table: "7H 6H" }), 0);
    expect(advise(view, "seed")).toEqual({ ...playOf("KD 7H 6H"), reason: { code: "sweep" } });
  });

  const hands = ["KD 4H", "3C 3D"];
  test.each<[string, Scene, object]>([
    ["KD 7H 6H", { hands, table: "7H 6H", banked: [10, 0] }, { code: "cards", count: 3 }],
    ["KD TD 3H", { hands, table: "TD 3H 9C" }, { code: "points", cards: ["TD"], points: 2 }],
    ["KD 7S 6S", { hands, table: "7S 6S 9C" }, { code: "spades", count: 2 }],
    ["KD 7H 6H", lastDeal(["KD", ""], "7H 6H 9C"), { code: "last-capture", leftovers: 1 }],
    ["4H", { hands, table: "9C" }, { code: "sets-up", next: playOf("KD 9C 4H") }],
    ["KD", { hands, table: "8C" }, { code: "safer", threats: 6, unseen: 49 }],
    ["4H", { hands, table: "8C" }, { code: "keeps", cards: ["KD"] }],
    ["4H", { hands: ["4H", "3C"], table: "8C" }, { code: "last-card" }],
  ])("for %s gives only a reason that is true (%#)", (play, scene, reason) => {
    expect(reasonFor(playOf(play), situationAt(scene))).toEqual(reason);
  });
});
