import type { Weigh } from "../captures.ts";
import { type Card, pointsIn, pointsOf, without } from "../cards.ts";
import { weightsFor } from "../computer/careful.ts";
import { candidateFor } from "../computer/search/candidates.ts";
import { endAfter, isEveryCardKnown } from "../computer/search/defence.ts";
import { modelFor } from "../computer/search/models.ts";
import { positionOf, type SearchPosition } from "../computer/search/position.ts";
import { totalsAt } from "../computer/search/totals.ts";
import { bestBy, playersIn, type Situation, unseenCards } from "../computer/situation.ts";
import { handSize } from "../round.ts";
import { isMajorityOpen, surplusOf } from "../surplus.ts";
import type { CardPlay } from "../types.ts";
import { type Effects, effectsOf, type PossibleCapture } from "./effects.ts";
import { type Prospects, prospectsOf } from "./prospects.ts";

/** Of the `unseen` cards, `threats` could make such a capture after the move, and `otherwise` after the better one. */
interface Odds {
  readonly threats: number;
  readonly otherwise: number;
  readonly unseen: number;
}

type ChanceCode = "last-capture-odds" | "next-deal-capture" | "next-deal-points" | "next-deal-escape";

/** What was wrong with a move, beside a better one. Counts are differences between the two. */
export type Flaw =
  | { readonly code: "missed-sweep" | "took-sweep" }
  | { readonly code: "missed-points" | "took-points" | "kept-points"; readonly cards: readonly Card[] }
  | { readonly code: "missed-spades" | "missed-cards" | "took-spades" | "took-cards"; readonly count: number }
  /** `reply` is the worst that an unseen card can do to the table that was left. */
  | ({ readonly code: "left-sweep" | "left-points" | "left-capture"; readonly reply: CardPlay } & Odds)
  | ({ readonly code: "missed-trap" } & Odds)
  /** What a kept card could have taken next, or in laisto is left having to take. */
  | { readonly code: "missed-set-up" | "kept-capture"; readonly next: CardPlay }
  /** With the best play of both, the last capture goes to the opponent, or in laisto to the player. */
  | { readonly code: "lost-last-capture" | "got-last-capture" }
  /** With the best play of both, the gap between the scores ends so many points worse. */
  | { readonly code: "worse-end"; readonly count: number }
  /** The same card could have made this capture, or a larger one, a turn later. */
  | { readonly code: "took-too-soon"; readonly next: CardPlay }
  /** Over the hands that the others may hold: the chance of it after the move, and after the better one. */
  | { readonly code: ChanceCode; readonly chance: number; readonly otherwise: number }
  /** Over the same hands, the deal ends so much worse on average. */
  | { readonly code: "likely-points" | "likely-spades" | "likely-cards"; readonly amount: number }
  /** Nothing simpler is true: the card would have been of more use later, or was best used another way. */
  | { readonly code: "spent-card" | "misused-card"; readonly card: Card };

/** A flaw, and roughly how many tenths of a point it explains. It is true if that is more than none. */
type Finding = readonly [weight: number, flaw: Flaw | undefined];

interface Comparison {
  readonly situation: Situation;
  readonly weigh: Weigh;
  readonly played: Effects;
  readonly better: Effects;
}

const point = 10;
/** How much of a capture that is only planned comes true. */
const plannedShare = 0.35;
const tempoWeight = 4;
const lastCaptureWeight = 9;
const worseEndWeight = 2;
const plainWeight = 0.3;
const leastWeight = 0.05;
/** Smaller differences between averages could be the luck of the guesses. */
const leastAmount = 0.1;
const leastChange = 0.12;

