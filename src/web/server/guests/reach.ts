import { isGuest } from "../../../common/guests.ts";
import { Refusal } from "../../../common/refusal.ts";
import { noteGuestPlayed } from "../../../services/guests/joining.ts";
import type { GuestRequests, RequestRoute } from "../live-game.ts";

/**
 * A guest may make only these requests, and those in a game's own `openToGuests`. Any other is refused, one that is
 * added later too. The services then decide in which games.
 */
const openToGuests: GuestRequests = {
  "common/open": "reads",
  "common/close": "reads",
  "common/settings": "reads",
  "common/signOut": "reads",
  "common/join": "plays",
  "common/leave": "plays",
  "common/rematch": "plays",
  // A guest who is the first to ask for a rematch is its opener.
  "common/begin": "plays",
  "event/read": "reads",
  "event/status": "reads",
  "event/presence": "plays",
  "event/play": "plays",
  "event/resume": "plays",
};

/** The router puts every route through this. */
export function withGuestReach(
  name: string,
  route: RequestRoute,
  ownUse?: GuestRequests[string],
): RequestRoute {
  const use = ownUse ?? openToGuests[name];
  const run: RequestRoute["run"] = async (actor, requests) => {
    if (!use) throw new Refusal({ code: "not-for-guests" });
    if (use === "plays") await noteGuestPlayed(actor);
    return route.run(actor, requests);
  };
  return { ...route, run: (actor, requests) => (isGuest(actor.userId) ? run : route.run)(actor, requests) };
}
