import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { legalPlays } from "../../../src/games/kasino/captures.ts";
import { cardName, fullDeck, without } from "../../../src/games/kasino/cards.ts";
import { choosePlay } from "../../../src/games/kasino/computer/levels.ts";
import { situationOf } from "../../../src/games/kasino/computer/situation.ts";
import { type Match, playCard } from "../../../src/games/kasino/match.ts";
import { recordSchema } from "../../../src/games/kasino/record.ts";
import { flawIn } from "../../../src/games/kasino/review/flaws.ts";
import { judgeTry, reviewTurns } from "../../../src/games/kasino/review/review.ts";
import { turnsOf, viewToPlay } from "../../../src/games/kasino/review/turns.ts";
import { cardsIn, seatToPlay } from "../../../src/games/kasino/round.ts";
import { seededRandom, shuffled } from "../../../src/games/random.ts";
import { sentences } from "../../../src/i18n/index.ts";
import { flawText } from "../../../src/i18n/wording/kasino/review.ts";
import { matchAt, playOf, type Scene } from "./support.ts";

const [firstLine = ""] = readFileSync(new URL("matches.jsonl", import.meta.url), "utf8").split("\n");
const record = recordSchema.parse(JSON.parse(firstLine));

const turnAt = (scene: Scene, play: string) => ({
  round: 1,
  move: 1,
  view: viewToPlay(matchAt(scene)),
  played: playOf(play),
});

/** The last deal, with every other card shared out between the piles. */
function lastDeal(hands: readonly string[], table: string, rules: Scene["rules"] = {}): Scene {
  const gone = fullDeck.filter((card) => ![...hands, table].join(" ").includes(card));
  const piles = [0, 1].map((seat) => gone.filter((_, index) => index % 2 === seat).join(" "));
  return { hands, table, piles, deal: 6, rules };
}

describe("a note", () => {
  const scene = { hands: ["KD 4H 9C", "3C 3D 3H"], table: "TD 3S 9H" };
  const [note] = reviewTurns([turnAt(scene, "4H")]).notes;

  test("names the better move and the reason", () => {
    expect(note).toMatchObject({
      better: playOf("KD TD 3S"),
      flaw: { code: "missed-points", cards: ["TD"] },
    });
    expect(note.cost).toBeGreaterThan(0.05);
    expect(note.otherHand).toEqual([]);
  });

  test("judges a second try by its own figures", () => {
    expect(judgeTry(note, playOf("4H"))).toEqual({ code: "same-move", chance: note.chance });
    expect(judgeTry(note, note.better)).toEqual({
      code: "best",
      chance: expect.closeTo(note.chance + note.cost, 9),
    });
    expect(judgeTry(note, playOf("KD")).code).toBe("better");
    expect(judgeTry({ ...note, played: playOf("KD") }, playOf("4H")).code).toBe("worse");
  });
});

test("moves are counted within the round over all seats, and every one of the seat's has a chance", () => {
  const turns = turnsOf(record, 1);
  expect(turns.slice(0, 2).map(({ round, move }) => [round, move])).toEqual([
    [1, 2],
    [1, 4],
  ]);
  expect(turns.find(({ round }) => round === 2)).toMatchObject({
    move: 1,
    played: record.rounds[1].moves[0],
  });
  expect(reviewTurns(turns.slice(0, 3)).chances.map(({ move }) => move)).toEqual([2, 4, 6]);
});

test("cards that the player never saw change nothing", () => {
  const [{ deck }] = record.rounds;
  const moves = [0, 2, 1, 3, 6].map((place) => ({ play: deck[place], take: [] }));
  // The opponent's last two cards change places with the bottom of the deck.
  const otherDeck = [
    ...deck.slice(0, 8),
    ...deck.slice(50),
    ...deck.slice(10, 12),
    ...deck.slice(12, 50).reverse(),
    ...deck.slice(8, 10),
  ];
  const [one, other] = [deck, otherDeck].map((cards) =>
    reviewTurns(turnsOf({ rounds: [{ deck: cards, moves }], forfeit: { winner: 1 } }, 0)),
  );
  expect(one.notes).not.toEqual([]);
  expect(other).toEqual(one);
});

test("the hard computer's own moves draw no note", () => {
  const turns = turnsOf(record, 0).filter((_, place) => place % 4 === 0 && place < 24);
  const own = turns.map((turn) => ({
    ...turn,
    played: choosePlay("hard", situationOf(turn.view), "own", () => false),
  }));
  expect(reviewTurns(own).notes).toEqual([]);
});

/** Tries every line by the rules themselves. A shared lead goes on to another round, and is neither. */
function outcome(match: Match): number {
  const { round, rules, ending } = match;
  const seat = seatToPlay(round);
  const plays = legalPlays(rules, cardsIn(round.holdings[seat].hand), round.table, 99);
  if (plays.length === 0) return ending ? 1 - 2 * ending.winner : 0;
  return (seat === 0 ? Math.max : Math.min)(...plays.map((play) => outcome(playCard(match, play))));
}

