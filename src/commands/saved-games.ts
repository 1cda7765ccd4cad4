import type { Game, GameTypes } from "../games/contract.ts";
import type { Match } from "../host/match.ts";
import { nullOn } from "../host/problems.ts";
import { gamesOf } from "../storage/games.ts";
import type { Context } from "./contract.ts";

/** The ids of the caller's games in progress in some modes, the newest first. Lobbies are left out. */
export async function idsInProgress(
  { db, caller }: Context,
  game: Game,
  modes: readonly string[],
): Promise<string[]> {
  const theirs = await gamesOf(db, caller.userId, "playing");
  return theirs
    .filter((saved) => saved.game === game.name && saved.status === "playing" && modes.includes(saved.mode))
    .map(({ id }) => id);
}

/** The game that a new one would have to replace. One that is damaged, or has just run out of time, is not. */
export async function gameInTheWay<T extends GameTypes>(
  context: Context,
  game: Game<T>,
  mode: string,
): Promise<Match<T> | null> {
  const [id] = await idsInProgress(context, game, [mode]);
  const match = id === undefined ? null : await context.host.load(game, id).catch(nullOn("damaged"));
  return match?.status === "playing" ? match : null;
}
