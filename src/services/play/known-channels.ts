import { z } from "zod";
import { dayMs } from "../../games/days.ts";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import type { Actor } from "../actor.ts";
import { preferences, withPreferences } from "../preferences/index.ts";
import { hasLinkTo } from "./lobby-links.ts";

// The bot cannot ask Discord which channels a member sees, so it remembers where each has lately played.

/** Short, as a member can lose a channel unnoticed. */
const rememberedMs = 7 * dayMs;
const mostKept = 20;

const visits = preferences(
  "channels",
  z.object({ latest: z.array(z.object({ id: z.string(), at: z.number() })).default([]) }),
);

/** Notes the channel that the actor is in, which need not be the game's. It is saved with the draft. */
export function noteChannel(actor: Actor, draft: Draft): void {
  const { guildId, channelId: id } = actor;
  if (guildId === null || id === null) return;
  const at = actor.backend.now();
  if (visits.of(actor).latest.some((visit) => visit.id === id && at - visit.at < dayMs)) return;
  draft.changeProfile(actor, (profile) => {
    const others = visits
      .of(profile)
      .latest.filter((visit) => visit.id !== id && at - visit.at < rememberedMs);
    return withPreferences(profile, visits.changes({ latest: [{ id, at }, ...others].slice(0, mostKept) }));
  });
}

/** The actor's channel, and on a server those where they have lately played. Some may be other servers'. */
export function knownChannels(actor: Actor): string[] {
  const { backend, guildId, channelId } = actor;
  const visited = guildId === null ? [] : visits.of(actor).latest;
  const lately = visited.filter(({ at }) => backend.now() - at < rememberedMs).map(({ id }) => id);
  return [...new Set([...(channelId === null ? [] : [channelId]), ...lately])];
}

/** Whether a game's lobby is open to the actor, though they may be in another channel. */
export function reachesLobby(actor: Actor, game: SavedGame): boolean {
  const isSameServer = game.guildId === actor.guildId;
  // The result counts on the lobby's server, and only being there shows that someone is a member.
  if (hasLinkTo(actor, game) && (isSameServer || game.guildId === null)) return true;
  // From another server, they would sit down under the name that they have there.
  if (game.participants.some(({ invited, userId }) => invited && userId === actor.userId))
    return isSameServer || (actor.guildId === null && game.guildId !== actor.lapsedGuildId);
  return isSameServer && game.channelId !== null && knownChannels(actor).includes(game.channelId);
}
