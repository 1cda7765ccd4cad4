import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { eraseData } from "../../src/services/privacy/index.ts";
import { isStorageFault } from "../../src/storage/database.ts";
import { removeExpired } from "../../src/storage/games/archives.ts";
import { postgresServer } from "../support/database.ts";
import { winSolo } from "../support/minesweeper.ts";
import { type Services, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

/** Two games that have ended. Another transaction, as an erasure's would, holds the one with the lower id. */
async function oneOfTwoHeld(prepare?: (world: Services, first: string) => Promise<unknown>) {
  const world = await startServices();
  const ann = world.user();
  const won = [await winSolo(world, ann), await winSolo(world, ann)].map(gameIdOf);
  const games = world.db.selectFrom("games").select("id").where("id", "in", won).orderBy("id");
  const [first, second] = (await games.execute()).map(({ id }) => id);
  await prepare?.(world, first);
  const holder = await world.db.startTransaction().execute();
  onTestFinished(async () => {
    if (!holder.isRolledBack) await holder.rollback().execute();
  });
  const lock = (id: string) => holder.selectFrom("games").select("id").where("id", "=", id).forUpdate();
  await lock(first).execute();
  return { world, ann, holder, takeSecond: () => lock(second).skipLocked().execute() };
}

/** Runs `meanwhile` once `work` waits for a lock, or has given that up. */
async function whileBlocked<Value>(
  { db }: Services,
  work: Promise<unknown>,
  meanwhile: () => Promise<Value>,
) {
  let isOver = false;
  const over = work
    .then(() => null)
    .catch((error) => error)
    .finally(() => {
      isOver = true;
    });
  const waits = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  while (!isOver && (await waits.execute(db)).rows.length === 0);
  const value = await meanwhile();
  expect(await over).toSatisfy(isStorageFault);
  return value;
}

describe.runIf(postgresServer)("beside a transaction that holds one of two games", () => {
  test("packing waits without holding the other, so the two never wait for each other", async () => {
    const { world, takeSecond } = await oneOfTwoHeld(({ db }, first) =>
      db.updateTable("games").set({ started_at: 0 }).where("id", "=", first).execute(),
    );
    expect(await whileBlocked(world, world.tidy(), takeSecond)).toHaveLength(1);
  });

  test("so does removing them when their time is up", async () => {
    const { world, takeSecond } = await oneOfTwoHeld(async ({ db, tidy }, first) => {
      await tidy();
      await db.updateTable("archives").set({ expires_at: 0 }).execute();
      // Last in the table, as well as last to expire.
      await db.updateTable("archives").set({ expires_at: 1 }).where("game_id", "=", first).execute();
      await db.updateTable("games").set({ started_at: 0 }).where("id", "=", first).execute();
    });
    expect(await whileBlocked(world, removeExpired(world.db, 1), takeSecond)).toHaveLength(1);
  });

  test("deleting one's data succeeds, and a sweep removes the rest", async () => {
    const { world, ann, holder } = await oneOfTwoHeld();
    await eraseData(await ann.actor());
    await holder.rollback().execute();
    await world.tidy();
    expect(await world.db.selectFrom("games").select("id").execute()).toEqual([]);
  });
});
