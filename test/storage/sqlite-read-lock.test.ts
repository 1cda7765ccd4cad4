import { setImmediate as nextTurn } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import type { Database } from "../../src/storage/database.ts";
import { preparedQuery } from "../../src/storage/engine/prepared-query.ts";
import { freshPath } from "../support/database.ts";
import { testDatabase } from "./support.ts";

const findValue = preparedQuery((db, key: string) =>
  db.selectFrom("meta").select("value").where("key", "=", key),
);

/** `outsider` stands for another process. */
async function open() {
  const path = freshPath("mokki.db");
  const db = await testDatabase(path);
  const outsider = new Sqlite(path, { timeout: 0 });
  onTestFinished(() => void outsider.close());
  return { path, db, outsider };
}

test("lookups that follow each other share the read lock, and the next turn sees another process's commit", async () => {
  const { db, outsider } = await open();
  await findValue(db, "a");
  outsider.exec("insert into meta values ('a', 'theirs')");
  expect(await findValue(db, "a")).toEqual([]);

  await nextTurn();
  expect(outsider.pragma("wal_checkpoint(truncate)")).toMatchObject([{ busy: 0 }]);
  expect(await findValue(db, "a")).toEqual([{ value: "theirs" }]);
});

test("a write after a lookup is committed at once", async () => {
  const { db, outsider } = await open();
  const insert = (into: Database, key: string, value: string) =>
    into.insertInto("meta").values({ key, value });
  await findValue(db, "a");
  await preparedQuery(insert)(db, "a", "new");
  await findValue(db, "b");
  await insert(db, "b", "new").execute();

  expect(outsider.prepare("select key from meta where value = 'new'").pluck().all()).toEqual(["a", "b"]);
});

test("a lookup sees what another connection of this process has just written", async () => {
  const { path, db } = await open();
  const other = await testDatabase(path);
  await findValue(db, "a");
  await other.insertInto("meta").values({ key: "a", value: "new" }).execute();

  expect(await findValue(db, "a")).toEqual([{ value: "new" }]);
});
