import { eventRules } from "../../games/events/game.ts";
import { guestTargets } from "../../host/saved-game.ts";
import type { GuestTarget } from "../guests/targets.ts";
import { setPresence } from "./playing.ts";

/** A guest joins an event as anyone does, until it is over. They play on the page, so not in one for chat only. */
export const eventTarget: GuestTarget = {
  async read({ host }, id) {
    const { guildId, status, participants, setup, version } = await host.load(eventRules, id);
    const people = participants.flatMap(({ userId, name }) => (userId ? [{ userId, name }] : []));
    return {
      guildId,
      isOpen: status === "playing" && setup.frontEnds !== "chat",
      people,
      gameVersion: version,
    };
  },
  onInvited: ({ backend }, id) =>
    backend.host.change(eventRules, id, (event) => event.setMetadata(guestTargets.entry([id]))),
  seat: (guest, id) => setPresence(guest, id, "in"),
};
