import { type Card, fullDeck } from "../cards.ts";
import type { HouseRules } from "../house-rules.ts";
import { cardsIn } from "../round.ts";
import { type Stakes, stakesAfter } from "../scoring.ts";
import type { CardPlay, KasinoView, SeatView } from "../types.ts";

export type Side = "me" | "opponent";

export type Tally = Pick<SeatView, "handSize" | "pile" | "sweeps" | "banked">;

/** What the player whose turn it is knows. It is all that a computer player is given. */
export interface Situation {
  readonly rules: HouseRules;
  readonly stakes: Stakes;
  readonly hand: readonly Card[];
  readonly table: readonly Card[];
  readonly deckSize: number;
  readonly me: Tally;
  /** In the order of play. In pairs, the partner plays between the two, who share a pile. */
  readonly opponents: readonly [Tally, ...Tally[]];
  readonly lastCapturer: Side | null;
  readonly history: readonly (CardPlay & { readonly by: Side })[];
}

export function situationOf(view: KasinoView): Situation {
  const seat = view.seat ?? 0;
  const place = view.order.indexOf(seat);
  const [me, ...others] = [...view.order.slice(place), ...view.order.slice(0, place)].flatMap(
    (each) => view.seats[each] ?? [],
  );
  const [next, ...later] = others.filter(({ side }) => side !== me?.side);
  const hand = cardsIn(view.hand);
  if (!me || !next || hand.length === 0) throw new Error("Only a seat that holds cards can choose a play");
  const sideOf = (other: number): Side => (other === seat ? "me" : "opponent");
  return {
    rules: view.rules,
    stakes: stakesAfter(view.sheet, view.rules),
    hand,
    table: view.table,
    deckSize: view.deckSize,
    me,
    opponents: [next, ...later],
    lastCapturer: view.lastCapturer === null ? null : sideOf(view.lastCapturer),
    history: view.history.map((played) => ({
      by: sideOf(played.seat),
      play: played.play,
      take: played.take,
    })),
  };
}

/** The cards in the deck and in the other hands. */
export function unseenCards({ hand, table, me, opponents }: Situation): Card[] {
  const seen = new Set([...hand, ...table, ...me.pile, ...opponents.flatMap(({ pile }) => pile)]);
  return fullDeck.filter((card) => !seen.has(card));
}

/** The first of the items that score highest. */
export function bestBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  const best = items[scores.indexOf(Math.max(...scores))];
  if (best === undefined) throw new Error("There is nothing to choose from");
  return best;
}
