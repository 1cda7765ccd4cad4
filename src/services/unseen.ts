import type { Actor } from "./actor.ts";
import type { GameInfo, Lobby, Session } from "./answers.ts";
import type { HostedGame } from "./hosted-game.ts";
import { forgetSeen } from "./recent-games.ts";

/**
 * Takes back a start whose first screen never arrived. The game closes with no result, so it costs no streak and no
 * daily try, and the next press is no double. One that has been shown or played by other means goes on.
 */
export function retractStart(
  actor: Actor,
  hosted: HostedGame,
  { id, version }: Pick<GameInfo, "id" | "version">,
): Promise<boolean> {
  return actor.backend.host.change(hosted.rules, id, async (draft) => {
    const isUntouched = draft.status === "playing" && draft.version === version && !draft.notes.isReopened;
    draft.note({ request: undefined });
    if (draft.status !== "lobby" && !isUntouched) return async () => false;
    draft.note({ cancelled: true });
    draft.cancel();
    return async (db) => {
      await forgetSeen(db, actor, hosted.rules.name, id);
      return true;
    };
  });
}

/** Takes back a seat that the others cannot be shown. If it began the game, that is called off. */
export async function retractJoin(actor: Actor, hosted: HostedGame, game: Lobby | Session): Promise<boolean> {
  if (game.status === "playing") return retractStart(actor, hosted, game);
  return actor.backend.host.change(hosted.rules, game.id, async (draft) => {
    const seat = draft.seatOf(actor.userId);
    if (draft.status !== "lobby" || !seat) return async () => false;
    hosted.shared?.onLeaving?.(draft, seat);
    draft.leave(actor.userId);
    return async () => true;
  });
}
