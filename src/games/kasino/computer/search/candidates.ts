import { legalPlays } from "../../captures.ts";
import type { CardPlay } from "../../types.ts";
import type { Situation } from "../situation.ts";
import { type CardClass, classOf, withoutOne } from "./kinds.ts";
import { afterCapture, afterTrail, layoutOf, type SearchLayout, setOf } from "./layout.ts";

const capturesPerCard = 4;

/** One of the thinker's plays, as the search sees it. */
export interface Candidate {
  readonly play: CardPlay;
  readonly layout: SearchLayout;
  /** The rest of the hand. */
  readonly kept: readonly CardClass[];
}

export function candidateFor({ hand, table }: Situation, play: CardPlay): Candidate {
  const [kind, before] = [classOf(play.play), layoutOf(table)];
  const layout =
    play.take.length === 0 ? afterTrail(before, kind) : afterCapture(before, kind, setOf(play.take));
  return { play, layout, kept: withoutOne(hand.map(classOf), kind) };
}

/** Whether two plays differ only in suits that score nothing. */
export function areAlike(one: CardPlay, other: CardPlay): boolean {
  const [mine, theirs] = [setOf(one.take), setOf(other.take)];
  return classOf(one.play) === classOf(other.play) && mine.low === theirs.low && mine.high === theirs.high;
}

/** The plays worth comparing, captures first. Of those that are alike, one is enough. */
export function playsToCompare({ rules, hand, table }: Situation): CardPlay[] {
  return legalPlays(rules, hand, table, capturesPerCard)
    .sort((a, b) => Math.sign(b.take.length) - Math.sign(a.take.length))
    .filter((play, place, all) => all.findIndex((other) => areAlike(play, other)) === place);
}
