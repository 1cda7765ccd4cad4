import { describe, expect, test } from "vitest";
import type { Shown, TestUser } from "../support/discord.ts";
import { gameIdOf } from "../support/world.ts";
import { minutes, playOnPage, publicIn, seconds, startBoth } from "./support.ts";

async function start(channelMessages = true) {
  const both = await startBoth({ channelMessages });
  const cai = both.world.user({ name: "Cai" });

  async function deleteData(user: TestUser): Promise<void> {
    const question = await user.press(await user.command("settings"), "Delete my data");
    await user.press(question, "Yes, delete everything");
    await both.pass();
  }

  return {
    ...both,
    cai,
    deleteData,
    /** The channel's messages that name or mention the user. */
    naming: (user: TestUser, name: string) =>
      publicIn(cai, new RegExp(`${name}|${user.id}`)).map(({ text }) => text),
    async join(lobby: Shown, ...users: TestUser[]): Promise<void> {
      for (const user of users) await user.press(lobby, "Join");
    },
  };
}

type Scene = Awaited<ReturnType<typeof start>>;

async function openTable({ ann }: Scene): Promise<Shown> {
  const lobby = await ann.press(await ann.command("casino", { display: "text" }), "Play with friends");
  return ann.choose(await ann.choose(lobby, "3 players"), "No time limit (unrated)");
}

const mentionsOfBob: Record<string, (scene: Scene) => Promise<unknown>> = {
  async "a challenge"({ ann, bob }) {
    await ann.command("casino", { opponent: bob });
  },
  async "a turn"(scene) {
    const { world, bob, cai, openPage } = scene;
    const lobby = await openTable(scene);
    await scene.join(lobby, bob, cai);
    const players = [scene.ann, bob, cai];
    const turn = async (): Promise<number> => {
      const { round } = (await world.state(lobby)).match;
      return (round.leader + round.history.length) % players.length;
    };
    while ((await turn()) !== 1) await playOnPage(await openPage(players[await turn()]), gameIdOf(lobby));
  },
  async "a table that waits for two"(scene) {
    const lobby = await openTable(scene);
    await scene.join(lobby, scene.bob);
    await scene.pass(10 * minutes);
    await scene.join(lobby, scene.cai);
  },
  async "a race's start"({ ann, bob, cai, join }) {
    const lobby = await ann.command("minesweeper race");
    await join(lobby, bob, cai);
    await ann.press(lobby, "Start");
  },
  async "an event's start"({ ann, bob, cai, join }) {
    const lobby = await ann.command("event");
    await join(lobby, bob, cai);
    await ann.press(lobby, "Start");
  },
};

describe.each([
  ["by a token", false],
  ["by channel, after a restart", true],
])("a player who deletes their data is taken off, %s,", (_, isRestarted) => {
  test.each(Object.keys(mentionsOfBob))("%s", async (name) => {
    const scene = await start(isRestarted);
    const { world, bob, pass, naming, deleteData } = scene;
    await mentionsOfBob[name](scene);
    await pass(30 * seconds);
    expect(naming(bob, "Bob").join()).toContain(`<@${bob.id}>`);
    if (isRestarted) await world.restart();
    await deleteData(bob);
    expect(naming(bob, "Bob")).toEqual([]);
  });
});

test("whoever a table still waits for keeps a mention", async () => {
  const scene = await start();
  await mentionsOfBob["a table that waits for two"](scene);
  await scene.pass();
  await scene.deleteData(scene.bob);
  expect(publicIn(scene.cai, /waiting for you/)).toMatchObject([{ pings: [scene.ann.id] }]);
});

test("an event's other players are not mentioned again", async () => {
  const scene = await start();
  const { bob, cai, pass, deleteData } = scene;
  await mentionsOfBob["an event's start"](scene);
  await pass();
  const [{ id }] = publicIn(cai, /Time to play/);
  await deleteData(bob);
  expect(publicIn(cai, /Time to play/)).toMatchObject([{ id, text: "🎪 Time to play!", pings: [] }]);
});

const gamesWithBob: Record<string, (scene: Scene) => Promise<unknown>> = {
  "an event that has yet to start": async ({ ann, bob, join }) => join(await ann.command("event"), bob),
  "an event with nobody else in it": ({ bob }) => bob.command("event"),
  "a table that plays on": async (scene) => scene.join(await openTable(scene), scene.bob, scene.cai),
  async "a race that they have given up"({ ann, bob, join, openPage }) {
    const lobby = await ann.command("minesweeper race");
    await join(lobby, bob);
    await ann.press(lobby, "Start");
    const [page, id] = [await openPage(bob), gameIdOf(lobby)];
    await page.ask("minesweeper/reveal", { id });
    await page.ask("minesweeper/giveUp", { id, seen: page.shown.view.actions });
  },
};

test.each(Object.keys(gamesWithBob))("with no token, the message of %s loses the name", async (name) => {
  const scene = await start();
  const { world, bob, pass, naming, deleteData } = scene;
  await gamesWithBob[name](scene);
  await pass();
  await world.restart();
  expect(naming(bob, "Bob")).not.toEqual([]);
  await deleteData(bob);
  expect(naming(bob, "Bob")).toEqual([]);
});
