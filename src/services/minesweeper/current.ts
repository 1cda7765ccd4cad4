import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { isFaceDown } from "../../games/minesweeper/modes.ts";
import { isPlayedAlone, type Mode, modes } from "../../games/minesweeper/state.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { newestGameIn } from "../../storage/games.ts";
import { isOnlooker, loadIfThere, openGames } from "../access.ts";
import type { Actor } from "../actor.ts";
import { recentGames } from "../recent-games.ts";
import { hosted } from "./hosted.ts";
import { MinesweeperRefusal } from "./refusal.ts";

// Which board a command means when it names none.

interface Current {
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

interface LastSeen {
  readonly next?: Game;
  readonly ended?: Game;
  /** The very last board is damaged, gone or out of reach, so a move may be meant for that. */
  readonly isInDoubt: boolean;
}

/** A board that ended since they last saw it comes before any older one: a move was meant for that. */
async function lastSeen(actor: Actor, mode: Mode | undefined): Promise<LastSeen> {
  let ended: Game | undefined;
  let isInDoubt = false;
  for (const [place, { id, sawEnd }] of recentGames(actor, hosted.rules.name).entries()) {
    const game = await loadIfThere(actor, hosted, id);
    if (!game || !isOnlooker(actor, game)) {
      isInDoubt ||= place === 0 && !sawEnd && mode === undefined;
      continue;
    }
    const wasReplaced = isPlayedAlone(game.setup.mode) && game.notes.rematch !== undefined;
    if (wasReplaced || (mode ?? game.mode) !== game.mode) continue;
    if (mode === "coop" && game.channelId !== actor.channelId && (await teamGameHere(actor))) continue;
    if (!sawEnd) return { next: game, isInDoubt };
    if (isWorthAnotherLook(actor, game, mode)) ended = game;
  }
  return { ended, isInDoubt };
}

export async function findCurrent(actor: Actor, mode: Mode | undefined): Promise<Current> {
  const { next, ended, isInDoubt } = await lastSeen(actor, mode);
  if (next) return { id: next.id, isCertain: !isInDoubt };

  const asked = mode ? [mode] : modes;
  const playing = (await openGames(actor, hosted, asked)).filter(
    (game) => game.status === "playing" && (game.mode !== "coop" || game.channelId === actor.channelId),
  );
  const seen = playing.filter((game) => !isFaceDown(game.viewFor(actor.userId)));
  if (seen[0]) return { id: seen[0].id, isCertain: seen.length === 1 && !isInDoubt };

  const id = (asked.includes("coop") ? await teamGameHere(actor) : null) ?? (playing[0] ?? ended)?.id;
  if (id === undefined) throw new MinesweeperRefusal({ code: "no-game", mode: mode ?? "any" });
  return { id, isCertain: true };
}
