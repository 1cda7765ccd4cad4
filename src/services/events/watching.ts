import { nullIfUnreadable } from "../../common/refusal.ts";
import { eventRules } from "../../games/events/game.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import { eventRound } from "./round-games.ts";

/** The games of a round are open to those of the event's players who have their own result in it. */
export async function mayWatchRound(actor: Actor, game: SavedGame): Promise<boolean> {
  const { host } = actor.backend;
  const { id = "", round = 0 } = eventRound.of(game) ?? {};
  if (game.guildId === actor.lapsedGuildId) return false;
  const event = await host.load(eventRules, id).catch(nullIfUnreadable);
  const seat = event?.seatOf(actor.userId) ?? -1;
  const { rounds = [], players = [] } = event?.viewFor(null) ?? {};
  const isDone = rounds[round - 1]?.entries.some((entry) => entry.seat === seat) ?? false;
  return isDone && players[seat] !== "removed";
}
