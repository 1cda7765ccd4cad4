import { isGuest } from "../../common/guests.ts";
import { Refusal } from "../../common/refusal.ts";
import type { GameTypes } from "../../games/contract.ts";
import { nextGame, type SavedGame } from "../../host/saved-game.ts";
import { areGuestsOff } from "../../storage/admin/servers.ts";
import { findGuest } from "../../storage/guests/index.ts";
import type { Actor, Person } from "../actor.ts";
import { loadIfThere } from "../play/access.ts";
import type { HostedGame } from "../play/hosted-game.ts";
import { signedIn } from "../sign-in/index.ts";

/** A guest plays on only beside a member, and only while the server takes guests. */
export async function requireGuestMayRematch({ backend, userId }: Actor, finished: SavedGame): Promise<void> {
  if (!isGuest(userId)) return;
  if (await areGuestsOff(backend.db, finished.guildId)) throw new Refusal({ code: "guests-off" });
  if (finished.participants.every((other) => other.userId === null || isGuest(other.userId)))
    throw new Refusal({ code: "guests-alone" });
}

/** The other guests who stayed to the end. They see no channel, so nobody else may take their seats in the rematch. */
export async function guestsToSeat<T extends GameTypes>(
  { backend, userId: asking }: Actor,
  { shared }: HostedGame<T>,
  finished: SavedGame<T>,
): Promise<Person[]> {
  const guests: Person[] = [];
  for (const { userId, seat } of finished.participants) {
    if (!userId || userId === asking || !isGuest(userId)) continue;
    const session =
      shared?.stayed?.(finished.viewFor(null), seat) && (await findGuest(backend.db, { userId }));
    const guest = session && (await signedIn(backend, session.hash));
    if (guest) guests.push(guest);
  }
  return guests;
}

/** Of the game that a guest was invited to and its rematches, the last that they have played in or wait for. */
export async function guestsGame<T extends GameTypes>(
  guest: Actor,
  hosted: HostedGame<T>,
): Promise<SavedGame<T> | null> {
  let game = guest.guestOf ? await loadIfThere(guest, hosted, guest.guestOf) : null;
  let latest = game;
  while (game) {
    if (game.status !== "closed" && game.seatOf(guest.userId) !== null) latest = game;
    const next = nextGame.of(game);
    game = next ? await loadIfThere(guest, hosted, next) : null;
  }
  return latest;
}
