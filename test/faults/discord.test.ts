import { Routes } from "discord.js";
import { expect, test, vi } from "vitest";
import { createTokenRest } from "../../src/bot/delivery/token-rest.ts";
import { sentences } from "../../src/i18n/index.ts";
import type { Fault } from "../../src/playground/discord/faults.ts";
import { until } from "../support/discord.ts";
import { patientDiscord, stall, startBot } from "./bot.ts";
import { Flagger, flagsOn } from "./flagger.ts";

const warning = 40;

test.each<Fault>([
  { error: 500 },
  { error: 502, afterEffect: true },
  { error: 503, times: 3 },
  { error: 429, times: 2 },
  { error: 40060, afterEffect: true },
])("a move is shown, and played once, when Discord answers %j", async (fault) => {
  const discord = await patientDiscord();
  const { db, logs } = await startBot(discord);
  const player = await Flagger.start(discord);

  discord.failNext({ ...fault, on: "answer" });
  expect(flagsOn(await player.flag(3))).toEqual([3]);
  expect(flagsOn(await player.flag(4))).toEqual([3, 4]);

  expect(await player.saved(db)).toEqual([3, 4]);
  expect(discord.requests.filter(({ status }) => status >= 400)).not.toEqual([]);
  expect(discord.violations).toEqual([]);
  expect(logs).toEqual([]);
});

const { undelivered } = sentences.en.common;

test.each<[Fault, number, string | null]>([
  [{ error: 10062 }, warning, null],
  [{ error: 10008 }, warning, undelivered.deleted],
  [{ error: 240000 }, warning, undelivered.blocked],
  [{ error: 50035 }, 50, undelivered.refused],
  [{ error: 500, times: 4 }, 50, undelivered.unconfirmed],
])(
  "after %j the screen is lost, and pressing again shows the move without repeating it",
  async (fault, level, why) => {
    const discord = await patientDiscord();
    const { db, logs } = await startBot(discord);
    const player = await Flagger.start(discord);

    discord.failNext({ ...fault, on: "answer" });
    expect(await player.flag(3)).toMatchObject(
      why ? { private: true, text: `${why} ${undelivered.behind}` } : { kind: "failed" },
    );
    await until(() => logs.length > 0);
    expect(player.shown).toEqual([]);

    expect(flagsOn(await player.flag(3))).toEqual([3]);
    expect(await player.saved(db)).toEqual([3]);
    expect(logs).toMatchObject([{ level }]);
    const token = discord.requests.find(({ status }) => status >= 400)?.path.split("/")[3];
    expect(token).toMatch(/^token-/);
    expect(JSON.stringify(logs)).not.toContain(token);
  },
);

test("edits and follow-ups use up none of the 50 requests a second, which hold for the rest", async () => {
  const discord = await patientDiscord();
  const { rest } = (await startBot(discord)).app.client;
  const counted: string[] = [];
  rest.on("response", ({ path }) => void counted.push(path));
  const [ann, bob] = [discord.user(), discord.user()];
  const table = await bob.press(await ann.command("casino", { opponent: bob, display: "text" }), "Join");
  await ann.press(table, "My hand");
  await ann.command("minesweeper coop", { display: "text" });
  await ann.command("minesweeper move", { moves: "f a1" });
  await until(() => discord.requests.some(({ method }) => method === "PATCH"));
  await discord.idle();

  expect(counted).toEqual([]);
  expect(rest.options.globalRequestsPerSecond).toBe(50);
});

test("a token's requests never wait for the library's limiter", async () => {
  const discord = await patientDiscord();
  const { retrying, once } = createTokenRest({ api: discord.apiUrl });
  for (const rest of [retrying, once]) {
    rest.options.rejectOnRateLimit = () => true;
    const routes = Array.from({ length: 60 }, (_, token) => Routes.webhook(discord.bot.id, `token-${token}`));
    const errors = await Promise.all(
      routes.map((route) => rest.post(route, { auth: false }).catch((it) => it.code)),
    );
    expect(new Set(errors)).toEqual(new Set([10015]));
  }
});

test("a picture that Discord forbids with 50013 is sent as text", async () => {
  const discord = await patientDiscord();
  const { db } = await startBot(discord);
  const player = await Flagger.start(discord, discord.user(), { display: "picture" });

  discord.failNext({ error: 50013, on: "answer" });
  const answer = await player.flag(3);
  expect(answer.pictures).toEqual([]);
  expect(flagsOn(answer)).toEqual([3]);
  expect((await player.flag(4)).pictures).toHaveLength(1);
  expect(await player.saved(db)).toEqual([3, 4]);
});

test("a game whose message is deleted while its answer is late can be resumed", async () => {
  const discord = await patientDiscord({ editWithinMs: 0 });
  const bot = await startBot(discord);
  const player = await Flagger.start(discord);

  const release = stall(bot, await player.gameId(bot.db));
  expect((await player.flag(3)).kind).toBe("acknowledged");
  discord.deleteMessage(player.board);
  release();
  await until(() => bot.logs.length > 0);

  expect(bot.logs).toMatchObject([{ level: warning, err: { code: 10008 } }]);
  expect(flagsOn(await player.user.command("minesweeper resume"))).toEqual([3]);
});

test("a slow press and a slow command are deferred in time, and then edited", async () => {
  const discord = await patientDiscord();
  const bot = await startBot(discord);
  const player = await Flagger.start(discord);

  const release = stall(bot, await player.gameId(bot.db));
  const pressed = player.flag(3);
  const typed = player.user.command("minesweeper move", { moves: "f a1" });
  await until(() => discord.standIn.interactions.unanswered === 0);
  release();

  expect(await pressed).toMatchObject({ kind: "update", deferred: true });
  expect(await typed).toMatchObject({ kind: "message", deferred: true, private: true });
  expect(flagsOn(await pressed)).toContain(3);
  expect(flagsOn(await typed)).toContain(0);
  expect((await player.saved(bot.db)).sort()).toEqual([0, 3]);
});

test.each([
  ["is cut", undefined],
  ["closes with 4000", 4000],
])("a click made after the gateway %s is played once, when it has resumed", async (_how, code) => {
  const discord = await patientDiscord();
  const { app, db } = await startBot(discord);
  const player = await Flagger.start(discord);
  await player.flag(3);

  discord.dropGateway(code);
  expect(flagsOn(await player.flag(4))).toEqual([3, 4]);
  expect(await player.saved(db)).toEqual([3, 4]);
  await expect.poll(app.health, { timeout: 30_000 }).toBe("ok");
});

test("an unexpected error is logged, the player gets an apology, and the game is intact", async () => {
  const discord = await patientDiscord();
  const { app, db, logs } = await startBot(discord);
  const player = await Flagger.start(discord);
  await player.flag(3);

  const { host } = app.backend;
  const change = host.change.bind(host);
  vi.spyOn(host, "change").mockImplementationOnce((game, id, edit) =>
    change(game, id, async (draft) => {
      await edit(draft);
      throw new TypeError("A bug, after the move was played");
    }),
  );
  expect(await player.flag(4)).toMatchObject({
    private: true,
    text: sentences.en.common.problems.unexpected,
  });

  expect(logs).toMatchObject([{ level: 50, err: { message: "A bug, after the move was played" } }]);
  expect(flagsOn(await player.flag(5))).toEqual([3, 5]);
  expect(await player.saved(db)).toEqual([3, 5]);
});
