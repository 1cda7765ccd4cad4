import { Refusal } from "../../refusal.ts";
import { makeRoleDue } from "../../storage/daily-posts.ts";
import type { Database } from "../../storage/database.ts";
import { Outdated } from "../../storage/faults.ts";
import { setHidden } from "../../storage/leaderboards/hiding.ts";
import { hashPattern, setMark } from "../../storage/marks.ts";
import { type LogEntry, logAction } from "../../storage/moderation-log.ts";
import { everyone } from "../../storage/nicknames.ts";
import { fillInClaims } from "../../storage/old-claims.ts";
import { prepareRuling, rule } from "../../storage/rulings.ts";
import type { Actor } from "../actor.ts";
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
    if (!(await change(trx, guildId))) return;
    await makeRoleDue(trx, guildId);
    await logAction(trx, guildId, {
      userId: null,
      gameId: null,
      ...entry,
      at: now(),
      moderatorId: actor.userId,
    });
  });
}

/** One who has deleted their data goes by the hash that the list of hidden players gives. */
export function hidePlayer(actor: Actor, userId: string, isHidden: boolean): Promise<void> {
  const entry = {
    action: isHidden ? "hide" : "unhide",
    userId: isFormerPlayer(userId) ? null : userId,
  } as const;
  return logged(actor, entry, (trx, guildId) => setHidden(trx, guildId, userId, isHidden));
}

export function isFormerPlayer(userId: string): boolean {
  return hashPattern.test(userId);
}

export function turnNicknameOff(actor: Actor, userId: string, isOff: boolean): Promise<void> {
  return logged(actor, { action: isOff ? "nickname-off" : "nickname-on", userId }, (trx, scope) =>
    setMark(trx, "nicknames_off", { scope, userId }, isOff),
  );
}

export function turnAllNicknamesOff(actor: Actor, isOff: boolean): Promise<void> {
  return logged(actor, { action: isOff ? "nicknames-off" : "nicknames-on" }, (trx, scope) =>
    setMark(trx, "nicknames_off", { scope, userId: everyone }, isOff),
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
  const hosted = games.find(({ rules }) => rules.name === game);
  if (!hosted) throw new Refusal({ code: "result-gone" });
  await fillInClaims(db, userId, hosted.rules);
  const ruling = { userId, guildId: moderatedServer(actor), game, gameId, counts };
  const entry = { action: counts ? "restore" : "strike", userId, gameId } as const;
  for (let attempt = 0; attempt < mostAttempts; attempt++) {
    const prepared = await prepareRuling(db, calendar, ruling);
    if (!prepared) return;
    try {
      return await logged(actor, entry, (trx) => rule(trx, prepared));
    } catch (error) {
      if (!(error instanceof Outdated)) throw error;
    }
  }
  throw new Refusal({ code: "busy" });
}
