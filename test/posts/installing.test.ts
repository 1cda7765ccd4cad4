import { PermissionFlagsBits as Permission, PermissionsBitField } from "discord.js";
import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { solveDaily } from "../support/daily.ts";
import { homeGuildId } from "../support/discord.ts";
import { linkOn, setUp } from "./support.ts";

const posting = ["AttachFiles", "SendMessages", "SendMessagesInThreads", "ViewChannel"];
const threadId = "1300000000000000002";

function askedBy(link: string): string[] {
  return new PermissionsBitField(BigInt(new URL(link).searchParams.get("permissions") ?? 0)).toArray().sort();
}

test("the invite asks for what posting needs, which gives the bot a role", async () => {
  const { world, guild, postHere } = await setUp();
  guild.roles = guild.roles.filter((role) => role !== guild.botRole);
  guild.denied = PermissionsBitField.All;
  expect(askedBy(world.app.inviteLink)).toEqual(posting);
  guild.authorize(world.app.inviteLink);
  expect(guild.botRole).toBeDefined();
  expect((await postHere()).text).toContain("now the games channel");
});

test("with no permission at all games work, and each refusal's link grants what it names", async () => {
  const { guild, admin, pick, postHere } = await setUp();
  guild.roles = guild.roles.filter((role) => role !== guild.botRole);
  guild.denied = PermissionsBitField.All;
  expect((await admin.command("minesweeper start")).buttons.length).toBeGreaterThan(25);
  const refused = await postHere();
  expect(refused.text).toContain("**View Channel**, **Send Messages** and **Attach Files**");
  expect(new URL(linkOn(refused)).searchParams.get("guild_id")).toBe(homeGuildId);
  guild.authorize(linkOn(refused));

  let screen = await pick(await postHere(), /champion/, "Champion");
  expect(askedBy(linkOn(screen))).toEqual([...posting, "ManageRoles"].sort());
  guild.authorize(linkOn(screen));
  screen = await pick(screen, /champion/, "Champion");
  expect([screen.text, linkOn(screen)]).toEqual([expect.stringContaining("Drag its role higher"), ""]);
  guild.roles = guild.roles.map((role) => (role.managed ? { ...role, position: 9 } : role));

  screen = await pick(screen, /ping/, "Elders");
  guild.authorize(linkOn(screen));
  screen = await pick(await pick(screen, /ping/, "Elders"), /champion/, "Champion");
  expect([screen.text, linkOn(screen)]).toEqual([expect.stringMatching(/pings <@&.*holds <@&/s), ""]);
});

test("a paused post's link keeps the permissions that its settings rely on", async () => {
  const { world, guild, admin, pick, postHere } = await setUp();
  guild.granted = Permission.MentionEveryone | Permission.ManageRoles;
  await pick(await pick(await postHere(), /ping/, "Elders"), /champion/, "Champion");
  await solveDaily(world, admin);
  guild.denied = Permission.SendMessages | Permission.ManageRoles;
  await world.jump(dayMs);
  await world.app.poster.run();
  const home = await admin.command("admin");
  expect(askedBy(linkOn(home))).toEqual([...posting, "ManageRoles", "MentionEveryone"].sort());
  guild.authorize(linkOn(home));
  expect(linkOn(await postHere())).toBe("");
  await world.app.poster.run();
  expect(admin.sees().filter((message) => !message.private)).toHaveLength(1);
});

test("an install without the bot user is not taken for membership", async () => {
  const { world, guild, pick, postHere } = await setUp();
  Object.assign(guild, { hasBot: false, denied: Permission.SendMessages });
  const refused = await postHere();
  expect(refused.text).toMatch(/^The bot is not installed on this server as a member/);
  expect(await world.db.selectFrom("daily_posts").selectAll().execute()).toEqual([]);
  guild.authorize(linkOn(refused));
  const settings = await postHere();
  expect(settings.text).toContain("now the games channel");
  guild.hasBot = false;
  expect((await pick(settings, /champion/, "Champion")).text).toContain("not installed");
});

test.each([
  ["closedThreads", "private thread is closed"],
  ["lockedThreads", "thread is locked"],
] as const)("Post here finds out at once that its thread is among the %s", async (kind, reason) => {
  const { world, guild, admin, postHere } = await setUp();
  const inThread = admin.in({ channel: threadId, isThread: true });
  guild[kind].add(threadId);
  const refused = await postHere(inThread);
  expect([refused.text, linkOn(refused)]).toEqual([expect.stringContaining(reason), ""]);
  expect(await world.db.selectFrom("daily_posts").selectAll().execute()).toEqual([]);
  guild[kind].clear();
  guild.denied = Permission.SendMessages;
  expect((await postHere(inThread)).text).toContain("now the games channel");
});

test("a download that is refused for Attach Files carries the link too", async () => {
  const { world, guild, admin } = await setUp();
  const section = await admin.press(await admin.command("settings"), "Profile");
  guild.denied = Permission.AttachFiles;
  world.discord.failNext({ error: 50013, on: "answer" });
  const refused = await admin.press(section, "Download my data");
  expect(refused.text).toContain("does not let me send");
  expect(askedBy(linkOn(refused))).toEqual(posting);
});