/** The most important flaw that `played` has and `better` has not, by what the player could see. */
export function flawIn(situation: Situation, played: CardPlay, better: CardPlay): Flaw {
  const weigh = weightsFor(situation);
  const comparison = {
    situation,
    weigh,
    played: effectsOf(situation, played, weigh),
    better: effectsOf(situation, better, weigh),
  };
  const findings =
    situation.rules.variant === "laisto" ? findingsInLaisto(comparison) : usualFindings(comparison);
  findings.push(...findingsAtEnd(comparison));
  // Who makes the last capture does not show on the table, so a last deal is always played out.
  const shown = situation.deckSize > 0 && mostImportant(findings, plainWeight);
  if (shown) return shown;
  const prospects = isEveryCardKnown(situation) ? null : prospectsOf(situation, played, better);
  const causes = [...findings, ...(prospects ? changedChances(situation, prospects) : [])];
  // A cause teaches more than an average result does.
  return (
    mostImportant(causes, plainWeight) ??
    mostImportant([...causes, ...(prospects ? averageLosses(comparison, prospects) : [])], leastWeight) ?? {
      code: played.play === better.play ? "misused-card" : "spent-card",
      card: played.play,
    }
  );
}

function mostImportant(findings: readonly Finding[], least: number): Flaw | undefined {
  const [weight, flaw] = bestBy(findings, ([size, found]) => (found ? size : 0));
  return weight >= least ? flaw : undefined;
}

function usualFindings(comparison: Comparison): Finding[] {
  const { played, better } = comparison;
  const [planned, instead] = [better.followUps[0], played.followUps[0]];
  const plannedGain = (planned?.weight ?? 0) - (instead?.weight ?? 0);
  const isPutOff = planned?.play === played.own.play && played.own.take.length > 0;
  const code =
    isPutOff && without(played.own.take, planned.take).length === 0 ? "took-too-soon" : "missed-set-up";
  return [
    ...surplus(comparison, "missed", better.own, played.own),
    opening(comparison, "left-sweep", 1.5 * point, ({ isSweep }) => isSweep),
    opening(comparison, "left-points", point, ({ points }) => points > 0),
    opening(comparison, "left-points", 1.5 * point, ({ points }) => points > 1),
    opening(comparison, "left-capture", tempoWeight, () => true),
    [plannedShare * plannedGain, planned && { code, next: playOf(planned) }],
  ];
}

function findingsInLaisto(comparison: Comparison): Finding[] {
  const { situation, played, better } = comparison;
  const [forced, instead] = [played.followUps[0], better.followUps[0]];
  const forcedLoss = (forced?.weight ?? 0) - (instead?.weight ?? 0);
  const shed = better.own.take.length === 0 ? without(played.kept, better.kept).filter(isPointCard) : [];
  const { odds, rise } = oddsOf(situation, played.replies, better.replies);
  return [
    ...surplus(comparison, "took", played.own, better.own),
    [plannedShare * forcedLoss, forced && { code: "kept-capture", next: playOf(forced) }],
    [
      plannedShare * point * (pointsIn(shed) - pointsOf(played.own.play)),
      { code: "kept-points", cards: shed },
    ],
    [tempoWeight * -rise, { code: "missed-trap", ...odds }],
  ];
}

/** What one play wins beyond another. */
function surplus(
  { situation, weigh }: Comparison,
  verb: "missed" | "took",
  more: PossibleCapture,
  less: PossibleCapture,
): Finding[] {
  const { won, points, spades, cards } = surplusOf(situation, more, less);
  const ifOpen = (of: "spades" | "cards", weight: number): number =>
    isMajorityOpen(situation, of) ? weight : 0;
  return [
    [1.5 * point * (Number(more.isSweep) - Number(less.isSweep)), { code: `${verb}-sweep` }],
    [point * points, { code: `${verb}-points`, cards: won.filter(isPointCard) }],
    [ifOpen("spades", spades * (weigh("3S") - weigh("3H"))), { code: `${verb}-spades`, count: spades }],
    [ifOpen("cards", cards * weigh("3H")), { code: `${verb}-cards`, count: cards }],
  ];
}

