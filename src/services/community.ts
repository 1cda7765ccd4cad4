import { Refusal } from "../refusal.ts";
import { type HiddenPlayer, hiddenPlayers, setHidden } from "../storage/leaderboards/hiding.ts";
import { isPrivateByDefault, resetLeaderboards, setPrivateByDefault } from "../storage/servers.ts";
import type { Actor } from "./actor.ts";
import { failAs } from "./faults.ts";
import { type PostSettings, readPostSettings } from "./posts/status.ts";

// What a server's admins can see and change.

export type { HiddenPlayer };

export interface ServerSettings {
  readonly isPrivateByDefault: boolean;
  readonly post: PostSettings | null;
  readonly hidden: readonly HiddenPlayer[];
}

/** Asked every time: a role can be lost with a screen open, and a server can offer the command to anyone. */
export function managedServer({ guildId, canManageServer }: Actor): string {
  if (guildId === null) throw new Refusal({ code: "servers-only" });
  if (!canManageServer) throw new Refusal({ code: "needs-manage-server" });
  return guildId;
}

export async function readServer(actor: Actor): Promise<ServerSettings> {
  const [{ db }, guildId] = [actor.backend, managedServer(actor)];
  return {
    isPrivateByDefault: await isPrivateByDefault(db, guildId),
    post: await readPostSettings(actor.backend, guildId),
    hidden: await hiddenPlayers(db, guildId),
  };
}

export async function setServerPrivacy(actor: Actor, isPrivate: boolean): Promise<ServerSettings> {
  await setPrivateByDefault(actor.backend.db, managedServer(actor), isPrivate);
  return readServer(actor).catch(failAs("saved"));
}

export async function setPlayerHidden(
  actor: Actor,
  userId: string,
  hidden: boolean,
): Promise<ServerSettings> {
  await setHidden(actor.backend.db, managedServer(actor), userId, hidden);
  return readServer(actor).catch(failAs("saved"));
}

export async function resetServer(actor: Actor): Promise<ServerSettings> {
  await resetLeaderboards(actor.backend.db, managedServer(actor)).catch(failAs("partly-saved"));
  return readServer(actor).catch(failAs("saved"));
}
