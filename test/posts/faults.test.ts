import { PermissionFlagsBits as Permission, REST } from "discord.js";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { ChannelMessenger } from "../../src/bot/posts/messenger.ts";
import { postDrawer } from "../../src/commands/posts/index.ts";
import { dayMs, hourMs } from "../../src/games/days.ts";
import { games } from "../../src/registry.ts";
import type { Backend } from "../../src/services/actor.ts";
import { resetServer } from "../../src/services/admin/server-admin.ts";
import { hidePlayer, ruleOnResult } from "../../src/services/moderation/actions.ts";
import { Poster } from "../../src/services/posts/poster.ts";
import { postHere, setChampionRole, setPostHour } from "../../src/services/posts/settings.ts";
import { reserveSendingTime } from "../../src/storage/posts/index.ts";
import { workers } from "../support/app.ts";
import { loseDaily, solveDaily } from "../support/daily.ts";
import { homeChannelId, homeGuildId, startDiscord } from "../support/discord.ts";
import { cellsOf, type } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const access = {
  isMember: true,
  thread: null,
  permissions: ["view-channel", "send-messages", "attach-files"],
} as const;
const minute = 60_000;

/** A server whose first post is due: Ann has solved Wednesday's daily, and it is Thursday. */
async function setUp(options: Parameters<typeof startServices>[0] = {}) {
  const world = await startServices(options);
  const discord = await startDiscord({ now: world.now, channelMessages: true });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  const logger = pino({ level: "error" }, { write: (line) => world.errors.push(line) });
  const rest = new REST({ api: discord.apiUrl, retries: 0 }).setToken(discord.token);
  const newMessenger = () => new ChannelMessenger(rest, discord.bot.id, postDrawer(games, workers), logger);
  const ann = world.user({ name: "Ann", canManageServer: true });
  await postHere(await ann.actor(), access, "en");
  await solveDaily(world, ann);
  world.advance(dayMs);
  return {
    world,
    discord,
    ann,
    guild: discord.standIn.world.guilds.get(homeGuildId),
    posts: () => discord.user().sees(),
    async run(backend: Backend = world.backend) {
      // Each new poster would wait, in real time, for the sending time that the last one reserved.
      await backend.db.deleteFrom("counters").where("name", "=", "posts-reserved-until").execute();
      await new Poster(backend, newMessenger(), logger).run();
    },
    /** A process that gets as far as its request, or as far as Discord taking it, and no further. */
    runUntilKilled: (isAfterRequest: boolean) =>
      new Promise<void>((killed) => {
        const messenger = newMessenger();
        const prepare = messenger.prepare.bind(messenger);
        messenger.prepare = async (...given) => {
          const send = await prepare(...given);
          return async () => {
            if (isAfterRequest) await send?.();
            return new Promise(() => killed());
          };
        };
        void new Poster(world.backend, messenger, logger).run();
      }),
  };
}

test("two processes at once make one request between them", async () => {
  const { world, discord, run, posts } = await setUp();
  await Promise.all([run(), run(await world.secondBackend())]);
  world.advance(hourMs);
  await run();
  expect([posts().length, discord.requests.length]).toEqual([1, 1]);
});

test.each([
  ["before its request", false, 20_000],
  ["after its request", true, 20_000],
  ["before its request", false, hourMs],
  ["after its request", true, hourMs],
])("a process killed %s (%s), and back in %i ms, makes one post", async (_, isAfterRequest, downMs) => {
  const { world, discord, run, runUntilKilled, posts } = await setUp();
  const place = { guildId: homeGuildId, channelId: homeChannelId };
  const chatter = { json: { content: "Hello" }, files: [] };
  world.advance(-hourMs);
  discord.standIn.messages.create(place, null, chatter, { kind: "channel", interactionId: null });
  world.advance(hourMs);
  await runUntilKilled(isAfterRequest);
  await world.restart(downMs);
  await run();
  expect(posts().filter(({ text }) => text.includes("Ann"))).toHaveLength(1);
});

