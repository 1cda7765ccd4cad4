import { randomBytes } from "node:crypto";
import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";
import { preferences } from "../preferences/index.ts";
import type { HostedGame } from "./hosted-game.ts";

// A link that a player shares from the Activity opens a lobby to whoever has it, in any channel of its server.

const mostKept = 10;

/** A game's id is no secret, so a link needs more than that. */
const linkKey = gameMetadata("linkKey", z.string());

const followed = preferences("lobby-links", z.object({ keys: z.array(z.string()).default([]) }));

/** The link's `custom_id`, for which Discord allows 64 characters. Only someone who sits in the lobby gets it. */
export function linkToLobby(actor: Actor, hosted: HostedGame, id: string): Promise<string> {
  return actor.backend.host.change(hosted.rules, id, (lobby) => {
    if (lobby.seatOf(actor.userId) === null) throw new Refusal({ code: "not-joined" });
    if (lobby.status !== "lobby") throw new Refusal({ code: "lobby-begun" });
    const key = linkKey.of(lobby) ?? randomBytes(12).toString("base64url");
    lobby.setMetadata(linkKey.entry(key));
    return [hosted.rules.name, id, key].join(".");
  });
}

/** Gives a link's game, and remembers its key, if any. Whether the actor may see the game is checked when it is opened. */
export async function followLobbyLink(
  actor: Actor,
  link: string,
): Promise<{ game: string; id: string } | null> {
  const [, game, id, key] = /^(\w+)\.([\w-]{1,24})(?:\.([\w-]{16}))?$/.exec(link) ?? [];
  if (!game || !id || !actor.backend.games.some(({ rules }) => rules.name === game)) return null;
  if (key)
    await followed.change(actor, {
      keys: [...new Set([key, ...followed.of(actor).keys])].slice(0, mostKept),
    });
  return { game, id };
}

export function hasLinkTo(actor: Actor, game: SavedGame): boolean {
  const key = linkKey.of(game);
  return key !== undefined && followed.of(actor).keys.includes(key);
}
