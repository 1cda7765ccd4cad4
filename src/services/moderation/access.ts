import { Refusal } from "../../common/refusal.ts";
import {
  type ModeratedResult,
  type ModeratedScope,
  readModeratedResult,
} from "../../storage/moderation/results.ts";
import type { Actor } from "../actor.ts";

export function isModerator({ guildId, canManageServer, canTimeOutMembers }: Actor): boolean {
  return guildId !== null && (canManageServer || canTimeOutMembers === true);
}

/** The server that the actor moderates. Checked at every press: a role can be lost with a screen open, and anyone can see the command. */
export function moderatedServer(actor: Actor): string {
  if (actor.guildId === null) throw new Refusal({ code: "servers-only" });
  if (!isModerator(actor)) throw new Refusal({ code: "needs-moderator" });
  return actor.guildId;
}

export function moderatedScope(actor: Actor): ModeratedScope {
  const eventRounds = actor.backend.games.flatMap(({ rules, events }) =>
    events ? { game: rules.name, mode: events.mode } : [],
  );
  return { guildId: moderatedServer(actor), eventRounds };
}

/** Refuses a result that is no business of this server's. */
export async function moderatedResult(
  actor: Actor,
  userId: string,
  gameId: string,
): Promise<ModeratedResult> {
  const result = await readModeratedResult(actor.backend.db, moderatedScope(actor), userId, gameId);
  if (!result) throw new Refusal({ code: "result-gone" });
  return result;
}
