import * as fs from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { backUpIfDue, nightlyBackups } from "../../src/cli/nightly-backup.ts";
import { defaultForCommands } from "../../src/settings/index.ts";
import { Source } from "../../src/settings/source.ts";
import { closeAfter, type Database, openDatabase } from "../../src/storage/database.ts";
import { backUp } from "../../src/storage/engine/backup.ts";
import { inspectDatabase } from "../../src/storage/engine/inspect.ts";
import { readText, writeText } from "../../src/storage/engine/meta.ts";
import { restore } from "../../src/storage/engine/restore.ts";
import { removeOldSafetyCopies, requireRoom } from "../../src/storage/engine/safety-copies.ts";
import { walMarker } from "../../src/storage/engine/wal.ts";
import { patientDiscord } from "../faults/bot.ts";
import { Flagger } from "../faults/flagger.ts";
import { testDatabase } from "../storage/support.ts";
import { freshPath } from "../support/database.ts";
import { loginTo, Mokki, startBotProcess } from "../support/process.ts";

const dayMs = 86_400_000;
const oldRelease = "test/releases/format-2/mokki.db";

const beside = (path: string): string[] => fs.readdirSync(dirname(path)).sort();
const noteIn = async (path: string) => closeAfter(await openDatabase(path), (db) => readText(db, "note"));

function copyOf(path: string, suffixes = [""]): string {
  const copy = freshPath("mokki.db");
  for (const suffix of suffixes) fs.copyFileSync(path + suffix, copy + suffix);
  return copy;
}

/** The files as a kill would leave them. */
const crash = (path: string): string => copyOf(path, ["", "-wal", "-shm"]);

async function withNote(note: string): Promise<string> {
  const path = freshPath("mokki.db");
  await closeAfter(await openDatabase(path), (db) => writeText(db, "note", note));
  return path;
}

async function running(path: string): Promise<{ db: Database; mark(): Promise<void> }> {
  const db = await testDatabase(path);
  const mark = walMarker(db, path);
  await mark();
  return { db, mark };
}

describe("a -wal file that a crash left", () => {
  test("is used with its own database, wherever the kill fell", async () => {
    const path = await withNote("");
    const { db, mark } = await running(path);
    for (let step = 0; step < 16; step++) {
      await writeText(db, `filler ${step}`, "x".repeat(step % 3 === 0 ? 9000 : 1));
      await writeText(db, "note", `step ${step}`);
      if (step % 5 === 2) await sql`pragma wal_checkpoint(passive)`.execute(db);
      if (step === 9) await sql`pragma wal_checkpoint(truncate)`.execute(db);
      if (step % 2 === 0) await mark();
      const crashed = crash(path);
      if (step % 4 === 1) fs.appendFileSync(`${crashed}-wal`, Buffer.alloc(5000, 1));
      expect(await noteIn(crashed)).toBe(`step ${step}`);
    }
  });

  test("is refused beside any kind of copy, and nothing is touched", async () => {
    const path = await withNote("old");
    const [whileStopped, byMokki, bySqlite] = [copyOf(path), freshPath("a.db"), freshPath("b.db")];
    const { db, mark } = await running(path);
    await backUp(path, byMokki, { replace: false });
    const reader = new Sqlite(path);
    await reader.backup(bySqlite);
    reader.close();
    await writeText(db, "note", "new");

    async function expectRefused(copy: string): Promise<void> {
      const crashed = crash(path);
      fs.copyFileSync(copy, crashed);
      await expect(openDatabase(crashed)).rejects.toThrow(`${crashed}-wal is left from`);
      await expect(inspectDatabase(crashed)).rejects.toThrow(`${crashed}-wal is left from`);
      expect(fs.readFileSync(crashed).equals(fs.readFileSync(copy))).toBe(true);
      fs.rmSync(`${crashed}-wal`);
      expect(await noteIn(crashed)).toBe("old");
    }
    for (const copy of [whileStopped, byMokki, bySqlite]) await expectRefused(copy);

    const whileRunning = copyOf(path);
    await sql`pragma wal_checkpoint(passive)`.execute(db);
    await writeText(db, "note", "newer".repeat(2000));
    await mark();
    await expectRefused(whileRunning);
  });

  test("is refused beside a quiet bot's file from a minute ago, and an idle bot writes nothing", async () => {
    const path = await withNote("old");
    const db = await testDatabase(path);
    let time = 0;
    const mark = walMarker(db, path, () => time);
    await mark();
    const copy = copyOf(path);
    await writeText(db, "note", "new");
    time += 60_000;
    await mark();
    expect(await noteIn(crash(path))).toBe("new");
    const crashed = crash(path);
    fs.copyFileSync(copy, crashed);
    await expect(openDatabase(crashed)).rejects.toThrow(`${crashed}-wal is left from`);

    const log = fs.readFileSync(`${path}-wal`);
    time += 60_000;
    await mark();
    expect(fs.readFileSync(`${path}-wal`).equals(log)).toBe(true);
  });
});

