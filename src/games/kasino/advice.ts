import { bestCaptures, canCapture, legalPlays, mayTrail, usualWeight } from "./captures.ts";
import { type Card, isSpade, pointsIn, pointsOf, without } from "./cards.ts";
import { canSweep, tableAfter } from "./computer/careful.ts";
import { choosePlay } from "./computer/levels.ts";
import { areAlike, playsToCompare } from "./computer/search/candidates.ts";
import { bestBy, type Situation, situationOf, unseenCards } from "./computer/situation.ts";
import { cardsWon, isLastPlayOfRound, isMajorityOpen, surplusOf } from "./surplus.ts";
import type { CardPlay, KasinoView } from "./types.ts";

/** Why a play is better than a rival. Counts of what a capture wins include the played card. */
export type Reason =
  | { readonly code: "sweep" }
  /** Only the point cards that the rival does not win. */
  | { readonly code: "points"; readonly cards: readonly Card[]; readonly points: number }
  /** Nobody can capture after it, so the `leftovers` cards still on the table come too. */
  | { readonly code: "last-capture"; readonly leftovers: number }
  | { readonly code: "spades" | "cards"; readonly count: number }
  /** A trail, which the hand card `next.play` can then take, if the table stays as it is. */
  | { readonly code: "sets-up"; readonly next: CardPlay }
  /** `threats` of the `unseen` cards could capture after it, which is fewer than after the rival. */
  | { readonly code: "safer"; readonly threats: number; readonly unseen: number }
  /** It keeps the rival's card for later in the deal, and did best in looking ahead. */
  | { readonly code: "keeps"; readonly cards: readonly Card[] }
  /** A trail of the last card in the hand. */
  | { readonly code: "last-card" }
  /** Nothing simpler tells it from the rival, but it did best in looking ahead. */
  | { readonly code: "best-outlook" }
  /** It is the only legal play, or the others differ from it only in suits that score nothing. */
  | { readonly code: "forced" | "no-difference" }
  | LaistoReason;

type LaistoReason =
  /** A trail of a card that is worth points. */
  | { readonly code: "sheds"; readonly points: number }
  /** A trail, where these other cards of the hand would have had to capture. */
  | { readonly code: "dodges"; readonly cards: readonly Card[] }
  /** A trail, after which `threats` of the `unseen` cards would have to capture. */
  | { readonly code: "traps"; readonly threats: number; readonly unseen: number }
  /** A capture with no point card and no sweep in it. */
  | { readonly code: "harmless"; readonly count: number }
  /** Every card has to capture, and none can take fewer points. */
  | { readonly code: "cheapest"; readonly points: number }
  /** Nothing simpler is true of it, but it did best in looking ahead. */
  | { readonly code: "least-harm" };

/** A sweep is worth one point, here on the scale of `usualWeight`. */
const sweepWeight = 10;

export interface Advice extends CardPlay {
  readonly reason: Reason;
}

/** The hard computer's play for the view's seat, which must hold a card. */
export function advise(view: KasinoView, seed: string): Advice {
  const situation = situationOf(view);
  const play = choosePlay("hard", situation, seed, () => false);
  return { ...play, reason: reasonFor(play, situation) };
}

/** The other play that looks best at a glance: the richest, or in laisto the poorest. Null if there is none. */
export function obviousAlternative(play: CardPlay, situation: Situation): CardPlay | null {
  const others = playsToCompare(situation).filter((other) => !areAlike(other, play));
  const sign = situation.rules.variant === "laisto" ? -1 : 1;
  const capturedWeight = (other: CardPlay): number =>
    cardsWon(situation, other).reduce((sum, card) => sum + usualWeight(card), 0) +
    (isSweep(other, situation) ? sweepWeight : 0);
  return others.length === 0 ? null : bestBy(others, (other) => sign * capturedWeight(other));
}

