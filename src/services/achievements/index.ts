import { yieldToEventLoop } from "../../common/yield.ts";
import { grantPast } from "../../host/achievement-backfill.ts";
import { type Earned, readBacklog, readEarned } from "../../storage/achievements/index.ts";
import type { Actor } from "../actor.ts";
import { visiblePart } from "../stats/index.ts";

export interface Achievements {
  readonly earned: readonly Earned[];
  /** Only those that were earned on this server are told, so the rest may or may not have been. */
  readonly isThisServerOnly: boolean;
  /** Some of the player's old results have yet to be searched. */
  readonly isPartial: boolean;
}

/** Enough for most players' old results, should the upkeep not have got to them yet. */
const stepsAtOnce = 10;

export async function readAchievements(actor: Actor, userId: string): Promise<Achievements> {
  const { db, games } = actor.backend;
  const subject = await visiblePart(actor, userId);
  const rules = games.map((game) => game.rules);
  for (let step = 0; step < stepsAtOnce && (await grantPast(db, rules, userId)); step++)
    await yieldToEventLoop();
  const isPartial = (await readBacklog(db, userId)) !== undefined;
  return { earned: await readEarned(db, subject), isThisServerOnly: subject.guildId !== null, isPartial };
}
