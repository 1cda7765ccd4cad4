import { expect, test } from "vitest";
import { obviousAlternative, type Reason, reasonFor } from "../../../src/games/kasino/advice.ts";
import { canCapture, legalPlays } from "../../../src/games/kasino/captures.ts";
import {
  type Card,
  fullDeck,
  isSpade,
  pointsIn,
  pointsOf,
  without,
} from "../../../src/games/kasino/cards.ts";
import { situationOf } from "../../../src/games/kasino/computer/situation.ts";
import { defaultRules } from "../../../src/games/kasino/house-rules.ts";
import { type Match, playCard, startMatch } from "../../../src/games/kasino/match.ts";
import { type Flaw, flawIn } from "../../../src/games/kasino/review/flaws.ts";
import { viewToPlay } from "../../../src/games/kasino/review/turns.ts";
import { afterPlay, cardsIn, faultIn, lastCapturer, seatToPlay } from "../../../src/games/kasino/round.ts";
import type { CardPlay } from "../../../src/games/kasino/types.ts";
import { seededRandom, shuffled } from "../../../src/games/random.ts";
import { matchAt, playOf, type Scene } from "./support.ts";

// Each claim of a hint or a review is checked by playing both moves on the real match.

const handOf = ({ round }: Match) => cardsIn(round.holdings[seatToPlay(round)].hand);
const playsIn = (match: Match) => legalPlays(match.rules, handOf(match), match.round.table, 4);
const spadesIn = (cards: readonly Card[]) => cards.filter(isSpade).length;
const sorted = (cards: readonly Card[]) => cards.toSorted();

function outcomeOf(match: Match, play: CardPlay) {
  const { round, rules } = match;
  const seat = seatToPlay(round);
  const after = afterPlay(round, rules, play, false);
  const seen = [...handOf(match), ...round.table, ...round.holdings.flatMap(({ pile }) => pile)];
  const unseen = without(fullDeck, seen);
  const leftovers = unseen.length === 0 && lastCapturer(after) === seat ? after.table : [];
  const won = [...without(after.holdings[seat].pile, round.holdings[seat].pile), ...leftovers];
  const isSweep = after.history.at(-1)?.sweep != null;
  const kept = cardsIn(after.holdings[seat].hand);
  return {
    ...play,
    won,
    kept,
    leftovers,
    isSweep,
    unseen,
    table: after.table,
    cost: pointsIn(won) + Number(isSweep),
    threats: unseen.filter((card) => canCapture(card, after.table)).length,
    /** Whether the player's hand allows this play on the table that is left. */
    allows: (next: CardPlay) =>
      kept.includes(next.play) && faultIn({ ...round, table: after.table }, rules, next) === null,
  };
}

type Outcome = ReturnType<typeof outcomeOf>;

const isOpen = ({ round }: Match, of: "spades" | "cards") =>
  round.holdings.every(({ pile }) => (of === "spades" ? spadesIn(pile) < 7 : pile.length < 27));
const countOf = (of: "spades" | "cards", { won }: Outcome) => (of === "spades" ? spadesIn(won) : won.length);
const namesOnlyExtraPoints = (cards: readonly Card[], more: Outcome, less: Outcome) =>
  pointsIn(more.won) > pointsIn(less.won) &&
  String(sorted(cards)) === String(sorted(without(more.won, less.won).filter((card) => pointsOf(card) > 0)));

function holdsReason(reason: Reason, own: Outcome, rival: Outcome, match: Match): boolean {
  switch (reason.code) {
    case "sweep":
      return own.isSweep && !rival.isSweep;
    case "points":
      return namesOnlyExtraPoints(reason.cards, own, rival) && reason.points === pointsIn(reason.cards);
    case "last-capture":
      return reason.leftovers === own.leftovers.length && rival.won.length === 0;
    case "spades":
    case "cards":
      return (
        isOpen(match, reason.code) &&
        reason.count === countOf(reason.code, own) &&
        reason.count > countOf(reason.code, rival)
      );
    case "sets-up":
      return own.allows(reason.next) && !rival.allows(reason.next);
    case "safer":
    case "traps":
      return (
        reason.threats === own.threats &&
        reason.unseen === own.unseen.length &&
        (reason.code === "safer" ? own.threats < rival.threats : own.threats > rival.threats)
      );
    case "keeps":
      return reason.cards.every((card) => own.kept.includes(card) && !rival.kept.includes(card));
    case "last-card":
      return own.kept.length === 0 && own.take.length === 0;
    case "sheds":
      return (
        own.won.length === 0 &&
        reason.points === pointsOf(own.play) &&
        (rival.take.length > 0 || reason.points > pointsOf(rival.play))
      );
    case "dodges":
      return (
        own.won.length === 0 &&
        reason.cards.includes(rival.play) &&
        reason.cards.every((card) => canCapture(card, match.round.table))
      );
    case "harmless":
      return reason.count === own.won.length && own.cost === 0 && rival.cost > 0;
    case "cheapest":
      return (
        reason.points === own.cost &&
        rival.cost > own.cost &&
        playsIn(match).every((play) => play.take.length > 0 && outcomeOf(match, play).cost >= own.cost)
      );
    case "forced":
    case "no-difference":
      return false;
    // These two state only the search's verdict.
    case "best-outlook":
    case "least-harm":
      return true;
  }
}

