import { z } from "zod";
import { Refusal } from "../../common/refusal.ts";
import { gameMetadata } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";

// A double click must not post twice. So a press that posts saves a `request` key, and a repeat of it is refused.

/** After this, pressing again means that the player wants another. */
const repeatMs = 30_000;

export const pressSchema = z.object({ request: z.string(), at: z.number() });

type Press = z.infer<typeof pressSchema>;

/** The press that made the game. */
export const startPress = gameMetadata("request", pressSchema);

/** To be saved with what the request made. */
export function pressStamp({ backend }: Actor, request: string | undefined): Press | undefined {
  return request === undefined ? undefined : { request, at: backend.now() };
}

export function refuseDoublePress(
  { backend }: Actor,
  request: string | undefined,
  earlier?: Partial<Press>,
): void {
  if (
    earlier?.at !== undefined &&
    earlier.request === request &&
    Math.abs(backend.now() - earlier.at) < repeatMs
  )
    throw new Refusal({ code: "already-posted" });
}
