import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { winsBoard } from "../../src/games/minesweeper/rankings.ts";
import { seededRandom } from "../../src/games/random.ts";
import { closeAfter, type Database, openDatabase } from "../../src/storage/database.ts";
import { isPostgres } from "../../src/storage/engine/postgres.ts";
import { expectSoundLists, pageOf, testDatabase } from "../storage/support.ts";
import { freshDatabaseUrl, freshPath } from "../support/database.ts";
import { homeGuildId, type TestDiscord, until } from "../support/discord.ts";
import { Mokki, startBotProcess } from "../support/process.ts";
import { Winner } from "../support/winner.ts";
import { patientDiscord, startBot } from "./bot.ts";
import { Flagger, flagsOn, mostFlags } from "./flagger.ts";

async function seatPlayers(discord: TestDiscord, count: number): Promise<Flagger[]> {
  const players: Flagger[] = [];
  while (players.length < count) players.push(await Flagger.start(discord));
  return players;
}

/** Each player lays the next flag that their message lacks, again and again, while `goesOn` holds. */
async function keepFlagging(players: readonly Flagger[], goesOn: () => boolean): Promise<void> {
  const play = async (player: Flagger): Promise<void> => {
    while (goesOn() && player.shown.length < mostFlags) await player.flag(player.shown.length);
  };
  await Promise.all(players.map((player) => play(player).catch(excuseUnless(goesOn))));
}

/** A request that is cut in half counts as a broken rule, which is no fault of a bot that was killed. */
function excuseUnless(goesOn: () => boolean): (error: unknown) => void {
  return (error) => {
    if (goesOn()) throw error;
  };
}

/** PostgreSQL finishes what a killed process had already sent. */
async function untilIdle(db: Database): Promise<void> {
  const others = sql`select 1 from pg_stat_activity
    where datname = current_database() and application_name = 'mokki' and pid <> pg_backend_pid() and state <> 'idle'`;
  while (isPostgres(db) && (await others.execute(db)).rows.length > 0) await sleep(10);
}

const flagsSeen = (players: readonly Flagger[]): number => players.flatMap(({ shown }) => shown).length;

/** A win that was seen is stored, one more may be for each kill, and every list counts each stored one once. */
async function expectWinsCounted(db: Database, winners: readonly Winner[], kills: number): Promise<void> {
  await expectSoundLists(db);
  for (const { id: userId, victories } of winners) {
    const wins = (await db.selectFrom("results").select("won").where("user_id", "=", userId).execute())
      .length;
    expect(wins).toBeGreaterThanOrEqual(victories);
    expect(wins).toBeLessThanOrEqual(victories + kills);
    for (const guildId of [homeGuildId, null]) {
      const { own } = await pageOf(db, winsBoard("small"), { guildId, userId });
      expect(own ?? { value: 0 }).toMatchObject({ value: wins });
    }
  }
}

test("kill -9 under load loses no move or win that was seen, and repeats none", async () => {
  const random = seededRandom("kill -9");
  const discord = await patientDiscord({ editWithinMs: 300 });
  const DATABASE_URL = await freshDatabaseUrl();
  const db = await testDatabase(DATABASE_URL);
  let killed = new Promise<never>(() => {});
  const winners = [discord.user(), discord.user(), discord.user()].map(
    (user) =>
      new Winner(
        user.id,
        db,
        async (name, options) => (await Promise.race([killed, user.command(name, options)])).text,
      ),
  );
  let players: Flagger[] = [];

  for (let kills = 0; kills < 3; kills++) {
    const bot = await startBotProcess(discord, { DATABASE_URL });
    killed = bot.exit.then(() => Promise.reject(new Error("Killed")));
    killed.catch(() => {});
    if (kills === 0) players = await seatPlayers(discord, 12);
    const keepWinning = async (winner: Winner): Promise<void> => {
      while (!bot.child.killed) await winner.win();
    };
    const winsBefore = winners[0].victories;
    const winning = winners.map((winner) => keepWinning(winner).catch(excuseUnless(() => !bot.child.killed)));
    await until(() => winners[0].victories > winsBefore);
    const killAfter = flagsSeen(players) + 5 + random.below(20);
    const playing = keepFlagging(players, () => !bot.child.killed);
    await until(() => flagsSeen(players) >= killAfter);
    await sleep(random.below(10));
    await bot.stop("SIGKILL");
    discord.standIn.interactions.abandonAll();
    await Promise.all([playing, ...winning]);
    await untilIdle(db);

    for (const player of players) {
      const { shown } = player;
      // The press that was in flight may have been saved without being seen.
      expect([shown, [...shown, shown.length]]).toContainEqual(await player.saved(db));
    }
    await expectWinsCounted(db, winners, kills + 1);
  }

  await startBot(discord, { databaseUrl: DATABASE_URL });
  await keepFlagging(players, () => true);
  for (const player of players) expect(await player.saved(db)).toEqual(player.shown);
});

