import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { nullOn } from "../../refusal.ts";
import { isTrySpent, keepSpentTry } from "../../storage/marks.ts";
import { pastGames } from "../../storage/seats.ts";
import type { Actor } from "../actor.ts";
import { MinesweeperRefusal } from "./refusal.ts";

// A player's one try at a day's board.

export async function finishedTry(
  { backend, userId }: Actor,
  day: number,
): Promise<SavedGame<MinesweeperTypes> | null> {
  const kind = { game: minesweeper.name, mode: "daily" };
  // There are several only if the clock has been ahead.
  for (const id of await pastGames(backend.db, userId, kind, backend.calendar.startOf(day))) {
    const tried = await backend.host.load(minesweeper, id).catch(nullOn("gone", "damaged"));
    if (tried?.setup.day === day && tried.status !== "closed") return tried;
  }
  return null;
}

/** For a player who is being erased, and has left every game by now. */
export async function rememberTry(actor: Actor): Promise<void> {
  const { backend, userId } = actor;
  const day = backend.today();
  if (await finishedTry(actor, day)) await keepSpentTry(backend.db, { userId, game: minesweeper.name, day });
}

export async function requireUnspent({ backend, userId }: Actor, day: number): Promise<void> {
  if (await isTrySpent(backend.db, { userId, game: minesweeper.name, day }))
    throw new MinesweeperRefusal({ code: "daily-spent" });
}
