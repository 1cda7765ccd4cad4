import type { Database } from "../database.ts";
import { bit } from "../engine/bit.ts";
import { lockPlayers } from "../engine/locks.ts";
import { place } from "../leaderboards/placing.ts";
import { lastReset } from "../leaderboards/result-status.ts";
import type { Person } from "../preferences/profiles.ts";

/** A server's on/off settings, by column. Each is off until an admin turns it on. */
export type ServerSwitch = "private_by_default" | "guests_off" | "events_by_moderators";

/** Reads one switch. Outside a server, it is off. */
function reading(name: ServerSwitch): (db: Database, guildId: string | null) => Promise<boolean> {
  return async (db, guildId) => {
    if (guildId === null) return false;
    const server = await db
      .selectFrom("servers")
      .select(name)
      .where("guild_id", "=", guildId)
      .executeTakeFirst();
    return server?.[name] === 1;
  };
}

export const isPrivateByDefault = reading("private_by_default");
export const areGuestsOff = reading("guests_off");
export const areEventsByModerators = reading("events_by_moderators");

export async function setSwitch(
  db: Database,
  guildId: string,
  name: ServerSwitch,
  isOn: boolean,
): Promise<void> {
  const choice = { [name]: bit(isOn) };
  await db.transaction().execute((trx) =>
    trx
      .insertInto("servers")
      .values({ guild_id: guildId, private_by_default: 0, ...choice })
      .onConflict((conflict) => conflict.column("guild_id").doUpdateSet(choice))
      .execute(),
  );
}

/** Puts someone on a server's boards as their first result there would, with what they have earned elsewhere. */
export async function joinServer(
  db: Database,
  guildId: string,
  { userId, name }: Person,
  day: number,
): Promise<void> {
  const member = db
    .selectFrom("members")
    .select("name")
    .where((eb) => eb.and({ user_id: userId, guild_id: guildId }))
    .where("joined_after", ">=", lastReset(guildId));
  if (await member.executeTakeFirst()) return;
  await db.transaction().execute(async (trx) => {
    await lockPlayers(trx, [userId]);
    // They may have deleted their data just now.
    const player = await trx.selectFrom("players").select("name").where("id", "=", userId).executeTakeFirst();
    if (player?.name) await place(trx, { guildId, day }, [{ userId, name, sequence: 0, claims: [] }]);
  });
}
