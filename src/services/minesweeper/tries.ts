import { present } from "../../games/lists.ts";
import type { MinesweeperTypes } from "../../games/minesweeper/game.ts";
import { orientationOfTry } from "../../games/minesweeper/orientation.ts";
import { type BoardTry, tryIn } from "../../games/minesweeper/tries.ts";
import { compareTries } from "../../games/tries.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import { loadIfThere } from "../play/access.ts";
import { listedAmong } from "../play/contests.ts";
import { createOwn, type OwnStart, type StartOptions } from "../play/own-games.ts";
import { hosted } from "./hosted.ts";
import type { BoardStart } from "./starting.ts";

// A contest is one board at which several players get one try each, such as a daily or a challenge.

export interface Contest {
  /** The actor's try, in progress or finished. */
  ownTry(): Promise<SavedGame<MinesweeperTypes> | null>;
  /** The answer for a player who has a try already. */
  resume(game: SavedGame<MinesweeperTypes>): Promise<BoardStart>;
  /** The board, and how many tries have been dealt before this one. It throws if the actor may not have one. */
  nextTry(): Promise<OwnStart<MinesweeperTypes> & { readonly tryNumber: number }>;
}

/** The next try, in an orientation of its own. */
export async function dealTry(contest: Contest): Promise<OwnStart<MinesweeperTypes>> {
  const { tryNumber, setup, ...start } = await contest.nextTry();
  return { ...start, setup: { ...setup, orientation: orientationOfTry(setup.rules.size, tryNumber) } };
}

/** Starts the actor's one try, or goes back to it. Their starts run one at a time, so a double press makes one. */
export function takeTry(actor: Actor, contest: Contest, options: StartOptions): Promise<BoardStart> {
  return actor.backend.starts.run(actor.userId, async () => {
    const own = await contest.ownTry();
    return own ? contest.resume(own) : createOwn(actor, hosted, { ...options, ...(await dealTry(contest)) });
  });
}

interface Entry extends Pick<BoardTry, "knewSolution"> {
  /** The id of the try's game. */
  readonly id: string;
  readonly userId: string;
}

export type TableRow = Entry & BoardTry & { readonly name: string };

/** The tries compared, the best first. */
export async function readTable(actor: Actor, entries: readonly Entry[]): Promise<TableRow[]> {
  const rows = (await listedAmong(actor.backend.db, actor.guildId, entries)).map(async (entry) => {
    const game = await loadIfThere(actor, hosted, entry.id);
    const name = game?.participants[0]?.name;
    return name ? { ...entry, ...tryIn(game.viewFor(entry.userId)), name } : null;
  });
  return present(await Promise.all(rows)).sort(compareTries);
}
