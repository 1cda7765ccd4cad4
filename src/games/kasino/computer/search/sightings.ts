import { firstRepeated, without } from "../../cards.ts";
import { handSize } from "../../round.ts";
import { playersIn, playsLeftIn, type Situation, type Tally } from "../situation.ts";
import { type Kind, kindOf } from "./kinds.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { type Outlook, outlookOf, type Turn, turnAt } from "./styles.ts";

/** A play that another player was seen to make. */
export interface Sighting {
  readonly by: number;
  readonly isThisDeal: boolean;
  readonly turn: Turn;
  readonly layout: Layout;
  readonly kind: Kind;
  readonly captured: boolean;
  /** The cards that they played from then until the end of that deal, or until now. */
  readonly shown: readonly Kind[];
}

/** Takes the round's plays back one by one, for as long as they fit the table and the piles. */
export function sightingsIn(situation: Situation, current: Outlook): Sighting[] {
  const playsInDeal = handSize * current.players;
  const sightings: Sighting[] = [];
  let [then, outlook] = [situation, current];
  let playsLeft = playsLeftIn(situation);
  let shown: Kind[][] = [];
  for (const played of situation.history.toReversed()) {
    if (playsLeft === playsInDeal) {
      then = { ...then, deckSize: then.deckSize + playsInDeal };
      [outlook, playsLeft, shown] = [outlookOf(then), 0, []];
    }
    const earlier = takenBack(then, played);
    if (!earlier) break;
    then = earlier;
    playsLeft++;
    const { by, play, take } = played;
    if (by === 0) continue;
    const [kind, turn] = [kindOf(play), turnAt(outlook, playsLeft)];
    shown[by] = [kind, ...(shown[by] ?? [])];
    sightings.push({
      by,
      isThisDeal: outlook === current,
      turn,
      layout: layoutOf(then.table),
      kind,
      captured: take.length > 0,
      shown: shown[by],
    });
  }
  return sightings;
}

/** The card becomes unseen again. Hand sizes and sweeps stay as they are, since no outlook depends on them. */
function takenBack(situation: Situation, { by, play, take }: Situation["history"][number]): Situation | null {
  const { table, me, opponents } = situation;
  if (take.length === 0) return table.includes(play) ? { ...situation, table: without(table, [play]) } : null;
  const won = [play, ...take];
  if (firstRepeated(won) || without(won, playersIn(situation)[by]?.pile ?? []).length > 0) return null;
  const before = (tally: Tally): Tally => ({ ...tally, pile: without(tally.pile, won) });
  const [next, ...later] = opponents;
  return {
    ...situation,
    table: [...table, ...take],
    me: before(me),
    partner: situation.partner && before(situation.partner),
    opponents: [before(next), ...later.map(before)],
  };
}
