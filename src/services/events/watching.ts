import { nullIfUnreadable } from "../../common/refusal.ts";
import { eventRules } from "../../games/events/game.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import { listedAmong } from "../play/contests.ts";
import { eventRound } from "./round-games.ts";

/** The games of a round are open to those of the event's players who have their own result in it. */
export async function mayWatchRound(actor: Actor, game: SavedGame): Promise<boolean> {
  const { db, host } = actor.backend;
  const { id = "", round = 0 } = eventRound.of(game) ?? {};
  if (game.guildId === actor.lapsedGuildId) return false;
  const event = await host.load(eventRules, id).catch(nullIfUnreadable);
  const seat = event?.seatOf(actor.userId) ?? -1;
  const { rounds = [], players = [] } = event?.viewFor(null) ?? {};
  if (players[seat] === "removed" || !rounds[round - 1]?.entries.some((entry) => entry.seat === seat))
    return false;
  const named = game.participants.filter(({ userId }) => userId !== null);
  return (await listedAmong(db, game.guildId, named)).length === named.length;
}
