import { setImmediate } from "node:timers/promises";
import { overdueGames } from "../storage/games/index.ts";
import type { Host, HostParts } from "./host.ts";

/** Few enough that a backlog after downtime does not hold up the clicks. */
const gamesInOneSweep = 50;

/**
 * Settles the games whose deadline has passed. Every process may sweep: a save names the version
 * that it replaces, so only one of them plays the move.
 */
export async function settleOverdue(
  host: Host,
  { db, logger, now }: Pick<HostParts, "db" | "logger" | "now">,
): Promise<void> {
  host.pending.forgetOld();
  const known = host.games.map(({ rules: { name, format }, modes }) => ({
    name,
    format,
    modes: Object.keys(modes),
  }));
  for (const overdue of await overdueGames(db, known, now(), gamesInOneSweep)) {
    // SQLite answers without a turn of the event loop, so clicks would wait for the whole sweep.
    await setImmediate();
    const game = host.games.find(({ rules }) => rules.name === overdue.game)?.rules;
    try {
      if (game) await host.load(game, overdue.id);
    } catch (error) {
      logger.error({ err: error, gameId: overdue.id }, "A deadline could not be settled");
    }
  }
}
