import { createHmac } from "node:crypto";
import type { Compilable } from "kysely";
import type { Database } from "../database.ts";
import { insertIfAbsent } from "../engine/insert.ts";
import { installationSecret } from "../engine/meta.ts";
import { batchQueries, enqueue } from "../engine/round-trips.ts";

// What must outlast a player's deletion is kept under a keyed hash of their id: the day's one try, and the
// restrictions that moderators have put on them (being hidden, or having their nickname turned off).

/** The key of the hashing secret in `meta`. */
const secretName = "marks";
const restrictionTables = ["hidden_players", "nicknames_off"] as const;
type RestrictionTable = (typeof restrictionTables)[number];

/** Matches a hashed id, and no Discord id. */
export const hashPattern = /^h[\w-]{43}$/;

function hashOf(secret: string, text: string): string {
  return `h${createHmac("sha256", secret).update(text).digest("base64url")}`;
}

/** Finds no row until someone has left a hash behind. */
export function secretQuery(db: Database): Compilable<{ value: string }> {
  return db.selectFrom("meta").select("value").where("key", "=", secretName);
}

async function knownHash(db: Database, text: string): Promise<string | null> {
  const [[secret]] = await batchQueries(db, [secretQuery(db)]);
  return secret ? hashOf(secret.value, text) : null;
}

/** Sets or lifts a restriction, also one from before the player deleted their data. False if nothing changed. */
export async function setRestriction(
  trx: Database,
  table: RestrictionTable,
  { scope, userId }: { readonly scope: string; readonly userId: string },
  isRestricted: boolean,
): Promise<boolean> {
  const ids = [userId, (await knownHash(trx, userId)) ?? userId];
  const stored = trx.deleteFrom(table).where("scope", "=", scope).where("user_id", "in", ids);
  const removed = await stored.returning("user_id").execute();
  if (isRestricted) await enqueue(trx, insertIfAbsent(trx, table, [{ scope, user_id: userId }]));
  return removed.length > 0 !== isRestricted;
}

/** Those of the players who have the restriction, also from before they deleted their data. */
export async function restrictedAmong(
  db: Database,
  table: RestrictionTable,
  scope: string,
  userIds: readonly string[],
): Promise<Set<string>> {
  const stored = db.selectFrom(table).select("user_id").where("scope", "=", scope);
  const [[secret], rows] = await batchQueries(db, [secretQuery(db), stored]);
  const keys = new Set(rows.map((row) => row.user_id));
  return new Set(userIds.filter((id) => keys.has(id) || (secret && keys.has(hashOf(secret.value, id)))));
}

/** Moves restrictions from each key of the map to its value. Returns the moved rows of `hidden_players`. */
async function moveRestrictions(
  trx: Database,
  newKeys: ReadonlyMap<string, string>,
): Promise<{ scope: string; user_id: string }[]> {
  const taken = await batchQueries(
    trx,
    restrictionTables.map((table) =>
      trx
        .deleteFrom(table)
        .where("user_id", "in", [...newKeys.keys()])
        .returningAll(),
    ),
  );
  const moved = taken.map((rows) =>
    rows.map(({ scope, user_id }) => ({ scope, user_id: `${newKeys.get(user_id)}` })),
  );
  for (const [index, table] of restrictionTables.entries())
    if (moved[index]?.length) await enqueue(trx, insertIfAbsent(trx, table, moved[index]));
  return moved[0] ?? [];
}

/** Moves the restrictions of a player who is being erased under their hash. */
export async function hashRestrictions(trx: Database, userId: string): Promise<void> {
  const stored = await batchQueries(
    trx,
    restrictionTables.map((table) => trx.selectFrom(table).select("scope").where("user_id", "=", userId)),
  );
  if (stored.flat().length === 0) return;
  await moveRestrictions(trx, new Map([[userId, hashOf(await installationSecret(trx, secretName), userId)]]));
}

/** Gives returning players their restrictions back, before anything of theirs is shown. Returns where they are hidden. */
export async function reclaimRestrictions(
  trx: Database,
  userIds: readonly string[],
  secret: { readonly value: string } | undefined,
): Promise<{ scope: string; user_id: string }[]> {
  if (!secret || userIds.length === 0) return [];
  return moveRestrictions(trx, new Map(userIds.map((id) => [hashOf(secret.value, id), id])));
}

export interface DailyTry {
  readonly userId: string;
  readonly game: string;
  readonly day: number;
}

/** The day is in the hash, so that one day's cannot be linked to another's. */
function textOf({ userId, game, day }: DailyTry): string {
  return `${game}/${day}/${userId}`;
}

export async function keepSpentTry(db: Database, spent: DailyTry): Promise<void> {
  const hash = hashOf(await installationSecret(db, secretName), textOf(spent));
  await insertIfAbsent(db, "spent_tries", { hash, day: spent.day }).execute();
}

export async function isTrySpent(db: Database, wanted: DailyTry): Promise<boolean> {
  const hash = await knownHash(db, textOf(wanted));
  const spent = db.selectFrom("spent_tries").select("day");
  return hash !== null && (await spent.where("hash", "=", hash).executeTakeFirst()) !== undefined;
}

/** False if there were none. */
export async function removePastTries(db: Database, today: number): Promise<boolean> {
  const past = await db.selectFrom("spent_tries").select("day").where("day", "<", today).limit(1).execute();
  if (past.length > 0) await db.deleteFrom("spent_tries").where("day", "<", today).execute();
  return past.length > 0;
}
