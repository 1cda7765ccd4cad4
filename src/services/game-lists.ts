import type { GameTypes } from "../games/contract.ts";
import type { SavedGame } from "../host/saved-game.ts";
import { gamesOf, openGamesIn } from "../storage/games.ts";
import { loadIfThere, openGames, requireOnlooker, requirePlayer } from "./access.ts";
import type { Actor } from "./actor.ts";
import { readLobbyOrSession } from "./answers.ts";
import type { HostedGame } from "./hosted-game.ts";
import type { SharedGame } from "./lobbies.ts";
import { recentGames } from "./recent-games.ts";

// Finding games, for a front end that has no messages to hold them. Nothing here writes.

const mostJoinable = 10;

/** A lobby, or a game in the actor's own view if they play in it, and otherwise in the channel's. */
export async function lookAt<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<SharedGame<T, Facts>> {
  const game = await actor.backend.host.load(hosted.rules, id);
  (hosted.modes[game.mode] === "own" ? requirePlayer : requireOnlooker)(actor, hosted, game);
  return readLobbyOrSession(actor.backend.db, actor, hosted, game);
}

/** The one that they last had before them is first, and then the newest. */
async function inProgress<T extends GameTypes>(actor: Actor, hosted: HostedGame<T>): Promise<SavedGame<T>[]> {
  const games = await openGames(actor, hosted, Object.keys(hosted.modes));
  const recent = recentGames(actor, hosted.rules.name).map(({ id }) => id);
  const place = ({ id }: SavedGame): number => (recent.includes(id) ? recent.indexOf(id) : recent.length);
  return games.sort((one, other) => place(one) - place(other));
}

async function joinable<T extends GameTypes>(actor: Actor, hosted: HostedGame<T>): Promise<SavedGame<T>[]> {
  const { backend, channelId, userId } = actor;
  if (channelId === null) return [];
  const shared = Object.entries(hosted.modes).filter(([, seating]) => seating !== "own");
  const found = await Promise.all(
    shared.map(([mode, seating]) => {
      const status = seating === "team" ? "playing" : "lobby";
      return openGamesIn(backend.db, { channelId, game: hosted.rules.name, mode, status }, mostJoinable);
    }),
  );
  const games = await Promise.all(found.flat().map((id) => loadIfThere(actor, hosted, id)));
  return games.filter(
    (game): game is SavedGame<T> =>
      (game?.status === "lobby" || game?.status === "playing") &&
      game.seatOf(userId) === null &&
      game.participants.every((other) => !other.invited || other.userId === userId),
  );
}

/** Which of some games, by name, the actor has last joined and not finished. */
export async function gameInProgress(actor: Actor, names: readonly string[]): Promise<string | null> {
  const { db, games } = actor.backend;
  for (const { game, mode } of await gamesOf(db, actor.userId)) {
    const hosted = games.find(({ rules }) => rules.name === game && names.includes(game));
    // A race or a table keeps their seat after it has ended for them.
    if (hosted && (await openGames(actor, hosted, [mode])).length > 0) return game;
  }
  return null;
}

export async function currentGame<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
): Promise<SharedGame<T, Facts> | null> {
  const [game] = await inProgress(actor, hosted);
  return game ? readLobbyOrSession(actor.backend.db, actor, hosted, game) : null;
}

/** The actor's own lobbies and games in progress, and those of their channel that have a seat for them. */
export async function listGames<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
): Promise<Record<"mine" | "joinable", SharedGame<T, Facts>[]>> {
  const read = (games: SavedGame<T>[]): Promise<SharedGame<T, Facts>[]> =>
    Promise.all(games.map((game) => readLobbyOrSession(actor.backend.db, actor, hosted, game)));
  return {
    mine: await read(await inProgress(actor, hosted)),
    joinable: await read(await joinable(actor, hosted)),
  };
}
