import type { Random } from "../../../random.ts";
import { playersIn, type Situation, unseenCards } from "../situation.ts";
import { type Kind, kindOf } from "./kinds.ts";
import type { Model } from "./models.ts";
import { type Sighting, sightingsIn } from "./sightings.ts";
import { appealOf, type Outlook, optionsOf, type Style } from "./styles.ts";

/** Anybody may overlook a capture or try a trick, so no play is ever ruled out. */
const lapseChance = 0.02;
export const whimCount = 4096;

/** How one other player is imagined. */
export interface Imagined {
  /** A search reorders it, so that the cards still held come first. */
  readonly hand: Kind[];
  readonly style: Style;
  /** Fixes their chance choices, so that they answer alike in every line that is compared. */
  readonly whim: number;
}

/** The other players, in the order of play. */
export type Guess = readonly Imagined[];

/** A hand, and for each style how well the two together explain a player's plays. */
interface Fit {
  readonly hand: readonly Kind[];
  readonly byStyle: readonly number[];
  readonly weight: number;
}

/**
 * Draws hands from the unseen cards, and weighs each deal by how well it explains the others' plays in this
 * one: a capture passed up or a valuable trail tells of what is not there. Earlier deals, whose hands are known
 * by now, tell each player's style. What it returns picks guesses from the draws.
 */
export function guesser(
  situation: Situation,
  outlook: Outlook,
  model: Model,
  draws: number,
  random: Random,
): (count: number) => Guess[] {
  const sightings = sightingsIn(situation, outlook);
  const others = playersIn(situation)
    .slice(1)
    .map(({ handSize }, place) => ({
      handSize,
      fitOf: fitter(
        model,
        sightings.filter(({ by }) => by === place + 1),
      ),
    }));
  const unseen = unseenCards(situation).map(kindOf);
  const deals = Array.from({ length: draws }, () => {
    let dealt = 0;
    return others.map(({ handSize, fitOf }) => {
      for (const end = dealt + handSize; dealt < end; dealt++)
        swap(unseen, dealt, dealt + random.below(unseen.length - dealt));
      return fitOf(unseen.slice(dealt - handSize, dealt));
    });
  });
  const weights = deals.map((fits) => fits.reduce((product, { weight }) => product * weight, 1));
  const imagine = ({ hand, byStyle }: Fit): Imagined => ({
    hand: hand.slice(),
    style: model.styles[drawn(byStyle, random)]?.style ?? model.expert,
    whim: random.below(whimCount),
  });
  return (count) => resample(deals, weights, count, random).map((fits) => fits.map(imagine));
}

export function swap(hand: Kind[], one: number, other: number): void {
  const kind = hand[one] as Kind;
  hand[one] = hand[other] as Kind;
  hand[other] = kind;
}

/** A place, with odds in proportion to the weights. */
function drawn(weights: readonly number[], random: Random): number {
  let left = random.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
  let place = -1;
  while (left >= 0 && ++place < weights.length) left -= weights[place] ?? 0;
  return place;
}

/** Picks `count` items in proportion to their weights, at even steps, which is steadier than by chance. */
function resample<Item>(
  items: readonly Item[],
  weights: readonly number[],
  count: number,
  random: Random,
): Item[] {
  const step = weights.reduce((sum, weight) => sum + weight, 0) / count;
  const picked: Item[] = [];
  let untilNext = step * random.fraction();
  for (let index = 0; index < items.length; index++) {
    for (untilNext -= weights[index] ?? 0; untilNext < 0; untilNext += step)
      picked.push(items[index] as Item);
  }
  return picked;
}

/** For one player's sightings. */
function fitter(model: Model, sightings: readonly Sighting[]): (hand: readonly Kind[]) => Fit {
  const thisDeal = sightings.filter(({ isThisDeal }) => isThisDeal);
  const earlier = sightings.filter(({ isThisDeal }) => !isThisDeal);
  const priors = explained(
    model,
    model.styles.map(({ prior }) => prior),
    earlier,
    [],
  );
  const known = new Map<number, Fit>();
  return (hand) => {
    if (thisDeal.length === 0) return { hand, byStyle: priors, weight: 1 };
    const key = hand.reduce((sum, { low, high }) => sum + low + high * 2 ** 21, 0);
    let fit = known.get(key);
    if (!fit) {
      const byStyle = explained(model, priors, thisDeal, hand);
      fit = { hand, byStyle, weight: byStyle.reduce((sum, weight) => sum + weight, 0) };
      known.set(key, fit);
    }
    return fit;
  };
}

/** Each style's weight, times its chance of making these plays. */
function explained(
  { styles, expert }: Model,
  priors: readonly number[],
  sightings: readonly Sighting[],
  stillHeld: readonly Kind[],
): number[] {
  const weights = priors.slice();
  for (const { turn, layout, kind, captured, shown } of sightings) {
    const options = optionsOf(shown.concat(stillHeld), layout, turn.outlook);
    if (options.length === 1) continue;
    for (let place = 0; place < styles.length; place++) {
      const style = styles[place]?.style ?? expert;
      let all = 0;
      let seen = 0;
      for (const option of options) {
        const odds = Math.exp(
          Math.max(
            -300,
            Math.min(300, appealOf(style, turn, layout, option.kind, option.after, option.kept)),
          ),
        );
        all += odds;
        if (option.kind === kind && option.after.won > 0 === captured) seen = odds;
      }
      weights[place] =
        (weights[place] ?? 0) * (((1 - lapseChance) * seen) / all + lapseChance / options.length);
    }
  }
  return weights;
}
