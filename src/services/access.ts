import type { GameTypes } from "../games/contract.ts";
import type { SavedGame } from "../host/saved-game.ts";
import { nullOn, Refusal } from "../refusal.ts";
import { gamesOf } from "../storage/games.ts";
import type { Actor } from "./actor.ts";
import { viewIn } from "./answers.ts";
import type { HostedGame } from "./hosted-game.ts";

// Who may see a game, and which games are someone's.

/** A shared game is open to its channel. From anywhere else, only a forged id could reach it. */
export function isOnlooker(actor: Actor, game: SavedGame): boolean {
  return game.channelId === actor.channelId || game.seatOf(actor.userId) !== null;
}

export function requireOnlooker(actor: Actor, hosted: HostedGame, game: SavedGame): void {
  if (hosted.modes[game.mode] === "own") throw new Refusal({ code: "not-understood" });
  if (!isOnlooker(actor, game)) throw new Refusal({ code: "gone" });
}

export function requirePlayer(actor: Actor, hosted: HostedGame, game: SavedGame): void {
  const hasBegun = game.status === "playing" || game.status === "finished";
  if (hosted.modes[game.mode] === "team") requireOnlooker(actor, hosted, game);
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
      game !== null && (game.status === "lobby" || isStillIn(actor, hosted, game)),
  );
}

/** For what is posted to the channel. */
export function requireAudience({ audience }: Actor, needsOthers: boolean): void {
  if (audience === "forced-private") throw new Refusal({ code: "forced-private" });
  if (audience === "alone" && needsOthers) throw new Refusal({ code: "nobody-here" });
}
