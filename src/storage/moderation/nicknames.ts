import { type AliasedRawBuilder, sql } from "kysely";
import { holdsLink, type Named, nameKey, toldApart } from "../../names.ts";
import type { Database } from "../database.ts";

// A nickname is the player's own everywhere, and each server decides whether it is shown there.

/** In `nicknames_off`, in place of a player's id. */
export const everyone = "everyone";

/** `name` and `nickname`: it passes for another member's. Null for a player who has none. */
type NicknameUse = "off" | "name" | "nickname" | "free" | null;

export interface NicknameRow extends Named {
  readonly nickname_use: NicknameUse;
}

/** For a query on `players`. The server is an id or an expression, and null or empty outside one. */
export function nicknameUse(server: unknown): AliasedRawBuilder<NicknameUse, "nickname_use"> {
  return sql<NicknameUse>`case when players.nickname is null then null
    when exists (select 1 from nicknames_off as barred
        where barred.scope = ${server} and barred.user_id in (players.id, ${sql.lit(everyone)}))
      or exists (select 1 from hidden_players as barred
        where barred.scope = ${server} and barred.user_id = players.id) then 'off'
    when exists (select 1 from members as other
      where other.guild_id = ${server} and other.name_key = players.nickname_key and other.user_id <> players.id)
      then 'name'
    when exists (select 1 from players as twin where twin.nickname_key = players.nickname_key and twin.id <> players.id
      and exists (select 1 from members as other where other.user_id = twin.id and other.guild_id = ${server}))
      then 'nickname'
    else 'free' end`.as("nickname_use");
}

/** As the server shows it. Null where the player goes by their Discord name. */
export function shownNickname({ userId, name, nickname, nickname_use: use }: NicknameRow): string | null {
  if (nickname === null || use === "off" || holdsLink(nickname)) return null;
  // Of two with one nickname, the one whose own name it is keeps it plain.
  const isCopy = use === "name" || (use === "nickname" && nameKey(nickname) !== nameKey(name));
  return isCopy ? toldApart({ userId, name, nickname }) : nickname;
}

/** Whether this very player's, or `everyone`'s, has been turned off. */
export async function isNicknameOff(db: Database, guildId: string, userId: string): Promise<boolean> {
  const rows = db.selectFrom("nicknames_off").select("scope").where("scope", "=", guildId);
  return (await rows.where("user_id", "=", userId).executeTakeFirst()) !== undefined;
}