test("where the channel cannot be read, an unanswered post is not risked twice, but a failed one is made", async () => {
  const { world, discord, guild, ann, run, runUntilKilled, posts } = await setUp();
  guild.denied = Permission.ReadMessageHistory;
  await runUntilKilled(true);
  world.advance(hourMs);
  await run();
  expect(posts()).toHaveLength(1);
  await solveDaily(world, ann);
  world.advance(dayMs);
  discord.failNext({ on: "channel", error: 503 });
  await run();
  world.advance(hourMs);
  await run();
  expect(posts()).toHaveLength(2);
});

test("a post that arrived with a 500 is not doubled by its retry", async () => {
  const { world, discord, run, posts } = await setUp();
  discord.failNext({ on: "channel", error: 500, afterEffect: true });
  await run();
  world.advance(minute);
  await run();
  expect([posts().length, discord.requests.length]).toEqual([1, 2]);
});

test("after days away only the latest post is made, and a later hour does not repeat it", async () => {
  const { world, ann, run, posts } = await setUp();
  for (let days = 0; days < 2; days++) {
    await solveDaily(world, ann);
    world.advance(dayMs);
  }
  await run();
  await setPostHour(await ann.actor(), 20);
  world.advance(10 * hourMs);
  await run();
  expect(posts().map(({ text }) => /\d+ Jan/.exec(text)?.[0])).toEqual(["15 Jan"]);
});

test.each([
  ["skipped", "2027-03-26T10:00Z", ["28T01:00", "29T00:00"]],
  ["repeated", "2027-10-29T10:00Z", ["31T00:00", "01T01:00"]],
])("an hour that summer time has %s brings one post, and the streak goes on", async (_, start, times) => {
  const { world, ann, run, posts } = await setUp({ timeZone: "Europe/Helsinki", startAt: Date.parse(start) });
  await setPostHour(await ann.actor(), 3);
  await run();
  world.advance(-minute);
  const postedAt = [];
  for (let hours = 0; hours < 48; hours++) {
    if (hours % 24 === 0) await solveDaily(world, ann, hourMs);
    else world.advance(hourMs);
    const before = posts().length;
    await run();
    if (posts().length > before) postedAt.push(new Date(world.now()).toISOString().slice(8, 16));
  }
  expect(postedAt).toEqual(times);
  expect(posts().at(-1)?.text).toContain("**3 days**");
});

test("a change of TIME_ZONE repeats no post, and a day that it skips breaks no server's streak", async () => {
  const { world, ann, run, posts } = await setUp({
    timeZone: "Etc/GMT+12",
    startAt: Date.UTC(2027, 0, 13, 15),
  });
  await run();
  await solveDaily(world, ann);
  await world.restart(0, "Pacific/Kiritimati");
  for (let days = 0; days < 2; days++) {
    await run();
    world.advance(dayMs);
    await run();
    await solveDaily(world, ann);
  }
  const told = posts().map(({ text }) => /(\d+) Jan.*streak: \*\*(\d+)/s.exec(text)?.slice(1).join(": "));
  expect(told).toEqual(["13: 1", "14: 2", "16: 3"]);
});

test("the hidden, the struck and the held are in no post, and alone they make none", async () => {
  const { world, ann, run, posts } = await setUp();
  await run();
  const [bob, cy, di, eve] = ["Bob", "Cy", "Di", "Eve"].map((name) => world.user({ name }));
  for (const { id } of [bob, cy]) await hidePlayer(await ann.actor(), id, true);
  for (const doesAnnPlay of [false, true]) {
    await solveDaily(world, bob, 30_000);
    await loseDaily(world, cy);
    const board = await di.command("minesweeper daily");
    const won = await type(di, (await cellsOf(world, board)).covered.join(" "));
    expect(won.text).toContain("This win is held");
    await ruleOnResult(await ann.actor(), eve.id, gameIdOf(await solveDaily(world, eve, 30_000)), false);
    if (doesAnnPlay) await solveDaily(world, ann);
    world.advance(dayMs);
    await run();
  }
  expect(posts()).toHaveLength(2);
  expect(posts()[1].text).toMatch(/Ann\*\* wins.*\*\*1 day\*\*.*with 10 points/s);
  expect(posts()[1].text).not.toMatch(/Bob|Cy|Di\b|Eve|Had a go/);
});

