import { Refusal } from "../../refusal.ts";
import { type ModeratedResult, readModeratedResult } from "../../storage/moderated-results.ts";
import type { Actor } from "../actor.ts";

export function isModerator({ guildId, canManageServer, canTimeOutMembers }: Actor): boolean {
  return guildId !== null && (canManageServer || canTimeOutMembers === true);
}

/** Asked at every press: a role can be lost with a screen open, and anyone can see the command. */
export function moderatedServer(actor: Actor): string {
  if (actor.guildId === null) throw new Refusal({ code: "servers-only" });
  if (!isModerator(actor)) throw new Refusal({ code: "needs-moderator" });
  return actor.guildId;
}

/** Refuses a result that is no business of this server's. */
export async function moderatedResult(
  actor: Actor,
  userId: string,
  gameId: string,
): Promise<ModeratedResult> {
  const result = await readModeratedResult(
    actor.backend.db,
    { userId, guildId: moderatedServer(actor) },
    gameId,
  );
  if (!result) throw new Refusal({ code: "result-gone" });
  return result;
}
