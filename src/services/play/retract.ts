import { z } from "zod";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";
import { startPress } from "./double-press.ts";
import { type GameInfo, type GameSnapshot, type Lobby, wasCancelled } from "./game-snapshot.ts";
import type { HostedGame } from "./hosted-game.ts";
import { forgetSeen } from "./recent-games.ts";

/** A later press has shown the game, so its start can no longer be taken back. */
export const wasReopened = gameMetadata("isReopened", z.boolean());

/**
 * Takes back a start whose first screen never arrived. The game closes with no result, so it costs no streak and no
 * daily try, and a retry is not taken for a double press. A game that has been shown or played by other means goes on.
 */
export function retractStart(
  actor: Actor,
  hosted: HostedGame,
  { id, version }: Pick<GameInfo, "id" | "version">,
): Promise<boolean> {
  return actor.backend.host.change(hosted.rules, id, async (draft) => {
    const isUntouched = draft.status === "playing" && draft.version === version && !wasReopened.of(draft);
    draft.setMetadata(startPress.entry(undefined));
    if (draft.status !== "lobby" && !isUntouched) return false;
    draft.setMetadata(wasCancelled.entry(true));
    draft.cancel();
    forgetSeen(actor, draft);
    return true;
  });
}

/** Takes back a seat that the others cannot be shown. If it began the game, that is called off. */
export async function retractJoin(
  actor: Actor,
  hosted: HostedGame,
  game: Lobby | GameSnapshot,
): Promise<boolean> {
  if (game.status === "playing") return retractStart(actor, hosted, game);
  return actor.backend.host.change(hosted.rules, game.id, async (draft) => {
    const seat = draft.seatOf(actor.userId);
    if (draft.status !== "lobby" || !seat) return false;
    hosted.shared?.onLeaving?.(draft, seat);
    draft.leave(actor.userId);
    return true;
  });
}
