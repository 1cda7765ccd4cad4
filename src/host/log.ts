import type { Game, GameTypes, Opening, Seat } from "../games/contract.ts";
import type { MoveRow } from "../storage/games/tables.ts";

/** A game as it was saved, move by move. */
export interface GameLog {
  readonly setup: string;
  readonly opening: Opening;
  readonly moves: readonly MoveRow[];
}

/** What a seat saw at the start and after each move. */
export function replay<T extends GameTypes>(game: Game<T>, log: GameLog, seat: Seat | null): T["view"][] {
  let state = game.start(game.setupSchema.parse(JSON.parse(log.setup)), log.opening);
  const views = [game.view(state, seat)];
  for (const logged of log.moves) {
    const move = game.moveSchema.parse(JSON.parse(logged.move));
    const step = game.play(state, move, { seat: logged.seat, at: logged.played_at });
    if ("refusal" in step) throw new Error(`Move ${logged.version} does not replay: ${step.refusal.code}`);
    state = step.state;
    views.push(game.view(state, seat));
  }
  return views;
}
