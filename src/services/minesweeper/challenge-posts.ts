import { z } from "zod";
import { gameMetadata, type Metadata, type MetadataKind } from "../../storage/games/metadata.ts";
import type { Actor } from "../actor.ts";
import { pressSchema } from "../play/double-press.ts";

const prefix = "challenge/";
const postSchema = pressSchema.extend({ seat: z.int().nullable() }).partial();

/** The post that makes a finished game a challenge in the actor's channel, and the seat of whoever posted it. */
export function challengePost({ channelId }: Actor): MetadataKind<z.infer<typeof postSchema>> {
  return gameMetadata(`${prefix}${channelId}`, postSchema);
}

/** A challenge never closes. A post in any channel counts, as an onlooker here may be a member there too. */
export function isAnyChallenge({ metadata }: { readonly metadata: Metadata }): boolean {
  return Object.keys(metadata).some((name) => name.startsWith(prefix));
}
