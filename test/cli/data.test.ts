import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Command } from "commander";
import { afterEach, describe, expect, test, vi } from "vitest";
import { dataCommands } from "../../src/cli/data.ts";
import { Failure } from "../../src/common/failure.ts";
import type { Database, Tables } from "../../src/storage/database.ts";
import { finish, listed, streaking, testDatabase, timed } from "../storage/support.ts";
import { freshDatabaseUrl, freshPath, postgresServer } from "../support/database.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** Resolves to what the command printed. */
async function mokki(databaseUrl: string, ...words: string[]): Promise<string> {
  vi.stubEnv("DATABASE_URL", databaseUrl);
  const print = vi.spyOn(process.stdout, "write").mockClear().mockReturnValue(true);
  const program = new Command();
  for (const command of dataCommands()) program.addCommand(command);
  await program.parseAsync(words, { from: "user" });
  return print.mock.calls.map(([text]) => text).join("");
}

async function expectFailure(run: Promise<string>, message: RegExp): Promise<void> {
  await expect(run).rejects.toThrow(Failure);
  await expect(run).rejects.toThrow(message);
}

async function contents(db: Database): Promise<Record<string, string[]>> {
  const tables: Record<string, string[]> = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db
      .selectFrom(name as keyof Tables)
      .selectAll()
      .execute();
    tables[name] = rows.map((row) => JSON.stringify(row)).sort();
  }
  return tables;
}

describe("backup", () => {
  test("holds what was committed and nothing half-written, and can be restored and played on", async () => {
    const [source, backup, restored] = [freshPath("mokki.db"), freshPath("backup.db"), freshPath("mokki.db")];
    const live = await testDatabase(source);
    await finish(live, timed("ann", 900));
    const committed = await contents(live);
    await live.transaction().execute(async (trx) => {
      await trx.deleteFrom("standings").execute();
      expect(await mokki(source, "backup", backup)).toContain(backup);
    });
    expect(readdirSync(dirname(backup))).toEqual(["backup.db"]);

    copyFileSync(backup, restored);
    const db = await testDatabase(restored);
    expect(await contents(db)).toEqual(committed);
    await finish(db, timed("bob", 800));
    expect(await listed(db, "time")).toEqual(["bob 800", "ann 900"]);
  });

  test("replaces a file only when told to, and never the database itself", async () => {
    const [source, backup] = [freshPath("mokki.db"), freshPath("backup.db")];
    await testDatabase(source);
    writeFileSync(backup, "precious");
    await expectFailure(mokki(source, "backup", backup), /already exists.*--force/);
    expect(readFileSync(backup, "utf8")).toBe("precious");
    await mokki(source, "backup", backup, "--force");
    expect(readFileSync(backup, "latin1")).toMatch(/^SQLite format 3/);
    await expectFailure(mokki(source, "backup", source, "--force"), /the database itself/);
    await expectFailure(mokki(source, "backup", `${source}-wal`, "--force"), /the database itself/);
  });

  test("to a folder asks for a file's name, and creates nothing", async () => {
    const [source, folder] = [freshPath("mokki.db"), dirname(freshPath("backup.db"))];
    await testDatabase(source);
    for (const target of [folder, `${folder}/new/`])
      await expectFailure(mokki(source, "backup", target), /is a folder. Add a file's name/);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("of something that is no SQLite database creates nothing", async () => {
    const [source, backup] = [freshPath("mokki.db"), freshPath("backup.db")];
    await expectFailure(mokki(source, "backup", backup), /no database at/);
    expect(existsSync(source)).toBe(false);
    writeFileSync(source, "Not a database. ".repeat(100));
    await expectFailure(mokki(source, "backup", backup), /not a database/);
    await expectFailure(mokki("postgres://unused.invalid/mokki", "backup", backup), /pg_dump/);
    expect(readdirSync(dirname(backup))).toEqual([]);
  });
});

describe("hide and unhide", () => {
  test("change the global boards and leave servers' alone", async () => {
    const url = await freshDatabaseUrl();
    const db = await testDatabase(url);
    await finish(db, timed("1001", 900));
    expect(await mokki(url, "hide", "1001")).toContain("now hidden");
    expect(await mokki(url, "hide", "1001")).toContain("already hidden");
    expect(await listed(db, "time", { guildId: null })).toEqual([]);
    expect(await listed(db, "time")).toEqual(["1001 900"]);
    await mokki(url, "unhide", "1001");
    expect(await listed(db, "time", { guildId: null })).toEqual(["1001 900"]);
  });

  test("refuse a name in place of an id, and a database that is not there", async () => {
    await expectFailure(mokki(freshPath("mokki.db"), "hide", "@ann"), /user id/);
    await expectFailure(mokki(freshPath("mokki.db"), "hide", "1001"), /no database at/);
  });
});

describe("copy-to-postgres", () => {
  test("refuses a target that is no PostgreSQL address", async () => {
    await expectFailure(mokki(freshPath("mokki.db"), "copy-to-postgres", "other.db"), /starts with postgres/);
  });

  if (postgresServer !== null) {
    test("copies every row once, and play goes on from there", async () => {
      const [source, target] = [freshPath("mokki.db"), await freshDatabaseUrl()];
      const sqlite = await testDatabase(source);
      await finish(
        sqlite,
        Array.from({ length: 50 }, (_, index) => timed(`p${index}`, 1000 + index)),
      );
      await finish(
        sqlite,
        ["ann", "bob"].map((userId) => ({ ...streaking(userId, userId === "ann"), ladder: "rating" })),
      );
      await mokki(source, "copy-to-postgres", target);
      await expectFailure(mokki(source, "copy-to-postgres", target), /not empty/);

      const postgres = await testDatabase(target);
      expect(await contents(postgres)).toEqual(await contents(sqlite));
      await finish(postgres, timed("ann", 1000));
      expect(await listed(postgres, "time", { pageSize: 3 })).toEqual(["p0 1000", "ann 1000", "p1 1001"]);
    });

    test("copies nothing if one row is refused", async () => {
      const [source, target] = [freshPath("mokki.db"), await freshDatabaseUrl()];
      const sqlite = await testDatabase(source);
      await finish(sqlite, streaking("ann"));
      await sqlite
        .updateTable("streaks")
        .set({ best: 2 ** 40 })
        .execute();
      await expectFailure(mokki(source, "copy-to-postgres", target), /out of range/);
      expect(Object.values(await contents(await testDatabase(target))).flat()).toEqual([]);
    });
  }
});
