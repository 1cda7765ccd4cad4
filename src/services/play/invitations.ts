import type { GameTypes } from "../../games/contract.ts";
import { dayMs } from "../../games/days.ts";
import type { SavedGame } from "../../host/saved-game.ts";
import { invitationsOf, openLobbiesIn } from "../../storage/games/index.ts";
import type { Actor } from "../actor.ts";
import { loadIfThere } from "./access.ts";
import type { HostedGame } from "./hosted-game.ts";
import { modesWith } from "./hosted-game.ts";
import { knownChannels, reachesLobby } from "./known-channels.ts";

const mostOfAKind = 10;

/** The lobbies that have a seat for the actor: their invitations, and then the open ones, each with the newest first. */
export async function joinableLobbies<T extends GameTypes>(
  actor: Actor,
  hosted: HostedGame<T>,
): Promise<SavedGame<T>[]> {
  const { backend, userId, guildId } = actor;
  const { name: game, lobbyMs = dayMs } = hosted.rules;
  const place = { guildId, channelIds: knownChannels(actor) };
  // `since` keeps the index from being read through all of a channel's past games.
  const limits = { since: backend.now() - lobbyMs, most: mostOfAKind };
  const modes = modesWith(hosted, "lobby");
  const ids = await Promise.all([
    invitationsOf(backend.db, userId, game, mostOfAKind),
    ...modes.map((mode) => openLobbiesIn(backend.db, place, { game, mode }, limits)),
  ]);
  const lobbies = await Promise.all(ids.flat().map((id) => loadIfThere(actor, hosted, id)));
  return lobbies.filter(
    (lobby): lobby is SavedGame<T> =>
      lobby?.status === "lobby" && lobby.seatOf(userId) === null && reachesLobby(actor, lobby),
  );
}
