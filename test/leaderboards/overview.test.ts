import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { timeBoard } from "../../src/games/minesweeper/rankings.ts";
import { hidePlayer } from "../../src/services/moderation/actions.ts";
import { setPlaysPrivately } from "../../src/services/preferences/profile.ts";
import { beatComputer, beatFriend, hostileNames, startRankedServices, sweep } from "../e2e/results.ts";
import { solveDaily } from "../support/daily.ts";
import { startLive } from "../support/live.ts";
import { winSolo } from "../support/minesweeper.ts";
import { type Player, startServices } from "../support/services.ts";

function sweepLive(player: Player, seconds: number) {
  const board = timeBoard("small", "no-guess", "live");
  return sweep(player, seconds, "small", {
    standings: [{ board, keep: "lowest", value: seconds * 1000, periodic: true }],
  });
}

test("the overview has the parts that have a row, one row for each player, and the caller's place", async () => {
  const { world, record } = await startRankedServices();
  const [ann, bob, cy, di] = ["Ann", "Bob", "Cy", "Di"].map((name) => world.user({ name }));
  for (const played of [
    ...[sweepLive(ann, 5), sweep(ann, 8), sweep(bob, 9), sweep(cy, 10), sweep(di, 11)],
    ...[sweep(bob, 70, "medium"), beatComputer(cy, "hard"), beatFriend(di, ann)],
  ])
    await record(ann, played);
  await record(ann.in({ guild: "77" }), sweep(ann, 1, "large", { streak: null }));

  const overview = await di.command("leaderboard");
  expect(overview.text.split("\n")).toEqual([
    "### 🏆 Leaderboard · This server",
    "**💣 Minesweeper · Best time**",
    "🥇 Ann · **5.0 s** · Small · Live",
    "🥈 Bob · **9.0 s** · Small",
    "🥉 Cy · **10.0 s** · Small",
    "-# 📍 Your rank: 4 · 11.0 s · Small · No-guess · Classic",
    "🥇 Bob · **1:10.0** · Medium",
    "**💣 Minesweeper · Streak**",
    "🥇 Ann · **2 wins** · Small",
    "-# 📍 Your rank: 4 · 1 win · Small",
    "🥇 Bob · **1 win** · Medium",
    "**🃏 Kasino · Wins**",
    "🥇 Cy · **1 win** · Hard",
    "**🃏 Kasino · Rating**",
    "🥇 Di · **1,105** 📍",
  ]);
  expect(overview.pictures[0].alt).toContain("1. Ann 5.0 s, 2. Bob 9.0 s, 3. Cy 10.0 s");
  expect(overview.selects).toHaveLength(1);
  expect((await di.press(overview, overview.buttons[0])).buttons.length).toBeGreaterThan(20);
  expect((await di.in({ dm: true }).command("leaderboard")).text).not.toContain("Ann");
});

test("today's daily and the league lead, and an older daily alone still fills the overview", async () => {
  const world = await startServices();
  const ann = world.user({ name: "Ann" });
  await solveDaily(world, ann);
  expect((await ann.command("leaderboard")).text).toMatch(
    /Daily · Today\*\*\n🥇 Ann.*\n.*League · This week\*\*\n🥇 Ann · \*\*5 points/,
  );
  world.advance(30 * dayMs);
  expect((await ann.command("leaderboard")).text).toContain("🥇 Ann · **1 day** · Days in a row");
});

test("a win that no list takes in is still told of, unless its player is hidden", async () => {
  const world = await startServices();
  const ann = world.user({ name: "Ann", canManageServer: true });
  expect((await ann.command("leaderboard")).text).toContain("Nobody is here yet");
  await winSolo(world, ann, { size: "tiny" });
  expect((await ann.command("leaderboard")).text).toContain("Winners so far: Ann.");
  await hidePlayer(await ann.actor(), ann.id, true);
  expect((await world.user().command("leaderboard")).text).not.toContain("Ann");
});

test("the page's overview tells of its own game's unranked wins too, and of being hidden", async () => {
  const { world, record } = await startRankedServices();
  const [ann, bob] = [world.user({ name: "Ann", canManageServer: true }), world.user({ name: "Bob" })];
  await winSolo(world, ann, { size: "tiny" });
  await record(bob, beatComputer(bob, "easy"));
  const live = await startLive(world);
  const wanted = { game: "minesweeper", words: ["overview"] };
  const lists = async () => (await (await live.socket(ann)).ask("common/leaderboard", wanted)).lists;
  expect(await lists()).toMatchObject([
    { title: "Winners so far", rows: [{ name: "Ann" }], remarks: ["None of those wins is ranked."] },
  ]);
  await hidePlayer(await ann.actor(), ann.id, true);
  expect((await lists()).at(-1)?.remarks).toContain("You have been hidden from this board.");
});

test.each(["en-US", "fi"])(
  "the fullest overview fits a message, and names stay text (%s)",
  async (locale) => {
    const { world, record } = await startRankedServices();
    const names = [...Object.keys(hostileNames), "_".repeat(32), "🎉".repeat(32)];
    for (const player of names.toReversed().map((name) => world.user({ name }))) {
      await solveDaily(world, player, 60_000);
      for (const size of ["small", "medium", "large"] as const) await record(player, sweep(player, 50, size));
      for (const level of ["easy", "normal", "hard"] as const)
        await record(player, beatComputer(player, level));
    }
    const overview = await world.user({ locale, canManageServer: true }).command("leaderboard");
    expect(overview.text).toContain(hostileNames["[x](http://a.b)"]);
    expect(overview.pings).toEqual([]);
  },
);

test.each([
  ["leaderboard", {}],
  ["leaderboard", { ranking: "time" }],
  ["stats", {}],
])("/%s %j is private when games are, and Share posts it once", async (name, options) => {
  const { world, record } = await startRankedServices();
  const ann = world.user({ name: "Ann" });
  await record(ann, sweep(ann, 10));
  const labels = ({ buttons }: { buttons: readonly { label: string }[] }) => buttons.map((it) => it.label);
  const open = await ann.command(name, options);
  expect([open.private, labels(open).includes("Share")]).toEqual([false, false]);

  await setPlaysPrivately(await ann.actor(), true);
  const own = await ann.command(name, options);
  expect(own.private).toBe(true);
  const shared = await ann.press(own, "Share");
  expect([shared.private, shared.text, labels(shared)]).toEqual([false, own.text, labels(open)]);
  expect((await ann.press(own, "Share")).private).toBe(true);
  expect(labels(await ann.in({ dm: true }).command(name, options))).not.toContain("Share");
});
