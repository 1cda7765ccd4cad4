import { Refusal } from "../../common/refusal.ts";
import type { Database } from "../../storage/database.ts";
import { Outdated } from "../../storage/engine/faults.ts";
import { lockPlayers } from "../../storage/engine/locks.ts";
import { setHidden } from "../../storage/leaderboards/hiding.ts";
import { type LogEntry, logAction } from "../../storage/moderation/log.ts";
import { everyone } from "../../storage/moderation/nicknames.ts";
import { applyRuling, prepareRuling } from "../../storage/moderation/rulings.ts";
import { makeRoleDue } from "../../storage/posts/index.ts";
import { requireNotErased } from "../../storage/preferences/profiles.ts";
import { hashPattern, setRestriction } from "../../storage/privacy/hashed-ids.ts";
import { setConfirmedAt } from "../../storage/sign-in/index.ts";
import type { Actor } from "../actor.ts";
import { recountPodiums } from "../events/podiums.ts";
import { moderatedResult, moderatedServer } from "./access.ts";

// What a server's moderators can do. Each action holds on that server alone, and goes in its log.

/** `change` says whether it changed anything. A double press does not, and so is logged once. */
export async function logged(
  actor: Actor,
  entry: Pick<LogEntry, "action"> & Partial<Pick<LogEntry, "userId" | "gameId">>,
  change: (trx: Database, guildId: string) => Promise<boolean>,
): Promise<void> {
  const guildId = moderatedServer(actor);
  const { db, now } = actor.backend;
  await db.transaction().execute(async (trx) => {
    // Both at once, or two moderators who act on each other could deadlock.
    await lockPlayers(trx, [actor.userId, entry.userId ?? actor.userId]);
    await requireNotErased(trx, actor);
    if (!(await change(trx, guildId))) return;
    await makeRoleDue(trx, guildId);
    const stamp = { at: now(), moderatorId: actor.userId };
    await logAction(trx, guildId, { userId: null, gameId: null, ...entry, ...stamp });
  });
}

/** For a player who has deleted their data, `userId` is the hash that the list of hidden players gives. */
export async function hidePlayer(actor: Actor, userId: string, isHidden: boolean): Promise<void> {
  const action = isHidden ? "hide" : "unhide";
  await logged(actor, { action, userId: isFormerPlayer(userId) ? null : userId }, async (trx, guildId) => {
    // Hiding often goes with a ban, so their pages lose the server until they show up there again.
    if (isHidden) await setConfirmedAt(trx, { userId, guildId }, 0);
    return setHidden(trx, guildId, userId, isHidden);
  });
  await recountPodiums(actor.backend, { userId, guildId: moderatedServer(actor) });
}

export function isFormerPlayer(userId: string): boolean {
  return hashPattern.test(userId);
}

export function turnNicknameOff(actor: Actor, userId: string, isOff: boolean): Promise<void> {
  return logged(actor, { action: isOff ? "nickname-off" : "nickname-on", userId }, (trx, scope) =>
    setRestriction(trx, "nicknames_off", { scope, userId }, isOff),
  );
}

export function turnAllNicknamesOff(actor: Actor, isOff: boolean): Promise<void> {
  return logged(actor, { action: isOff ? "nicknames-off" : "nicknames-on" }, (trx, scope) =>
    setRestriction(trx, "nicknames_off", { scope, userId: everyone }, isOff),
  );
}

/** An attempt fails only when another ruling or a reset has just changed the same player's rows. */
const mostAttempts = 20;

/** Strikes a result, or restores a struck or held one. */
export async function ruleOnResult(
  actor: Actor,
  userId: string,
  gameId: string,
  counts: boolean,
): Promise<void> {
  const { db, games, calendar } = actor.backend;
  const { game } = await moderatedResult(actor, userId, gameId);
  if (!games.some(({ rules }) => rules.name === game)) throw new Refusal({ code: "result-gone" });
  const ruling = { userId, guildId: moderatedServer(actor), game, gameId, counts };
  const entry = { action: counts ? "restore" : "strike", userId, gameId } as const;
  for (let attempt = 0; attempt < mostAttempts; attempt++) {
    const prepared = await prepareRuling(db, calendar, ruling);
    if (!prepared) return;
    try {
      await logged(actor, entry, (trx) => applyRuling(trx, prepared));
      return await recountPodiums(actor.backend, ruling, gameId);
    } catch (error) {
      if (!(error instanceof Outdated)) throw error;
    }
  }
  throw new Refusal({ code: "busy" });
}