test.each(["standard", "laisto"] as const)(
  "in a last deal of %s, notes agree with brute force",
  (variant) => {
    const random = seededRandom(variant);
    let blunders = 0;
    for (let tries = 0; blunders < 3; tries++) {
      expect(tries).toBeLessThan(200);
      const cards = shuffled(fullDeck, random);
      const [hand, theirs, table] = [2, 2, 4].map((count) => cards.splice(0, count).join(" "));
      const scene = lastDeal([hand, theirs], table, { variant, target: "one-round" });
      const match = matchAt(scene);
      const plays = legalPlays(match.rules, cardsIn(match.round.holdings[0].hand), match.round.table, 99);
      const outcomes = plays.map((play) => outcome(playCard(match, play)));
      if (!outcomes.includes(1) || !outcomes.includes(-1)) continue;
      blunders++;
      const noteFor = (result: number) =>
        reviewTurns([{ ...turnAt(scene, hand), played: plays[outcomes.indexOf(result)] }]).notes[0];
      expect(noteFor(1)).toBeUndefined();
      const { cost, better, otherHand } = noteFor(-1);
      expect([cost, outcome(playCard(match, better))]).toEqual([1, 1]);
      expect(otherHand.toSorted()).toEqual(theirs.split(" ").sort());
    }
  },
);

test("every reason is worded in both languages, with the cards that it is about", () => {
  const turns = turnsOf(record, 0).filter((_, place) => place % 7 === 2);
  const flaws = (["standard", "laisto"] as const).flatMap((variant) =>
    turns.flatMap(({ view }) => {
      const situation = situationOf({ ...view, rules: { ...view.rules, variant } });
      const plays = legalPlays(situation.rules, situation.hand, situation.table, 1);
      return plays.flatMap((played) =>
        plays.filter((other) => other !== played).map((other) => flawIn(situation, played, other)),
      );
    }),
  );
  expect(new Set(flaws.map(({ code }) => code)).size).toBeGreaterThan(12);
  for (const flaw of flaws) {
    const named =
      "cards" in flaw
        ? flaw.cards[0]
        : "reply" in flaw
          ? flaw.reply.play
          : "next" in flaw
            ? flaw.next.play
            : null;
    if ("amount" in flaw) expect(flaw.amount).toBeGreaterThan(0);
    if ("count" in flaw) expect(flaw.count).toBeGreaterThan(0);
    for (const say of Object.values(sentences))
      expect(flawText(flaw, say)).toContain(named === null ? "." : cardName(named));
  }
});

describe("the reason", () => {
  const theirs = "3C 3D";
  const laisto = { variant: "laisto" } as const;
  const rest = without(fullDeck, ["AS"])
    .filter((card) => card.startsWith("A"))
    .join(" ");
  test.each<[string, string, Scene, object]>([
    ["4H", "KD 7H 6H", { hands: ["KD 4H", theirs], table: "7H 6H" }, { code: "missed-sweep" }],
    [
      "9H",
      "QH",
      { hands: ["9H QH", theirs], table: "7C" },
      { reply: playOf("TD 7C 9H"), code: "left-sweep", threats: 1, otherwise: 0, unseen: 49 },
    ],
    ["AS", "QH", { hands: ["AS QH", theirs], table: "KC 8C", piles: [rest, ""] }, { code: "left-points" }],
    [
      "KD 7H 6H",
      "KD 7S 6H",
      { hands: ["KD", "3C"], table: "7H 7S 6H QC" },
      { code: "missed-spades", count: 1 },
    ],
    ["9H 9C", "KH", lastDeal(["9H KH", "5C"], "9C 5H 8D 6H"), { code: "lost-last-capture" }],
    [
      "8C",
      "4H",
      { hands: ["TD 4H 8C", theirs], table: "QS", banked: [10, 0] },
      { code: "missed-set-up", next: playOf("TD QS 4H") },
    ],
    [
      "KD TD 3H",
      "4H",
      { hands: ["KD 4H", theirs], table: "TD 3H 9C", rules: laisto },
      { code: "took-points", cards: ["TD"] },
    ],
    ["KD 7H 6H", "4H", { hands: ["KD 4H", theirs], table: "7H 6H", rules: laisto }, { code: "took-sweep" }],
    [
      "4H",
      "TD",
      { hands: ["TD 4H", theirs], table: "KC", rules: laisto },
      { code: "kept-points", cards: ["TD"] },
    ],
    [
      "AH",
      "KD",
      { hands: ["KD AH", theirs], table: "QS", rules: laisto },
      { code: "kept-capture", next: playOf("KD QS AH") },
    ],
    [
      "KS TC 3H",
      "8C",
      { hands: ["KS 8C", theirs], table: "TC 5C 3H QD" },
      { code: "took-too-soon", next: { play: "KS" } },
    ],
    [
      "9H 9C",
      "KH",
      { ...lastDeal(["9H KH", "3C", "3D"], "9C QH QD QS QC"), deal: 4 },
      { code: "last-capture-odds", chance: expect.closeTo(0, 1), otherwise: 1 },
    ],
    ["3C 3D", "3C", { hands: ["3C AH", "KC"], table: "7S QD 3D" }, { code: "next-deal-points" }],
    [
      "TD",
      "TC",
      { hands: ["TD TC QS KS", "3C 3D 3H"], table: "6S 9S QH KC", rules: laisto },
      { code: "likely-points" },
    ],
  ])("against %s, where %s was better, is true (%#)", (played, better, scene, flaw) => {
    expect(flawIn(situationOf(viewToPlay(matchAt(scene))), playOf(played), playOf(better))).toMatchObject(
      flaw,
    );
  });
});
