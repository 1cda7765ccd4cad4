import { randomBytes } from "node:crypto";
import type { Database } from "../database.ts";

/** A secret of this installation, made the first time that any process asks for it. */
export async function installationSecret(db: Database, key: string): Promise<string> {
  const stored = await readText(db, key);
  if (stored !== null) return stored;
  await db
    .insertInto("meta")
    .values({ key, value: randomBytes(32).toString("hex") })
    .onConflict((conflict) => conflict.column("key").doNothing())
    .execute();
  const row = await db.selectFrom("meta").select("value").where("key", "=", key).executeTakeFirstOrThrow();
  return row.value;
}

export async function readText(db: Database, key: string): Promise<string | null> {
  const row = await db.selectFrom("meta").select("value").where("key", "=", key).executeTakeFirst();
  return row?.value ?? null;
}

export async function writeText(db: Database, key: string, value: string): Promise<void> {
  await db
    .insertInto("meta")
    .values({ key, value })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }))
    .execute();
}

/** Keeps a time under a key. It reads as 0 until it is written. */
export function storedTime(
  db: Database,
  key: string,
): { read(): Promise<number>; write(time: number): Promise<void> } {
  return {
    read: async () => Number(await readText(db, key)),
    write: (time) => writeText(db, key, String(time)),
  };
}

/** A server's id, or null for the global list. */
type CommandList = string | null;

/** Where this database has registered an application's slash commands. Discord cannot be asked that. */
export async function readCommandLists(db: Database, applicationId: string): Promise<CommandList[]> {
  return JSON.parse((await readText(db, `command-lists/${applicationId}`)) ?? "[]");
}

export function saveCommandLists(db: Database, applicationId: string, lists: CommandList[]): Promise<void> {
  return writeText(db, `command-lists/${applicationId}`, JSON.stringify(lists));
}
