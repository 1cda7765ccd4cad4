import { sql } from "kysely";
import { guestPrefix } from "../../common/guests.ts";
import { chunks } from "../../games/lists.ts";
import type { Database } from "../database.ts";
import { preparedQuery } from "../engine/prepared-query.ts";
import { nicknameUse } from "../moderation/nicknames.ts";
import { type LocalProfile, localProfileOf, type Person, rememberPerson } from "../preferences/profiles.ts";

export interface SignInRow {
  /** Of the secret, which is never stored. */
  hash: string;
  /** A `launch` has no secret: it says where an Activity that is being opened should lead. */
  kind: "link" | "session" | "launch";
  user_id: string;
  name: string;
  guild_id: string | null;
  channel_id: string | null;
  audience: "others" | "alone" | "forced-private";
  locale: string;
  game: string | null;
  game_id: string | null;
  expires_at: number;
  /** When Discord last showed that the player is on that server. 0 once a moderator has hidden them. */
  confirmed_at: number;
  /** A random id that the sessions of one browser share, so that they can end together. */
  browser: string | null;
}

export interface SignInTables {
  sign_ins: SignInRow;
}

const rowsInOneStep = 500;

/** Only a player's newest `most` of each kind are kept. */
export async function insertSignIn(
  db: Database,
  person: Person,
  row: SignInRow,
  most: number,
): Promise<void> {
  await db.transaction().execute(async (trx) => {
    // With a row, every request of the session has a generation to be checked against.
    await rememberPerson(trx, person);
    await keepNewest(trx, row, most - 1);
    await trx.insertInto("sign_ins").values(row).execute();
  });
}

async function keepNewest(trx: Database, { user_id, kind }: SignInRow, count: number): Promise<void> {
  const theirs = trx.selectFrom("sign_ins").where((eb) => eb.and({ user_id, kind }));
  const newest = theirs.select("hash").orderBy("expires_at", "desc").limit(count);
  await trx
    .deleteFrom("sign_ins")
    .where((eb) => eb.and({ user_id, kind }))
    .where("hash", "not in", newest)
    .execute();
}

/** Deletes a row and gives it, so that of two who ask at once only one gets it. */
export async function takeSignIn(
  db: Database,
  which: Partial<Pick<SignInRow, "hash" | "kind" | "user_id">>,
  now: number,
): Promise<SignInRow | null> {
  const row = await db
    .deleteFrom("sign_ins")
    .where((eb) => eb.and(which))
    .where("expires_at", ">", now)
    .returningAll()
    .executeTakeFirst();
  return row ?? null;
}

/** A player has at most one. With their `lifeMs`, the index of expiry passes over the sessions, which live for days. */
export function readLaunches(db: Database, now: number, lifeMs: number): Promise<SignInRow[]> {
  return db
    .selectFrom("sign_ins")
    .selectAll()
    .where("kind", "=", "launch")
    .where("expires_at", ">", now)
    .where("expires_at", "<=", now + lifeMs)
    .execute();
}

/** Turns a link into a session in one statement, so that it works once, and is not lost to a fault. */
export async function redeemLink(
  db: Database,
  hash: string,
  session: Pick<SignInRow, "hash" | "expires_at" | "browser">,
  { now, most }: { readonly now: number; readonly most: number },
): Promise<boolean> {
  const isLink = { hash, kind: "link" } as const;
  // Anyone can send a false link, which must not cost the write lock.
  const found = db.selectFrom("sign_ins").selectAll().where("expires_at", ">", now);
  const link = await found.where((eb) => eb.and(isLink)).executeTakeFirst();
  if (!link) return false;
  return db.transaction().execute(async (trx) => {
    await keepNewest(trx, { ...link, kind: "session" }, most - 1);
    const { numUpdatedRows } = await trx
      .updateTable("sign_ins")
      .set({ ...session, kind: "session" })
      .where((eb) => eb.and(isLink))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  });
}

/** Deletes a session, and its player's others in the same browser. */
export async function deleteSession(db: Database, userId: string, hash: string): Promise<void> {
  const browser = db.selectFrom("sign_ins").select("browser").where("hash", "=", hash);
  await db
    .deleteFrom("sign_ins")
    .where("user_id", "=", userId)
    .where((eb) => eb("hash", "=", hash).or("browser", "=", browser))
    .execute();
}

export async function deleteSignIns(db: Database, userId: string): Promise<void> {
  await db.deleteFrom("sign_ins").where("user_id", "=", userId).execute();
}

/** For all of a player's links and sessions on a server. */
export async function setConfirmedAt(
  db: Database,
  { userId, guildId }: { readonly userId: string; readonly guildId: string },
  at: number,
): Promise<void> {
  await db
    .updateTable("sign_ins")
    .set({ confirmed_at: at })
    .where((eb) => eb.and({ user_id: userId, guild_id: guildId }))
    .execute();
}

const findSignIn = preparedQuery((db, hash: string) =>
  db
    .selectFrom("sign_ins")
    .leftJoin("players", "players.id", "sign_ins.user_id")
    .leftJoin("members", (join) =>
      join
        .onRef("members.user_id", "=", "sign_ins.user_id")
        .onRef("members.guild_id", "=", "sign_ins.guild_id"),
    )
    .select(["kind", "sign_ins.user_id", "sign_ins.name", "sign_ins.guild_id", "channel_id", "audience"])
    .select(["locale", "game", "game_id", "expires_at", "confirmed_at", "generation"])
    .select(["members.name as member_name", "nickname", "appears_globally", "preferences"])
    .select(nicknameUse(sql.ref("sign_ins.guild_id")))
    .where("hash", "=", hash),
);

/** With its player's profile, and the name that chat last knew them by there. */
export async function readSignIn(
  db: Database,
  hash: string,
): Promise<{
  readonly row: Omit<SignInRow, "hash" | "browser">;
  readonly name: string;
  readonly profile: LocalProfile;
  readonly generation: Person["generation"];
} | null> {
  const [row] = await findSignIn(db, hash);
  if (!row) return null;
  const name = row.member_name ?? row.name;
  const profile = localProfileOf({ userId: row.user_id, name }, row);
  return { row, name, profile, generation: row.generation ?? undefined };
}

export async function validSignIns(
  db: Database,
  hashes: readonly string[],
  now: number,
  confirmedAfter = -1,
): Promise<Set<string>> {
  const valid = new Set<string>();
  for (const some of chunks(hashes, rowsInOneStep)) {
    const found = db
      .selectFrom("sign_ins")
      .select("hash")
      .where("hash", "in", some)
      .where("confirmed_at", ">", confirmedAfter);
    for (const { hash } of await found.where("expires_at", ">", now).execute()) valid.add(hash);
  }
  return valid;
}

/** Without their hashes. */
export async function signInsOf(db: Database, userId: string): Promise<Omit<SignInRow, "hash">[]> {
  const theirs = db.selectFrom("sign_ins").selectAll().where("user_id", "=", userId);
  return (await theirs.orderBy("expires_at").orderBy("hash").execute()).map(({ hash: _, ...row }) => row);
}

/** Takes one step. False if there was nothing to remove. A guest's session goes only with their erasure. */
export async function removeExpiredSignIns(db: Database, now: number): Promise<boolean> {
  const expired = db
    .selectFrom("sign_ins")
    .select("hash")
    .where("expires_at", "<=", now)
    .where("user_id", "not like", `${guestPrefix}%`);
  const hashes = (await expired.limit(rowsInOneStep).execute()).map(({ hash }) => hash);
  if (hashes.length > 0) await db.deleteFrom("sign_ins").where("hash", "in", hashes).execute();
  return hashes.length > 0;
}
