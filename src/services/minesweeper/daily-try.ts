import { nullIfUnreadable, nullOn } from "../../common/refusal.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { isDaily } from "../../games/minesweeper/modes.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { gamesOf } from "../../storage/games/index.ts";
import { pastGames } from "../../storage/games/seats.ts";
import { isTrySpent, keepSpentTry } from "../../storage/privacy/hashed-ids.ts";
import type { Actor } from "../actor.ts";
import { MinesweeperRefusal } from "./refusal.ts";

// A player's one try at a day's board.

export async function finishedTry(
  { backend, userId }: Actor,
  day: number,
): Promise<SavedGame<MinesweeperTypes> | null> {
  const kind = { game: minesweeper.name, mode: "daily" };
  // The player has several dailies since that day began only if the clock was once ahead.
  for (const id of await pastGames(backend.db, userId, kind, backend.calendar.startOf(day))) {
    const tried = await backend.host.load(minesweeper, id).catch(nullOn("gone", "damaged"));
    if (tried?.setup.day === day && tried.status !== "closed") return tried;
  }
  return null;
}

export async function hasOpenTry({ backend, userId }: Actor, day: number | null): Promise<boolean> {
  const open = (await gamesOf(backend.db, userId)).find(
    (open) => open.game === minesweeper.name && isDaily(open),
  );
  const tried = open && (await backend.host.load(minesweeper, open.id).catch(nullIfUnreadable));
  return tried?.setup.day === day;
}

/** Called before a player's data is deleted, so that deleting gives no second try. An unfinished try counts too. */
export async function rememberTry(actor: Actor): Promise<void> {
  const { backend, userId } = actor;
  const day = backend.today();
  if ((await hasOpenTry(actor, day)) || (await finishedTry(actor, day)))
    await keepSpentTry(backend.db, { userId, game: minesweeper.name, day });
}

export async function requireUnspent({ backend, userId }: Actor, day: number): Promise<void> {
  if (await isTrySpent(backend.db, { userId, game: minesweeper.name, day }))
    throw new MinesweeperRefusal({ code: "daily-spent" });
}