describe("restore", () => {
  test("keeps what it replaces, with the moves in its -wal file, so that it can be undone", async () => {
    const path = await withNote("");
    await writeText((await running(path)).db, "note", "latest");
    const database = crash(path);
    const { kept } = await restore(await withNote("backup"), database);
    expect(await noteIn(database)).toBe("backup");
    await restore(`${kept}`, database);
    expect(await noteIn(database)).toBe("latest");
  });

  test("takes a copied folder with its -wal file, and replaces a damaged database or none", async () => {
    const path = await withNote("");
    await writeText((await running(path)).db, "note", "latest");
    const [backup, damaged] = [crash(path), freshPath("mokki.db")];
    fs.writeFileSync(damaged, "ruined".repeat(1000));
    for (const database of [damaged, join(freshPath("new"), "data/mokki.db")]) {
      await restore(backup, database);
      expect(await noteIn(database)).toBe("latest");
    }
  });

  test("refuses what is no sound backup, and leaves everything as it was", async () => {
    const database = await withNote("mine");
    const good = fs.readFileSync(database);
    const file = (bytes: Buffer | string, statement?: string): string => {
      const path = freshPath("backup.db");
      fs.writeFileSync(path, bytes);
      if (statement) new Sqlite(path).exec(statement).close();
      return path;
    };
    for (const [backup, message] of [
      [freshPath("none.db"), /no file/],
      [dirname(database), /no file/],
      [database, /the database itself/],
      [file("text".repeat(100)), /not a SQLite database/],
      [file(""), /not a backup of Mökki/],
      [file("", "create table shop (id)"), /not a backup of Mökki/],
      [file(good.subarray(0, good.length / 2)), /is damaged/],
      [file(Buffer.from(good).fill(7, 8192, 12_288)), /is damaged/],
      [file(good, "insert into kysely_migration values ('9999-later', '')"), /newer version/],
    ] as const) {
      await expect(restore(backup, database)).rejects.toThrow(message);
      expect(beside(database)).toEqual(["mokki.db"]);
    }
    expect(fs.readFileSync(database).equals(good)).toBe(true);
    expect(() => requireRoom(dirname(database), 2 ** 60)).toThrow(/too full/);
  });

  test("refuses while an older version, which takes no lock, has the database open", async () => {
    const database = await withNote("mine");
    await testDatabase(database);
    await expect(restore(oldRelease, database)).rejects.toThrow(/in use/);
  });

  test("through the real program: a nightly backup, a kill, a plain copy, and the way out", async () => {
    const discord = await patientDiscord();
    const settings = { DATABASE_URL: freshPath("mokki.db"), BACKUP_DIR: freshPath("my backups") };
    const run = (...words: string[]) =>
      new Mokki(words, { settings: { ...loginTo(discord), ...settings } }).exit;
    const first = await startBotProcess(discord, { DATABASE_URL: settings.DATABASE_URL });
    const player = await Flagger.start(discord);
    await player.flag(0);
    await first.stop("SIGKILL");

    const bot = await startBotProcess(discord, settings);
    const backup = await bot.logged(/(?<=Backed up to ).*/);
    await player.flag(1);
    expect(player.shown).toEqual([0, 1]);
    expect(await run("restore", backup)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/running bot/),
    });
    await bot.stop("SIGKILL");

    fs.copyFileSync(backup, settings.DATABASE_URL);
    expect(await run("start")).toMatchObject({ status: 1, stderr: expect.stringContaining("mokki.db-wal") });
    expect(await run("restore", backup)).toMatchObject({ status: 0, stdout: expect.stringMatching(/kept/) });
    expect(await player.saved(await testDatabase(settings.DATABASE_URL))).toEqual([0]);
  });
});

