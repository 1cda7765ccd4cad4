import type { GameTypes } from "../../games/contract.ts";
import { activeGamesIn } from "../../storage/watching/index.ts";
import type { Actor } from "../actor.ts";
import { loadIfThere } from "../play/access.ts";
import { type GameSnapshot, readSnapshot } from "../play/game-snapshot.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { mayWatch } from "./access.ts";

/** A game with no move for this long is not being played now. */
const idleMs = 10 * 60 * 1000;
const mostListed = 8;
/** Some of a channel's games are private, so more are looked at than are listed. */
const mostConsidered = 30;

/** What others are playing in the actor's channel now. A team's board is left out, as it is listed to be joined. */
export async function gamesToWatch<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
): Promise<GameSnapshot<T, Facts>[]> {
  const { backend, channelId, userId } = actor;
  if (channelId === null) return [];
  const wanted = { channelId, game: hosted.rules.name, since: backend.now() - idleMs };
  const listed: GameSnapshot<T, Facts>[] = [];
  for (const id of await activeGamesIn(backend.db, wanted, mostConsidered)) {
    const game = await loadIfThere(actor, hosted, id);
    if (game?.status !== "playing" || game.seatOf(userId) !== null || hosted.modes[game.mode] === "team")
      continue;
    // Opening the page deals a board, which nobody is playing until its first move.
    if (hosted.modes[game.mode] === "own" && hosted.progress?.(game.viewFor(null)) === "free") continue;
    if (await mayWatch(actor, hosted, game)) listed.push(await readSnapshot(backend.db, actor, hosted, game));
    if (listed.length === mostListed) break;
  }
  return listed;
}
