import { guestPrefix } from "../../common/guests.ts";
import type { Language } from "../../common/languages.ts";
import type { Database } from "../database.ts";
import { insertIfAbsent } from "../engine/insert.ts";
import { type Person, rememberPerson } from "../preferences/profiles.ts";
import type { SignInRow } from "../sign-in/index.ts";

// A guest is a row in `players` and one session in `sign_ins`. Only their links have a table of their own.

export interface GuestLinkRow {
  /** Of the secret, which is derived from `salt` so that the same link can be shown again. */
  hash: string;
  salt: string;
  /** What it leads to: the name of a game's rules, or another kind of `GuestTarget`. */
  kind: string;
  target_id: string;
  /** Who made it. */
  user_id: string;
  language: Language;
  /** How many guests have come by it. */
  uses: number;
  expires_at: number;
}

export interface GuestTables {
  guest_links: GuestLinkRow;
}

type TargetKey = Pick<GuestLinkRow, "kind" | "target_id">;

export async function readLink(
  db: Database,
  which: TargetKey | Pick<GuestLinkRow, "hash">,
  now: number,
): Promise<GuestLinkRow | null> {
  const links = db.selectFrom("guest_links").selectAll().where("expires_at", ">", now);
  return (await links.where((eb) => eb.and(which)).executeTakeFirst()) ?? null;
}

/** Gives the target's one link: this row, or one that it already has. */
export function ensureLink(
  db: Database,
  maker: Person,
  row: GuestLinkRow,
  now: number,
): Promise<GuestLinkRow> {
  const key = { kind: row.kind, target_id: row.target_id };
  return db.transaction().execute(async (trx) => {
    await rememberPerson(trx, maker);
    const stored = trx.deleteFrom("guest_links").where((eb) => eb.and(key));
    await stored.where("expires_at", "<=", now).execute();
    await insertIfAbsent(trx, "guest_links", [row]).execute();
    return (await readLink(trx, key, now)) ?? row;
  });
}

export async function deleteLink(db: Database, key: TargetKey): Promise<void> {
  await db
    .deleteFrom("guest_links")
    .where((eb) => eb.and(key))
    .execute();
}

/** False if there was nothing to remove. */
export async function removeExpiredLinks(db: Database, now: number): Promise<boolean> {
  const expired = db.selectFrom("guest_links").select("hash").where("expires_at", "<=", now);
  if (!(await expired.limit(1).executeTakeFirst())) return false;
  await db.deleteFrom("guest_links").where("expires_at", "<=", now).execute();
  return true;
}

/** False, with nothing stored, if the link has been withdrawn or used `mostUses` times. */
export function insertGuest(
  db: Database,
  linkHash: string,
  mostUses: number,
  session: SignInRow,
): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const { numUpdatedRows } = await trx
      .updateTable("guest_links")
      .set((eb) => ({ uses: eb("uses", "+", 1) }))
      .where("hash", "=", linkHash)
      .where("uses", "<", mostUses)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) return false;
    await rememberPerson(trx, { userId: session.user_id, name: session.name });
    // The same browser's last session from this link may have ended, and not been erased yet.
    const ended = trx.updateTable("sign_ins").set({ hash: `ended/${session.user_id}` });
    await ended.where("hash", "=", session.hash).where("expires_at", "<=", session.confirmed_at).execute();
    await trx.insertInto("sign_ins").values(session).execute();
    return true;
  });
}

export async function extendSession(db: Database, hash: string, expiresAt: number): Promise<void> {
  await db.updateTable("sign_ins").set({ expires_at: expiresAt }).where("hash", "=", hash).execute();
}

/** One guest's session: theirs, or any that has ended by a time. */
export async function findGuest(
  db: Database,
  which: { readonly userId: string } | { readonly endedBy: number },
): Promise<SignInRow | null> {
  const guests = db.selectFrom("sign_ins").selectAll().where("user_id", "like", `${guestPrefix}%`).limit(1);
  const found =
    "userId" in which
      ? guests.where("user_id", "=", which.userId)
      : guests.where("expires_at", "<=", which.endedBy);
  return (await found.executeTakeFirst()) ?? null;
}
