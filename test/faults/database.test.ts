import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { sentences } from "../../src/i18n/index.ts";
import { type Database, openDatabase } from "../../src/storage/database.ts";
import { readGame } from "../../src/storage/games/index.ts";
import { freshPath, postgresServer } from "../support/database.ts";
import { type Bot, patientDiscord, startBot } from "./bot.ts";
import { Flagger, flagsOn } from "./flagger.ts";

const { problems } = sentences.en.common;

/** Breaks the database, and gives the way to mend it. */
type Breakage = (bot: Bot) => Promise<() => Promise<unknown>>;

async function run(db: Database, ...statements: string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

const lock: Breakage = async ({ databaseUrl }) => {
  const other = await openDatabase(databaseUrl);
  onTestFinished(() => other.destroy());
  const holder = await other.startTransaction().execute();
  await holder.updateTable("games").set({ channel_id: null }).execute();
  return () => holder.rollback().execute();
};

/** The space runs out at the move's own row, when its transaction has already written the snapshot. */
const fill: Breakage = async ({ db }) => {
  await run(
    db,
    "create table ballast (bytes blob)",
    "create trigger grow after insert on moves begin insert into ballast values (zeroblob(1000000)); end",
    "pragma max_page_count = 1",
  );
  return () => run(db, "pragma max_page_count = 100000");
};

const protect: Breakage = async ({ db }) => {
  await run(db, "pragma query_only = on");
  return () => run(db, "pragma query_only = off");
};

test.each([
  { fault: "locked", breakage: lock, code: /SQLITE_BUSY|55P03/, databaseUrl: undefined },
  { fault: "full", breakage: fill, code: /SQLITE_FULL/, databaseUrl: freshPath("full.db") },
  { fault: "read-only", breakage: protect, code: /SQLITE_READONLY/, databaseUrl: freshPath("read-only.db") },
])("when the database is $fault, the player is told that the move was not saved", async (trouble) => {
  const discord = await patientDiscord();
  const bot = await startBot(discord, { databaseUrl: trouble.databaseUrl });
  const player = await Flagger.start(discord);
  await player.flag(3);

  const mend = await trouble.breakage(bot);
  await player
    .flag(4)
    .then(() => discord.idle())
    .finally(mend);
  expect(player.user.sees().at(-1)).toMatchObject({ private: true, text: problems.notSaved });
  expect(player.shown).toEqual([3]);
  expect(bot.logs).toMatchObject([{ level: 50, err: { code: expect.stringMatching(trouble.code) } }]);

  expect(flagsOn(await player.flag(5))).toEqual([3, 5]);
  expect(await player.saved(bot.db)).toEqual([3, 5]);
});

test.each([
  ["is cut short", '{"mode":"so'],
  ["has the wrong shape", '{"boards":[]}'],
])("a saved game that %s is kept, its player starts anew, and others play on", async (_how, state) => {
  const discord = await patientDiscord();
  const { db, logs } = await startBot(discord);
  const [player, other] = [await Flagger.start(discord), await Flagger.start(discord)];
  const id = await player.gameId(db);
  await db.updateTable("games").set({ state }).where("id", "=", id).execute();

  expect(await player.flag(3)).toMatchObject({ private: true, text: problems.damaged });
  const anew = await Flagger.start(discord, player.user);

  expect(flagsOn(await anew.flag(4))).toEqual([4]);
  expect(flagsOn(await other.flag(5))).toEqual([5]);
  expect((await readGame(db, id))?.row).toMatchObject({ state, status: "damaged" });
  expect(logs).toMatchObject([{ level: 50, gameId: id }]);
});

test.each([
  ["is no JSON", "{"],
  // PostgreSQL stores no such text.
  ...(postgresServer ? [] : [["is not even UTF-8", sql<string>`cast(x'7bff' as text)`] as const]),
])("a game that %s does not stand in the way of /minesweeper start", async (_how, state) => {
  const discord = await patientDiscord();
  const { db } = await startBot(discord);
  const { user } = await Flagger.start(discord);
  await db.updateTable("games").set({ state }).execute();

  expect(flagsOn(await user.command("minesweeper start"))).toEqual([]);
  const games = await db.selectFrom("games").select("status").orderBy("status").execute();
  expect(games).toEqual([{ status: "damaged" }, { status: "playing" }]);
});
