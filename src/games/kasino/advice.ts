import { bestCaptures, canCapture, legalPlays, mayTrail } from "./captures.ts";
import { type Card, isSpade, pointsIn, pointsOf, without } from "./cards.ts";
import { canSweep, tableAfter } from "./computer/careful.ts";
import { choosePlay } from "./computer/levels.ts";
import { spadesForMajority } from "./computer/majorities.ts";
import { type Situation, situationOf, unseenCards } from "./computer/situation.ts";
import type { CardPlay, KasinoView } from "./types.ts";

/** Counts of what a capture wins include the played card. */
export type Reason =
  | { readonly code: "sweep" }
  | { readonly code: "points"; readonly cards: readonly Card[]; readonly points: number }
  /** Nobody can capture after it, so the `leftovers` cards still on the table come too. */
  | { readonly code: "last-capture"; readonly leftovers: number }
  | { readonly code: "spades" | "cards"; readonly count: number }
  /** A trail, which the hand card `next.play` can then take, if the table stays as it is. */
  | { readonly code: "sets-up"; readonly next: CardPlay }
  /** A trail that leaves no other card fewer answers: `threats` of the `unseen` cards could capture. */
  | { readonly code: "safest-trail"; readonly threats: number; readonly unseen: number }
  /** A trail that keeps these cards for later in the deal, and did best in looking ahead. */
  | { readonly code: "keeps"; readonly cards: readonly Card[] }
  /** A trail of the last card in the hand. */
  | { readonly code: "last-card" }
  | LaistoReason;

type LaistoReason =
  /** The hand has one card, and that has one play. */
  | { readonly code: "forced" }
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

export interface Advice extends CardPlay {
  readonly reason: Reason;
}

/** The hard computer's play for the view's seat, which must hold a card. */
export function advise(view: KasinoView, seed: string): Advice {
  const situation = situationOf(view);
  const play = choosePlay("hard", situation, seed, () => false);
  return { ...play, reason: reasonFor(play, situation) };
}

/** The weightiest thing that is true of a play. */
export function reasonFor(play: CardPlay, situation: Situation): Reason {
  if (situation.rules.variant === "laisto") return reasonInLaisto(play, situation);
  return play.take.length > 0 ? reasonToCapture(play, situation) : reasonToTrail(play.play, situation);
}

function reasonToCapture(play: CardPlay, situation: Situation): Reason {
  const won = [play.play, ...play.take];
  const leftovers = situation.table.length - play.take.length;
  if (leftovers === 0 && canSweep(situation, won)) return { code: "sweep" };
  const cards = won.filter((card) => pointsOf(card) > 0);
  if (cards.length > 0) return { code: "points", cards, points: pointsIn(cards) };
  if (leftovers > 0 && unseenCards(situation).length === 0) return { code: "last-capture", leftovers };
  const spades = won.filter(isSpade).length;
  const spadesAreOpen = [situation.me, ...situation.opponents].every(
    ({ pile }) => pile.filter(isSpade).length < spadesForMajority,
  );
  return spades > 0 && spadesAreOpen
    ? { code: "spades", count: spades }
    : { code: "cards", count: won.length };
}

function reasonToTrail(play: Card, situation: Situation): Reason {
  const kept = without(situation.hand, [play]);
  if (kept.length === 0) return { code: "last-card" };
  const afterTrailing = (card: Card): Card[] => tableAfter(situation.table, { play: card, take: [] });
  const next = kept
    .flatMap((card) => bestCaptures(card, afterTrailing(play), 1).map((take) => ({ play: card, take })))
    .find(({ take }) => take.includes(play));
  if (next) return { code: "sets-up", next };
  const unseen = unseenCards(situation);
  const threatsAfter = (card: Card): number =>
    unseen.filter((reply) => canCapture(reply, afterTrailing(card))).length;
  const threats = threatsAfter(play);
  const isSafest = kept.every((card) => threatsAfter(card) >= threats);
  return isSafest ? { code: "safest-trail", threats, unseen: unseen.length } : { code: "keeps", cards: kept };
}

function reasonInLaisto(play: CardPlay, situation: Situation): LaistoReason {
  const { rules, hand, table } = situation;
  const plays = legalPlays(rules, hand, table, 2);
  if (plays.length === 1) return { code: "forced" };
  if (play.take.length === 0) return reasonToDodge(play, situation);
  const costOf = ({ play: card, take }: CardPlay): number => {
    const won = take.length === 0 ? [] : [card, ...take];
    return (
      pointsIn(won) + (take.length > 0 && take.length === table.length && canSweep(situation, won) ? 1 : 0)
    );
  };
  const points = costOf(play);
  if (points === 0) return { code: "harmless", count: play.take.length + 1 };
  return plays.every((other) => costOf(other) >= points)
    ? { code: "cheapest", points }
    : { code: "least-harm" };
}

function reasonToDodge(play: CardPlay, situation: Situation): LaistoReason {
  const { rules, hand, table } = situation;
  if (pointsOf(play.play) > 0) return { code: "sheds", points: pointsOf(play.play) };
  const cards = hand.filter((card) => !mayTrail(rules, card, table));
  if (cards.length > 0) return { code: "dodges", cards };
  const unseen = unseenCards(situation);
  const threats = unseen.filter((card) => canCapture(card, tableAfter(table, play))).length;
  return threats > 0 ? { code: "traps", threats, unseen: unseen.length } : { code: "least-harm" };
}
