import { PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { dayMs, hourMs } from "../../src/games/days.ts";
import { loseDaily, solveDaily } from "../support/daily.ts";
import { until } from "../support/discord.ts";
import { monday, setUp } from "./support.ts";

test("a week on a server: a post for each day that was played, and a champion on Monday", async () => {
  const { world, guild, admin: ann, role, pick, postHere } = await setUp();
  const [bob, cy] = [world.user({ name: "Bob" }), world.user({ name: "@everyone **Cy**" })];
  guild.granted = Permission.ManageRoles;
  const settings = await pick(await postHere(), /champion/, "Champion");
  const posts = () => ann.sees().filter((message) => !message.private);
  async function goTo(day: number, hour = 0) {
    const before = posts().length;
    await world.jump(monday + day * dayMs + hour * hourMs - world.app.backend.now());
    await world.app.poster.run();
    return posts().slice(before);
  }

  await solveDaily(world, ann, 61_000);
  await solveDaily(world, bob, 75_000);
  await loseDaily(world, cy);
  expect((await ann.press(settings, "Preview")).text).toContain("**Ann** wins the day");
  expect(await goTo(0, 23)).toEqual([]);
  const [tuesday] = await goTo(1);
  expect(tuesday.text).toMatch(/11 Jan 2027\n🏆 \*\*Ann\*\* wins the day in \*\*1:01.0\*\*.\n🔥.*1 day/);
  expect(tuesday.text).toMatch(/🥈 Bob · \*\*1:15.0\*\*\n-# Had a go: \\@everyone/);
  expect([tuesday.pictures.length, tuesday.pings]).toEqual([1, []]);
  const board = await bob.press(tuesday, "Play");
  expect(board).toMatchObject({ kind: "message", private: true });
  expect(world.discord.latest(tuesday).raw).toBe(tuesday.raw);

  await solveDaily(world, bob.in({ dm: true }));
  await pick(await ann.choose(await postHere(), "At 09:00"), /ping/, "Players");
  expect(await goTo(2, 8)).toEqual([]);
  const [wednesday] = await goTo(2, 9);
  expect(wednesday.text).toMatch(/\*\*Bob\*\* wins.*2 days.*\*\*Bob\*\* leads the league with 9 points/s);
  expect(wednesday.pings).toEqual([role("Players")]);

  await loseDaily(world, bob);
  expect((await goTo(3, 9))[0].text).toMatch(/nobody here solved it.\n-# Had a go: Bob/);
  expect(await goTo(4, 9)).toEqual([]);
  await solveDaily(world, bob);
  await world.restart(dayMs + 5 * hourMs);
  await world.app.poster.run();
  expect(posts().at(-1)?.text).toMatch(/15 Jan.*1 day/s);

  await goTo(6, 12);
  await solveDaily(world, ann);
  await ann.choose(await postHere(), "Suomeksi");
  const [nextMonday] = await goTo(7, 9);
  expect(nextMonday.text).toContain("Viime viikon mestari on **Bob**, 14 pistettä!");
  expect([...guild.holdersOf(role("Champion"))]).toEqual([bob.id]);
  expect((await cy.press(nextMonday, "Liiga")).text).toMatch(/Last week.*Bob · \*\*14 points/s);
  expect(posts()).toHaveLength(5);

  await solveDaily(world, ann);
  expect((await goTo(8, 9))[0].text).not.toContain("mestari");
  await goTo(14);
  expect([...guild.holdersOf(role("Champion"))]).toEqual([ann.id]);
  expect((await ann.press(await postHere(), "Turn off")).text).toContain("The daily post is off");
  await solveDaily(world, ann);
  expect(await goTo(15, 9)).toEqual([]);
  expect([...guild.holdersOf(role("Champion"))]).toEqual([]);
});

test("the running bot posts without being told to", async () => {
  const { world, admin: ann, postHere } = await setUp({ sweepsByItself: true });
  await postHere();
  await solveDaily(world, ann);
  await world.jump(12 * hourMs);
  const post = await until(() => ann.sees().find((message) => !message.private));
  expect(post.text).toContain("**Ann** wins the day");
});

test("what the bot lacks for a channel or a role is named, and nothing is set", async () => {
  const { world, guild, admin, pick, postHere } = await setUp();
  const home = await admin.command("admin");
  expect((await admin.in({ permissions: 0n }).press(home, "Post here")).text).toContain("Manage Server");
  expect((await admin.in({ userInstall: true }).press(home, "Post here")).text).toContain("not installed");
  guild.denied = Permission.SendMessages | Permission.AttachFiles;
  expect((await postHere()).text).toContain("**Send Messages** and **Attach Files** permissions");
  guild.denied = Permission.SendMessages | Permission.SendMessagesInThreads;
  const inThread = admin.in({ channel: "1300000000000000002", isThread: true });
  expect((await inThread.press(await inThread.command("admin"), "Post here")).text).toContain(
    "the **Send Messages in Threads** permission here",
  );
  expect(await world.db.selectFrom("daily_posts").selectAll().execute()).toEqual([]);

  guild.denied = 0n;
  let screen = await postHere();
  async function expectRefused(use: RegExp, name: string, reason: string) {
    screen = await pick(screen, use, name);
    expect(screen.text).toContain(reason);
    expect(screen.text).toMatch(/pings nobody.*gets no role/s);
  }
  await expectRefused(/ping/, "Champion", "cannot be pinged");
  await expectRefused(/champion/, "Champion", "**Manage Roles** permission");
  guild.granted = Permission.ManageRoles;
  await expectRefused(/champion/, "Elders", "below its own");
  await expectRefused(/champion/, "Moderators", "too much for a prize");
  await expectRefused(/champion/, "Mökki", "automatically");
  expect((await admin.press(screen, "Preview")).text).toContain("nothing to show");
});
