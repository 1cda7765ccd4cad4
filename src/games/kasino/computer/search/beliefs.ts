import type { Random } from "../../../random.ts";
import { playersIn, type Situation, unseenCards } from "../situation.ts";
import { type CardClass, classOf } from "./kinds.ts";
import type { Model } from "./models.ts";
import { type ObservedPlay, observedPlaysIn } from "./sightings.ts";
import { type DealContext, optionsOf, type Style, utilityOf } from "./styles.ts";

/** The chance of a lapse. Anybody may overlook a capture or try a trick, so no play is ruled out. */
const lapseChance = 0.02;
export const noiseCount = 4096;

/** One sampled opponent: a possible hand, and a style of play. */
export interface SampledPlayer {
  /** A search reorders it, so that the cards still held come first. */
  readonly hand: CardClass[];
  readonly style: Style;
  /** An offset into the noise table, so that they choose alike in every line that is compared. */
  readonly noiseOffset: number;
}

/** The other players, in the order of play. */
export type SampledPlayers = readonly SampledPlayer[];

/** A hand, and for each style how well the two together explain a player's plays. */
interface Fit {
  readonly hand: readonly CardClass[];
  readonly byStyle: readonly number[];
  readonly weight: number;
}

/**
 * Draws hands from the unseen cards, and weighs each deal by how well it explains the others' plays in this
 * one: a capture passed up or a valuable trail tells of what is not there. Earlier deals, whose hands are known
 * by now, tell each player's style. What it returns picks guesses from the draws.
 */
export function handSampler(
  situation: Situation,
  outlook: DealContext,
  model: Model,
  draws: number,
  random: Random,
): (count: number) => SampledPlayers[] {
  const observedPlays = observedPlaysIn(situation, outlook);
  const others = playersIn(situation)
    .slice(1)
    .map(({ handSize }, place) => ({
      handSize,
      fitOf: handLikelihood(
        model,
        observedPlays.filter(({ by }) => by === place + 1),
      ),
    }));
  const unseen = unseenCards(situation).map(classOf);
  const deals = Array.from({ length: draws }, () => {
    let dealt = 0;
    return others.map(({ handSize, fitOf }) => {
      for (const end = dealt + handSize; dealt < end; dealt++)
        swap(unseen, dealt, dealt + random.below(unseen.length - dealt));
      return fitOf(unseen.slice(dealt - handSize, dealt));
    });
  });
  const weights = deals.map((fits) => fits.reduce((product, { weight }) => product * weight, 1));
  const imagine = ({ hand, byStyle }: Fit): SampledPlayer => ({
    hand: hand.slice(),
    style: model.styles[drawn(byStyle, random)]?.style ?? model.expert,
    noiseOffset: random.below(noiseCount),
  });
  return (count) => resample(deals, weights, count, random).map((fits) => fits.map(imagine));
}

export function swap(hand: CardClass[], one: number, other: number): void {
  const kind = hand[one] as CardClass;
  hand[one] = hand[other] as CardClass;
  hand[other] = kind;
}

/** Picks an index at random, in proportion to the weights. */
function drawn(weights: readonly number[], random: Random): number {
  let left = random.fraction() * weights.reduce((sum, weight) => sum + weight, 0);
  let place = -1;
  while (left >= 0 && ++place < weights.length) left -= weights[place] ?? 0;
  return place;
}

/** Systematic resampling: picks `count` items in proportion to their weights, at even steps. */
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

/** Gives a function that rates a hand by how well it explains one player's observed plays. */
function handLikelihood(
  model: Model,
  observedPlays: readonly ObservedPlay[],
): (hand: readonly CardClass[]) => Fit {
  const thisDeal = observedPlays.filter(({ isThisDeal }) => isThisDeal);
  const earlier = observedPlays.filter(({ isThisDeal }) => !isThisDeal);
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
  observedPlays: readonly ObservedPlay[],
  stillHeld: readonly CardClass[],
): number[] {
  const weights = priors.slice();
  for (const { turn, layout, kind, captured, shown } of observedPlays) {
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
            Math.min(300, utilityOf(style, turn, layout, option.kind, option.after, option.kept)),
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
