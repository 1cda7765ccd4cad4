import { randomBytes } from "node:crypto";
import type { Database } from "./database.ts";

/** A secret of this installation, made the first time that any process asks for it. */
export async function installationSecret(db: Database, key: string): Promise<string> {
  await db
    .insertInto("meta")
    .values({ key, value: randomBytes(32).toString("hex") })
    .onConflict((conflict) => conflict.column("key").doNothing())
    .execute();
  const row = await db.selectFrom("meta").select("value").where("key", "=", key).executeTakeFirstOrThrow();
  return row.value;
}

export async function readNumber(db: Database, key: string): Promise<number | null> {
  const row = await db.selectFrom("meta").select("value").where("key", "=", key).executeTakeFirst();
  return row ? Number(row.value) : null;
}

export async function writeNumber(db: Database, key: string, number: number): Promise<void> {
  const value = String(number);
  await db
    .insertInto("meta")
    .values({ key, value })
    .onConflict((conflict) => conflict.column("key").doUpdateSet({ value }))
    .execute();
}
