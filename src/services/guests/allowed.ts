import { z } from "zod";
import type { Draft } from "../../host/draft.ts";
import { guestTargets } from "../../host/saved-game.ts";
import { areGuestsOff } from "../../storage/admin/servers.ts";
import { gameMetadata, type Metadata } from "../../storage/games/metadata.ts";
import type { Backend } from "../actor.ts";

/** The server's switch as it was when the game opened, so that drawing a screen costs no query. */
const openedWithoutGuests = gameMetadata("noGuests", z.literal(true));

/** For a game that is being opened. Where guests are off, those of the game before do not reach it. */
export async function noteGuestSwitch({ db }: Backend, game: Draft): Promise<void> {
  if (await areGuestsOff(db, game.guildId))
    game.setMetadata({ ...openedWithoutGuests.entry(true), ...guestTargets.entry(undefined) });
}

/** Whether its screens offer Invite a guest. A press is checked against the switch as it is then. */
export function takesGuests(game: { readonly metadata: Metadata }): boolean {
  return !openedWithoutGuests.of(game);
}