/** The most important advantage of a play over its rival. In a review, the rival is the player's move. */
export function reasonFor(
  play: CardPlay,
  situation: Situation,
  rival = obviousAlternative(play, situation),
): Reason {
  const isLaisto = situation.rules.variant === "laisto";
  if (!isLaisto && play.take.length === 0 && situation.hand.length === 1) return { code: "last-card" };
  if (!rival) {
    const plays = legalPlays(situation.rules, situation.hand, situation.table, 2);
    return { code: plays.length === 1 ? "forced" : "no-difference" };
  }
  if (isLaisto) return (play.take.length > 0 ? reasonToTakeInLaisto : reasonToDodge)(play, rival, situation);
  const plainReason = (play.take.length > 0 ? reasonToCapture : reasonToTrail)(play, rival, situation);
  if (plainReason) return plainReason;
  return rival.play === play.play ? { code: "best-outlook" } : { code: "keeps", cards: [rival.play] };
}

function isSweep({ play, take }: CardPlay, situation: Situation): boolean {
  return take.length > 0 && take.length === situation.table.length && canSweep(situation, [play, ...take]);
}

/** How many of the unseen cards could capture after a play. */
function threatsAfter(play: CardPlay, situation: Situation): number {
  const table = tableAfter(situation.table, play);
  return unseenCards(situation).filter((card) => canCapture(card, table)).length;
}

function reasonToCapture(play: CardPlay, rival: CardPlay, situation: Situation): Reason | null {
  if (isSweep(play, situation) && !isSweep(rival, situation)) return { code: "sweep" };
  const won = cardsWon(situation, play);
  const surplus = surplusOf(situation, play, rival);
  const cards = surplus.won.filter((card) => pointsOf(card) > 0);
  if (surplus.points > 0) return { code: "points", cards, points: pointsIn(cards) };
  const leftovers = situation.table.length - play.take.length;
  if (isLastPlayOfRound(situation) && leftovers > 0 && surplus.cards > 0)
    return { code: "last-capture", leftovers };
  if (surplus.spades > 0 && isMajorityOpen(situation, "spades"))
    return { code: "spades", count: won.filter(isSpade).length };
  if (surplus.cards > 0 && isMajorityOpen(situation, "cards")) return { code: "cards", count: won.length };
  return reasonOfSafety(play, rival, situation);
}

function reasonToTrail(play: CardPlay, rival: CardPlay, situation: Situation): Reason | null {
  const table = tableAfter(situation.table, play);
  const next = without(situation.hand, [play.play])
    .flatMap((card) => bestCaptures(card, table, 1).map((take) => ({ play: card, take })))
    .find(({ take }) => take.includes(play.play));
  return next ? { code: "sets-up", next } : reasonOfSafety(play, rival, situation);
}

function reasonOfSafety(play: CardPlay, rival: CardPlay, situation: Situation): Reason | null {
  const threats = threatsAfter(play, situation);
  const unseen = unseenCards(situation).length;
  return threats < threatsAfter(rival, situation) ? { code: "safer", threats, unseen } : null;
}

function reasonToTakeInLaisto(play: CardPlay, rival: CardPlay, situation: Situation): LaistoReason {
  const { rules, hand, table } = situation;
  const costOf = (each: CardPlay): number =>
    pointsIn(cardsWon(situation, each)) + Number(isSweep(each, situation));
  const points = costOf(play);
  if (costOf(rival) <= points) return { code: "least-harm" };
  if (points === 0) return { code: "harmless", count: cardsWon(situation, play).length };
  const isCheapest = legalPlays(rules, hand, table, 2).every((other) => costOf(other) >= points);
  return isCheapest ? { code: "cheapest", points } : { code: "least-harm" };
}

function reasonToDodge(play: CardPlay, rival: CardPlay, situation: Situation): LaistoReason {
  const { rules, hand, table } = situation;
  const points = pointsOf(play.play);
  const rivalCaptures = rival.take.length > 0;
  if (points > (rivalCaptures ? 0 : pointsOf(rival.play))) return { code: "sheds", points };
  if (rivalCaptures) return { code: "dodges", cards: hand.filter((card) => !mayTrail(rules, card, table)) };
  const threats = threatsAfter(play, situation);
  return threats > threatsAfter(rival, situation)
    ? { code: "traps", threats, unseen: unseenCards(situation).length }
    : { code: "least-harm" };
}
