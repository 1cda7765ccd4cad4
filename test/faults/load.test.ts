import { expect, test, vi } from "vitest";
import { sentences } from "../../src/i18n/index.ts";
import { openEveryConnection } from "../support/database.ts";
import { type Shown, until } from "../support/discord.ts";
import { patientDiscord, stall, startBot } from "./bot.ts";
import { Flagger, flagsOn } from "./flagger.ts";

const { problems } = sentences.en.common;
const isBusy = ({ text }: Shown): boolean => text === problems.busy;

test("past capacity everyone is answered, and those who are told to try again have changed nothing", async () => {
  const discord = await patientDiscord();
  const { app, db } = await startBot(discord);
  await openEveryConnection(db);
  const crowd = Array.from({ length: 600 }, () => discord.user());
  let longestLine = 0;
  app.client.on("interactionCreate", () => {
    longestLine = Math.max(longestLine, app.dispatcher.backpressure.inFlight);
  });

  const options = { size: "tiny", display: "text", private: true };
  await Promise.allSettled(crowd.map((user) => user.command("minesweeper start", options)));
  await until(() => app.dispatcher.backpressure.inFlight === 0);
  await discord.idle();
  const answers = crowd.flatMap((user) => user.received().slice(-1));
  expect(answers).toHaveLength(crowd.length);
  // On a slow machine a request can time out after it has arrived, and its retry is then refused.
  expect(discord.violations.filter(({ code }) => code !== 40060)).toEqual([]);

  const served = crowd.filter((_, index) => answers[index]?.text !== problems.busy);
  const seats = await db.selectFrom("seats").select("user_id").orderBy("user_id").execute();
  expect(seats.map(({ user_id }) => user_id)).toEqual(served.map(({ id }) => id));
  expect(served.length).toBeGreaterThan(0);
  expect(longestLine).toBeLessThan(crowd.length);
  expect(answers.some(isBusy)).toBe(true);
  expect(flagsOn(await (await Flagger.start(discord)).flag(3))).toEqual([3]);
});

test("one person's flood is cut short, and holds up nobody else", async () => {
  const discord = await patientDiscord({ editWithinMs: 1000 });
  const bot = await startBot(discord);
  const [flooder, other] = [await Flagger.start(discord), await Flagger.start(discord)];

  const release = stall(bot, await flooder.gameId(bot.db));
  const flood = Array.from({ length: 100 }, () => flooder.flag(3));
  await until(() => flooder.user.sees().filter(isBusy).length >= 64);
  expect(flagsOn(await other.flag(4))).toEqual([4]);
  release();

  await Promise.all(flood);
  expect(await flooder.saved(bot.db)).toEqual([3]);
});

test("when the workers crash, the player gets an apology, and the pool recovers", async () => {
  const discord = await patientDiscord();
  const { app, db, logs } = await startBot(discord);
  const player = await Flagger.start(discord, discord.user(), { board: "no-guess" });
  const { workers } = app.backend;
  const run = workers.run.bind(workers);
  let exits: Promise<number>[] = [];
  vi.spyOn(workers, "run").mockImplementationOnce((...job) => {
    // A running thread could finish the job before it was stopped, so the job goes to one that is dying.
    exits = workers.threads.map(({ worker }) => worker.terminate());
    return run(...job);
  });

  // The first open on a custom no-guess board asks a worker for the mines.
  const open = (): Promise<Shown> => player.user.command("minesweeper move", { moves: "c3" });
  expect((await open()).text).toBe(problems.unexpected);
  expect(logs).toMatchObject([{ level: 50, err: { message: expect.stringContaining("worker exited") } }]);
  expect(await player.saved(db)).toEqual([]);

  // The apology follows the first exit, when the other thread may still be dying and would take the job.
  await Promise.all(exits);
  expect((await open()).text).toContain("Victory");
});

test("the Discord client keeps no user, member, channel or message that it has seen", async () => {
  const discord = await patientDiscord();
  const { client } = (await startBot(discord)).app;
  for (const place of [{}, { guild: "1300000000000000777" }, { dm: true }]) {
    expect(flagsOn(await (await Flagger.start(discord, discord.user(place))).flag(3))).toEqual([3]);
  }

  expect([...client.users.cache.keys()]).toEqual([discord.bot.id]);
  expect(client.guilds.cache.map(({ available, members }) => [available, members.cache.size])).toEqual([
    [false, 0],
  ]);
  expect(client.channels.cache.size).toBe(0);
});