test("a clock that was a year ahead does not silence the post", async () => {
  const { world, ann, run, posts } = await setUp();
  world.advance(365 * dayMs);
  await run();
  world.advance(-365 * dayMs);
  await run();
  await solveDaily(world, ann);
  world.advance(dayMs);
  await run();
  expect(posts()).toHaveLength(1);
});

test.each([
  ["has been deleted", { deletedChannels: new Set([homeChannelId]) }],
  ["View Channel", { denied: Permission.ViewChannel }],
  ["not a member of the server", { hasBot: false }],
  ["Attach Files", { denied: Permission.AttachFiles }],
])("it pauses with one request, /admin says '%s', and Post here resumes it", async (reason, change) => {
  const { world, discord, guild, ann, run, posts } = await setUp();
  Object.assign(guild, change);
  await run();
  world.advance(hourMs);
  await run();
  expect([posts().length, discord.requests.length]).toEqual([0, 1]);
  expect((await ann.command("admin")).text).toMatch(new RegExp(`Paused.*${reason}.*To resume`));
  Object.assign(guild, { deletedChannels: new Set(), denied: 0n, hasBot: true });
  await postHere(await ann.actor(), access, "en");
  await run();
  expect(posts()).toHaveLength(1);
});

test("a name that AutoMod refuses costs the post only its names", async () => {
  const { discord, run, posts } = await setUp();
  discord.standIn.world.settings.blockedWords = ["Ann"];
  await run();
  expect(posts()).toMatchObject([
    { text: expect.stringMatching(/1:00.0.*filter refused a name/s), pictures: [] },
  ]);
});

test("the champion's role waits for a permission, follows a moderator, and leaves with deleted data", async () => {
  const { world, guild, ann, run } = await setUp();
  const [bob, id] = [world.user(), `${guild.roles.find(({ name }) => name === "Champion")?.id}`];
  const check = async () => ({ givesPowers: false, bot: "able", picker: "able" }) as const;
  const role = { id, isMentionable: false, isAutomatic: false, check };
  await solveDaily(world, bob, 70_000);
  await setChampionRole(await ann.actor(), role);
  const holdersAfter = async (ms: number) => {
    world.advance(ms);
    await run();
    return [...guild.holdersOf(id)];
  };
  expect(await holdersAfter(4 * dayMs)).toEqual([]);
  expect((await ann.command("admin")).text).toContain("needs Manage Roles");
  guild.granted = Permission.ManageRoles;
  expect(await holdersAfter(dayMs)).toEqual([ann.id]);
  expect((await ann.command("admin")).text).not.toContain("needs Manage Roles");
  await hidePlayer(await ann.actor(), ann.id, true);
  expect(await holdersAfter(0)).toEqual([bob.id]);
  await world.backend.upkeep.erase(bob.id);
  expect(await holdersAfter(0)).toEqual([]);
  expect(await world.db.selectFrom("role_holders").selectAll().execute()).toEqual([]);
  await hidePlayer(await ann.actor(), ann.id, false);
  expect(await holdersAfter(0)).toEqual([ann.id]);
  await resetServer(await ann.actor());
  expect(await holdersAfter(0)).toEqual([]);
});

test("processes get sending times that follow one another, also after the clock has gone back", async () => {
  const { db, now } = await startServices();
  const ends = [];
  for (const at of [0, 100, 5000, -hourMs])
    ends.push((await reserveSendingTime(db, now() + at, 500)) - now());
  expect(ends).toEqual([500, 1000, 5500, 500 - hourMs]);
});
