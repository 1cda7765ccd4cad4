import { nullIfUnreadable } from "../../common/refusal.ts";
import { yieldToEventLoop } from "../../common/yield.ts";
import { eventRules } from "../../games/events/game.ts";
import { lockPlayers } from "../../storage/engine/locks.ts";
import { placedEventsOf, storePlaces } from "../../storage/events/index.ts";
import type { Backend } from "../actor.ts";
import { readStandings } from "./reading.ts";

/**
 * After a moderator has hidden a player or ruled on their game: makes the stored places of their finished events,
 * which statistics and achievements count, those of the standings again.
 */
export async function recountPodiums(
  { db, host }: Backend,
  { userId, guildId }: { readonly userId: string; readonly guildId: string },
  ruledGameId?: string,
): Promise<void> {
  for (const gameId of await placedEventsOf(db, userId, guildId)) {
    if (ruledGameId && !ruledGameId.startsWith(gameId)) continue;
    await yieldToEventLoop();
    const event = await host.load(eventRules, gameId).catch(nullIfUnreadable);
    if (!event) continue;
    const userIds = event.participants.map((player) => player.userId ?? "");
    await db.transaction().execute(async (trx) => {
      await lockPlayers(trx, userIds);
      const { standings } = await readStandings(trx, event);
      const places = new Map(standings.map(({ seat, place }) => [`${userIds[seat]}`, place]));
      await storePlaces(trx, { guildId, gameId }, places);
    });
  }
}
