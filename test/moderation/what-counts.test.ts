import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { fi } from "../../src/i18n/fi/index.ts";
import { resetServer } from "../../src/services/admin/server-admin.ts";
import { hidePlayer, ruleOnResult } from "../../src/services/moderation/actions.ts";
import { setHidden } from "../../src/storage/leaderboards/hiding.ts";
import { beginReset } from "../../src/storage/leaderboards/resets.ts";
import { changeProfile } from "../../src/storage/preferences/profiles.ts";
import { rowsOf } from "../e2e/results.ts";
import { duel, leaveMatch, trail } from "../play/support.ts";
import { solveDaily } from "../support/daily.ts";
import type { Shown } from "../support/discord.ts";
import { cellsOf, type, winSolo } from "../support/minesweeper.ts";
import { type Player, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const medium = { size: "medium", display: "text" };
const times = { ranking: "time", size: "medium" };
const elsewhere = { guild: "1300000000000000900" };

async function start() {
  const world = await startServices();
  const [ann, bob] = ["Ann", "Bob"].map((name) => world.user({ name }));
  const mod = world.user({ name: "Mod", canManageServer: true });
  return {
    world,
    ann,
    bob,
    mod,
    win: async (player: Player, seconds: number) =>
      gameIdOf(await winSolo(world, player, medium, seconds * 1000)),
    async heldWin(board: Shown, seconds: number) {
      world.advance(seconds * 1000);
      await type(ann, (await cellsOf(world, board)).covered.join(" "));
      return gameIdOf(board);
    },
    strike: async (id: string) => ruleOnResult(await mod.actor(), ann.id, id, false),
    restore: async (id: string) => ruleOnResult(await mod.actor(), ann.id, id, true),
    rows: async (options: Record<string, string>) => rowsOf(await mod.command("leaderboard", options)),
    stats: async () => (await bob.command("stats", { user: ann })).text,
  };
}

const resultOf = async (player: Player, id: string, game = "ms") =>
  (await player.control({ id: "", private: true }, `${game}.show:${id}`)).text;

test("restoring a win from before a reset does not put its time back on the board", async () => {
  const { ann, mod, win, strike, restore, rows } = await start();
  const old = await win(ann, 10);
  await strike(old);
  await resetServer(await mod.actor());
  await win(ann, 50);
  await restore(old);
  expect(await rows(times)).toEqual(["Ann · 50.0 s"]);
  expect(await rows({ ranking: "wins", size: "medium" })).toEqual(["Ann · 1 win"]);
});

test("a reset that a restart cuts off finishes by itself, and spares a win that came meanwhile", async () => {
  const { world, ann, bob, win, rows } = await start();
  await win(ann, 10);
  await win(bob, 20);
  await world.db.transaction().execute((trx) => beginReset(trx, `${ann.guildId}`));
  await world.restart();
  await win(ann, 50);
  await world.tidy();
  expect(await rows(times)).toEqual(["Ann · 50.0 s"]);
});

test.each([false, true])(
  "a struck win has no medal or streak in /stats user: (global: %s)",
  async (isGlobal) => {
    const { world, ann, win, strike, stats } = await start();
    await changeProfile(world.db, { userId: ann.id, name: ann.name }, () => ({ appearsGlobally: isGlobal }));
    await win(ann, 50);
    const struck = await win(ann, 10);
    await strike(struck);

    expect(await stats()).toMatch(/1 held or struck win\n🔥 Streak 1, best 1.*\n🥇 \*\*50\.0 s/);
    expect(await stats()).not.toContain("10.0 s");
    expect((await ann.command("stats")).text).toMatch(/Streak 2, best 2.*\n🥇 \*\*10\.0 s/);
    expect(await resultOf(ann, struck)).toContain("has struck this result");
    expect(await resultOf(ann, struck)).not.toContain("🏅");
    expect(await resultOf(ann.in(elsewhere), struck)).toContain("🏅");
  },
);

test("a struck match is out of the rating in /stats user:, and its result says so", async () => {
  const { ann, bob, strike, stats } = await start();
  const id = await duel(ann, bob);
  for (const player of [ann, bob, ann]) await trail(player, id);
  await leaveMatch(bob, id);
  expect(await stats()).toContain("Rating 1,105");
  await strike(id);
  expect(await stats()).toContain("Rating 1,000");
  expect(await resultOf(ann.in({ locale: "fi" }), id, "ks")).toContain(fi.common.ruled.struck);
});

test("the streak under a server's games counts no others", async () => {
  const { ann, win, stats } = await start();
  await win(ann.in({ dm: true }), 20);
  await win(ann, 30);
  expect(await stats()).toContain("1 game, 100% won.\nCurrent streak 1, best 1.");
});

test("a hidden player's statistics are shown to them alone", async () => {
  const { world, ann, bob, mod, win, stats } = await start();
  await changeProfile(world.db, { userId: ann.id, name: ann.name }, () => ({ appearsGlobally: true }));
  await win(ann, 30);
  await hidePlayer(await mod.actor(), ann.id, true);
  const away = async () => (await bob.in(elsewhere).command("stats", { user: ann })).text;
  expect(await stats()).toContain("has not finished any game that I can show here");
  expect((await ann.command("stats")).text).toContain("30.0 s");
  expect(await away()).toContain("30.0 s");
  await setHidden(world.db, null, ann.id, true);
  expect(await away()).not.toContain("30.0 s");
});

test("a restored win is an ordinary win on that server, and still held on any other", async () => {
  const { ann, win, heldWin, restore, rows, stats } = await start();
  await win(ann, 50);
  const board = await ann.command("minesweeper start", medium);
  await type(ann, "c3");
  const id = await heldWin(board, 10);
  await restore(id);

  expect(await rows({ ranking: "streak", size: "medium" })).toEqual(["Ann · 2 wins"]);
  expect(await resultOf(ann, id)).toContain("has restored this win");
  expect(await resultOf(ann, id)).not.toContain("Streak 1");
  expect(await stats()).toMatch(/Streak 2, best 2.*\n🥇 \*\*10\.0 s/);
  const screensOf = async (player: Player) => [
    await resultOf(player, id),
    (await player.command("history")).text,
    (await player.command("stats")).text,
  ];
  for (const text of await screensOf(ann)) expect(text).not.toMatch(/held|assisted/i);
  for (const text of await screensOf(ann.in(elsewhere))) {
    expect(text).toMatch(/held/i);
    expect(text).not.toMatch(/assisted/i);
  }
});

test("a restored daily counts in Days in a row, also as the run goes on", async () => {
  const { world, ann, heldWin, restore, rows } = await start();
  const days = { ranking: "daily", day: "days" };
  await solveDaily(world, ann);
  world.advance(dayMs);
  const id = await heldWin(await ann.command("minesweeper daily", { display: "text" }), 10);
  await restore(id);
  expect(await rows(days)).toEqual(["Ann · 2 days"]);
  const result = await ann.command("minesweeper daily");
  expect((await ann.press(result, "Share")).text).not.toContain("Held");
  world.advance(dayMs);
  await solveDaily(world, ann);
  expect(await rows(days)).toEqual(["Ann · 3 days"]);
});
