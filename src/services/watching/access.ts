import type { SavedGame } from "../../host/saved-game.ts";
import { readProfile } from "../../storage/preferences/profiles.ts";
import type { Actor, Backend } from "../actor.ts";
import { eventRound } from "../events/round-games.ts";
import { mayWatchRound } from "../events/watching.ts";
import { isOnlooker } from "../play/access.ts";
import { listedAmong } from "../play/contests.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { isPrivateGame } from "../play/private-games.ts";

// Who may watch which game.

/** Whether anyone may watch a game. A player's own may be private, and a hidden player closes it, or a round's. */
export async function isWatchable(backend: Backend, hosted: HostedGame, game: SavedGame): Promise<boolean> {
  const named = game.participants.filter(({ userId }) => userId !== null);
  if (!eventRound.of(game)) {
    if (hosted.modes[game.mode] !== "own") return true;
    const playerId = game.participants[0]?.userId;
    if (!playerId || !hosted.options?.of(game)) return false;
    if (await isPrivateGame(backend, hosted, game, await readProfile(backend.db, playerId))) return false;
  }
  return (await listedAmong(backend.db, game.guildId, named)).length === named.length;
}

/** The one rule of who may follow a game without a seat in it: its channel, or for a round's those who are done. */
export async function mayWatch(actor: Actor, hosted: HostedGame, game: SavedGame): Promise<boolean> {
  const isAdmitted = eventRound.of(game)
    ? await mayWatchRound(actor, game)
    : isOnlooker(actor, game) && (hosted.modes[game.mode] !== "own" || game.guildId === actor.guildId);
  return isAdmitted && isWatchable(actor.backend, hosted, game);
}
