import { nullOn } from "../../common/refusal.ts";
import { yieldToEventLoop } from "../../common/yield.ts";
import { placedEventsOf } from "../../storage/events/index.ts";
import { gamesOf } from "../../storage/games/index.ts";
import type { Actor } from "../actor.ts";
import { recountEvents } from "../events/podiums.ts";
import { failAs } from "../faults.ts";
import { withdraw } from "../play/lobbies.ts";
import { type Bookmark, type DataFile, dataFile } from "./data-files.ts";

/** One file of at most `mostBytes`. A player's files are made one at a time, however often they ask. */
export function exportData(
  { backend, userId }: Actor,
  mostBytes: number,
  from?: Bookmark,
): Promise<DataFile> {
  return backend.longReads.run(userId, () => dataFile(backend.db, userId, mostBytes, from));
}

/** First leaves every shared game and declines every challenge, so that nobody is left waiting for an empty seat. */
export async function eraseData(actor: Actor): Promise<void> {
  const { db, games, host, starts, upkeep } = actor.backend;
  // In the queue of their starts and joins, so that none of those can slip in between the steps.
  await starts.run(actor.userId, async () => {
    const seated = await gamesOf(db, actor.userId, { withInvitations: true });
    try {
      for (const hosted of games) await hosted.beforeErasure?.(actor);
      for (const { id, game, mode } of seated) {
        const hosted = games.find(({ rules }) => rules.name === game);
        // Their own games are just deleted. Ending one would post its result, with their name and colours.
        if (hosted && hosted.modes[mode] !== "own")
          await withdraw(actor, hosted, id).catch(nullOn("gone", "damaged", "newer-format", "not-joined"));
        await yieldToEventLoop();
      }
      const placed = await placedEventsOf(db, actor.userId);
      await upkeep.erase(actor.userId);
      // Screens that follow their games, finished ones too, lose the name now. If this fails, they do at the next poll.
      host.subscriptions.changed().catch(() => null);
      await recountEvents(actor.backend, placed);
    } catch (error) {
      failAs("partly-saved")(error);
    }
  });
}
