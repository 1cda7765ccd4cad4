import { bit } from "./bit.ts";
import type { Database } from "./database.ts";
import { parseJsonObject } from "./json.ts";
import { preparedQuery } from "./prepared-query.ts";
import { enqueue, prefetch } from "./round-trips.ts";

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

export function profileOf(
  row: { nickname: string | null; appears_globally: number | null; preferences: string | null } | undefined,
): Profile {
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

async function renameSeats(db: Database, { userId, name }: Person, guildId: string): Promise<void> {
  await db
    .updateTable("seats")
    .set({ name })
    .where("user_id", "=", userId)
    .where("playing", "=", 1)
    .where((eb) => eb(eb.selectFrom("games").select("guild_id").whereRef("id", "=", "game_id"), "=", guildId))
    .execute();
}

/** As `readProfile`, for someone who is here now. If they have a new name, the stored ones follow. */
export async function greetPlayer(
  db: Database,
  { userId, name }: Person,
  guildId: string | null,
): Promise<Profile> {
  const [row] = await findPlayer(db, guildId ?? "", userId);
  // A row with no name is only there for the results that are still being erased.
  if (row?.name && row.name !== name) {
    await db.updateTable("players").set({ name }).where("id", "=", userId).execute();
    // Until their first result on a server, their name there is only on their seats.
    if (guildId !== null && row.member_name === null) await renameSeats(db, { userId, name }, guildId);
  }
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
  const upsert = db
    .insertInto("players")
    .values({ id: userId, name })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ name }));
  await enqueue(db, upsert);
}

type ProfileChange = (profile: Profile) => Partial<Profile>;

export async function changeProfile(db: Database, person: Person, change: ProfileChange): Promise<Profile> {
  if (!db.isTransaction) return db.transaction().execute((trx) => changeProfile(trx, person, change));
  return (await openProfile(db, person))(change);
}

/** `changeProfile` in two halves. A query between them carries the first, which saves a round trip. */
export async function openProfile(
  db: Database,
  person: Person,
): Promise<(change: ProfileChange) => Promise<Profile>> {
  if (!db.isTransaction) return (change) => changeProfile(db, person, change);
  // Writing first locks the row, so two changes at once cannot undo each other.
  await rememberPerson(db, person);
  const stored = await prefetch(db, findPlayer.bound(db, "", person.userId));
  return async (change) => {
    const before = profileOf((await stored())[0]);
    const after = { ...before, ...change(before) };
    const columns = {
      nickname: after.nickname,
      appears_globally: bit(after.appearsGlobally),
      preferences: JSON.stringify(after.preferences),
    };
    await enqueue(db, db.updateTable("players").set(columns).where("id", "=", person.userId));
    return after;
  };
}
