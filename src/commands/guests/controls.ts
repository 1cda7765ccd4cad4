import { z } from "zod";
import { takesGuests } from "../../services/guests/allowed.ts";
import type { TargetRef } from "../../services/guests/targets.ts";
import type { GameInfo } from "../../services/play/game-snapshot.ts";
import type { Context } from "../contract.ts";
import { type Button, button, type Choice } from "../ui/components.ts";
import { control, field } from "../ui/controls.ts";

const target = { kind: z.string().regex(/^[\w-]{1,40}$/), id: field.gameId };

export const guestControls = {
  invite: control("guests.invite", target),
  renew: control("guests.renew", target),
  withdraw: control("guests.withdraw", target),
  remove: control("guests.remove", target),
};

export const guestSymbol = "🎟️";

type Offer = Pick<Context, "say" | "live">;

type Game = Pick<GameInfo, "id" | "metadata">;

/** Null where guests are off, and while the live board is, as a guest plays there. */
export function inviteGuestButton({ say, live }: Offer, kind: TargetRef["kind"], game: Game): Button | null {
  const id = guestControls.invite.id({ kind, id: game.id });
  return live && takesGuests(game) ? button(id, { label: say.guests.invite }) : null;
}

/** For a menu, whose handler answers the value `guest` with `offerGuestLink`. */
export function inviteGuestChoice({ say: { guests }, live }: Offer, game: Game): Choice | null {
  return live && takesGuests(game)
    ? { value: "guest", emoji: guestSymbol, label: guests.invite, description: guests.inviteDescription }
    : null;
}
