import { expect, test, vi } from "vitest";
import type { Shown } from "../support/discord.ts";
import { playToEnd } from "../support/kasino.ts";
import { fourMines, startDrawn, tap, type } from "../support/minesweeper.ts";
import { startWorld } from "../support/world.ts";

async function setUp() {
  const world = await startWorld();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  async function now(message: Shown): Promise<Shown> {
    await world.app.dispatcher.idle();
    return world.discord.latest(message);
  }
  const lose = async () => tap(ann, await startDrawn(world, ann, fourMines), "A1", "B1");
  return { world, ann, bob, now, lose };
}

test("Play again shrinks a result to a line, from which its player still reaches all of it", async () => {
  const { ann, now, lose } = await setUp();
  const result = await lose();
  const next = await ann.press(result, "Play again");
  const line = await now(result);
  expect(line.text).toMatch(/^-# 💥 Ann · .*5×3.* · lost$/);
  expect([line.buttons.length, line.selects]).toEqual([1, []]);
  expect((await now(next)).raw).toEqual(next.raw);
  const whole = await ann.press(line, "Result");
  expect(whole.private).toBe(true);
  expect(whole.buttons.map(({ label }) => label)).toEqual(result.buttons.map(({ label }) => label));
  expect(whole.text).toContain("Game over");
});

test("a resumed board leaves a line, which no later move redraws, and Show swaps the two", async () => {
  const { world, ann, now } = await setUp();
  const first = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
  await type(ann, "c1");
  expect((await now(first)).text).toContain("```");
  const second = await ann.command("minesweeper resume");
  expect((await now(first)).text).toMatch(/^-# 💣 Ann · .* · moved$/);
  const back = await ann.press(await now(first), "Show");
  expect(back.text).toContain("```");
  expect((await now(second)).text).toMatch(/moved$/);
  await tap(ann, back, "B1");
  expect((await now(second)).text).toMatch(/moved$/);
  expect((await ann.press(await now(second), "Show")).text).toContain("Game over");
});

test("the buttons that a board had before it shrank still play, and start only one game", async () => {
  const { world, ann, now } = await setUp();
  const first = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
  const second = await ann.command("minesweeper resume");
  expect((await now(first)).text).toMatch(/moved$/);
  // The loss and the shrinking may reach the second message in either order. Here the loss is first.
  const { tracker } = world.app.dispatcher;
  const shrinkOlder = tracker.shrinkOlder.bind(tracker);
  vi.spyOn(tracker, "shrinkOlder").mockImplementationOnce(async (...given) => {
    await world.discord.changed(second, ({ text }) => text.includes("Game over"));
    return shrinkOlder(...given);
  });
  expect((await tap(ann, first, "B1")).text).toContain("Game over");
  const result = await now(first);
  expect((await now(second)).text).toMatch(/^-# .* · lost$/);
  await ann.press(result, "Play again");
  await ann.press(result, "Play again");
  expect((await now(first)).text).toMatch(/lost$/);
  expect(await world.db.selectFrom("games").select("id").execute()).toHaveLength(2);
  expect((await ann.press(result, "Review")).text).toContain("🔍 Review");
});

test("a result stays whole after another player's press, a look at the board as practice, or its token's end", async () => {
  const { world, ann, bob, now, lose } = await setUp();
  const result = await lose();
  await bob.press(result, "Play again");
  await ann.press(result, /Practi/);
  expect((await now(result)).text).toContain("Game over");
  await world.jump(15 * 60_000);
  expect((await ann.press(result, "Play again")).text).toContain("```");
  expect((await now(result)).text).toContain("Game over");
});

test("a solo Kasino match shrinks when it is resumed, and after Play again, but only its own player's", async () => {
  const { ann, bob, now } = await setUp();
  const first = await ann.command("casino", { level: "easy", display: "text" });
  await ann.command("casino");
  expect((await now(first)).text).toBe("-# 🃏 Ann · Easy · moved");
  const shown = await ann.press(await now(first), "Show");
  const [result] = (await playToEnd(ann, shown)).slice(-1);
  expect((await bob.press(result, "Play again")).text).toContain("Hand:");
  expect((await now(result)).text).toBe(result.text);
  await ann.press(result, "Play again");
  expect((await now(result)).text).toMatch(/^-# (🃏|🏆) Ann · Easy · \d+–\d+$/);
  expect((await ann.press(await now(result), "Result")).text).toMatch(/Victory|Game over/);
});
