import { PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { homeGuildId, type Shown, type TestUser, until } from "../support/discord.ts";
import { startBotWithPages } from "../support/guests.ts";
import { playTurn } from "../support/kasino.ts";
import { startWorld, type World } from "../support/world.ts";

const [seconds, minutes] = [1000, 60_000];

async function startDuel(world: World, limit: string, place = {}) {
  const [ann, bob] = [world.user({ name: "Ann", ...place }), world.user({ name: "Bob", ...place })];
  const challenge = await ann.command("casino", { opponent: bob, display: "text" });
  const table = await bob.press(await ann.choose(challenge, limit), "Join");
  const [first, second] = table.text.includes("**Ann**'s turn") ? [ann, bob] : [bob, ann];
  return { table, first, second };
}

/** Lets time pass, and gives the mentions that are in the channel then. */
async function mentionsAfter(world: World, viewer: TestUser, ms = 0) {
  await world.jump(ms);
  await world.app.sweep();
  await world.app.dispatcher.idle();
  const posted = viewer.received().filter(({ text }) => text.includes("it is your turn in Kasino"));
  const isThere = ({ id }: Shown) => world.discord.standIn.messages.find(id) !== undefined;
  return posted.filter((shown, at) => isThere(shown) && posted.findIndex(({ id }) => id === shown.id) === at);
}

async function playFrom(world: World, user: TestUser, message: Shown) {
  const pressed = await user.press(message, "My hand");
  await playTurn(user, await until(() => world.discord.followUps(pressed).find((shown) => shown.private)));
}

test("a player is mentioned once after 30 s, until they move, with no channel permission", async () => {
  const world = await startWorld();
  const { table, first, second } = await startDuel(world, "10 minutes for a turn");
  expect(await mentionsAfter(world, first, 29 * seconds)).toEqual([]);
  const [mention] = await mentionsAfter(world, first, seconds);
  expect(mention).toMatchObject({ private: false, pings: [first.id] });
  await world.restart();
  await second.press(table, "My hand");
  expect(await mentionsAfter(world, first, minutes)).toHaveLength(1);
  await playFrom(world, first, mention);
  expect(await mentionsAfter(world, first)).toEqual([]);
});

test("with no time limit it comes at once, goes days later, and can be switched off", async () => {
  const world = await startWorld();
  const { first, second } = await startDuel(world, "No time limit (unrated)");
  const [mention] = await mentionsAfter(world, first);
  await first.press(await first.command("settings"), "Turn mentions: On");
  await world.restart(3 * 24 * 60 * minutes);
  await playFrom(world, first, mention);
  const next = await mentionsAfter(world, first);
  expect(next).toMatchObject([{ pings: [second.id] }]);
  await playFrom(world, second, next[0]);
  expect(await mentionsAfter(world, first, minutes)).toEqual([]);
});

test("with no token, it waits for the next press", async () => {
  const world = await startWorld();
  const { table, first, second } = await startDuel(world, "10 minutes for a turn");
  await world.restart();
  expect(await mentionsAfter(world, first, minutes)).toEqual([]);
  await second.press(table, "My hand");
  expect(await mentionsAfter(world, first)).toMatchObject([{ pings: [first.id] }]);
});

test.each([
  ["on their own table spares them the mention", "My hand", 0],
  ["on another game does not", "minesweeper coop", 1],
  ["of /play does not", "play", 1],
])("with no token, the awaited player's press %s", async (_, action, mentions) => {
  const world = await startBotWithPages();
  const { table, first } = await startDuel(world, "10 minutes for a turn");
  await world.restart();
  await mentionsAfter(world, first, minutes);
  await (action === "My hand" ? first.press(table, action) : first.command(action));
  expect(await mentionsAfter(world, first)).toHaveLength(mentions);
});

test("with no token, a bot that may use the channel posts and removes it itself", async () => {
  const world = await startWorld({ channelMessages: true });
  const { table, first } = await startDuel(world, "10 minutes for a turn");
  await world.restart();
  expect(await mentionsAfter(world, first, minutes)).toMatchObject([{ pings: [first.id] }]);
  await playFrom(world, first, table);
  expect(await mentionsAfter(world, first)).toEqual([]);
});

const thread = { channel: "1300000000000000002", isThread: true };

test.each([
  ["Send Messages", { denied: Permission.SendMessages }, 1, 1],
  ["Send Messages in Threads", { denied: Permission.SendMessagesInThreads }, 0, 0],
  ["its bot user", { hasBot: false }, 1, 0],
  ["a place in it", { closedThreads: new Set([thread.channel]) }, 1, 0],
])("in a thread with no token, and without %s", async (_, change, tries, mentions) => {
  const world = await startWorld({ channelMessages: true });
  Object.assign(world.discord.standIn.world.guilds.get(homeGuildId), change);
  const { table, first, second } = await startDuel(world, "10 minutes for a turn", thread);
  await world.restart();
  await mentionsAfter(world, first, minutes);
  expect(await mentionsAfter(world, first, minutes)).toHaveLength(mentions);
  const posts = world.discord.requests.filter(
    ({ method, path }) => method === "POST" && path.startsWith("/channels/"),
  );
  expect(posts).toHaveLength(tries);
  await second.press(table, "My hand");
  expect(await mentionsAfter(world, first)).toMatchObject([{ pings: [first.id] }]);
});

test("with a user install, the sixth mention waits for a new press", async () => {
  const world = await startWorld();
  const [ann, ...others] = [1, 2, 3, 4].map(() => world.user({ userInstall: true }));
  const opened = await ann.press(await ann.command("casino", { display: "text" }), "Play with friends");
  let table = await ann.choose(opened, "1 minute for a turn");
  for (const user of others) table = await user.press(table, "Join");
  for (let turn = 0; turn < 5; turn++) {
    expect(await mentionsAfter(world, ann, 40 * seconds)).toHaveLength(1);
    await mentionsAfter(world, ann, 20 * seconds);
  }
  expect(await mentionsAfter(world, ann, 40 * seconds)).toEqual([]);
  const { match } = await world.state(table);
  const justPlayed = [ann, ...others][match.round.history.at(-1).seat];
  await justPlayed.press(table, "My hand");
  expect(await mentionsAfter(world, ann)).toHaveLength(1);
});

test.each([
  ["table", "My hand"],
  ["table", "Call off"],
  ["mention", "My hand"],
  ["hand", "Refresh"],
] as const)("with no token, a called-off match's %s catches up at a press of %s", async (which, label) => {
  const world = await startWorld();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const challenge = await ann.command("casino", { opponent: bob, display: "text" });
  await world.jump(10 * minutes);
  const table = await bob.press(challenge, "Join");
  const pressed = await bob.press(table, "My hand");
  const hand = await until(() => world.discord.followUps(pressed).find((shown) => shown.private));
  await mentionsAfter(world, bob);
  const mention = bob.sees().find(({ text }) => text.includes("is waiting for you")) as Shown;
  await world.restart(24 * 60 * minutes);
  await mentionsAfter(world, bob);
  const old = { table, mention, hand }[which];
  expect(world.discord.latest(old).text).not.toContain("called off");
  await bob.press(old, label);
  const text = expect.stringContaining("was called off");
  expect(world.discord.latest(old)).toMatchObject({ text, buttons: [] });
});
