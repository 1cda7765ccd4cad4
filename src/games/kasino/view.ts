import type { Seat } from "../contract.ts";
import { currentSheet, phaseOf, roundNumber, totalsOf } from "./match.ts";
import { recordOf } from "./record.ts";
import { cardsIn, dealsInRound, deckSize, lastCapturer } from "./round.ts";
import { type KasinoState, turnEndsAt, turnOf } from "./state.ts";
import type { KasinoView, SeatView } from "./types.ts";

export function viewOf(state: KasinoState, seat: Seat | null): KasinoView {
  const { match } = state;
  const { round } = match;
  return {
    rules: match.rules,
    phase: phaseOf(match),
    seat,
    hand: seat === null ? [] : (round.holdings[seat]?.hand ?? []),
    table: round.table,
    seats: seatViews(state),
    deckSize: deckSize(round),
    round: roundNumber(match),
    deal: round.deal,
    dealsInRound: dealsInRound(round),
    turn: turnOf(state),
    turnSeconds: state.turnSeconds,
    turnEndsAt: turnEndsAt(state),
    lastCapturer: lastCapturer(round),
    history: round.history,
    sheet: match.sheet,
    ending: match.ending,
    record: match.ending && recordOf(match),
  };
}

function seatViews({ match, players }: KasinoState): SeatView[] {
  const totals = totalsOf(match);
  const isBanked = currentSheet(match)?.complete ?? false;
  return players.map((player, seat) => {
    const { hand = [], pile = [], sweeps = 0, banked = 0 } = match.round.holdings[seat] ?? {};
    const total = totals[seat] ?? 0;
    return {
      ...player,
      handSize: cardsIn(hand).length,
      pile,
      sweeps,
      banked: isBanked ? total : banked,
      total,
    };
  });
}
