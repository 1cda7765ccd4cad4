import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { type Mode, modes } from "../../games/minesweeper/state.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { newestGameIn } from "../../storage/games.ts";
import { isOnlooker, isStillIn, loadIfThere, openGames } from "../access.ts";
import type { Actor } from "../actor.ts";
import { recentGames } from "../recent-games.ts";
import { hosted } from "./hosted.ts";
import { MinesweeperRefusal } from "./refusal.ts";

// Which board a command means when it names none.

export interface Current {
  readonly id: string;
  /** False if it is only a guess, on which no move may be played before it has been shown. */
  readonly isCertain: boolean;
}

type Game = SavedGame<MinesweeperTypes>;

function teamGameHere({ backend, channelId }: Actor): Promise<string | null> | null {
  return channelId === null ? null : newestGameIn(backend.db, channelId, hosted.rules.name, "coop");
}

/** It ended by the clock or by others' moves, so its player may well ask for it again. */
function isWorthAnotherLook({ userId }: Actor, game: Game, asked: Mode | undefined): boolean {
  return asked === "race" || game.viewFor(userId).result?.how === "time-out";
}

/** A board that ended since they last saw it comes before any older one: a move was meant for that. */
async function lastSeen(actor: Actor, mode: Mode | undefined): Promise<{ next?: Game; ended?: Game }> {
  let ended: Game | undefined;
  for (const { id, sawEnd } of recentGames(actor, hosted.rules.name)) {
    const game = await loadIfThere(actor, hosted, id);
    if (!game || (mode ?? game.mode) !== game.mode || !isOnlooker(actor, game)) continue;
    if (mode === "coop" && game.channelId !== actor.channelId && (await teamGameHere(actor))) continue;
    if (!sawEnd) return { next: game };
    if (isWorthAnotherLook(actor, game, mode)) ended = game;
  }
  return { ended };
}

export async function findCurrent(actor: Actor, mode: Mode | undefined): Promise<Current> {
  const { next, ended } = await lastSeen(actor, mode);
  if (next) return { id: next.id, isCertain: true };

  const asked = mode ? [mode] : modes;
  const theirs = await openGames(
    actor,
    hosted,
    asked.filter((other) => other !== "coop"),
  );
  const playing = theirs.filter((game) => isStillIn(actor, hosted, game));
  const seen = playing.filter(
    (game) => game.mode !== "race" || game.viewFor(actor.userId).startedAt !== null,
  );
  if (seen[0]) return { id: seen[0].id, isCertain: seen.length === 1 };

  const id = (asked.includes("coop") ? await teamGameHere(actor) : null) ?? (playing[0] ?? ended)?.id;
  if (id === undefined) throw new MinesweeperRefusal({ code: "no-game", mode: mode ?? "any" });
  return { id, isCertain: true };
}
