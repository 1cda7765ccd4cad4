import type { GameTypes } from "../../games/contract.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import { guestsGame } from "../guests/rematches.ts";
import { openGames } from "./access.ts";
import { readLobbyOrSnapshot } from "./game-snapshot.ts";
import type { HostedGame } from "./hosted-game.ts";
import type { SharedGame } from "./lobbies.ts";
import { recentGames } from "./recent-games.ts";

// Which game a link to the live board opens. Nothing here writes.

/** Others wait at a shared game, so it goes before a player's own, unless they took that up this much later. */
const sharedFirstMs = 15 * 60_000;

interface Candidate<T extends GameTypes> {
  readonly game: SavedGame<T>;
  readonly rank: number;
}

/** The one that the actor last joined or turned to. A board that has had no move comes last. */
async function bestOf<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
): Promise<Candidate<T> | undefined> {
  const recent = recentGames(actor, hosted.rules.name);
  function rankOf(game: SavedGame<T>): number {
    const seenAt = recent.find(({ id }) => id === game.id)?.at ?? 0;
    const at = Math.max(game.joinedAt(game.seatOf(actor.userId) ?? 0), game.startedAt, seenAt);
    if (hosted.modes[game.mode] !== "own") return at + sharedFirstMs;
    return hosted.progress?.(game.viewFor(actor.userId)) === "free" ? 0 : at;
  }
  const games = await openGames(actor, hosted, Object.keys(hosted.modes));
  // Of games that rank alike, the one that was last seen is first.
  games.sort((one, other) => Number(other.id === recent[0]?.id) - Number(one.id === recent[0]?.id));
  return games.map((game) => ({ game, rank: rankOf(game) })).sort((one, other) => other.rank - one.rank)[0];
}

/** Which of some games, by name, has the actor's current game. */
export async function gameInProgress(actor: Actor, names: readonly string[]): Promise<string | null> {
  const hosted = actor.backend.games.filter(({ rules }) => names.includes(rules.name));
  const best = (await Promise.all(hosted.map((game) => bestOf(actor, game)))).flatMap((found) => found ?? []);
  return best.sort((one, other) => other.rank - one.rank)[0]?.game.gameName ?? null;
}

export async function currentGame<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
): Promise<SharedGame<T, Facts> | null> {
  const game = (await bestOf(actor, hosted))?.game ?? (await guestsGame(actor, hosted));
  return game && readLobbyOrSnapshot(actor.backend.db, actor, hosted, game);
}
