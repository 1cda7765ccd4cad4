import { Refusal } from "../../common/refusal.ts";
import { daysInWeek } from "../../games/days.ts";
import { eventRules } from "../../games/events/game.ts";
import { type Activity, readActivity } from "../../storage/admin/activity.ts";
import {
  areEventsByModerators,
  areGuestsOff,
  isPrivateByDefault,
  type ServerSwitch,
  setSwitch,
} from "../../storage/admin/servers.ts";
import { type HiddenPlayer, hiddenPlayers } from "../../storage/leaderboards/hiding.ts";
import { beginReset, finishReset } from "../../storage/leaderboards/resets.ts";
import { everyone, isNicknameOff } from "../../storage/moderation/nicknames.ts";
import type { Actor, Backend } from "../actor.ts";
import { failAs } from "../faults.ts";
import { moderatedServer } from "../moderation/access.ts";
import { logged } from "../moderation/actions.ts";
import { type PostSettings, readPostSettings } from "../posts/status.ts";

// What a server's admins can see and change.

export type { HiddenPlayer };

export interface ServerSettings {
  /** False for a moderator, to whom the settings are not shown. */
  readonly canManage: boolean;
  /** Today and the six days before it. */
  readonly activity: Activity;
  readonly isPrivateByDefault: boolean;
  readonly areEventsByModerators: boolean;
  readonly post: PostSettings | null;
  readonly areNicknamesOff: boolean;
  readonly areGuestsOff: boolean;
  readonly hidden: readonly HiddenPlayer[];
}

/** Asked every time: a role can be lost with a screen open, and a server can offer the command to anyone. */
export function managedServer({ guildId, canManageServer }: Actor): string {
  if (guildId === null) throw new Refusal({ code: "servers-only" });
  if (!canManageServer) throw new Refusal({ code: "needs-manage-server" });
  return guildId;
}

/** An event has results too, but it is made of games that are counted themselves. */
function weekOf({ db, games, calendar, today }: Backend, guildId: string): Promise<Activity> {
  const names = games.map(({ rules }) => rules.name).filter((name) => name !== eventRules.name);
  return readActivity(db, guildId, names, calendar.startOf(today() - daysInWeek + 1));
}

export async function readServer(actor: Actor): Promise<ServerSettings> {
  const [{ db }, guildId] = [actor.backend, moderatedServer(actor)];
  return {
    canManage: actor.canManageServer,
    activity: await weekOf(actor.backend, guildId),
    areNicknamesOff: await isNicknameOff(db, guildId, everyone),
    areGuestsOff: await areGuestsOff(db, guildId),
    isPrivateByDefault: await isPrivateByDefault(db, guildId),
    areEventsByModerators: await areEventsByModerators(db, guildId),
    post: await readPostSettings(actor.backend, guildId),
    hidden: await hiddenPlayers(db, guildId),
  };
}

export async function setServerSwitch(
  actor: Actor,
  name: ServerSwitch,
  isOn: boolean,
): Promise<ServerSettings> {
  await setSwitch(actor.backend.db, managedServer(actor), name, isOn);
  return readServer(actor).catch(failAs("saved"));
}

export async function resetServer(actor: Actor): Promise<ServerSettings> {
  const guildId = managedServer(actor);
  await logged(actor, { action: "reset" }, async (trx) => {
    await beginReset(trx, guildId);
    return true;
  });
  await finishReset(actor.backend.db, guildId).catch(failAs("saved"));
  return readServer(actor).catch(failAs("saved"));
}
