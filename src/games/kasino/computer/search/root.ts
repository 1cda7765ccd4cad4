import { bestCaptures } from "../../captures.ts";
import type { CardPlay } from "../../types.ts";
import { canSweep } from "../careful.ts";
import { type Situation, unseenCards } from "../situation.ts";
import { type Kind, kindOf, withoutOne } from "./kinds.ts";
import { type Layout, Layouts, largestTable, Option } from "./layouts.ts";
import { positionOf, type SearchNode } from "./node.ts";

const capturesPerCard = 3;

export interface Candidate {
  readonly play: CardPlay;
  readonly option: Option;
  /** The rest of the hand. */
  readonly kept: readonly Kind[];
}

/** Where a search starts. */
export interface Root {
  readonly position: SearchNode;
  readonly candidates: readonly Candidate[];
  /** The opponent's hand, once the deck is empty and no other card is unseen. */
  readonly knownHand: readonly Kind[] | null;
}

/** Null with more than two players or a crowded table, which the search does not take on. */
export function rootOf(situation: Situation): Root | null {
  const { hand, table, opponents, deckSize } = situation;
  if (situation.rules.variant === "laisto" || opponents.length > 1 || table.length > largestTable)
    return null;
  const unseen = unseenCards(situation).map(kindOf);
  const layout = new Layouts([...unseen, ...hand.map(kindOf)], canSweep(situation, [])).of(table.map(kindOf));
  return {
    position: positionOf(situation, layout),
    candidates: candidatesIn(situation, layout),
    knownHand: deckSize === 0 ? unseen : null,
  };
}

/** The plays worth comparing, captures first. Of those that differ only in plain suits, one is enough. */
function candidatesIn({ hand, table }: Situation, layout: Layout): Candidate[] {
  const captures = hand.flatMap((play) =>
    bestCaptures(play, table, capturesPerCard).map((take) => ({ play, take })),
  );
  const all = [...captures, ...hand.map((play) => ({ play, take: [] }))].map((play) => ({
    play,
    option: new Option(layout, kindOf(play.play), play.take.map(kindOf)),
    kept: withoutOne(hand.map(kindOf), kindOf(play.play)),
  }));
  return all.filter(
    ({ option }, index) =>
      index ===
      all.findIndex((other) => other.option.kind === option.kind && other.option.after === option.after),
  );
}
