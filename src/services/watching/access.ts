import type { SavedGame } from "../../host/saved-game.ts";
import { readProfile } from "../../storage/preferences/profiles.ts";
import type { Actor } from "../actor.ts";
import { eventRound } from "../events/round-games.ts";
import { mayWatchRound } from "../events/watching.ts";
import { isOnlooker } from "../play/access.ts";
import { listedAmong } from "../play/contests.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { isPrivateGame } from "../play/private-games.ts";

// Who may watch which game.

/**
 * The one rule of who may follow a game without a seat in it. A shared game is open to its channel. So is a player's
 * own, unless it is private or its player is hidden on the server.
 */
export async function mayWatch(actor: Actor, hosted: HostedGame, game: SavedGame): Promise<boolean> {
  if (eventRound.of(game)) return mayWatchRound(actor, game);
  if (!isOnlooker(actor, game)) return false;
  if (hosted.modes[game.mode] !== "own") return true;
  const { backend, guildId } = actor;
  const playerId = game.participants[0]?.userId;
  if (!playerId || !hosted.options?.of(game) || game.guildId !== guildId) return false;
  if (await isPrivateGame(backend, hosted, game, await readProfile(backend.db, playerId))) return false;
  return (await listedAmong(backend.db, guildId, game.participants)).length > 0;
}
