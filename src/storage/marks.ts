import { createHmac } from "node:crypto";
import type { Compilable } from "kysely";
import type { Database } from "./database.ts";
import { installationSecret } from "./meta.ts";
import { enqueue, together } from "./round-trips.ts";

// What must outlast a player's deletion is kept under a keyed hash of their id: being hidden, a nickname that
// is turned off, and the day's one try.

const secretName = "marks";
const markTables = ["hidden_players", "nicknames_off"] as const;
type MarkTable = (typeof markTables)[number];

/** No user id looks like it. */
export const hashPattern = /^h[\w-]{43}$/;

function hashOf(secret: string, text: string): string {
  return `h${createHmac("sha256", secret).update(text).digest("base64url")}`;
}

/** It finds no row until someone has left a hash behind. */
export function secretQuery(db: Database): Compilable<{ value: string }> {
  return db.selectFrom("meta").select("value").where("key", "=", secretName);
}

async function knownHash(db: Database, text: string): Promise<string | null> {
  const [[secret]] = await together(db, [secretQuery(db)]);
  return secret ? hashOf(secret.value, text) : null;
}

/** Puts a mark on a player or takes it off, also one from before they deleted their data. False if it was so. */
export async function setMark(
  trx: Database,
  table: MarkTable,
  { scope, userId }: { readonly scope: string; readonly userId: string },
  isMarked: boolean,
): Promise<boolean> {
  const ids = [userId, (await knownHash(trx, userId)) ?? userId];
  const marks = trx.deleteFrom(table).where("scope", "=", scope).where("user_id", "in", ids);
  const removed = await marks.returning("user_id").execute();
  if (isMarked) await enqueue(trx, insertMarks(trx, table, [{ scope, user_id: userId }]));
  return removed.length > 0 !== isMarked;
}

/** Those of the players who have a mark, also one from before they deleted their data. */
export async function markedAmong(
  db: Database,
  table: MarkTable,
  scope: string,
  userIds: readonly string[],
): Promise<Set<string>> {
  const marks = db.selectFrom(table).select("user_id").where("scope", "=", scope);
  const [[secret], rows] = await together(db, [secretQuery(db), marks]);
  const keys = new Set(rows.map((row) => row.user_id));
  return new Set(userIds.filter((id) => keys.has(id) || (secret && keys.has(hashOf(secret.value, id)))));
}

function insertMarks(
  trx: Database,
  table: MarkTable,
  rows: { scope: string; user_id: string }[],
): Compilable {
  return trx
    .insertInto(table)
    .values(rows)
    .onConflict((conflict) => conflict.doNothing());
}

/** Gives the marks of each key to its value. Resolves to those that hide a player. */
async function moveMarks(
  trx: Database,
  newKeys: ReadonlyMap<string, string>,
): Promise<{ scope: string; user_id: string }[]> {
  const taken = await together(
    trx,
    markTables.map((table) =>
      trx
        .deleteFrom(table)
        .where("user_id", "in", [...newKeys.keys()])
        .returningAll(),
    ),
  );
  const moved = taken.map((rows) =>
    rows.map(({ scope, user_id }) => ({ scope, user_id: `${newKeys.get(user_id)}` })),
  );
  for (const [index, table] of markTables.entries())
    if (moved[index]?.length) await enqueue(trx, insertMarks(trx, table, moved[index]));
  return moved[0] ?? [];
}

/** For a player who is being erased. */
export async function hashMarks(trx: Database, userId: string): Promise<void> {
  const marks = await together(
    trx,
    markTables.map((table) => trx.selectFrom(table).select("scope").where("user_id", "=", userId)),
  );
  if (marks.flat().length === 0) return;
  await moveMarks(trx, new Map([[userId, hashOf(await installationSecret(trx, secretName), userId)]]));
}

/** For players who may have come back, before anything of theirs is shown. Resolves to where they are hidden. */
export async function reclaimMarks(
  trx: Database,
  userIds: readonly string[],
  secret: { readonly value: string } | undefined,
): Promise<{ scope: string; user_id: string }[]> {
  if (!secret || userIds.length === 0) return [];
  return moveMarks(trx, new Map(userIds.map((id) => [hashOf(secret.value, id), id])));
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
  await db
    .insertInto("spent_tries")
    .values({ hash, day: spent.day })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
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
