import type { Kind } from "./kinds.ts";
import type { Layout, Option } from "./layouts.ts";

/** A way in which an opponent may choose. Amounts are in tenths of a point, like card weights. */
export interface Style {
  /** How likely it is before anything has been seen. */
  readonly prior: number;
  /** The liking for any capture over any trail. */
  readonly eagerness: number;
  /** How much the played card's own weight counts in a capture, and against trailing it. */
  readonly cashing: number;
  readonly hoarding: number;
  /** The liking for trailing a card, for each step of its value. */
  readonly highTrails: number;
  /** How much the likely reply counts, and what the rest of the hand could take next. */
  readonly caution: number;
  readonly planning: number;
  /** How far from the best a choice tends to stray. */
  readonly whim: number;
}

const greedy = {
  eagerness: 30,
  cashing: 0.1,
  hoarding: 1,
  highTrails: 0,
  caution: 0,
  planning: 0,
  whim: 0.25,
};
const careful = {
  eagerness: 0,
  cashing: 1,
  hoarding: 0,
  highTrails: 0,
  caution: 0.8,
  planning: 0.4,
  whim: 0.9,
};

export const styles: readonly Style[] = [
  { ...greedy, prior: 0.25 },
  { ...greedy, prior: 0.07, cashing: 1 },
  { ...greedy, prior: 0.06, highTrails: -0.1, whim: 0.08 },
  { ...greedy, prior: 0.03, highTrails: 0.1, whim: 0.08 },
  { ...careful, prior: 0.14 },
  { ...careful, prior: 0.12, eagerness: 3, hoarding: 0.5, planning: 0.2 },
  { ...careful, prior: 0.1, cashing: 0.5, hoarding: 0.2 },
  { ...careful, prior: 0.1, hoarding: 0.3, highTrails: -0.3, caution: 1 },
  { ...careful, prior: 0.11, eagerness: 3, hoarding: 0.6, caution: 0.4, planning: 0.3, whim: 2 },
  { ...greedy, prior: 0.02, eagerness: 0, hoarding: 0, whim: 20 },
];

/** Anybody may overlook a capture or try a trick, so no play is ever ruled out. */
const lapseChance = 0.02;

/** A bit for each place in a hand. */
export function everyPlace(hand: readonly Kind[]): number {
  return (1 << hand.length) - 1;
}

/** How much a style likes an option, in units of its whim. `kept` marks the places that it still holds after. */
export function appealOf(style: Style, option: Option, hand: readonly Kind[], kept: number): number {
  const { kind } = option;
  let appeal =
    option.cards === 0
      ? style.highTrails * kind.tableValue - style.hoarding * kind.weight
      : style.eagerness + option.weight - (1 - style.cashing) * kind.weight;
  if (style.caution > 0) {
    const { after } = option;
    let setUp = 0;
    for (let place = 0; place < hand.length; place++) {
      if (kept & (1 << place)) setUp = Math.max(setUp, after.gainFor(hand[place] ?? kind));
    }
    appeal += style.planning * setUp - style.caution * after.threat;
    if (option.clearsTable) appeal += after.layouts.sweepWeight;
  }
  return appeal / style.whim;
}

/** The chance that a style plays a kind of card from a hand. */
export function chanceOf(style: Style, layout: Layout, hand: readonly Kind[], kind: Kind): number {
  const appeals = hand.map((held, place) =>
    appealOf(style, layout.naturalOption(held), hand, everyPlace(hand) & ~(1 << place)),
  );
  const played = appeals[hand.indexOf(kind)] ?? 0;
  const odds = appeals.reduce((sum, appeal) => sum + Math.exp(appeal - played), 0);
  return (1 - lapseChance) / odds + lapseChance / hand.length;
}
