import { z } from "zod";
import type { Actor } from "./actor.ts";

// A press that makes something public names itself with a `request`, so that its double makes nothing.

/** After this, pressing again means that the player wants another. */
const repeatMs = 30_000;

const stampSchema = z.object({ request: z.string(), at: z.number() });

/** To be saved with what the request made. */
export function stamp({ backend }: Actor, request: string | undefined): object | undefined {
  return request === undefined ? undefined : { request, at: backend.now() };
}

export function isRepeat({ backend }: Actor, request: string | undefined, saved: unknown): boolean {
  const earlier = stampSchema.safeParse(saved).data;
  return (
    earlier !== undefined && earlier.request === request && Math.abs(backend.now() - earlier.at) < repeatMs
  );
}
