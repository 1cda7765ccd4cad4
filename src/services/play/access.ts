import { nullOn, Refusal } from "../../common/refusal.ts";
import type { GameTypes } from "../../games/contract.ts";
import { guestTargets, type SavedGame, wasCalledOff } from "../../host/saved-game.ts";
import { gamesOf } from "../../storage/games/index.ts";
import type { Actor } from "../actor.ts";
import { eventRound } from "../events/round-games.ts";
import { viewIn } from "./game-snapshot.ts";
import type { HostedGame } from "./hosted-game.ts";
import { reachesLobby } from "./known-channels.ts";
import { hasLinkTo } from "./lobby-links.ts";

// Who may see a game, and which games are someone's.

/** A shared game is open to its channel. From anywhere else, only a forged id could reach it. */
export function isOnlooker(actor: Actor, game: SavedGame): boolean {
  // The games of an event's round are private. `mayWatch` opens them to those who are done.
  if (eventRound.of(game)) return game.seatOf(actor.userId) !== null;
  const isHere = game.channelId !== null && game.channelId === actor.channelId;
  const isInvited = actor.guestOf !== undefined && guestTargets.of(game)?.includes(actor.guestOf);
  return isHere || isInvited || (game.seatOf(actor.userId) !== null && !isTeamElsewhere(actor, game));
}

/** Refuses a page that has lost its right to the game's server. */
export function requireServer(actor: Actor, game: SavedGame): void {
  if (game.guildId === actor.lapsedGuildId) throw new Refusal({ code: "server-lapsed" });
}

/**
 * A team's board in progress is played only from its server, which a banned member cannot use. A seat at a table
 * or in a race stays its player's anywhere.
 */
function isTeamElsewhere({ backend, guildId }: Actor, game: SavedGame): boolean {
  if (game.guildId === null || game.guildId === guildId || game.status !== "playing") return false;
  return backend.games.some(
    ({ rules, modes }) => rules.name === game.gameName && modes[game.mode] === "team",
  );
}

export function requireOnlooker(actor: Actor, hosted: HostedGame, game: SavedGame): void {
  if (hosted.modes[game.mode] === "own") throw new Refusal({ code: "not-understood" });
  if (isOnlooker(actor, game)) return;
  if ((game.status === "lobby" || game.status === "closed") && reachesLobby(actor, game)) return;
  requireServer(actor, game);
  if (hasLinkTo(actor, game))
    throw new Refusal({ code: reachesLobby(actor, game) ? "lobby-begun" : "link-elsewhere" });
  throw new Refusal({ code: game.seatOf(actor.userId) === null ? "gone" : "team-elsewhere" });
}

export function requirePlayer(actor: Actor, hosted: HostedGame, game: SavedGame): void {
  const hasBegun = game.status === "playing" || game.status === "finished";
  if (hosted.modes[game.mode] === "team") requireOnlooker(actor, hosted, game);
  else if (wasCalledOff.of(game)) throw new Refusal({ code: "called-off" });
  else if (game.seatOf(actor.userId) === null || !hasBegun)
    throw new Refusal({ code: "not-seated", mode: game.mode });
}

export function requireOver<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
  game: SavedGame<T>,
): void {
  const isOver =
    game.status === "playing" ? hosted.isOver(viewIn(hosted, game, actor)) : game.status === "finished";
  if (!isOver) throw new Refusal({ code: "not-understood" });
}

/** Null if it has gone, or cannot be played any more. */
export function loadIfThere<T extends GameTypes>(
  { backend }: Actor,
  hosted: HostedGame<T>,
  id: string,
): Promise<SavedGame<T> | null> {
  return backend.host.load(hosted.rules, id).catch(nullOn("gone", "damaged"));
}

function isStillIn<T extends GameTypes>(actor: Actor, hosted: HostedGame<T>, game: SavedGame<T>): boolean {
  return (
    game.status === "playing" && !game.hasLeft(actor.userId) && !hosted.isOver(viewIn(hosted, game, actor))
  );
}

/** The lobbies and games in some modes that the actor still takes part in, the newest first. */
export async function openGames<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
  modes: readonly string[],
): Promise<SavedGame<T>[]> {
  const seated = await gamesOf(actor.backend.db, actor.userId);
  const wanted = seated.filter(({ game, mode }) => game === hosted.rules.name && modes.includes(mode));
  const games = await Promise.all(wanted.map(({ id }) => loadIfThere(actor, hosted, id)));
  return games.filter(
    (game): game is SavedGame<T> =>
      game !== null &&
      !isTeamElsewhere(actor, game) &&
      (game.status === "lobby" || isStillIn(actor, hosted, game)),
  );
}

/** Refuses a public post where Discord forbids one, or where nobody else could see it. */
export function requireAudience({ audience }: Actor, needsOthers: boolean): void {
  if (audience === "forced-private") throw new Refusal({ code: "forced-private" });
  if (audience === "alone" && needsOthers) throw new Refusal({ code: "nobody-here" });
}
