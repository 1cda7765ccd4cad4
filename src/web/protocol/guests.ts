import { z } from "zod";
import { gameId } from "./common.ts";
import type { CallsOf } from "./messages.ts";

// What an opener asks about guests.

const target = z.object({ kind: z.string().max(40), id: gameId });

export const guestRequests = {
  /** Gives the link, which it makes if there is none. */
  invite: target,
  read: target,
  withdraw: target,
  remove: target.extend({ guest: z.string().max(40) }),
};

export interface ShownInvitation {
  /** `qrCode` is a PNG, in base64. */
  readonly link: { readonly url: string; readonly qrCode: string } | null;
  readonly guests: readonly { readonly id: string; readonly name: string }[];
}

export type GuestAnswers = Record<keyof typeof guestRequests, ShownInvitation>;

export type GuestCalls = CallsOf<"guests", typeof guestRequests, GuestAnswers>;
