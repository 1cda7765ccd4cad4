import { once } from "node:events";
import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { type Migration, sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { migrations } from "../../migrations/index.ts";
import { Failure } from "../../src/common/failure.ts";
import {
  closeAfter,
  type Database,
  isStorageFault,
  isUniqueViolation,
  openDatabase,
} from "../../src/storage/database.ts";
import { migrate } from "../../src/storage/engine/migrate.ts";
import { freshDatabaseUrl, freshPath, postgresServer } from "../support/database.ts";
import { testDatabase } from "./support.ts";

function write(db: Database, key: string, value = ""): Promise<unknown> {
  return db.insertInto("meta").values({ key, value }).execute();
}

async function keys(db: Database): Promise<string[]> {
  return (await db.selectFrom("meta").select("key").orderBy("key").execute()).map((row) => row.key);
}

async function refusalOf(url: string): Promise<string> {
  const error = await openDatabase(url).catch((caught: unknown) => caught);
  expect(error).toBeInstanceOf(Failure);
  return (error as Failure).message;
}

async function upgradeBeyondThisVersion(url: string): Promise<void> {
  const future: Migration = { up: async () => {} };
  await closeAfter(await openDatabase(url), (db) => migrate(db, { ...migrations, "9999-future": future }));
}

describe("on either engine", () => {
  test("two starts at once both succeed, and large numbers come back as numbers", async () => {
    const url = await freshDatabaseUrl();
    const [one, other] = await Promise.all([testDatabase(url), testDatabase(url)]);
    await one
      .insertInto("counters")
      .values({ name: "large", value: 2 ** 50 })
      .execute();
    expect(await other.selectFrom("counters").select("value").execute()).toEqual([{ value: 2 ** 50 }]);
  });

  test("a database from a newer version is refused", async () => {
    const url = await freshDatabaseUrl();
    await upgradeBeyondThisVersion(url);
    expect(await refusalOf(url)).toMatch(/DATABASE_URL.*newer version.*9999-future/);
  });

  test("a failed migration undoes itself and those that ran with it", async () => {
    const db = await testDatabase();
    const before = await db.introspection.getTables();
    const pending: Record<string, Migration> = {
      "9998-sound": { up: (trx) => trx.schema.createTable("extra").addColumn("id", "text").execute() },
      "9999-broken": { up: (trx) => trx.schema.dropTable("missing").execute() },
    };
    await expect(migrate(db, { ...migrations, ...pending })).rejects.toThrow(/9999-broken failed/);
    expect(await db.introspection.getTables()).toEqual(before);
    await expect(migrate(db, migrations)).resolves.toBeUndefined();
  });

  test("a duplicate key and a missing parent are the query's fault, not the storage's", async () => {
    const db = await testDatabase();
    await write(db, "taken");
    const duplicate = await write(db, "taken").catch((error: unknown) => error);
    const orphan = db
      .insertInto("members")
      .values({ user_id: "nobody", guild_id: "home", name: "" })
      .execute();
    expect([isUniqueViolation(duplicate), isStorageFault(duplicate)]).toEqual([true, false]);
    await expect(orphan).rejects.toSatisfy((error) => !isUniqueViolation(error) && !isStorageFault(error));
    expect(isStorageFault(Object.assign(new Error("from Discord"), { code: "ECONNRESET" }))).toBe(false);
  });

  test("a write that another process keeps waiting fails as a storage fault", async () => {
    const url = await freshDatabaseUrl();
    const [holder, waiter] = [await testDatabase(url), await testDatabase(url)];
    await holder.transaction().execute(async (trx) => {
      await write(trx, "held");
      await expect(write(waiter, "held")).rejects.toSatisfy(isStorageFault);
    });
  });

  test.each(["mysql://", "postgres:/"])(
    "an address with %s is refused without its password",
    async (start) => {
      expect(await refusalOf(`${start}mokki:hunter2@127.0.0.1/mokki`)).toMatch(/^DATABASE_URL(?!.*hunter2)/);
    },
  );
});

describe("a SQLite file", () => {
  test("is created with its folder, and set to keep what is committed", async () => {
    const db = await openDatabase(join(freshPath("new"), "folder", "mokki.db"));
    onTestFinished(() => db.destroy());
    const { rows } =
      await sql`select * from pragma_journal_mode, pragma_synchronous, pragma_secure_delete`.execute(db);
    expect(rows).toEqual([{ journal_mode: "wal", synchronous: 2, secure_delete: 1 }]);
  });

  test.each(["wal", "delete"])("from a newer version keeps every byte (journal mode %s)", async (mode) => {
    const path = freshPath("mokki.db");
    await upgradeBeyondThisVersion(path);
    new Sqlite(path).exec(`pragma journal_mode = ${mode}`).close();
    const before = readFileSync(path);
    await refusalOf(path);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test("that is no database, is a folder, or has no place to be is refused with the cure", async () => {
    const [notes, folder] = [freshPath("notes.txt"), freshPath("folder")];
    writeFileSync(notes, "Not a database. ".repeat(100));
    mkdirSync(folder);
    expect(await refusalOf(notes)).toMatch(/DATABASE_URL.*not a database.*Point it at/);
    expect(await refusalOf(folder)).toMatch(/DATABASE_URL.*Choose a file/);
    expect(await refusalOf(join(notes, "mokki.db"))).toMatch(/DATABASE_URL.*can write to/);
  });

  test("that is locked can be read, and is written once it is free", async () => {
    const path = freshPath("mokki.db");
    const db = await testDatabase(path);
    const holder = new Sqlite(path).exec("begin immediate");
    const writes = Promise.all([write(db, "a"), db.transaction().execute((trx) => write(trx, "b"))]);
    await nextTurn();
    expect(await keys(db)).toEqual([]);
    holder.close();
    await writes;
    expect(await keys(db)).toEqual(["a", "b"]);
  });

  test("that stays locked fails hundreds of writes together, not one after another", async () => {
    const path = freshPath("mokki.db");
    const db = await testDatabase(path);
    const holder = new Sqlite(path).exec("begin immediate");
    const writes = Array.from({ length: 300 }, (_, index) => write(db, `${index}`).catch(isStorageFault));
    expect(new Set(await Promise.all(writes))).toEqual(new Set([true]));
    holder.close();
  });

  test.each(["max_page_count = 1", "query_only = on"])(
    "that refuses writes (%s) loses nothing",
    async (limit) => {
      const db = await testDatabase(freshPath("mokki.db"));
      await write(db, "kept");
      await sql.raw(`pragma ${limit}`).execute(db);
      const attempt = db.transaction().execute(async (trx) => {
        await write(trx, "small");
        await write(trx, "large", "x".repeat(1_000_000));
      });
      await expect(attempt).rejects.toSatisfy(isStorageFault);
      expect(await keys(db)).toEqual(["kept"]);
    },
  );
});

describe("a PostgreSQL server", () => {
  test("that hangs up is refused with the cure and without the password", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const { port } = server.address() as AddressInfo;
    const message = await refusalOf(`postgres://mokki:hunter2@127.0.0.1:${port}/mokki`);
    expect(message).toMatch(/DATABASE_URL.*server is running/);
    expect(message).not.toContain("hunter2");
  });

  if (postgresServer !== null) {
    test("that drops a connection fails that transaction alone", async () => {
      const db = await testDatabase();
      const attempt = db.transaction().execute(async (trx) => {
        await write(trx, "lost");
        const { rows } = await sql<{ id: number }>`select pg_backend_pid() as id`.execute(trx);
        await sql`select pg_terminate_backend(${rows[0]?.id}, 4000)`.execute(db);
      });
      await expect(attempt).rejects.toSatisfy(isStorageFault);
      expect(await keys(db)).toEqual([]);
    });
  }
});

test.skipIf(process.platform === "win32")(
  "a new SQLite file is its owner's alone, and an old one keeps its mode",
  async () => {
    const path = freshPath("mokki.db");
    const modes = () => ["", "-wal", "-shm"].map((suffix) => statSync(path + suffix).mode & 0o777);
    expect(await closeAfter(await openDatabase(path), async () => modes())).toEqual([0o600, 0o600, 0o600]);
    chmodSync(path, 0o640);
    expect(await closeAfter(await openDatabase(path), async () => modes()[0])).toBe(0o640);
  },
);
