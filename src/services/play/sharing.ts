import { z } from "zod";
import type { Actor } from "../actor.ts";
import { preferences } from "../preferences/index.ts";
import { requireAudience } from "./access.ts";
import { pressSchema, pressStamp, refuseDoublePress } from "./double-press.ts";

/** A screen that belongs to no game has only its player's profile to remember a press in. */
const lastShare = preferences("share", z.object({ press: pressSchema.nullable().default(null) }));

/** Call it before a private screen is posted to the channel. It refuses the second of a double press. */
export async function claimShare(actor: Actor, request: string): Promise<void> {
  requireAudience(actor, true);
  refuseDoublePress(actor, request, lastShare.of(actor).press ?? undefined);
  await lastShare.change(actor, { press: pressStamp(actor, request) });
}

/** For a post that never arrived, so that it can be shared again at once. */
export async function retractShare(actor: Actor): Promise<boolean> {
  await lastShare.change(actor, { press: null });
  return true;
}
