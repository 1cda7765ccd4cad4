import { expect, test } from "vitest";
import { crowdingOf } from "../support/crowding.ts";
import { has, startRigged } from "../support/kasino.ts";
import { startServices } from "../support/services.ts";

async function startWith(setting: RegExp) {
  const world = await startServices();
  const ann = world.user();
  await ann.press(await ann.command("settings"), setting);
  return { ann, table: await startRigged(world, ann, ["KD", "9H", "3C"], ["9C", "5D", "4H"]) };
}

test("one press takes an only capture, and asks when there are several", async () => {
  const { ann, table } = await startWith(/One-press/);
  expect((await ann.press(table, "9♥")).text).toContain("Choose what to take");
  expect((await ann.press(table, "K♦")).text).toContain("You played K♦ and took");
});

test("with one press, a card that could capture can still be trailed", async () => {
  const { ann, table } = await startWith(/One-press/);
  expect((await ann.choose(table, "Trail K♦")).text).toContain("You laid K♦ on the table");
});

test("without marks, the hand's buttons look alike", async () => {
  const { table } = await startWith(/Hide capture/);
  const hand = table.buttons.filter(({ label }) => ["K♦", "9♥", "3♣"].includes(label ?? ""));
  expect(new Set(hand.map(({ style }) => style)).size).toBe(1);
  expect(table.text).not.toContain("green");
});

test("only a first finished match offers one-press capture, which one pick turns on", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const finish = async (user: typeof ann) =>
    user.press(await user.choose(await user.command("casino", { level: "easy" }), "Give up"), "Yes, give up");
  const offer = "Turn on one-press capture";
  expect([has(await finish(bob), offer), has(await finish(bob), offer)]).toEqual([true, false]);
  const first = await finish(ann);
  expect([first.text.includes("only one capture"), crowdingOf(first)]).toEqual([true, []]);
  expect(await ann.press(first, offer)).toMatchObject({
    private: true,
    text: expect.stringContaining("is on"),
  });
  const table = await startRigged(world, ann, ["KD", "9H", "3C"], ["9C", "5D", "4H"]);
  expect((await ann.press(table, "K♦")).text).toContain("You played K♦ and took");
});