function holdsFlaw(flaw: Flaw, played: Outcome, better: Outcome, match: Match): boolean {
  const [more, less] = flaw.code.startsWith("took") ? [played, better] : [better, played];
  switch (flaw.code) {
    case "missed-sweep":
    case "took-sweep":
      return more.isSweep && !less.isSweep;
    case "missed-points":
    case "took-points":
      return namesOnlyExtraPoints(flaw.cards, more, less);
    case "missed-spades":
    case "took-spades":
    case "missed-cards":
    case "took-cards": {
      const of = flaw.code.endsWith("spades") ? "spades" : "cards";
      return isOpen(match, of) && flaw.count > 0 && flaw.count === countOf(of, more) - countOf(of, less);
    }
    case "kept-points":
      return flaw.cards.every((card) => played.kept.includes(card) && better.table.includes(card));
    case "left-sweep":
    case "left-points":
    case "left-capture": {
      const { play, take } = flaw.reply;
      return (
        played.unseen.includes(play) &&
        take.every((card) => played.table.includes(card)) &&
        (flaw.code !== "left-sweep" || take.length === played.table.length) &&
        (flaw.code !== "left-points" || pointsIn([play, ...take]) > 0) &&
        (flaw.code !== "left-capture" ||
          (flaw.threats === played.threats && flaw.otherwise === better.threats)) &&
        flaw.threats > flaw.otherwise
      );
    }
    case "missed-trap":
      return (
        flaw.threats === played.threats && flaw.otherwise === better.threats && flaw.threats < flaw.otherwise
      );
    case "missed-set-up":
    case "took-too-soon":
      return better.allows(flaw.next) && !played.allows(flaw.next);
    case "kept-capture":
      return played.allows(flaw.next) && !better.allows(flaw.next);
    case "spent-card":
    case "misused-card":
      return flaw.card === played.play && better.kept.includes(flaw.card) === (flaw.code === "spent-card");
    // The rest come from the search: they must at least state a difference.
    default:
      if ("chance" in flaw) return flaw.chance !== flaw.otherwise;
      return "amount" in flaw ? flaw.amount > 0 : !("count" in flaw) || flaw.count > 0;
  }
}

/** Every position of some rounds of random play. */
function* positions(variant: "standard" | "laisto", rounds: number) {
  const random = seededRandom(`reasons ${variant}`);
  for (let count = 0; count < rounds; count++) {
    let match = startMatch({ ...defaultRules, variant }, 2 + (count % 2), 0, shuffled(fullDeck, random));
    while (!match.sheet) {
      const plays = shuffled(playsIn(match), random);
      yield { match, plays, situation: situationOf(viewToPlay(match)) };
      match = playCard(match, plays.find(({ take }) => take.length > 0) ?? plays[0]);
    }
  }
}

test.each([
  ["standard", "cards keeps last-capture points safer sets-up spades sweep"],
  ["laisto", "cheapest dodges harmless sheds traps"],
] as const)("in %s, a reason is true of its move and not of the other", (variant, codes) => {
  const met = new Set<string>();
  for (const { match, plays, situation } of positions(variant, 12)) {
    for (const play of plays) {
      const tempting = obviousAlternative(play, situation);
      const inHint = tempting ? [[tempting, reasonFor(play, situation)] as const] : [];
      const inReviews = plays
        .filter((it) => it !== play)
        .map((it) => [it, reasonFor(play, situation, it)] as const);
      for (const [rival, reason] of [...inHint, ...inReviews]) {
        met.add(reason.code);
        if (!holdsReason(reason, outcomeOf(match, play), outcomeOf(match, rival), match))
          expect.fail(JSON.stringify({ reason, play, rival, hand: situation.hand, table: situation.table }));
      }
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(codes.split(" ")));
});

test.each(["standard", "laisto"] as const)(
  "in %s, a flaw is true of its move and not of the better one",
  (variant) => {
    const met = new Set<string>();
    for (const { match, plays, situation } of positions(variant, 4)) {
      const [played, better] = plays;
      if (!better) continue;
      const flaw = flawIn(situation, played, better);
      met.add(flaw.code);
      if (!holdsFlaw(flaw, outcomeOf(match, played), outcomeOf(match, better), match))
        expect.fail(JSON.stringify({ flaw, played, better, hand: situation.hand, table: situation.table }));
    }
    expect(met.size).toBeGreaterThan(7);
  },
);

const situationAt = (scene: Scene) => situationOf(viewToPlay(matchAt(scene)));

test("an ace that both moves win is no reason for either", () => {
  const situation = situationAt({ hands: ["9H 8D", "3C 3D"], table: "AH 8S 7C KD" });
  const [better, played] = [playOf("9H AH 8S"), playOf("8D AH 7C")];
  expect(reasonFor(better, situation, played)).toEqual({ code: "spades", count: 1 });
});

test("nor is an ace that the other move wins a turn later, once every card is known", () => {
  const [hands, table] = [["9H 5D", "KC"], "AH 8C 5C"] as const;
  const gone = fullDeck.filter((card) => ![...hands, table].join(" ").includes(card));
  const piles = [0, 1].map((seat) => gone.filter((_, place) => place % 2 === seat).join(" "));
  const situation = situationAt({ hands, table, piles, deal: 6 });
  const [now, later] = [playOf("9H AH 8C"), playOf("5D 5C")];
  expect(reasonFor(now, situation, later).code).not.toBe("points");
  expect(flawIn(situation, later, now).code).not.toBe("missed-points");
});
