import { eventRules } from "../../games/events/game.ts";
import { guestTargets } from "../../host/saved-game.ts";
import type { GuestTarget } from "../guests/targets.ts";
import { requireServer } from "../play/access.ts";
import { setPresence } from "./playing.ts";
import { isOpenToGuests, mayOrganise, openerOf } from "./reading.ts";

/** A guest joins an event as anyone does. */
export const eventTarget: GuestTarget = {
  async read({ host }, id) {
    const event = await host.load(eventRules, id);
    const { guildId, participants, version } = event;
    const people = participants.flatMap(({ userId, name }) => (userId ? [{ userId, name }] : []));
    return {
      guildId,
      isOpen: isOpenToGuests(event),
      people,
      inviter: openerOf(event)?.name,
      isManagedBy(actor) {
        requireServer(actor, event);
        return mayOrganise(actor, event);
      },
      gameVersion: version,
    };
  },
  onInvited: ({ backend }, id) =>
    backend.host.change(eventRules, id, (event) => event.setMetadata(guestTargets.entry([id]))),
  seat: (guest, id) => setPresence(guest, id, "in"),
};
