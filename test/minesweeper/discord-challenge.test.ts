import { expect, test } from "vitest";
import { type Shown, type TestUser, until } from "../support/discord.ts";
import { cellsOf, facesOf, type } from "../support/minesweeper.ts";
import { startWorld } from "../support/world.ts";

test("a challenge's post shows a try as soon as it ends", async () => {
  const world = await startWorld();
  const [ann, bob] = ["Ann", "Bob"].map((name) => world.user({ name }));
  await ann.command("minesweeper start");
  const [mine] = (await cellsOf(world, await type(ann, "e5"))).mines;
  const post = await ann.press(await type(ann, mine), "Challenge others");
  const pressed = await bob.press(post, "Play");
  const board = await until(() => world.discord.followUps(pressed)[0]);
  expect(board.private).toBe(true);
  await type(bob, (await cellsOf(world, board)).mines[0]);
  const updated = await until(() => ann.sees().find(({ text }) => text.includes("1\\. Bob")));
  expect(updated.id).toBe(post.id);
});

const current = (user: TestUser, { id }: Shown) => user.sees().find((message) => message.id === id) as Shown;

test.each(["the public result", "the public result, a day later", "a private result"])(
  "a challenge from %s covers the mines that the channel saw",
  async (from) => {
    const world = await startWorld();
    const [ann, bob] = ["Ann", "Bob"].map((name) => world.user({ name }));
    const board = await ann.command("minesweeper start", { display: "text" });
    const [mine] = (await cellsOf(world, await type(ann, "e5"))).mines;
    const typed = await type(ann, mine);
    await until(() => facesOf(current(bob, board)).includes("*"));
    if (from.endsWith("later")) await world.jump(24 * 3_600_000);
    await ann.press(from.includes("private") ? typed : current(ann, board), "Challenge others");
    const post = await until(() => bob.sees().find(({ text }) => text.includes("Minesweeper challenge")));

    const result = current(bob, board);
    expect(result.text).toMatch(/The board is covered[\s\S]*Game over/);
    expect([facesOf(result), result.text.includes(mine)]).toEqual(["", false]);
    const pressed = await bob.press(post, "Play");
    expect((await until(() => world.discord.followUps(pressed)[0])).private).toBe(true);
    expect(facesOf(await ann.press(await ann.command("history"), "Result"))).toContain("*");
  },
);

test("a challenge covers a race's standings, also when they are pressed again", async () => {
  const world = await startWorld();
  const [ann, bob, cat] = ["Ann", "Bob", "Cat"].map((name) => world.user({ name }));
  const lobby = await ann.command("minesweeper race");
  const race = await ann.press(await bob.press(lobby, "Join"), "Start");
  for (const racer of [ann, bob]) await racer.press(race, "My board");
  await type(bob, (await cellsOf(world, race, 1)).mines[0]);
  const result = await type(ann, (await cellsOf(world, race)).mines[0]);
  await until(() => current(cat, race).pictures.length === 1);
  await ann.press(result, "Challenge others");
  expect(current(cat, race).pictures).toEqual([]);
  expect((await bob.press(current(bob, race), "My board")).pictures).toEqual([]);
});

test("whoever only watched a co-op board cannot read its mines once it is a challenge", async () => {
  const world = await startWorld();
  const [ann, bob] = ["Ann", "Bob"].map((name) => world.user({ name }));
  const board = await ann.command("minesweeper coop", { display: "text" });
  await bob.command("minesweeper resume");
  await type(ann, "e5");
  await type(ann, (await cellsOf(world, board)).mines.join(" "));
  const result = await until(() => ann.sees().find((it) => !it.private && it.text.includes("Game over")));
  await ann.press(result, "Challenge others");

  expect(facesOf(await type(bob, "a1"))).toBe("");
  for (const label of ["Review", "Replay", "Try it again", "Practice"])
    expect((await bob.press(current(bob, result), label)).text, label).toContain("now a challenge");
  expect((await ann.press(current(ann, result), "Replay")).pictures).toHaveLength(1);
  world.advance(60_000);
  await bob.press(current(bob, result), "Challenge others");
  await until(() => ann.sees().filter(({ text }) => text.includes("Minesweeper challenge")).length === 2);
});
