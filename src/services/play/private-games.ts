import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { isPrivateByDefault } from "../../storage/admin/servers.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor, Backend, Profile } from "../actor.ts";
import { privacy } from "../preferences/profile.ts";
import { privacyAsked, staysPrivate } from "./display-options.ts";
import type { HostedGame } from "./hosted-game.ts";

// Whether a player's own game is kept from others, both while it is played and as a replay.

export const beganInPrivate = gameMetadata("began-private", z.boolean());

/** The game's own option comes first, then its player's setting, and then the server's. */
async function isPrivateNow(
  { db }: Backend,
  hosted: HostedGame,
  game: SavedGame,
  player: Profile,
): Promise<boolean> {
  const options = hosted.options?.of(game);
  const chosen = (options && privacyAsked(player, options)) ?? privacy.of(player).private;
  return chosen ?? (game.guildId !== null && isPrivateByDefault(db, game.guildId));
}

/** A game is private if it began so, or has become so. */
export async function isPrivateGame(
  backend: Backend,
  hosted: HostedGame,
  game: SavedGame,
  player: Profile,
): Promise<boolean> {
  // A game saved without `beganInPrivate` may have been private if the setting has changed since it began.
  const isChanged = privacy.of(player).privateRevision !== (hosted.options?.of(game)?.privateRevision ?? 0);
  return (beganInPrivate.of(game) ?? isChanged) || isPrivateNow(backend, hosted, game, player);
}

/** For a new game. The page has no `private` option, so there the previous game's holds until the setting is changed. */
export async function notePrivacy(
  actor: Actor,
  hosted: HostedGame,
  game: Draft,
  previous: SavedGame | null,
): Promise<void> {
  const last = actor.frontEnd === "live" && previous ? hosted.options?.of(previous) : null;
  if (last && staysPrivate(actor, last))
    hosted.options?.change(game, { private: true, privateRevision: last.privateRevision });
  const isPrivate = actor.audience !== "others" || (await isPrivateNow(actor.backend, hosted, game, actor));
  game.setMetadata(beganInPrivate.entry(isPrivate));
}
