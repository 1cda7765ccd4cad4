import type { GameTypes } from "../../games/contract.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { openGamesIn } from "../../storage/games/index.ts";
import type { Actor } from "../actor.ts";
import { mayWatch } from "../watching/access.ts";
import { loadIfThere, openGames, requireOnlooker, requirePlayer } from "./access.ts";
import { readLobbyOrSnapshot } from "./game-snapshot.ts";
import type { HostedGame } from "./hosted-game.ts";
import { modesWith } from "./hosted-game.ts";
import { joinableLobbies } from "./invitations.ts";
import type { SharedGame } from "./lobbies.ts";
import { recentGames } from "./recent-games.ts";

// Finding games where there is no message to find them by, as on the live board. Nothing here writes.

const mostJoinable = 10;

/** A lobby, or a game in the actor's own view if they play in it, and otherwise in the channel's. */
export async function readLobbyOrView<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
  id: string,
): Promise<SharedGame<T, Facts>> {
  const game = await actor.backend.host.load(hosted.rules, id);
  const isWatching = game.seatOf(actor.userId) === null && (await mayWatch(actor, hosted, game));
  if (!isWatching) (hosted.modes[game.mode] === "own" ? requirePlayer : requireOnlooker)(actor, hosted, game);
  return readLobbyOrSnapshot(actor.backend.db, actor, hosted, game);
}

/** The game that the player last saw comes first, and then the newest. */
async function inProgress<T extends GameTypes>(actor: Actor, hosted: HostedGame<T>): Promise<SavedGame<T>[]> {
  const games = await openGames(actor, hosted, Object.keys(hosted.modes));
  const recent = recentGames(actor, hosted.rules.name).map(({ id }) => id);
  const place = ({ id }: SavedGame): number => (recent.includes(id) ? recent.indexOf(id) : recent.length);
  return games.sort((one, other) => place(one) - place(other));
}

/** The ids of the teams' games in progress in the actor's channel: the `most` newest of each mode. */
export async function teamGamesHere(
  { backend, channelId }: Actor,
  hosted: HostedGame,
  most: number,
): Promise<string[]> {
  if (channelId === null) return [];
  const found = modesWith(hosted, "team").map((mode) =>
    openGamesIn(backend.db, { channelId, game: hosted.rules.name, mode, status: "playing" }, most),
  );
  return (await Promise.all(found)).flat();
}

/** A team's board is played only from its own channel. */
async function joinableTeams<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
): Promise<SavedGame<T>[]> {
  const ids = await teamGamesHere(actor, hosted, mostJoinable);
  const games = await Promise.all(ids.map((id) => loadIfThere(actor, hosted, id)));
  return games.filter(
    (game): game is SavedGame<T> => game?.status === "playing" && game.seatOf(actor.userId) === null,
  );
}

/** The actor's own lobbies and games in progress, and those that have a seat for them. */
export async function listGames<T extends GameTypes, Facts>(
  actor: Actor,
  hosted: HostedGame<T, Facts>,
): Promise<Record<"mine" | "joinable", SharedGame<T, Facts>[]>> {
  const read = (games: SavedGame<T>[]): Promise<SharedGame<T, Facts>[]> =>
    Promise.all(games.map((game) => readLobbyOrSnapshot(actor.backend.db, actor, hosted, game)));
  return {
    mine: await read(await inProgress(actor, hosted)),
    joinable: await read([
      ...(await joinableLobbies(actor, hosted)),
      ...(await joinableTeams(actor, hosted)),
    ]),
  };
}