test("the nightly backup is made in a working folder whose name no setting could hold", async () => {
  const folder = freshPath("$games v=2");
  fs.mkdirSync(folder);
  const bot = new Mokki(["start"], { folder, settings: { PORT: "0", BACKUP_DIR: "backups" } });
  expect(await bot.logged(/Backed up to .*|.*BACKUP_DIR failed.*/)).toMatch(/^Backed up to backups/);
});

describe("the copy before an upgrade", () => {
  test("is of the old version, is made once, and goes after 30 days", async () => {
    const database = await withNote("");
    expect(await restore(oldRelease, database)).toMatchObject({ isOlder: true });
    await noteIn(database);
    await noteIn(database);
    fs.writeFileSync(`${database}.before-upgrade-mine`, "");
    fs.writeFileSync(`${database}.0123abcd.part`, "");
    const copies = beside(database).filter((name) => name.endsWith("Z"));
    expect(copies).toEqual([
      expect.stringContaining("before-restore"),
      expect.stringContaining("before-upgrade"),
    ]);
    const { applied } = await inspectDatabase(join(dirname(database), `${copies[1]}`));
    expect(applied).toBe((await inspectDatabase(copyOf(oldRelease))).applied);

    fs.writeFileSync(`${database}-wal`, "");
    expect(removeOldSafetyCopies(database, Date.now() + 29 * dayMs)).toEqual([]);
    removeOldSafetyCopies(database, Date.now() + 31 * dayMs);
    expect(beside(database)).toEqual(["mokki.db", "mokki.db-wal", "mokki.db.before-upgrade-mine"]);
  });

  test("does not pile up behind a migration that fails, and can be skipped", async () => {
    const [failing, skipped] = [copyOf(oldRelease), copyOf(oldRelease)];
    new Sqlite(failing).exec("create table notices (id)").close();
    await expect(openDatabase(failing)).rejects.toThrow(/migration .* failed/);
    await (await openDatabase(skipped, { skipCopy: true })).destroy();
    expect([...beside(failing), ...beside(skipped)].filter((name) => name.includes("before"))).toEqual([]);
  });
});

test("nightly backups fall due at four, number seven, and cost no other file and no good one", async () => {
  const [database, folder] = [await withNote(""), dirname(freshPath("x"))];
  const nightly = {
    database,
    folder,
    timeZone: "Europe/Helsinki",
    backUp: (source: string, target: string) => backUp(source, target, { replace: false }),
  };
  fs.writeFileSync(join(folder, "mokki-2020-01-01.db"), "made by hand");
  const four = Date.parse("2027-01-10T04:00+02:00");
  for (let night = 0; night < 9; night++) await backUpIfDue(nightly, four + night * dayMs);
  expect(await backUpIfDue(nightly, four + 9 * dayMs - 1)).toBeNull();
  fs.writeFileSync(database, "ruined".repeat(1000));
  await expect(backUpIfDue(nightly, four + 9 * dayMs)).rejects.toThrow(/not a database/);
  const days = [12, 13, 14, 15, 16, 17, 18];
  expect(nightlyBackups(database, folder)).toEqual(
    days.map((day) => join(folder, `mokki-nightly-2027-01-${day}.db`)),
  );
  expect(fs.readdirSync(folder)).toHaveLength(8);
});

test("with no token, backup takes the playground's database, unless the bot's is there", async () => {
  const folder = dirname(freshPath("x"));
  const backUpHere = async () => (await new Mokki(["backup", "copy.db", "--force"], { folder }).exit).stdout;
  fs.mkdirSync(join(folder, "data"));
  fs.copyFileSync(oldRelease, join(folder, "data/playground.db"));
  expect(await backUpHere()).toContain("data/playground.db");
  fs.copyFileSync(oldRelease, join(folder, "data/mokki.db"));
  expect(await backUpHere()).toContain("data/mokki.db");
  expect(defaultForCommands(new Source(freshPath(".env"), { DISCORD_TOKEN: "a" }))).toBe("data/mokki.db");
});
