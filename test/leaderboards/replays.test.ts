import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { setServerSwitch } from "../../src/services/admin/server-admin.ts";
import { hidePlayer } from "../../src/services/moderation/actions.ts";
import { setPlaysPrivately } from "../../src/services/preferences/profile.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { solveDaily } from "../support/daily.ts";
import type { Shown } from "../support/discord.ts";
import { playToEnd, playTurn } from "../support/kasino.ts";
import { startLive } from "../support/live.ts";
import { flagAll, winSolo } from "../support/minesweeper.ts";
import { type Player, startServices } from "../support/services.ts";

async function setUp() {
  const world = await startServices();
  const [ann, bob] = ["Ann", "Bob"].map((name) => world.user({ name, canManageServer: true }));
  return { world, ann, bob };
}

async function watch(viewer: Player, options: Record<string, string> = { ranking: "score" }) {
  return viewer.choose(await viewer.command("leaderboard", options), "1. Ann");
}

const filesOf = ({ pictures }: Shown) => pictures.map(({ name }) => name);

test("a row opens its game's replay, until its player is hidden or gone", async () => {
  const { world, ann, bob } = await setUp();
  await winSolo(world, ann);
  const board = await bob.command("leaderboard", { ranking: "score" });
  const replay = await bob.choose(board, "1. Ann");
  expect([replay.private, filesOf(replay)]).toEqual([true, ["replay.gif"]]);
  await hidePlayer(await bob.actor(), ann.id, true);
  expect((await bob.choose(board, "1. Ann")).text).toContain("That row has changed");
  await hidePlayer(await bob.actor(), ann.id, false);
  await eraseData(await ann.actor());
  expect((await bob.choose(board, "1. Ann")).text).toContain("That row has changed");
});

test.each(["option", "setting", "server", "later setting"])(
  "a game that is private by %s is its player's alone",
  async (by) => {
    const { world, ann, bob } = await setUp();
    const set = async (isPrivate: boolean) => {
      if (by === "setting") await setPlaysPrivately(await ann.actor(), isPrivate);
      if (by === "server") await setServerSwitch(await ann.actor(), "private_by_default", isPrivate);
    };
    await set(true);
    await winSolo(world, ann, by === "option" ? { private: true } : {});
    await set(false);
    if (by === "later setting") await setPlaysPrivately(await ann.actor(), true);
    expect((await watch(bob)).text).toContain("That game is private");
    expect(filesOf(await watch(ann))).toEqual(["replay.gif"]);
  },
);

test("a game from a direct message, and an anonymous player's, have no replay for others", async () => {
  const { world, ann, bob } = await setUp();
  await winSolo(world, ann);
  const [row] = (await bob.command("leaderboard", { ranking: "score" })).selects.slice(-1);
  const global = await bob.command("leaderboard", { scope: "global" });
  expect(global.selects.map(({ placeholder }) => placeholder)).not.toContain("Watch a replay");
  const own = await ann.command("leaderboard", { scope: "global" });
  expect((await bob.choose(own, row.options[0].value)).text).toContain("That game is private");
  await winSolo(world, ann.in({ dm: true }));
  expect((await watch(bob, { ranking: "streak" })).text).toContain("That game is private");
});

test("a daily's replay waits for the day to end and for the viewer's own try, and a challenge has none", async () => {
  const { world, ann, bob } = await setUp();
  await solveDaily(world, ann);
  expect((await watch(bob, { ranking: "daily" })).text).toContain("give the mines away");
  const late = await bob.command("minesweeper daily", { display: "text" });
  world.advance(dayMs);
  const yesterday = { ranking: "daily", day: "yesterday" };
  expect((await watch(bob, yesterday)).text).toContain("give the mines away");
  await flagAll(world, bob, late, "daily");
  expect(filesOf(await watch(bob, yesterday))).toEqual(["replay.gif"]);

  await ann.press(await winSolo(world, ann), "Challenge others");
  expect((await watch(bob)).text).toContain("give the mines away");
});

test("a Kasino row opens its match deal by deal", async () => {
  const { world, ann, bob } = await setUp();
  let table = await ann.command("casino", { level: "easy", variant: "laisto", display: "text" });
  for (let turn = 0; turn < 5; turn++) table = await playTurn(ann, table);
  await world.rig(table, ({ match }) => {
    match.round.holdings[1].banked = 30;
  });
  await playToEnd(ann, table);
  const replay = await watch(bob, { game: "casino" });
  expect(replay.text).toMatch(/Ann · Wins · 1 win\n.*[Dd]eal 1/);
  expect((await bob.press(replay, "Next")).text).toMatch(/[Dd]eal 2/);
});

test("a page's rows keep the same rules, and name nobody by their id", async () => {
  const { world, ann, bob } = await setUp();
  await winSolo(world, ann);
  await solveDaily(world, ann);
  const page = await (await startLive(world)).socket(bob);
  const game = "minesweeper";
  const rowOf = async (...words: string[]) =>
    (await page.ask("common/leaderboard", { game, words })).lists[0].rows[0].replay;
  const open = (id: string | null) => page.ask("common/rowReplay", { game, id });
  const refusalOf = (id: string | null) => open(id).catch(({ refused }) => refused.text);
  const id = await rowOf("time");
  const replay = await open(id);
  expect(replay.name).toBe("Ann");
  expect(JSON.stringify(replay)).not.toContain(ann.id);
  expect(await refusalOf(await rowOf("daily"))).toContain("give the mines away");
  expect([await rowOf("league"), await rowOf("time", "global")]).toEqual([null, null]);
  await hidePlayer(await bob.actor(), ann.id, true);
  for (const gone of [id, "9999-1", "none"]) expect(await refusalOf(gone)).toContain("That row has changed");
});
