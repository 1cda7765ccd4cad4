import { firstRepeated, without } from "../../cards.ts";
import { handSize } from "../../round.ts";
import { playersIn, playsLeftIn, type SeatTally, type Situation } from "../situation.ts";
import { type CardClass, classOf } from "./kinds.ts";
import { layoutOf, type SearchLayout } from "./layout.ts";
import { type DealContext, dealContextOf, type ObservedTurn, turnAt } from "./styles.ts";

/** A play that another player was seen to make. */
export interface ObservedPlay {
  readonly by: number;
  readonly isThisDeal: boolean;
  readonly turn: ObservedTurn;
  readonly layout: SearchLayout;
  readonly kind: CardClass;
  readonly captured: boolean;
  /** The cards that they played from then until the end of that deal, or until now. */
  readonly shown: readonly CardClass[];
}

/** Undoes the round's plays one by one, for as long as they fit the table and the piles. */
export function observedPlaysIn(situation: Situation, current: DealContext): ObservedPlay[] {
  const playsInDeal = handSize * current.players;
  const observedPlays: ObservedPlay[] = [];
  let [then, outlook] = [situation, current];
  let playsLeft = playsLeftIn(situation);
  let shown: CardClass[][] = [];
  for (const played of situation.history.toReversed()) {
    if (playsLeft === playsInDeal) {
      then = { ...then, deckSize: then.deckSize + playsInDeal };
      [outlook, playsLeft, shown] = [dealContextOf(then), 0, []];
    }
    const earlier = undoPlay(then, played);
    if (!earlier) break;
    then = earlier;
    playsLeft++;
    const { by, play, take } = played;
    if (by === 0) continue;
    const [kind, turn] = [classOf(play), turnAt(outlook, playsLeft)];
    shown[by] = [kind, ...(shown[by] ?? [])];
    observedPlays.push({
      by,
      isThisDeal: outlook === current,
      turn,
      layout: layoutOf(then.table),
      kind,
      captured: take.length > 0,
      shown: shown[by],
    });
  }
  return observedPlays;
}

/** Undoes one play. Hand sizes and sweeps are left as they are, since nothing here reads them. */
function undoPlay(situation: Situation, { by, play, take }: Situation["history"][number]): Situation | null {
  const { table, me, opponents } = situation;
  if (take.length === 0) return table.includes(play) ? { ...situation, table: without(table, [play]) } : null;
  const won = [play, ...take];
  if (firstRepeated(won) || without(won, playersIn(situation)[by]?.pile ?? []).length > 0) return null;
  const before = (tally: SeatTally): SeatTally => ({ ...tally, pile: without(tally.pile, won) });
  const [next, ...later] = opponents;
  return {
    ...situation,
    table: [...table, ...take],
    me: before(me),
    partner: situation.partner && before(situation.partner),
    opponents: [before(next), ...later.map(before)],
  };
}
