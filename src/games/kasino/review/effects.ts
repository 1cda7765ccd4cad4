import { legalCaptures, type Weigh } from "../captures.ts";
import { type Card, pointsIn, without } from "../cards.ts";
import { canSweep, tableAfter } from "../computer/careful.ts";
import { type Situation, unseenCards } from "../computer/situation.ts";
import type { CardPlay } from "../types.ts";

/** A capture, and what it wins with the played card. */
export interface PossibleCapture extends CardPlay {
  readonly won: readonly Card[];
  readonly points: number;
  readonly weight: number;
  readonly isSweep: boolean;
}

/** What can be seen to follow from a play. */
export interface Effects {
  /** It wins nothing if it is a trail. */
  readonly own: PossibleCapture;
  readonly kept: readonly Card[];
  /** What each unseen card, and each kept one, could take next: the heaviest first. */
  readonly replies: readonly PossibleCapture[];
  readonly followUps: readonly PossibleCapture[];
}

export function effectsOf(situation: Situation, play: CardPlay, weigh: Weigh): Effects {
  const { rules, hand, table } = situation;
  const catchOf = (
    { play: card, take }: CardPlay,
    from: readonly Card[],
    sweepsCount: boolean,
  ): PossibleCapture => {
    const won = take.length === 0 ? [] : [card, ...take];
    const isSweep = sweepsCount && take.length > 0 && take.length === from.length;
    return {
      play: card,
      take,
      won,
      isSweep,
      points: pointsIn(won),
      weight: won.reduce((sum, each) => sum + weigh(each), 0),
    };
  };
  const sweepsCount = canSweep(situation, play.take.length === 0 ? [] : [play.play, ...play.take]);
  const [left, kept] = [tableAfter(table, play), without(hand, [play.play])];
  const catchesBy = (cards: readonly Card[]): PossibleCapture[] =>
    cards
      .flatMap((card) =>
        legalCaptures(rules, card, left, 1, weigh).map((take) =>
          catchOf({ play: card, take }, left, sweepsCount),
        ),
      )
      .sort((a, b) => b.weight - a.weight);
  return {
    own: catchOf(play, table, sweepsCount),
    kept,
    replies: catchesBy(unseenCards(situation)),
    followUps: catchesBy(kept),
  };
}
