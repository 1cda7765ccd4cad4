import { expect, test } from "vitest";
import { isPrivateByDefault } from "../../src/storage/admin/servers.ts";
import { isHidden, setHidden } from "../../src/storage/leaderboards/hiding.ts";
import { rowsOf, startRankedBot, sweep } from "../e2e/results.ts";
import { homeGuildId, until } from "../support/discord.ts";

const manager = { permissions: "ManageGuild" } as const;

test("an admin hides a player from this server's boards alone, and brings them back", async () => {
  const { discord, record } = await startRankedBot();
  const [admin, bob] = [discord.user(manager), discord.user({ name: "Bob" })];
  await record(bob, sweep(bob, 10));
  const screen = await admin.command("admin");
  expect(screen.private).toBe(true);

  const hidden = await admin.choose(screen, bob);
  expect(hidden.text).toContain("1 player is hidden");
  expect(hidden.pings).toEqual([]);
  const board = await bob.command("leaderboard", { ranking: "score" });
  expect(rowsOf(board)).toEqual([]);
  expect(board.text).toContain("You have been hidden");
  expect(rowsOf(await bob.command("leaderboard", { scope: "global" }))).toHaveLength(1);

  expect((await admin.choose(hidden, "Bob")).text).toContain("Nobody is hidden");
  expect(rowsOf(await bob.command("leaderboard", { ranking: "score" }))).toEqual(["Bob · 990"]);
});

test("Time Out Members is enough to moderate, and Manage Messages is not", async () => {
  const { discord, record } = await startRankedBot();
  const [mod, bob] = [discord.user({ permissions: "ModerateMembers" }), discord.user({ name: "Bob" })];
  await record(bob, sweep(bob, 10));
  expect((await mod.command("admin")).buttons.map(({ label }) => label)).not.toContain("Reset leaderboards");
  const rows = await mod.press(await mod.command("leaderboard", { ranking: "score" }), /Moderate/);
  const player = await mod.choose(rows, "1. Bob");
  expect([player.private, player.pings]).toEqual([true, []]);
  await mod.press(player, "Hide player");
  expect(rowsOf(await bob.command("leaderboard", { ranking: "score" }))).toEqual([]);

  const other = discord.user({ permissions: "ManageMessages" });
  expect((await other.command("admin")).text).toContain("Time Out Members");
});

test("every hidden player can be reached, also past the 25 that one menu holds", async () => {
  const { discord, db } = await startRankedBot();
  const admin = discord.user({ ...manager, locale: "fi" });
  for (let id = 100; id < 127; id++) await setHidden(db, homeGuildId, String(id), true);
  const second = await admin.press(await admin.command("admin"), /Lisää piilotettuja/);
  expect((await admin.choose(second, "126")).text).toContain("26 pelaajaa");
  expect(await isHidden(db, homeGuildId, "126")).toBe(false);
});

test("a reset must be confirmed, and leaves other servers and players' statistics alone", async () => {
  const { discord, record } = await startRankedBot();
  const admin = discord.user(manager);
  const away = admin.in({ guild: "77" });
  for (const where of [admin, away]) await record(where, sweep(admin, 10));

  const question = await admin.press(await admin.command("admin"), "Reset leaderboards");
  await admin.press(question, "Back");
  expect(rowsOf(await admin.command("leaderboard", { ranking: "score" }))).toHaveLength(1);
  await admin.press(question, "Yes, reset");
  expect(rowsOf(await admin.command("leaderboard", { ranking: "score" }))).toEqual([]);
  expect(rowsOf(await away.command("leaderboard", { ranking: "score" }))).toHaveLength(1);
  expect((await admin.command("stats")).text).toContain("2 games");
});

test("games can be made private by default, and a double press does not undo it", async () => {
  const { discord, db } = await startRankedBot();
  const admin = discord.user(manager);
  const screen = await admin.command("admin");
  await admin.press(screen, "Make private by default");
  const changed = await admin.press(screen, "Make private by default");
  expect([await isPrivateByDefault(db, homeGuildId), await isPrivateByDefault(db, "77")]).toEqual([
    true,
    false,
  ]);
  await admin.press(changed, "Make public by default");
  expect(await isPrivateByDefault(db, homeGuildId)).toBe(false);
});

test("Manage Server is checked again at every press", async () => {
  const { discord, db, record } = await startRankedBot();
  const [admin, bob, cid] = [discord.user(manager), discord.user(), discord.user({ name: "Cid" })];
  await record(bob, sweep(bob, 10));
  await record(cid, sweep(cid, 20));
  const screen = await admin.choose(await admin.command("admin"), cid);
  const question = await admin.press(screen, "Reset leaderboards");

  const demoted = admin.in({ permissions: [] });
  const emptied = await demoted.choose(screen, bob);
  const answers = [
    await until(() => discord.followUps(emptied)[0]),
    await demoted.forge.command("admin"),
    await demoted.choose(screen, "Cid"),
    await demoted.press(screen, "Make private by default"),
    await demoted.press(screen, "Reset leaderboards"),
    await demoted.press(question, "Back"),
    await demoted.press(question, "Yes, reset"),
  ];
  for (const answer of answers) expect(answer.text).toContain("Manage Server");
  expect(rowsOf(await bob.command("leaderboard", { ranking: "score" }))).toHaveLength(1);
  expect(await isPrivateByDefault(db, homeGuildId)).toBe(false);
  expect((await admin.in({ dm: true }).forge.command("admin")).text).toContain("belong to a server");
});
