import { expect, test } from "vitest";
import { type Shown, type TestUser, until } from "../support/discord.ts";
import { cellsOf, type } from "../support/minesweeper.ts";
import { startWorld, type World } from "../support/world.ts";

interface Scene {
  readonly world: World;
  /** She plays in Finnish, with a nickname and her own colours, and deletes her data. */
  readonly ann: TestUser;
  readonly bob: TestUser;
}

async function race({ ann, bob }: Scene): Promise<Shown> {
  const started = await ann.press(await bob.press(await ann.command("minesweeper race"), "Liity"), "Aloita");
  for (const racer of [ann, bob]) await racer.press(started, "Oma kenttä");
  return started;
}

/** Each gives the public message, and what it must come to say. */
const situations: Record<string, (scene: Scene) => Promise<[Shown, RegExp]>> = {
  "a Kasino match": async ({ ann, bob }) => [
    await bob.press(await ann.command("casino", { opponent: bob }), "Liity"),
    /Victory for Bob/,
  ],
  "someone else's Kasino match": async ({ ann, bob }) => [
    await ann.press(await bob.command("casino", { opponent: ann }), "Join"),
    /Victory for Bob/,
  ],
  "a Kasino challenge": async ({ ann, bob }) => [
    await ann.command("casino", { opponent: bob }),
    /was closed/,
  ],
  "a Kasino challenge that she has not answered": async ({ ann, bob }) => [
    await bob.command("casino", { opponent: ann }),
    /was closed/,
  ],
  "a race's lobby": async ({ ann, bob }) => [
    await bob.press(await ann.command("minesweeper race"), "Liity"),
    /was closed/,
  ],
  "a lobby that nobody has joined": async ({ ann }) => [await ann.command("minesweeper race"), /was closed/],
  "a race that goes on": async (scene) => [await race(scene), /former player.*gave up/],
  "a race that she has not begun": async ({ ann, bob }) => [
    await ann.press(await bob.press(await ann.command("minesweeper race"), "Liity"), "Aloita"),
    /former player · gave up/,
  ],
  "a race that waits only for her": async (scene) => {
    const started = await race(scene);
    await type(scene.bob, (await cellsOf(scene.world, started, 1)).mines[0]);
    return [started, /Game over/];
  },
  "a co-op game": async ({ ann, bob }) => {
    const board = await ann.command("minesweeper coop");
    await type(bob, "e5");
    return [board, /Co-op/];
  },
};

async function start(): Promise<Scene> {
  const world = await startWorld();
  const [ann, bob] = [world.user({ name: "Ann", locale: "fi" }), world.user({ name: "Bob" })];
  await ann.submit(await ann.press(await ann.command("settings"), "Nimimerkki"), "Salainen");
  const preferences = JSON.stringify({ look: { theme: "custom", colours: { covered: "#123456" } } });
  await world.db.updateTable("players").set({ preferences }).where("id", "=", ann.id).execute();
  return { world, ann, bob };
}

/** Gives everything that reached Bob from then on. */
async function erase({ world, ann, bob }: Scene): Promise<() => Shown[]> {
  const question = await ann.press(await ann.command("settings"), "Poista tietoni");
  await world.app.dispatcher.idle();
  const before = bob.received().length;
  await ann.press(question, /^Kyllä/);
  return () => bob.received().slice(before);
}

test.each(Object.keys(situations))("deleting one's data in %s writes nothing of them", async (name) => {
  const scene = await start();
  const { world, ann } = scene;
  const [message, expected] = await situations[name](scene);
  const received = await erase(scene);
  await until(() => received().some(({ id, text }) => id === message.id && expected.test(text)));
  await world.app.dispatcher.idle();

  for (const { text } of received()) {
    expect(text).not.toMatch(/Salainen|Ann|[äö]/);
    expect(text.match(/📈.*/g) ?? []).toEqual(text.match(/📈.*Bob.*/g) ?? []);
  }
  const stored = JSON.stringify(await world.db.selectFrom("games").selectAll().execute());
  expect(stored).not.toMatch(new RegExp(`Salainen|${ann.id}|#123456|"fi\\\\"`));
});

test("deleting one's data does not post the result of a public solo game", async () => {
  const scene = await start();
  await scene.ann.command("minesweeper start");
  await type(scene.ann, "e5");
  const received = await erase(scene);
  await scene.world.app.dispatcher.idle();
  expect(received()).toEqual([]);
});

test("a challenge loses the language of a poster who has deleted their data", async () => {
  const scene = await start();
  const { world, ann, bob } = scene;
  const started = await race(scene);
  await type(bob, (await cellsOf(world, started, 1)).mines[0]);
  const [mine] = (await cellsOf(world, started)).mines;
  const post = await ann.press(await type(ann, mine), "Haasta muut");
  await erase(scene);
  expect((await bob.press(post, "Pelaa")).text).toContain("Minesweeper challenge");
});
