import { setImmediate } from "node:timers/promises";
import type { Game } from "../games/contract.ts";
import { overdueGames } from "../storage/games.ts";
import type { Host, HostParts } from "./host.ts";

/** Few enough that a backlog after downtime does not hold up the clicks. */
const gamesInOneSweep = 50;

/**
 * Settles the games whose deadline has passed. Every process may sweep: a save names the version
 * that it replaces, so only one of them plays the move.
 */
export async function settleOverdue(
  host: Host,
  games: readonly Game[],
  { db, logger, now }: Pick<HostParts, "db" | "logger" | "now">,
): Promise<void> {
  for (const overdue of await overdueGames(db, games, now(), gamesInOneSweep)) {
    // SQLite answers without a turn of the event loop, so clicks would wait for the whole sweep.
    await setImmediate();
    const game = games.find(({ name }) => name === overdue.game);
    try {
      if (game) await host.load(game, overdue.id);
    } catch (error) {
      logger.error({ err: error, gameId: overdue.id }, "A deadline could not be settled");
    }
  }
}
