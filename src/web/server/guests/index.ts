import { drawQrCode } from "../../../render/guests/qr-code.ts";
import {
  type GuestInvitation,
  guestUrl,
  inviteGuest,
  readInvitation,
  removeGuest,
  withdrawLink,
} from "../../../services/guests/invitations.ts";
import { languageFor } from "../../../services/preferences/general.ts";
import { type GuestAnswers, guestRequests, type ShownInvitation } from "../../protocol/guests.ts";
import { type Handled, type RequestRoute, routes } from "../live-game.ts";

/** `liveUrl` is where players reach the page, which an Activity's own address is not. */
export function guestRoutes(liveUrl: string): Record<string, RequestRoute> {
  function shown({ secret, guests }: GuestInvitation): Handled<ShownInvitation> {
    const url = secret && guestUrl(liveUrl, secret);
    const link = url ? { url, qrCode: drawQrCode(url).toString("base64") } : null;
    return { value: { link, guests: guests.map(({ userId, name }) => ({ id: userId, name })) } };
  }
  return routes<typeof guestRequests, GuestAnswers>(guestRequests, {
    invite: (actor, target) => inviteGuest(actor, target, languageFor(actor, actor.locale)).then(shown),
    read: (actor, target) => readInvitation(actor, target).then(shown),
    withdraw: (actor, target) => withdrawLink(actor, target).then(shown),
    remove: (actor, { guest, ...target }) => removeGuest(actor, target, guest).then(shown),
  });
}
