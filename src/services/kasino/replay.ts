import type { Seat } from "../../games/contract.ts";
import { kasino } from "../../games/kasino/game.ts";
import type { KasinoView } from "../../games/kasino/types.ts";
import { type GameLog, replay } from "../../host/log.ts";

/** One table of a finished match, as a seat saw it. */
export interface ReplayedTurn {
  readonly view: KasinoView;
  /** From 0. */
  readonly step: number;
  readonly steps: number;
  /** The step that each round begins with. */
  readonly rounds: readonly number[];
}

export interface StepWanted {
  readonly log: GameLog;
  readonly seat: Seat | null;
  readonly step: number;
}

/** The steps are the seat's turns, and the end of each round. One past the last gives the last. */
export function replayStepOf({ log, seat, step: wanted }: StepWanted): ReplayedTurn | null {
  const stops = replay(kasino, log, seat).filter(({ turn, phase }) => turn === seat || phase !== "playing");
  const views = [...new Map(stops.map((view) => [`${view.round}/${view.history.length}`, view])).values()];
  const step = Math.min(wanted, views.length - 1);
  const rounds = views.flatMap(({ round }, place) => (round === views[place - 1]?.round ? [] : [place]));
  const view = views[step];
  return view ? { view, step, steps: views.length, rounds } : null;
}