/** Sends SIGTERM while Discord asks for retries: the move is saved, and its answer has not been delivered. */
async function stopDuringRetries(times: number) {
  const discord = await patientDiscord();
  const DATABASE_URL = await freshDatabaseUrl();
  const bot = await startBotProcess(discord, { DATABASE_URL });
  const player = await Flagger.start(discord);

  discord.failNext({ error: 429, on: "answer", times });
  const pressed = player.flag(3);
  // A press that is never answered rejects.
  pressed.catch(() => {});
  await until(() => discord.requests.some(({ status }) => status === 429));
  const exit = await bot.stop("SIGTERM");
  return { DATABASE_URL, bot, player, pressed, exit };
}

test("SIGTERM finishes what is in flight, and exits with 0", async () => {
  const { bot, player, pressed, exit } = await stopDuringRetries(5);

  expect(exit).toMatchObject({ status: 0, stderr: "" });
  expect(player.shown).toEqual([3]);
  expect((await pressed).kind).toBe("update");
  expect(bot.logs.map(({ msg }) => msg).slice(-2)).toEqual(["Stopping", "Stopped"]);
});

test("SIGTERM gives up on an answer that Discord never takes, and keeps its move", async () => {
  const { DATABASE_URL, bot, player, exit } = await stopDuringRetries(10_000);

  expect(exit).toMatchObject({ status: 0, stderr: "" });
  expect(bot.logs.at(-1)?.msg).toMatch(/^Stopped before every answer was delivered/);
  expect(await closeAfter(await openDatabase(DATABASE_URL), (db) => player.saved(db))).toEqual([3]);
});

test("a fatal gateway close exits with 1 and the cause, and no token is ever printed", async () => {
  const discord = await patientDiscord();
  const bot = await startBotProcess(discord, { DATABASE_URL: await freshDatabaseUrl(), LOG_LEVEL: "trace" });
  const player = await Flagger.start(discord);
  discord.failNext({ error: 10062, on: "answer" });
  await player.flag(3);
  await bot.logged(/too late/);

  discord.dropGateway(4004);
  const { status, stdout, stderr } = await bot.exit;

  expect(status).toBe(1);
  expect(stderr).toMatch(/^mokki: The gateway closed with 4004 .* DISCORD_TOKEN.*\n$/);
  const tokens = discord.requests.flatMap(
    ({ path }) => /^\/interactions\/\d+\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  expect(tokens).toHaveLength(3);
  for (const token of [discord.token, ...tokens]) expect(stdout + stderr).not.toContain(token);
});

test("a backup taken while games are played is whole, and their buttons work on it", async () => {
  const discord = await patientDiscord();
  const [DATABASE_URL, copy] = [freshPath("mokki.db"), freshPath("copy.db")];
  const bot = await startBot(discord, { databaseUrl: DATABASE_URL });
  const player = await Flagger.start(discord);
  await player.flag(0);

  // Flags go on and off for as long as the backup takes.
  const backup = new Mokki(["backup", copy], { settings: { DATABASE_URL } });
  while (backup.child.exitCode === null) {
    await player.user.press(player.board, player.board.rows.flat()[1]);
  }
  expect(await backup.exit).toMatchObject({ status: 0, stderr: "" });
  expect(bot.logs).toEqual([]);
  await bot.app.stop();

  const restored = await startBot(discord, { databaseUrl: copy });
  const toggles = (await player.saved(restored.db)).length - 1;
  expect(toggles).toBeGreaterThan(0);
  expect(flagsOn(await player.flag(2))).toEqual(toggles % 2 === 1 ? [0, 1, 2] : [0, 2]);
});
