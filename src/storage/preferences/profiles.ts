import { randomInt } from "node:crypto";
import { type QueryResult, sql } from "kysely";
import { LRUCache } from "lru-cache";
import { Refusal } from "../../common/refusal.ts";
import { nameKey } from "../../names.ts";
import type { Database } from "../database.ts";
import { bit } from "../engine/bit.ts";
import { parseJsonObject } from "../engine/json.ts";
import { preparedQuery } from "../engine/prepared-query.ts";
import { batchQueries, enqueue, prefetch, readAndTryWrite } from "../engine/round-trips.ts";
import { type NicknameRow, nicknameUse, shownNickname } from "../moderation/nicknames.ts";
import { reclaimRestrictions, secretQuery } from "../privacy/hashed-ids.ts";

export interface Person {
  readonly userId: string;
  /** As Discord shows it in the place where they play. */
  readonly name: string;
  readonly nickname?: string | null;
  /** Of their row when their request began, if they had one. It may write about them only while that holds. */
  readonly generation?: number | undefined;
}

/** What a player has chosen for themselves. */
export interface Profile {
  readonly nickname: string | null;
  readonly appearsGlobally: boolean;
  /** Sections by name. Whoever owns a section parses it. */
  readonly preferences: Readonly<Record<string, unknown>>;
}

/** A profile as it holds in one place, where `nickname` is null if it may not be shown. */
export interface LocalProfile extends Profile {
  /** As they typed it. */
  readonly chosenNickname: string | null;
}

const findPlayer = preparedQuery((db, guildId: string, userId: string) =>
  db
    .selectFrom("players")
    // A prepared query names each key once.
    .crossJoin(db.selectNoFrom(sql<string>`cast(${guildId} as text)`.as("server")).as("here"))
    .leftJoin("members", (join) => join.onRef("user_id", "=", "id").onRef("guild_id", "=", "here.server"))
    .select(["players.name", "members.name as member_name", "nickname", "appears_globally", "preferences"])
    .select(["generation", nicknameUse(sql.ref("here.server"))])
    .select((eb) =>
      eb
        .selectFrom("sign_ins")
        .select((eb) => eb.fn.min<number | null>("confirmed_at").as("oldest"))
        .whereRef("sign_ins.user_id", "=", "players.id")
        .whereRef("sign_ins.guild_id", "=", "here.server")
        .as("confirmed_at"),
    )
    .where("id", "=", userId),
);

/** Every click reads its player's preferences, which seldom change. The key is the stored text, so none is stale. */
const parsedPreferences = new LRUCache<string, Profile["preferences"]>({
  maxSize: 250_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: parseJsonObject,
});

export function profileOf(
  row: { nickname: string | null; appears_globally: number | null; preferences: string | null } | undefined,
): Profile {
  return {
    nickname: row?.nickname ?? null,
    appearsGlobally: row?.appears_globally === 1,
    preferences: parsedPreferences.memo(row?.preferences ?? "{}"),
  };
}

export function localProfileOf(
  { userId, name }: Person,
  row: (Parameters<typeof profileOf>[0] & Pick<NicknameRow, "nickname" | "nickname_use">) | undefined,
): LocalProfile {
  const nickname = row
    ? shownNickname({ userId, name, nickname: row.nickname, nickname_use: row.nickname_use })
    : null;
  const { nickname: chosenNickname, appearsGlobally, preferences } = profileOf(row);
  return { nickname, chosenNickname, appearsGlobally, preferences };
}

/** Someone who has never played has no row, and reading makes none. */
export async function readProfile(db: Database, userId: string): Promise<Profile> {
  return profileOf((await findPlayer(db, "", userId))[0]);
}

