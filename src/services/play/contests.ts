import { createHmac } from "node:crypto";
import type { Database } from "../../storage/database.ts";
import { installationSecret } from "../../storage/engine/meta.ts";
import { scopeOf } from "../../storage/leaderboards/lists.ts";
import { restrictedAmong } from "../../storage/privacy/hashed-ids.ts";

// What contests need in any game: one puzzle for everyone, and a table of their tries.

/** Keyed with a secret, so that the source and a contest's `key`, such as its date, do not give its puzzle away. */
export async function contestSeed(db: Database, secretName: string, key: string): Promise<string> {
  return createHmac("sha256", await installationSecret(db, secretName))
    .update(key)
    .digest("hex");
}

/** Those whom a server's table may list: they are not hidden there, and have not deleted their data. */
export async function listedAmong<Player extends { readonly userId: string | null }>(
  db: Database,
  guildId: string | null,
  players: readonly Player[],
): Promise<Player[]> {
  const userIds = players.flatMap(({ userId }) => userId ?? []);
  const hidden = await restrictedAmong(db, "hidden_players", scopeOf(guildId), userIds);
  return players.filter(({ userId }) => userId !== null && !hidden.has(userId));
}
