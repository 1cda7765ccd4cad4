import { expect, test } from "vitest";
import { dayMs, hourMs } from "../../src/games/days.ts";
import { solveDaily } from "../support/daily.ts";
import type { TestUser } from "../support/discord.ts";
import { cellsOf, type, winSolo } from "../support/minesweeper.ts";
import { noon, startWorld } from "../support/world.ts";

async function setUp() {
  const world = await startWorld({ channelMessages: true });
  const admin = world.user({ name: "Ann", permissions: "ManageGuild" });
  const settings = await admin.press(await admin.command("admin"), "Post here");
  const win = (user: TestUser, seconds: number, options = {}) =>
    winSolo(world, user, { size: "medium", display: "text", ...options }, seconds * 1000);
  async function lines(): Promise<string[]> {
    await world.app.sweep();
    await world.app.dispatcher.idle();
    return admin.sees().flatMap(({ text }) => (text.startsWith("🏅") ? text : []));
  }
  return { world, admin, settings, bob: world.user({ name: "**Bob**" }), win, lines };
}

test("a new best time is announced once, in the post's language, and three a day at most", async () => {
  const { world, admin, settings, bob, win, lines } = await setUp();
  await win(bob, 50);
  expect(await lines()).toEqual([
    "🏅 New server record: **\\*\\*Bob\\*\\***, **50.0 s** · Medium 16×16 · No-guess · Classic",
  ]);
  await win(admin, 55);
  await solveDaily(world, admin);
  expect(await lines()).toHaveLength(1);
  for (const seconds of [49, 48, 47]) {
    await win(admin, seconds);
    await lines();
    await world.restart();
  }
  expect(await lines()).toHaveLength(3);
  await world.jump(dayMs);
  await admin.choose(settings, "Suomeksi");
  await win(admin, 46);
  expect((await lines()).slice(3)).toEqual([expect.stringMatching(/uusi ennätys: \*\*Ann\*\*, \*\*46,0 s/)]);
});

test("a private game, a held win, a hidden player and old news are not announced, nor counted", async () => {
  const { world, admin, bob, win, lines } = await setUp();
  await win(admin, 50, { private: true });
  expect(await lines()).toEqual([]);

  const board = await admin.command("minesweeper start", { size: "medium" });
  await type(admin, "c3");
  world.advance(10_000);
  await type(admin, `f ${(await cellsOf(world, board)).mines.join(" ")}`);
  expect(await world.db.selectFrom("results").select("won").where("held", "=", 1).execute()).toHaveLength(1);
  expect(await lines()).toEqual([]);

  await win(admin, 45);
  await world.restart(2 * hourMs);
  expect(await lines()).toEqual([]);

  const home = await admin.command("admin");
  await admin.choose(
    home,
    bob,
    home.selects.find(({ customId }) => customId.startsWith("admin-hide")),
  );
  await win(bob, 40);
  expect(await lines()).toEqual([]);
  await win(admin, 44);
  expect(await lines()).toHaveLength(1);
});

test("an admin switches records off and on", async () => {
  const { admin, win, lines } = await setUp();
  const off = await admin.press(await admin.command("admin"), "Stop announcing records");
  await win(admin, 50);
  expect(await lines()).toEqual([]);
  await admin.press(off, "Announce records");
  await win(admin, 49);
  expect(await lines()).toHaveLength(1);
});

test("the champion is announced once on a Monday after a quiet Sunday", async () => {
  const { world, admin } = await setUp();
  await solveDaily(world, admin);
  const postsByDay = [];
  for (let day = 0; day < 13; day++) {
    const before = admin.sees().length;
    await world.jump(dayMs);
    await world.app.poster.run();
    postsByDay.push(admin.sees().slice(before));
  }
  expect(postsByDay.map((posts) => posts.length).join("")).toBe("1000100000000");
  const [monday] = postsByDay[4];
  expect(monday.text).toMatch(/^👑 \*\*Ann\*\* is last week's champion, with \d+ points!\nA new board/);
  expect((await admin.press(monday, "League")).text).toContain("Ann · **5 points**");
});

test("the hour is a timestamp, which Discord shows in the admin's own time", async () => {
  const { admin, settings } = await setUp();
  const at = (hoursFromNoon: number) => `<t:${(noon + hoursFromNoon * hourMs) / 1000}:t> your time`;
  expect(settings.text).toContain(at(12));
  expect((await admin.choose(settings, "At 15:00")).text).toContain(at(3));
});
