import { nullIfUnreadable } from "../../common/refusal.ts";
import { yieldToEventLoop } from "../../common/yield.ts";
import { eventRules } from "../../games/events/game.ts";
import { lockPlayers } from "../../storage/engine/locks.ts";
import { type PlacedEvent, placedEventsOf, storePlaces } from "../../storage/events/index.ts";
import type { Backend } from "../actor.ts";
import { readStandings } from "./reading.ts";

/** Makes the stored places of finished events, which statistics and achievements count, those of the standings again. */
export async function recountEvents({ db, host }: Backend, events: readonly PlacedEvent[]): Promise<void> {
  for (const { guildId, gameId } of events) {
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

/** After a moderator has hidden a player or ruled on their game. */
export async function recountPodiums(
  backend: Backend,
  { userId, guildId }: { readonly userId: string; readonly guildId: string },
  ruledGameId?: string,
): Promise<void> {
  const isTouched = (event: PlacedEvent): boolean =>
    event.guildId === guildId && (ruledGameId?.startsWith(event.gameId) ?? true);
  await recountEvents(backend, (await placedEventsOf(backend.db, userId)).filter(isTouched));
}
