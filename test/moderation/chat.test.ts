import { expect, test } from "vitest";
import { migrations } from "../../migrations/index.ts";
import { overflowId } from "../../src/commands/ui/overflow.ts";
import { dayMs } from "../../src/games/days.ts";
import { resultsOnPage } from "../../src/services/moderation/reading.ts";
import { duel, leaveMatch, trail } from "../play/support.ts";
import { loseDaily, solveDaily } from "../support/daily.ts";
import { labelsOn } from "../support/discord/shown.ts";
import type { Shown } from "../support/discord.ts";
import { cellsOf, type, winSolo } from "../support/minesweeper.ts";
import { type Player, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const elsewhere = "1300000000000000900";
const medium = { size: "medium", display: "text" };
const times = { ranking: "time", size: "medium" };

async function start() {
  const world = await startServices();
  const [ann, bob] = ["Ann", "Bob"].map((name) => world.user({ name }));
  const mod = world.user({ name: "Mod", canTimeOutMembers: true });
  const win = (player: Player, seconds: number) => winSolo(world, player, medium, seconds * 1000);
  return { world, ann, bob, mod, win };
}

async function rows(viewer: Player, options: Record<string, string>): Promise<string[]> {
  const { text } = await viewer.command("leaderboard", options);
  return [...text.matchAll(/^\S+ (\w+) · \*\*(.+)\*\*/gm)].map(([, name, value]) => `${name} ${value}`);
}

async function openRow(mod: Player, options: Record<string, string>, player: Player) {
  return mod.choose(await mod.press(await mod.command("leaderboard", options), /Moderate/), player.id);
}

async function strike(mod: Player, options: Record<string, string>, player: Player) {
  return mod.press(await openRow(mod, options, player), "Strike result");
}

const hasPicture = ({ answer }: { answer: object }) =>
  (answer as { screen: { uploads: [] } }).screen.uploads.length > 0;
const labels = ({ buttons }: Shown) => buttons.map(({ label }) => label);

test("a struck result gives way to the next best on every list of that server, until it is restored", async () => {
  const { world, ann, bob, mod, win } = await start();
  await win(ann.in({ guild: elsewhere }), 20);
  await win(ann, 50);
  await win(bob, 40);
  await win(ann, 10);
  await win(ann, 60);
  const stored = () =>
    world.db
      .selectFrom("standings")
      .selectAll()
      .orderBy("user_id")
      .orderBy("board")
      .orderBy("scope")
      .orderBy("period")
      .execute();
  const before = await stored();

  const row = await openRow(mod, times, ann);
  expect(row.text).toMatch(new RegExp(`<@${ann.id}>[\\s\\S]*Medium · 10.0 s`));
  expect(hasPicture(await mod.press(row, /Watch/))).toBe(true);
  await mod.press(row, "Strike result");
  const struck = await mod.press(row, "Strike result");

  for (const period of ["all", "month", "week"]) {
    expect(await rows(mod, { ...times, period })).toEqual(["Bob 40.0 s", "Ann 50.0 s"]);
    expect(await rows(mod, { ranking: "wins", size: "medium", period })).toEqual(["Ann 2 wins", "Bob 1 win"]);
    expect((await rows(mod, { ranking: "score", period }))[0]).toContain("Bob");
  }
  expect((await ann.command("leaderboard", times)).text).toContain("**2** of 2");
  expect(await rows(mod, { ranking: "streak", size: "medium" })).toEqual(["Ann 3 wins", "Bob 1 win"]);
  const outside = (all: typeof before) => all.filter(({ scope }) => scope !== mod.guildId);
  expect(outside(await stored())).toEqual(outside(before));

  await mod.press(struck, "Restore result");
  expect(await stored()).toEqual(before);
  const log = await mod.press(await mod.command("admin"), "Log");
  expect(log.text.match(/<@\d+> \w+/g)).toEqual([`<@${mod.id}> restored`, `<@${mod.id}> struck`]);
});

test("a struck win stays out of a streak that goes on", async () => {
  const { ann, mod, win } = await start();
  await win(ann, 10);
  await strike(mod, times, ann);
  expect(await rows(mod, { ranking: "streak", size: "medium" })).toEqual([]);
  await win(ann.in({ dm: true }), 30);
  expect(await rows(mod, { ranking: "streak", size: "medium" })).toEqual(["Ann 1 win"]);
});

test("the next best is none from before a reset, also among results that an older version stored", async () => {
  const { world, ann, mod, win } = await start();
  await win(ann, 30);
  const admin = mod.in({ canManageServer: true });
  await admin.press(await admin.press(await admin.command("admin"), "Reset leaderboards"), "Yes, reset");
  await win(ann, 50);
  await win(ann, 20);
  await world.tidy();
  await world.db.updateTable("results").set({ claims: null }).execute();
  await world.db.transaction().execute((trx) => migrations["0015-old-claims"].up(trx));

  await strike(mod, times, ann);
  expect(await rows(mod, times)).toEqual(["Ann 50.0 s"]);
  expect(await rows(mod, { ranking: "wins", size: "medium" })).toEqual(["Ann 1 win"]);
});

test("a held win is restored on one server, and a daily is not shown to a moderator who could use it", async () => {
  const { world, ann, mod } = await start();
  const board = await ann.command("minesweeper daily", { display: "text" });
  world.advance(2500);
  await type(ann, (await cellsOf(world, board)).covered.join(" "));
  const list = await mod.press(await mod.command("admin"), "Held and struck");
  const held = await mod.choose(list, `${ann.id}/${gameIdOf(board)}`);

  const sealed = await mod.press(held, /Watch/);
  expect([sealed.text, hasPicture(sealed)]).toEqual([expect.stringContaining("from 1 screen"), false]);
  await loseDaily(world, mod);
  expect(hasPicture(await mod.press(held, /Watch/))).toBe(false);
  const solver = world.user({ name: "Cat", canTimeOutMembers: true });
  await solveDaily(world, solver);
  expect(hasPicture(await solver.press(held, /Watch/))).toBe(true);

  const slow = world.user({ canTimeOutMembers: true });
  await slow.command("minesweeper daily");

  await mod.press(held, "Restore result");
  expect(await rows(mod, { ranking: "daily" })).toEqual(["Ann 2.5 s", "Cat 1:00.0"]);
  expect((await ann.command("leaderboard", { ranking: "daily", scope: "global" })).text).not.toContain(
    "2.5 s",
  );
  world.advance(dayMs);
  expect(hasPicture(await mod.press(held, /Watch/))).toBe(true);
  expect(hasPicture(await slow.press(held, /Watch/))).toBe(false);
});

test("a daily that was solved elsewhere is struck from this server's league, however many games came after", async () => {
  const { world, ann, mod, win } = await start();
  await win(ann, 30);
  await solveDaily(world, ann.in({ guild: elsewhere }));
  for (let later = 0; later < resultsOnPage; later++) await winSolo(world, ann, { display: "text" });
  const row = await openRow(mod, { ranking: "league" }, ann);
  const daily = row.selects[0].options.find(({ label }) => label.includes("Daily"));
  await mod.press(await mod.choose(row, `${daily?.value}`), "Strike result");
  expect(await rows(mod, { ranking: "league" })).toEqual([]);
  expect(await rows(mod.in({ guild: elsewhere }), { ranking: "league" })).toHaveLength(1);

  // Each of these brings a player's results to a server.
  await ann.command("minesweeper daily");
  await win(ann, 30);
  await mod.press(await mod.press(row, "Hide player"), "Bring back");
  for (const ranking of ["league", "daily"]) expect(await rows(mod, { ranking })).toEqual([]);
});

test("a Kasino match is watched, and struck from a rating", async () => {
  const { ann, bob, mod } = await start();
  async function match(loser: Player) {
    const id = await duel(ann, bob);
    for (let turn = 0; turn < 10; turn++) (await trail(ann, id)) || (await trail(bob, id));
    await leaveMatch(loser, id);
  }
  await match(bob);
  const [first] = await rows(mod, { ranking: "rating" });
  await match(bob);
  const row = await openRow(mod, { ranking: "rating" }, ann);
  const watched = await mod.press(row, /Watch/);
  expect(watched.text).toMatch(/Round 1, deal 1[\s\S]*Ann[\s\S]*Bob/);
  expect((await mod.press(watched, "▶️")).text).toContain("Round 1, deal 2");

  await mod.press(row, "Strike result");
  expect((await rows(mod, { ranking: "rating" }))[0]).toBe(first);
});

test("every press needs the permission, on the server that the result is on", async () => {
  const { ann, mod, win } = await start();
  await win(ann, 10);
  const home = await mod.command("admin");
  const board = await mod.command("leaderboard", times);
  const picker = await mod.press(board, /Moderate/);
  const row = await mod.choose(picker, ann.id);
  expect(labels(home).join()).not.toMatch(/Reset|private|Self-test|Post here/);
  for (const id of ["admin-reset-now", "admin-private:true"])
    expect((await mod.control(home, id)).text).toContain("You need the Manage Server permission");

  const demoted = mod.in({ canTimeOutMembers: false, canModerate: true });
  const refusals = [
    await demoted.command("admin"),
    await demoted.press(board, /Moderate/),
    await demoted.choose(picker, ann.id),
  ];
  for (const shown of [home, row]) {
    for (const label of labelsOn(shown).filter((it) => it !== "Leaderboard"))
      refusals.push(await demoted.press(shown, label));
    for (const { customId } of shown.selects.filter((it) => it.customId !== overflowId))
      refusals.push(await demoted.control(shown, customId, [ann.id]));
  }
  for (const { text } of refusals) expect(text).toContain("Time Out Members");
  expect(labels(await demoted.command("leaderboard", times))).not.toContain("Moderate");
  expect(labels(await mod.command("leaderboard", { ...times, scope: "global" }))).not.toContain("Moderate");

  const stranger = mod.in({ guild: elsewhere });
  for (const label of [/Watch/, "Strike result"])
    expect((await stranger.press(row, label)).text).toContain("no longer on this server");
  expect(await rows(mod, times)).toEqual(["Ann 10.0 s"]);
  await mod.press(row, "Hide player");
  expect(await rows(mod, times)).toEqual([]);
});

test("a held daily from the live board has its mark wherever it is restored", async () => {
  const { world, ann, mod, win } = await start();
  await win(ann.in({ guild: elsewhere }), 30);
  const board = await ann.command("minesweeper daily", { display: "text" });
  await world.rig(board, (state) => Object.assign(state.boards[0], { isLive: true }));
  await type(ann, (await cellsOf(world, board)).covered.join(" "));
  for (const local of [mod, mod.in({ guild: elsewhere })]) {
    const list = await local.press(await local.command("admin"), "Held and struck");
    await local.press(await local.choose(list, `${ann.id}/${gameIdOf(board)}`), "Restore result");
    expect((await local.command("leaderboard", { ranking: "daily" })).text).toMatch(/Ann .*🖱️/u);
  }
});
