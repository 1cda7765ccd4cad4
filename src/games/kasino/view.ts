import type { Seat } from "../contract.ts";
import { currentSheet, phaseOf, recordOf, roundNumber, totalsOf } from "./match.ts";
import { cardsIn, dealsInRound, deckSize, lastCapturer } from "./round.ts";
import { type KasinoState, placeOf, seatAt, sideOf, turnEndsAt, turnOf } from "./state.ts";
import type { KasinoView, SeatView } from "./types.ts";

/** Every seat in a view is one that the host knows, except within the record. */
export function viewOf(state: KasinoState, seat: Seat | null): KasinoView {
  const { match } = state;
  const { round, sheet } = match;
  const seated = <Item extends { readonly seat: Seat }>(item: Item): Item => ({
    ...item,
    seat: seatAt(state, item.seat),
  });
  const order = state.players.map((_, place) => seatAt(state, place));
  const capturer = lastCapturer(round);
  return {
    rules: match.rules,
    phase: phaseOf(match),
    seat,
    hand: seat === null ? [] : (round.holdings[placeOf(state, seat)]?.hand ?? []),
    table: round.table,
    seats: seatViews(state),
    order,
    sides: totalsOf(match).map((_, side) => order.filter((other) => sideOf(state, other) === side)),
    deckSize: deckSize(round),
    round: roundNumber(match),
    deal: round.deal,
    dealsInRound: dealsInRound(round),
    turn: turnOf(state),
    turnSeconds: state.turnSeconds,
    turnEndsAt: turnEndsAt(state),
    lastCapturer: capturer === null ? null : seatAt(state, capturer),
    history: round.history.map(seated),
    sheet: sheet && { ...sheet, leftovers: sheet.leftovers && seated(sheet.leftovers) },
    ending: match.ending,
    record: match.ending && recordOf(match),
  };
}

function seatViews(state: KasinoState): SeatView[] {
  const { match, players } = state;
  const totals = totalsOf(match);
  const isBanked = currentSheet(match)?.complete ?? false;
  return players.map((player, seat) => {
    const { hand = [], pile = [], sweeps = 0, banked = 0 } = match.round.holdings[placeOf(state, seat)] ?? {};
    const side = sideOf(state, seat);
    const total = totals[side] ?? 0;
    return {
      ...player,
      handSize: cardsIn(hand).length,
      side,
      pile,
      sweeps,
      banked: isBanked ? total : banked,
      total,
    };
  });
}