/** A member's name on their server, and their nickname as they typed it. */
export async function readNames(
  db: Database,
  userId: string,
  guildId: string,
): Promise<Record<"name" | "nickname", string | null>> {
  const [row] = await findPlayer(db, guildId, userId);
  return { name: row?.member_name ?? null, nickname: row?.nickname ?? null };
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

interface Greeted extends Pick<Person, "generation"> {
  readonly profile: LocalProfile;
}

/** So that a run of presses costs one write. */
const confirmEveryMs = 60_000;

const confirmSignIns = preparedQuery((db, now: number, userId: string, guildId: string, dueAt: number) =>
  db
    .updateTable("sign_ins")
    .set({ confirmed_at: now })
    .where("user_id", "=", userId)
    .where("guild_id", "=", guildId)
    .where("confirmed_at", "<=", dueAt),
);

function findAndConfirm(
  db: Database,
  guildId: string,
  userId: string,
  now: number,
): ReturnType<typeof findPlayer> {
  const dueAt = now - confirmEveryMs;
  return readAndTryWrite(
    db,
    findPlayer.bound(db, guildId, userId),
    confirmSignIns.bound(db, now, userId, guildId, dueAt),
    ([row]) => (row?.confirmed_at ?? now) <= dueAt,
  );
}

/**
 * As `readProfile`, for someone who is here now. If they have a new name, the stored ones follow.
 * `confirmedAt` is given when Discord shows them to be on the server, which their links and sessions there need.
 */
export async function greetPlayer(
  db: Database,
  { userId, name }: Person,
  guildId: string | null,
  confirmedAt?: number,
): Promise<Greeted> {
  const [row] = await (guildId === null || confirmedAt === undefined
    ? findPlayer(db, guildId ?? "", userId)
    : findAndConfirm(db, guildId, userId, confirmedAt));
  // A row with no name is only there for the results that are still being erased.
  if (row?.name && row.name !== name) {
    await rename(db, { userId, name }, row.generation).execute();
    // Until their first result on a server, their name there is only on their seats.
    if (guildId !== null && row.member_name === null) await renameSeats(db, { userId, name }, guildId);
  }
  if (guildId !== null && (row?.member_name ?? name) !== name) {
    await db
      .updateTable("members")
      .set({ name, name_key: nameKey(name) })
      .where("user_id", "=", userId)
      .where("guild_id", "=", guildId)
      .execute();
  }
  return {
    profile: localProfileOf({ userId, name }, row),
    generation: row?.name ? row.generation : undefined,
  };
}

export function newGeneration(): number {
  return randomInt(1, 2 ** 31);
}

function rename(db: Database, { userId, name }: Person, generation: number) {
  return db
    .updateTable("players")
    .set({ name })
    .where((eb) => eb.and({ id: userId, generation }));
}

function refuseIfErased({ numAffectedRows }: QueryResult<unknown>): void {
  if (!numAffectedRows) throw new Refusal({ code: "data-deleted" });
}

/** Locks the person's row, if they had one. Fails its transaction if they have deleted their data since. */
export async function requireNotErased(trx: Database, person: Person): Promise<void> {
  if (person.generation !== undefined)
    await enqueue(trx, rename(trx, person, person.generation), refuseIfErased);
}

/** As `requireNotErased`, but a new player gets a row. It comes first in a transaction that stores anything of theirs. */
export async function rememberPerson(db: Database, person: Person): Promise<void> {
  if (person.generation !== undefined) return requireNotErased(db, person);
  const { userId, name } = person;
  const upsert = db
    .insertInto("players")
    .values({ id: userId, name, generation: newGeneration() })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ name }));
  await enqueue(db, upsert);
}

export type ProfileChange = (profile: Profile) => Partial<Profile>;

/** A player who has deleted their data gets back what moderators had decided, before a nickname can show. */
export function saveNickname(db: Database, person: Person, nickname: string | null): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await changeProfile(trx, person, () => ({ nickname }));
    const [[secret]] = await batchQueries(trx, [secretQuery(trx)]);
    await reclaimRestrictions(trx, [person.userId], secret);
  });
}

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
      nickname_key: after.nickname && nameKey(after.nickname),
      appears_globally: bit(after.appearsGlobally),
      preferences: JSON.stringify(after.preferences),
    };
    await enqueue(db, db.updateTable("players").set(columns).where("id", "=", person.userId));
    return after;
  };
}
