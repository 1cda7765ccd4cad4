import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { parseJsonObject } from "./json.ts";
import { preparedQuery } from "./prepared-query.ts";

export interface Person {
  readonly userId: string;
  /** As Discord shows it in the place where they play. */
  readonly name: string;
  readonly nickname?: string | null;
}

/** What a player has chosen for themselves. */
export interface Profile {
  readonly nickname: string | null;
  readonly appearsGlobally: boolean;
  /** Sections by name. Whoever owns a section parses it. */
  readonly preferences: Readonly<Record<string, unknown>>;
}

const findPlayer = preparedQuery((db, guildId: string, userId: string) =>
  db
    .selectFrom("players")
    .leftJoin("members", (join) => join.onRef("user_id", "=", "id").on("guild_id", "=", guildId))
    .select(["players.name", "members.name as member_name", "nickname", "appears_globally", "preferences"])
    .where("id", "=", userId),
);

function profileOf(row: Awaited<ReturnType<typeof findPlayer>>[number] | undefined): Profile {
  return {
    nickname: row?.nickname ?? null,
    appearsGlobally: row?.appears_globally === 1,
    preferences: parseJsonObject(row?.preferences ?? "{}"),
  };
}

/** Someone who has never played has no row, and reading makes none. */
export async function readProfile(db: Database, userId: string): Promise<Profile> {
  return profileOf((await findPlayer(db, "", userId))[0]);
}

/** As `readProfile`, for someone who is here now. If they have a new name, the stored ones follow. */
export async function greetPlayer(
  db: Database,
  { userId, name }: Person,
  guildId: string | null,
): Promise<Profile> {
  const [row] = await findPlayer(db, guildId ?? "", userId);
  if (row && row.name !== name)
    await db.updateTable("players").set({ name }).where("id", "=", userId).execute();
  if (guildId !== null && (row?.member_name ?? name) !== name) {
    await db
      .updateTable("members")
      .set({ name })
      .where("user_id", "=", userId)
      .where("guild_id", "=", guildId)
      .execute();
  }
  return profileOf(row);
}

export async function rememberPerson(db: Database, { userId, name }: Person): Promise<void> {
  await db
    .insertInto("players")
    .values({ id: userId, name })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ name }))
    .execute();
}

export async function changeProfile(
  db: Database,
  person: Person,
  change: (profile: Profile) => Partial<Profile>,
): Promise<Profile> {
  if (!db.isTransaction) return db.transaction().execute((trx) => changeProfile(trx, person, change));
  // Writing first locks the row, so two changes at once cannot undo each other.
  await rememberPerson(db, person);
  const before = await readProfile(db, person.userId);
  const after = { ...before, ...change(before) };
  await db
    .updateTable("players")
    .set({
      nickname: after.nickname,
      appears_globally: bit(after.appearsGlobally),
      preferences: JSON.stringify(after.preferences),
    })
    .where("id", "=", person.userId)
    .execute();
  return after;
}
