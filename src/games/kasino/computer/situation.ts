import type { Seat } from "../../contract.ts";
import { type Card, fullDeck } from "../cards.ts";
import type { HouseRules } from "../house-rules.ts";
import { cardsIn } from "../round.ts";
import { type Stakes, stakesAfter } from "../scoring.ts";
import type { CardPlay, KasinoView, SeatView } from "../types.ts";

export type SeatTally = Pick<SeatView, "handSize" | "pile" | "sweeps" | "banked">;

/** What the player whose turn it is knows. It is all that a computer player is given. */
export interface Situation {
  readonly rules: HouseRules;
  readonly stakes: Stakes;
  readonly hand: readonly Card[];
  readonly table: readonly Card[];
  readonly deckSize: number;
  readonly me: SeatTally;
  /** In the order of play. In pairs, the partner plays between the two, who share a pile. */
  readonly opponents: readonly [SeatTally, ...SeatTally[]];
  readonly partner: SeatTally | null;
  /** Players are counted in the order of play: 0 is this one, and 1 the next. */
  readonly lastCapturer: number | null;
  readonly history: readonly (CardPlay & { readonly by: number })[];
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
  const playerAt = (other: Seat): number =>
    (view.order.indexOf(other) - place + view.order.length) % view.order.length;
  return {
    rules: view.rules,
    stakes: stakesAfter(view.sheet, view.rules),
    hand,
    table: view.table,
    deckSize: view.deckSize,
    me,
    opponents: [next, ...later],
    partner: others.find(({ side }) => side === me.side) ?? null,
    lastCapturer: view.lastCapturer === null ? null : playerAt(view.lastCapturer),
    history: view.history.map((played) => ({
      by: playerAt(played.seat),
      play: played.play,
      take: played.take,
    })),
  };
}

/** Everyone, in the order of play from this player on. */
export function playersIn({ me, opponents, partner }: Situation): SeatTally[] {
  return partner ? [me, ...opponents.toSpliced(1, 0, partner)] : [me, ...opponents];
}

/** One player of each side, in the same order. */
export function sidesIn({ me, opponents, partner }: Situation): SeatTally[] {
  return partner ? [me, opponents[0]] : [me, ...opponents];
}

/** In this deal, counting the one to be chosen. */
export function playsLeftIn(situation: Situation): number {
  return playersIn(situation).reduce((sum, { handSize }) => sum + handSize, 0);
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
