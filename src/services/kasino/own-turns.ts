import type { Seat } from "../../games/contract.ts";
import { kasino } from "../../games/kasino/game.ts";
import { isSameMoment, type PastTurn, turnsOf } from "../../games/kasino/review/turns.ts";
import { type GameLog, replay } from "../../host/log.ts";

export interface SeatInLog {
  readonly log: GameLog;
  readonly seat: Seat;
}

/** A seat's turns in a finished match, less those that a computer played when time ran out or its person had left. */
export function ownTurns({ log, seat }: SeatInLog): PastTurn[] {
  const views = replay(kasino, log, seat);
  const moments = views.flatMap(({ round, history }, place) => {
    const next = log.moves[place];
    const isOwnPlay = next?.seat === seat && kasino.moveSchema.parse(JSON.parse(next.move)).type === "play";
    return isOwnPlay ? [{ round, move: history.length + 1 }] : [];
  });
  const { record, order } = views.at(-1) ?? {};
  const turns = record ? turnsOf(record, seat, order) : [];
  return turns.filter((turn) => moments.some((moment) => isSameMoment(moment, turn)));
}
