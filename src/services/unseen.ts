import type { Actor } from "./actor.ts";
import type { GameInfo } from "./answers.ts";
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
