import { expect, test } from "vitest";
import { until } from "../support/discord.ts";
import { cellsOf, type } from "../support/minesweeper.ts";
import { startWorld } from "../support/world.ts";

test("a challenge's post shows a try as soon as it ends", async () => {
  const world = await startWorld();
  const [ann, bob] = ["Ann", "Bob"].map((name) => world.user({ name }));
  await ann.command("minesweeper start");
  const [mine] = (await cellsOf(world, await type(ann, "e5"))).mines;
  const post = await ann.press(await type(ann, mine), "Challenge others");
  const pressed = await bob.press(post, "Play");
  expect((await until(() => world.discord.followUps(pressed)[0])).private).toBe(true);
  await type(bob, mine);
  const updated = await until(() => ann.sees().find(({ text }) => text.includes("🥇 Bob")));
  expect(updated.id).toBe(post.id);
});