/** Captures of some kind that the move left to the next player. */
function opening(
  { situation, played, better }: Comparison,
  code: "left-sweep" | "left-points" | "left-capture",
  weight: number,
  isOfKind: (reply: PossibleCapture) => boolean,
): Finding {
  const [left, anyway] = [played.replies.filter(isOfKind), better.replies.filter(isOfKind)];
  const reply = left.find(({ play }) => !anyway.some((other) => other.play === play));
  const { odds, rise } = oddsOf(situation, left, anyway);
  return [weight * rise, reply && { code, reply: playOf(reply), ...odds }];
}

/** `rise` is in the chance that the next player holds such a card. */
function oddsOf(
  situation: Situation,
  left: readonly PossibleCapture[],
  anyway: readonly PossibleCapture[],
): { odds: Odds; rise: number } {
  const unseen = unseenCards(situation).length;
  // An empty hand is about to be dealt a full one.
  const isMissing = 1 - Math.min(1, (situation.opponents[0].handSize || handSize) / unseen);
  const odds = { threats: left.length, otherwise: anyway.length, unseen };
  return { odds, rise: isMissing ** anyway.length - isMissing ** left.length };
}

/** Where every card is known, how the round's end differs with the best play of both. */
function findingsAtEnd({ situation, played, better }: Comparison): Finding[] {
  const model = modelFor(situation.rules, playersIn(situation).length);
  const [end, otherEnd] = [played, better].map(({ own }) =>
    endAfter(situation, candidateFor(situation, own), model),
  );
  if (!end || !otherEnd) return [];
  const isLaisto = situation.rules.variant === "laisto";
  const marginAt = (position: SearchPosition): number => {
    const [mine = 0, theirs = 0] = totalsAt(position);
    return isLaisto ? theirs - mine : mine - theirs;
  };
  const count = marginAt(otherEnd) - marginAt(end);
  const wrongCapturer = isLaisto ? 0 : 1;
  const hasLeftovers = end.layout.counts !== 0;
  const isLastCaptureWrong =
    hasLeftovers && end.lastCapturer === wrongCapturer && otherEnd.lastCapturer !== wrongCapturer;
  return [
    [
      isLastCaptureWrong ? lastCaptureWeight : 0,
      { code: isLaisto ? "got-last-capture" : "lost-last-capture" },
    ],
    [count > 0 ? worseEndWeight : 0, { code: "worse-end", count }],
  ];
}

/** Of the last capture, or of what an opponent who begins the next deal finds on the table. */
function changedChances(situation: Situation, [own, other]: readonly [Prospects, Prospects]): Finding[] {
  const isLaisto = situation.rules.variant === "laisto";
  /** `weight` is what a rise in the chance costs the player, in the standard game. */
  const change = (code: ChanceCode, key: keyof Prospects, weight: number): Finding => {
    const rise = own[key] - other[key];
    return [
      Math.abs(rise) >= leastChange ? (isLaisto ? -weight : weight) * rise : 0,
      { code, chance: own[key], otherwise: other[key] },
    ];
  };
  if (situation.deckSize === 0) return [change("last-capture-odds", "lastCapture", -lastCaptureWeight)];
  const { terms, piles } = positionOf(situation);
  if (terms.leader % piles.length === 0) return [];
  return isLaisto
    ? [change("next-deal-escape", "opening", tempoWeight)]
    : [
        change("next-deal-capture", "opening", tempoWeight),
        change("next-deal-points", "pointOpening", point),
      ];
}

function averageLosses(
  { situation, weigh }: Comparison,
  [own, other]: readonly [Prospects, Prospects],
): Finding[] {
  const loss = (key: "points" | "spades" | "cards", weight: number): Finding => {
    const amount = (situation.rules.variant === "laisto" ? -1 : 1) * (other[key] - own[key]);
    return [amount >= leastAmount ? weight * amount : 0, { code: `likely-${key}`, amount }];
  };
  // At the end of a round, the points include the majorities.
  if (situation.deckSize === 0) return [loss("points", point)];
  return [loss("points", point), loss("spades", weigh("3S") - weigh("3H")), loss("cards", weigh("3H"))];
}

function isPointCard(card: Card): boolean {
  return pointsOf(card) > 0;
}

function playOf({ play, take }: CardPlay): CardPlay {
  return { play, take };
}
