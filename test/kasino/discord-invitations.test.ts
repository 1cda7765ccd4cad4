import { expect, test } from "vitest";
import { hourMs } from "../../src/games/days.ts";
import { identify } from "../../src/services/actor.ts";
import { hosted } from "../../src/services/kasino/hosted.ts";
import { turnMentions } from "../../src/services/notices/turns.ts";
import { joinLobby } from "../../src/services/play/lobbies.ts";
import type { TestUser } from "../support/discord/user.ts";
import { has } from "../support/kasino.ts";
import { gameIdOf, startWorld, type World } from "../support/world.ts";

async function mentionsSeenBy(world: World, user: TestUser) {
  await world.app.dispatcher.idle();
  await world.app.sweep();
  await world.app.dispatcher.idle();
  return user.sees().filter(({ text }) => text.includes("table is waiting for you. Press **My hand**"));
}

function actorOf(world: World, { id: userId, name, place }: TestUser) {
  const may = { canManageServer: false, canModerate: false, audience: "others" } as const;
  return identify(world.app.backend, { userId, name, ...place, ...may });
}

test("a user's context menu challenges them, under the same rules as the command", async () => {
  const world = await startWorld();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const menu = world.discord.standIn.commands.list().filter(({ type }) => type === 2);
  expect(menu).toMatchObject([{ name_localizations: { fi: "Haasta pelaamaan kasinoa" } }]);
  const challenge = await ann.userCommand("Challenge to Kasino", bob);
  expect(challenge).toMatchObject({ private: false, pings: [bob.id] });
  expect(has(await bob.press(challenge, "Join"), "My hand")).toBe(true);
  for (const [user, target] of [
    [ann, ann],
    [ann, world.discord.bot],
    [ann.in({ dm: true }), bob],
  ] as const) {
    const { text } = await user.command("casino", { opponent: target });
    expect(await user.userCommand("Challenge to Kasino", target)).toMatchObject({ private: true, text });
  }
  await expect(ann.command("Challenge to Kasino")).rejects.toThrow("not offered");
});

test("those who are away when a table fills are mentioned once, until all have come", async () => {
  const world = await startWorld();
  const [ann, bob, cai] = ["Ann", "Bob", "Cai"].map((name) => world.user({ name }));
  await turnMentions.change(await actorOf(world, ann), { turns: false });
  const lobby = await ann.choose(
    await ann.press(await ann.command("casino"), "Play with friends"),
    "3 players",
  );
  expect(lobby.text).toMatch(/Closes <t:\d+:f>/);
  await bob.press(lobby, "Join");
  await world.restart(5 * hourMs);
  await cai.press(lobby, "Join");
  const [mention] = await mentionsSeenBy(world, cai);
  expect(mention.pings).toEqual([ann.id, bob.id]);

  await ann.press(mention, "My hand");
  const left = await mentionsSeenBy(world, cai);
  expect(left.map(({ id, text }) => [id, text.includes(ann.id), text.includes(bob.id)])).toEqual([
    [mention.id, false, true],
  ]);
  await bob.press(left[0], "My hand");
  expect(await mentionsSeenBy(world, cai)).toEqual([]);
});

test("two who keep missing each other are mentioned in turn, until both are there", async () => {
  const world = await startWorld();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const challenge = await ann.command("casino", { opponent: bob });
  await world.restart(5 * hourMs);
  await bob.press(challenge, "Join");
  let [mention] = await mentionsSeenBy(world, ann);
  for (const [comes, gone] of [
    [ann, bob],
    [bob, ann],
  ]) {
    await world.restart(hourMs);
    await comes.press(mention, "My hand");
    const mentions = await mentionsSeenBy(world, ann);
    expect(mentions.map(({ id, pings }) => [id === mention.id, pings])).toEqual([[false, [gone.id]]]);
    [mention] = mentions;
  }
  await ann.press(mention, "My hand");
  expect(await mentionsSeenBy(world, ann)).toEqual([]);
});

test("an opener is mentioned in the table's own channel when it fills from elsewhere", async () => {
  const world = await startWorld({ channelMessages: true });
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const challenge = await ann.command("casino", { opponent: bob });
  await world.restart(5 * hourMs);
  await joinLobby(await actorOf(world, bob.in({ dm: true })), hosted, gameIdOf(challenge));
  expect((await mentionsSeenBy(world, ann)).map(({ pings }) => pings)).toEqual([[ann.id]]);
});

test("an opener who is still there is not called to the table", async () => {
  const world = await startWorld();
  const [ann, bob] = [world.user(), world.user()];
  const challenge = await ann.command("casino", { opponent: bob });
  world.advance(3 * 60_000);
  await bob.press(challenge, "Join");
  expect(await mentionsSeenBy(world, ann)).toEqual([]);
});
