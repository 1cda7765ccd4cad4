import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { dailyBoard, dailyStreakBoard } from "../../src/games/minesweeper/rankings.ts";
import { changeProfile } from "../../src/storage/preferences/profiles.ts";
import {
  beatComputer,
  beatFriend,
  hostileNames,
  rowsOf,
  startRankedServices,
  sweep,
} from "../e2e/results.ts";
import { utc, wednesday } from "../storage/support.ts";
import { solveDaily } from "../support/daily.ts";
import { findButton } from "../support/discord.ts";
import { startLive } from "../support/live.ts";
import { winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

const scores = { ranking: "score" };

test("the scores are of this server and of any size, and an empty list invites the first game", async () => {
  const { world, record } = await startRankedServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  expect((await ann.command("leaderboard", scores)).text).toContain("/minesweeper start");
  await record(ann, sweep(ann, 90, "medium"));
  await record(bob, sweep(bob, 19));
  await record(ann.in({ guild: "77" }), sweep(ann, 1));

  const board = await ann.command("leaderboard", scores);
  expect(board.private).toBe(false);
  expect(board.text).toContain("🥇 Bob · **981**\n🥈 Ann · **910** 📍");
  expect(board.text).toContain("Your rank: **2** of 2");
});

test("one option is enough to find its ranking, and options that fit no board are pointed out", async () => {
  const { world, record } = await startRankedServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  for (const played of [sweep(ann, 90, "medium"), beatComputer(ann, "hard"), beatFriend(bob, ann)])
    await record(ann, played);

  expect(rowsOf(await ann.command("leaderboard", { size: "medium" }))).toEqual(["Ann · 1:30.0"]);
  expect(rowsOf(await ann.command("leaderboard", { ranking: "rating" }))).toEqual([
    "Bob · 1,105",
    "Ann · 895",
  ]);
  expect(rowsOf(await bob.command("leaderboard", { level: "hard" }))).toEqual(["Ann · 1 win"]);
  const lastLevel = await ann.command("leaderboard", { game: "casino" });
  expect(rowsOf(lastLevel)).toEqual(["Ann · 1 win"]);
  expect(lastLevel.text).not.toContain("nearest");
  expect((await ann.command("leaderboard", { game: "casino", ranking: "time" })).text).toContain("nearest");
  expect((await ann.command("leaderboard", { ranking: "streak", period: "week" })).text).toContain("nearest");
});

test("each menu changes one thing and keeps the rest", async () => {
  const { world, record } = await startRankedServices();
  const ann = world.user({ name: "Ann" });
  await record(ann, sweep(ann, 50, "large"), wednesday - 7 * dayMs);
  await record(ann, sweep(ann, 55, "large"));

  await record(ann, sweep(ann, 9), wednesday - 40 * dayMs);

  let board = await ann.choose(await ann.command("leaderboard"), "Minesweeper · Best time");
  expect([board.kind, rowsOf(board)]).toEqual(["update", ["Ann · 9.0 s"]]);
  board = await ann.choose(board, "Large · No-guess · Classic");
  expect(rowsOf(board)).toEqual(["Ann · 50.0 s"]);
  board = await ann.choose(board, "This server · This week");
  expect(rowsOf(board)).toEqual(["Ann · 55.0 s"]);
  board = await ann.choose(board, "Minesweeper · Wins");
  expect(rowsOf(board)).toEqual(["Ann · 1 win"]);
  expect(board.text).toContain("Large · This server · This week");
  expect((await ann.choose(board, "Overview")).pictures).toHaveLength(1);
});

test("a board opens on a list that has rows unless one is asked for, and its menus offer only such lists", async () => {
  const { world, record } = await startRankedServices();
  const ann = world.user({ name: "Ann" });
  for (const size of ["medium", "large"] as const) await record(ann, sweep(ann, 50, size));

  const board = await ann.command("leaderboard", { ranking: "time" });
  expect(board.text).toContain("Medium · No-guess · Classic · This server · All time");
  expect(board.selects.slice(0, 2).map(({ options }) => options.map(({ label }) => label))).toEqual([
    ["Overview", ...["Score", "Best time", "Streak", "Wins"].map((name) => `Minesweeper · ${name}`)],
    ["Medium · No-guess · Classic", "Large · No-guess · Classic"],
  ]);
  expect(board.selects[2]?.options.map(({ label }) => label)).not.toContain("This server · Last week");
  expect(rowsOf(await ann.command("leaderboard", { ranking: "time", size: "small" }))).toEqual([]);
  const fromResult = await ann.control(board, "ranks-open:minesweeper,time,small,no-guess,live");
  expect(rowsOf(fromResult)).toEqual(["Ann · 50.0 s"]);
});

test("a ranking with further options takes the defaults for the rest, and points to fuller lists", async () => {
  const { world } = await startRankedServices();
  const ann = world.user({ name: "Ann" });
  await winSolo(world, ann, { size: "medium", controls: "swift" });
  const asked = { ranking: "time", size: "medium" };
  expect(rowsOf(await ann.command("leaderboard", { size: "medium" }))).toEqual([]);
  const board = await ann.command("leaderboard", asked);
  expect(board.text).toMatch(/Medium · No-guess · Classic.*Nobody.*lists that have results/s);
  expect(rowsOf(await ann.choose(board, "Medium · No-guess · Swift"))).toEqual(["Ann · 19.0 s"]);
  expect(rowsOf(await ann.command("leaderboard", { ...asked, controls: "swift" }))).toEqual(["Ann · 19.0 s"]);
});

test("the daily ranks today, yesterday and runs of days", async () => {
  const { world, record } = await startRankedServices();
  const ann = world.user({ name: "Ann" });
  for (const [day, value] of [
    [utc.dayOf(wednesday) - 1, 40_000],
    [utc.dayOf(wednesday), 30_000],
  ] as const) {
    const streak = { name: dailyStreakBoard, grows: true, ranked: true, day };
    const standings = [{ board: dailyBoard(day), keep: "lowest", value, periodic: false }] as const;
    await record(ann, sweep(ann, 1, "medium", { category: "daily", streak, standings }));
  }
  const today = await ann.command("leaderboard", { ranking: "daily" });
  expect(rowsOf(today)).toEqual(["Ann · 30.0 s"]);
  expect(rowsOf(await ann.choose(today, "Yesterday"))).toEqual(["Ann · 40.0 s"]);
  expect(rowsOf(await ann.choose(today, "Days in a row"))).toEqual(["Ann · 2 days"]);
});

test("pages reach every player, and the caller's rank shows however far down it is", async () => {
  const { world, record } = await startRankedServices();
  const ann = world.user({ name: "Ann" });
  for (let rank = 1; rank <= 34; rank++) await record(ann, sweep(rank === 23 ? ann : world.user(), rank));

  const first = await ann.command("leaderboard", { ranking: "time" });
  expect(rowsOf(first)).toHaveLength(10);
  expect(first.text).toContain("Your rank: **23** of 34 · 23.0 s");
  expect(findButton(first, "◀️").disabled).toBe(true);
  expect((await ann.press(first, "▶️")).text).toContain("11\\. Player 12 · **11.0 s**");
  expect((await ann.press(first, "Me")).text).toContain("23\\. Ann · **23.0 s** 📍");
  const last = await ann.press(first, "⏭️");
  expect([rowsOf(last).length, findButton(last, "▶️").disabled]).toEqual([4, true]);
});

test("the global board names only those who chose to appear, and is the only one in a DM", async () => {
  const { world, db, record } = await startRankedServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  await record(ann, sweep(ann, 10));
  await record(bob.in({ dm: true }), sweep(bob, 20));
  await changeProfile(db, { userId: bob.id, name: bob.name }, () => ({
    nickname: "Sapper",
    appearsGlobally: true,
  }));

  const expected = ["*Anonymous* · 990", "Sapper · 980"];
  const global = await bob.command("leaderboard", { scope: "global" });
  expect(rowsOf(global)).toEqual(expected);
  expect(JSON.stringify(global.raw)).not.toContain(ann.id);
  expect(rowsOf(await bob.in({ dm: true }).command("leaderboard", scores))).toEqual(expected);
  expect((await bob.in({ dm: true }).command("leaderboard", { scope: "server" })).text).toContain(
    "not on a server",
  );
});

test("names show as plain text and ping nobody", async () => {
  const { world, record } = await startRankedServices();
  const viewer = world.user();
  for (const name of Object.keys(hostileNames)) await record(viewer, sweep(world.user({ name }), 10));
  const board = await viewer.command("leaderboard", scores);
  expect(rowsOf(board)).toEqual(Object.values(hostileNames).map((shown) => `${shown} · 990`));
  expect(board.pings).toEqual([]);
});

test.each(["🎉", "👩‍👩‍👧", "🇫🇮", "7️⃣"])("a page of names made of %s is not cut short", async (emoji) => {
  const { world, record } = await startRankedServices();
  const viewer = world.user();
  for (let place = 0; place < 10; place++) {
    await record(viewer, sweep(world.user({ name: emoji.repeat(32) }), 10));
  }
  const rows = rowsOf(await viewer.command("leaderboard", scores));
  expect(rows).toHaveLength(10);
  for (const row of rows) expect(row).toMatch(new RegExp(`^(${emoji}){9,18}… · 990$`, "u"));
});

test("one name of many emoji is shown whole on a full page", async () => {
  const { world, record } = await startRankedServices();
  const viewer = world.user();
  const names = ["🎉".repeat(32), ..."ABCDEFGHI"];
  for (const name of names) await record(viewer, sweep(world.user({ name }), 10));
  expect(rowsOf(await viewer.command("leaderboard", scores))).toEqual(names.map((name) => `${name} · 990`));
});

test.each(["en-US", "fi"])("every choice of every menu leads to a row (%s)", async (locale) => {
  const { world, record } = await startRankedServices();
  const ann = world.user({ id: "18446744073709551615", locale });
  for (const played of [sweep(ann, 9), sweep(ann, 60, "medium"), beatComputer(ann, "hard")])
    await record(ann, played);
  const first = await ann.command("leaderboard", scores);
  expect(first.text).toContain(locale === "fi" ? "Miinaharava · Pisteet" : "Minesweeper · Score");
  for (const ranking of first.selects[0]?.options.slice(1) ?? []) {
    const board = await ann.control(first, `ranks-open:${ranking.value}`);
    for (const menu of board.selects.slice(1, -1)) {
      for (const { value } of menu.options) {
        const chosen = await ann.control(first, `ranks-open:${value}`);
        expect([rowsOf(chosen).length, chosen.selects[0]?.picked]).toEqual([1, [value]]);
      }
    }
  }
});

test("a page past the end shows the last one, and an id that is not ours is refused", async () => {
  const { world, record } = await startRankedServices();
  const ann = world.user({ name: "Ann" });
  await record(ann, sweep(ann, 10));
  const board = await ann.command("leaderboard", scores);
  expect(rowsOf(await ann.control(board, `ranks:${ann.id}:next:score:999999999999`))).toEqual(["Ann · 990"]);
  expect((await ann.control(board, `ranks:${ann.id}:next:score:-1`)).text).toContain("do not recognise");
});

test.each([{ period: "last-week" }, { ranking: "league", period: "last-week" }, { day: "yesterday" }])(
  "a list whose time has passed offers nobody a place on it: %o",
  async (options) => {
    const world = await startServices();
    const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
    const page = await (await startLive(world)).socket(bob);
    const wanted = {
      game: "minesweeper",
      words: [...("day" in options ? ["daily"] : []), ...Object.values(options)],
    };
    const inChatAndOnPage = async () => [
      (await bob.command("leaderboard", options)).text,
      JSON.stringify((await page.ask("common/leaderboard", wanted)).lists),
    ];
    for (const empty of await inChatAndOnPage()) {
      expect(empty).not.toMatch(/is free|minesweeper (start|daily)/);
      expect(empty).toContain("Nobody made this list.");
    }

    await winSolo(world, ann);
    await solveDaily(world, ann);
    world.advance(("day" in options ? 1 : 7) * dayMs);
    const filled = await bob.command("leaderboard", options);
    expect(filled.text).toContain("🥇 Ann");
    expect(filled.text).not.toContain("not on this board yet");
  },
);
