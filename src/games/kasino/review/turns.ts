import type { Seat } from "../../contract.ts";
import { type Match, phaseOf, roundNumber } from "../match.ts";
import { replay } from "../replay.ts";
import { seatToPlay } from "../round.ts";
import type { CardPlay, KasinoView, MatchRecord } from "../types.ts";
import { viewOf } from "../view.ts";

/** Both from 1. Moves are counted within the round, over all seats. */
export interface Moment {
  readonly round: number;
  readonly move: number;
}

/** A play, and all that its player could see when making it. */
export interface PastTurn extends Moment {
  readonly view: KasinoView;
  readonly played: CardPlay;
}

const person = { computer: null, hasLeft: false, assisted: false, missedTurns: 0 };

export function isSameMoment(one: Moment, other: Moment): boolean {
  return one.round === other.round && one.move === other.move;
}

/** For the seat to play. `order` names the seats as a view does; without it they count as in a record. */
export function viewToPlay(match: Match, order?: readonly Seat[]): KasinoView {
  const place = seatToPlay(match.round);
  return viewFor(match, order?.[place] ?? place, order);
}

function viewFor(match: Match, seat: Seat | null, order?: readonly Seat[]): KasinoView {
  const players = match.round.holdings.map(() => person);
  return viewOf(
    { seed: "", players, seating: order, match, turnSeconds: null, startedAt: 0, movedAt: 0 },
    seat,
  );
}

/** What a finished match's viewer saw after each shuffle and each play. */
export function viewsUpTo({ record, seat, order }: KasinoView): KasinoView[] {
  const views: KasinoView[] = [];
  if (record) replay(record, (match) => views.push(viewFor(match, seat, order)));
  return views;
}

/** The turns of one seat in a legal record. */
export function turnsOf(record: MatchRecord, seat: Seat, order?: readonly Seat[]): PastTurn[] {
  const turns: PastTurn[] = [];
  replay(record, (match) => {
    const [round, move] = [roundNumber(match), match.round.history.length + 1];
    const [played, place] = [record.rounds[round - 1]?.moves[move - 1], seatToPlay(match.round)];
    if (played && phaseOf(match) === "playing" && (order?.[place] ?? place) === seat) {
      turns.push({ round, move, played, view: viewToPlay(match, order) });
    }
  });
  return turns;
}
