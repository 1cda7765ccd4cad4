import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { isPrivateByDefault } from "../../storage/admin/servers.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor, Backend, Profile } from "../actor.ts";
import { privacy } from "../preferences/profile.ts";
import { privacyAsked } from "./display-options.ts";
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
  // An older game does not say how it began, so a setting that has been changed since counts against it.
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
  const { privateRevision } = privacy.of(actor);
  const last = actor.frontEnd === "live" && previous ? hosted.options?.of(previous) : null;
  if (last?.private && last.privateRevision === privateRevision)
    hosted.options?.change(game, { private: true, privateRevision });
  const isPrivate = actor.audience !== "others" || (await isPrivateNow(actor.backend, hosted, game, actor));
  game.setMetadata(beganInPrivate.entry(isPrivate));
}
