import type { Game, GameTypes, PlayedMove, Seat } from "../games/contract.ts";
import type { Task } from "../workers/pool.ts";

// The part of an audit that runs on a worker thread, which must not load the database's libraries.

export interface AuditCase<T extends GameTypes> {
  readonly state: T["state"];
  readonly seat: Seat;
  /** As they are stored, so that parsing them is the worker's job too. */
  readonly moves: readonly PlayedMove<string>[];
}

/** A game that has an `audit` exports this from its task module. */
export function auditTask<T extends GameTypes>(game: Game<T>): Task<AuditCase<T>, T["move"] | null> {
  function* parsed(moves: AuditCase<T>["moves"]): Generator<PlayedMove<T["move"]>> {
    for (const { seat, move } of moves) yield { seat, move: game.moveSchema.parse(JSON.parse(move)) };
  }
  return {
    name: `${game.name}/audit`,
    run: ({ state, seat, moves }) => game.audit?.judge(state, seat, parsed(moves)) ?? null,
  };
}
