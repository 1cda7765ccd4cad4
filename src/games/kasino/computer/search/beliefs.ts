import type { Random } from "../../../random.ts";
import { type Card, without } from "../../cards.ts";
import { handSize } from "../../round.ts";
import { canSweep } from "../careful.ts";
import { type Situation, unseenCards } from "../situation.ts";
import { type Kind, kindOf } from "./kinds.ts";
import { type Layout, Layouts, largestTable } from "./layouts.ts";
import { chanceOf, type Style, styles } from "./styles.ts";

/** A play that the opponent was seen to make. */
interface Sighting {
  readonly layout: Layout;
  readonly kind: Kind;
  /** The cards that it played from then until the end of that deal, or until now. */
  readonly shown: readonly Kind[];
}

/** A hand that the opponent may hold, and a style that it may play in. */
export interface Hypothesis {
  readonly hand: readonly Kind[];
  readonly style: Style;
}

export interface Weighted<Item> {
  readonly item: Item;
  readonly weight: number;
}

/**
 * Draws hands from the unseen cards, and weighs each by how well it explains the opponent's plays in this
 * deal: a capture passed up or a valuable trail tells of what is not there. Earlier deals, whose hands
 * are known by now, tell the style.
 */
export function weighHypotheses(situation: Situation, draws: number, random: Random): Weighted<Hypothesis>[] {
  const [thisDeal = [], ...earlierDeals] = sightingsByDeal(situation);
  const earlier = earlierDeals.flat();
  const likelyStyles = styles.map((item) => ({ item, weight: item.prior * likelihood(item, earlier, []) }));
  const unseen = unseenCards(situation).map(kindOf);
  return resample(likelyStyles, draws, random).map((style) => {
    const hand = drawHand(unseen, situation.opponents[0].handSize, random);
    return { item: { hand, style }, weight: likelihood(style, thisDeal, hand) };
  });
}

/** Picks `count` items in proportion to their weights, at even steps, which is steadier than by chance. */
export function resample<Item>(items: readonly Weighted<Item>[], count: number, random: Random): Item[] {
  const step = items.reduce((sum, { weight }) => sum + weight, 0) / count;
  const picked: Item[] = [];
  let untilNext = step * random.fraction();
  for (const { item, weight } of items) {
    for (untilNext -= weight; untilNext < 0; untilNext += step) picked.push(item);
  }
  return picked;
}

function likelihood(style: Style, sightings: readonly Sighting[], stillHeld: readonly Kind[]): number {
  return sightings.reduce(
    (chance, { layout, kind, shown }) => chance * chanceOf(style, layout, shown.concat(stillHeld), kind),
    1,
  );
}

function drawHand(unseen: readonly Kind[], size: number, random: Random): Kind[] {
  const places: number[] = [];
  while (places.length < size) {
    const place = random.below(unseen.length);
    if (!places.includes(place)) places.push(place);
  }
  return places.map((place) => unseen[place]).filter((kind) => kind !== undefined);
}

/** Takes the round's plays back one by one, this deal first, for as long as they fit the table. */
function sightingsByDeal(situation: Situation): Sighting[][] {
  const history = [...situation.history];
  const pool = [...unseenCards(situation), ...situation.hand];
  const deals: Sighting[][] = [];
  let table: readonly Card[] = situation.table;
  let playsInDeal = 2 * handSize - situation.hand.length - situation.opponents[0].handSize;
  for (; history.length > 0; playsInDeal = 2 * handSize) {
    const layouts = new Layouts(pool.map(kindOf), canSweep(situation, []));
    const sightings: Sighting[] = [];
    let shown: Kind[] = [];
    deals.push(sightings);
    for (const { by, play, take } of history.splice(Math.max(0, history.length - playsInDeal)).reverse()) {
      if (take.length === 0 ? !table.includes(play) : take.some((card) => table.includes(card))) return deals;
      table = [...without(table, [play]), ...take];
      pool.push(play);
      if (by === "me") continue;
      shown = [kindOf(play), ...shown];
      if (table.length > largestTable) continue;
      sightings.push({
        layout: layouts.of(table.map(kindOf)),
        kind: kindOf(play),
        shown,
      });
    }
  }
  return deals;
}
