import { Refusal } from "../refusal.ts";
import { makeRoleDue } from "../storage/daily-posts.ts";
import { type HiddenPlayer, hiddenPlayers } from "../storage/leaderboards/hiding.ts";
import { everyone, isNicknameOff } from "../storage/nicknames.ts";
import { isPrivateByDefault, resetLeaderboards, setPrivateByDefault } from "../storage/servers.ts";
import type { Actor } from "./actor.ts";
import { failAs } from "./faults.ts";
import { moderatedServer } from "./moderation/access.ts";
import { logged } from "./moderation/actions.ts";
import { type PostSettings, readPostSettings } from "./posts/status.ts";

// What a server's admins can see and change.

export type { HiddenPlayer };

export interface ServerSettings {
  /** False for a moderator, to whom the settings are not shown. */
  readonly canManage: boolean;
  readonly isPrivateByDefault: boolean;
  readonly post: PostSettings | null;
  readonly areNicknamesOff: boolean;
  readonly hidden: readonly HiddenPlayer[];
}

/** Asked every time: a role can be lost with a screen open, and a server can offer the command to anyone. */
export function managedServer({ guildId, canManageServer }: Actor): string {
  if (guildId === null) throw new Refusal({ code: "servers-only" });
  if (!canManageServer) throw new Refusal({ code: "needs-manage-server" });
  return guildId;
}

export async function readServer(actor: Actor): Promise<ServerSettings> {
  const [{ db }, guildId] = [actor.backend, moderatedServer(actor)];
  return {
    canManage: actor.canManageServer,
    areNicknamesOff: await isNicknameOff(db, guildId, everyone),
    isPrivateByDefault: await isPrivateByDefault(db, guildId),
    post: await readPostSettings(actor.backend, guildId),
    hidden: await hiddenPlayers(db, guildId),
  };
}

export async function setServerPrivacy(actor: Actor, isPrivate: boolean): Promise<ServerSettings> {
  await setPrivateByDefault(actor.backend.db, managedServer(actor), isPrivate);
  return readServer(actor).catch(failAs("saved"));
}

export async function resetServer(actor: Actor): Promise<ServerSettings> {
  const guildId = managedServer(actor);
  // First, as a reset that is stopped half-way has still been made.
  await logged(actor, { action: "reset" }, async () => true);
  await resetLeaderboards(actor.backend.db, guildId).catch(failAs("partly-saved"));
  await makeRoleDue(actor.backend.db, guildId).catch(failAs("saved"));
  return readServer(actor).catch(failAs("saved"));
}
