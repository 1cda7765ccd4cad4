import type Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { dayMs, weekOf } from "../../src/games/days.ts";
import { leagueTable } from "../../src/games/league.ts";
import { dailyBoard } from "../../src/games/minesweeper/rankings.ts";
import { resetServer } from "../../src/services/admin/server-admin.ts";
import { readLeague } from "../../src/services/leaderboards/league.ts";
import { hidePlayer, ruleOnResult } from "../../src/services/moderation/actions.ts";
import { readDayReport } from "../../src/services/posts/report.ts";
import { setNickname } from "../../src/services/preferences/profile.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { expectSoundLists } from "../storage/support.ts";
import { loseDaily, solveDaily } from "../support/daily.ts";
import { sqliteStatementPrototype } from "../support/database.ts";
import { flagAll, winSolo } from "../support/minesweeper.ts";
import { type Player, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const saturday = Date.UTC(2027, 0, 16, 12);
const away = "1300000000000000100";

async function setUp(databaseUrl?: string) {
  const world = await startServices({ startAt: saturday, databaseUrl });
  const [ann, bob, cy, di] = ["Ann", "Bob", "Cy", "Di"].map((name) =>
    world.user({ name, canManageServer: true }),
  );
  return { world, ann, bob, cy, di };
}

async function table(player: Player, options = {}) {
  const { text } = await player.command("leaderboard", { ranking: "league", ...options });
  return [...text.matchAll(/(\w+) · \*\*(\d+) points/g)].map(([, name, points]) => `${name} ${points}`);
}

test("a solve gives 2 points and the three fastest more, and the week's leader is kept as its champion", async () => {
  const { world, ann, bob, cy, di } = await setUp();
  for (const [place, player] of [ann, bob, cy, di].entries()) await solveDaily(world, player, 60_000 + place);
  expect(await table(ann)).toEqual(["Ann 5", "Bob 4", "Cy 3", "Di 2"]);
  world.advance(dayMs);
  await loseDaily(world, ann);
  await solveDaily(world, bob);
  expect(await table(ann, { period: "all" })).toEqual([]);

  world.advance(dayMs);
  await solveDaily(world, di);
  expect(await table(ann)).toEqual(["Di 5"]);
  expect(await table(ann, { period: "last-week" })).toEqual(["Bob 9", "Ann 5", "Cy 3", "Di 2"]);
  world.advance(70 * dayMs);
  expect(await table(ann, { period: "all" })).toEqual(["Di 5", "Bob 9"]);
  await hidePlayer(await ann.actor(), bob.id, true);
  expect(await table(ann, { period: "all" })).toEqual(["Di 5", "Ann 5"]);
});

test("a board that is finished late scores for its own day, but not once the week has ended", async () => {
  const { world, ann, bob, cy } = await setUp();
  const begin = (player: Player) => player.command("minesweeper daily", { display: "text" });
  const saturdays = await begin(bob);
  world.advance(dayMs);
  await flagAll(world, bob, saturdays, "daily");
  await solveDaily(world, ann);
  const [bobs, cys] = [await begin(bob), await begin(cy)];
  world.advance(dayMs);
  await flagAll(world, bob, bobs, "daily");
  await flagAll(world, cy, cys, "daily");
  expect(await table(ann, { period: "last-week" })).toEqual(["Ann 5", "Bob 5"]);
  expect(await table(ann, { period: "all" })).toEqual(["Ann 5"]);
  expect((await ann.command("leaderboard", { ranking: "daily", day: "yesterday" })).text).toContain("Cy");
});

test("late solves are all left out, also when there are hundreds on both sides of the week's end", async () => {
  const { world, ann } = await setUp();
  const { calendar, today } = world.backend;
  const [day, weeksEnd] = [today(), calendar.startOf(today() + 2)];
  const people = Array.from({ length: 400 }, (_, n) => ({ user_id: `${n}`, sequence: n + 1 }));
  const noRecords = { time_record: 0, score_record: 0, streak_record: 0, server_record: 0, pair_limited: 0 };
  const win = { game_id: "old", game: "minesweeper", category: "daily", won: 1, assisted: 0, ...noRecords };
  const list = { scope: ann.guildId, board: dailyBoard(day), period: "all", roams: 0, hidden: 0 };
  const insert = (table, row) => world.db.insertInto(table).values(people.map(row)).execute();
  await insert("players", ({ user_id }) => ({ id: user_id, name: user_id }));
  await insert("results", (it) => ({ ...it, ...win, finished_at: weeksEnd + it.sequence - 151 }));
  await insert("standings", (it) => ({
    ...it,
    ...list,
    value: 9000 - it.sequence,
    sort_key: 9000 - it.sequence,
  }));

  const { playerCount, entries } = await readLeague(await ann.actor(), "minesweeper", weekOf(day), 0);
  expect([playerCount, entries[0].userId]).toEqual([150, "149"]);
});

test("a tie goes to more dailies solved, then to less time, then to whoever was done first", () => {
  const day = (...solves: [string, number, number?][]) =>
    solves.map(([userId, durationMs, sequence = 0]) => ({ userId, durationMs, sequence }));
  const order = (...days: ReturnType<typeof day>[]) =>
    leagueTable(days)
      .map(({ userId }) => userId)
      .join("");
  expect(order(day(["a", 1], ["b", 2], ["c", 3], ["d", 4]), day(["e", 9], ["f", 9], ["d", 9]))).toBe(
    "daebfc",
  );
  expect(order(day(["a", 9]), day(["b", 8]))).toBe("ba");
  expect(order(day(["a", 9, 2]), day(["b", 9, 1]))).toBe("ba");
});

test("a daily counts on every server where its player plays, also one that they come to later that week", async () => {
  const { world, ann, bob, cy } = await setUp();
  await winSolo(world, ann);
  for (const player of [ann, bob, cy]) await solveDaily(world, player.in({ dm: true }));
  expect(await table(ann)).toEqual(["Ann 5"]);
  expect((await bob.command("minesweeper daily")).text).toContain("Victory");
  expect(await table(ann)).toEqual(["Ann 5", "Bob 4"]);

  world.advance(dayMs);
  await winSolo(world, ann.in({ guild: away }));
  expect(await table(ann.in({ guild: away }))).toEqual(["Ann 5"]);
  world.advance(dayMs);
  await winSolo(world, cy);
  expect(await table(ann, { period: "last-week" })).toEqual(["Ann 5", "Bob 4"]);
  await expectSoundLists(world.db);
});

test("a reset empties the league for good, and a hidden newcomer brings nothing into sight", async () => {
  const { world, ann, bob } = await setUp();
  await solveDaily(world, ann);
  await resetServer(await ann.actor());
  await hidePlayer(await ann.actor(), bob.id, true);
  await solveDaily(world, bob.in({ dm: true }));
  for (const player of [ann, bob]) await winSolo(world, player);
  expect(await table(ann)).toEqual([]);
  await hidePlayer(await ann.actor(), bob.id, false);
  expect(await table(ann)).toEqual(["Bob 5"]);
});

test("the menu opens the league on this week, and a direct message is told that it has none", async () => {
  const { world, ann } = await setUp();
  await solveDaily(world, ann);
  world.advance(2 * dayMs);
  await solveDaily(world, ann);
  const league = await ann.choose(await ann.command("leaderboard"), "Minesweeper · League");
  expect(league.text).toContain("This server · This week");
  expect((await ann.choose(league, "This server · Champions")).text).toContain("is its champion");
  expect((await ann.command("leaderboard", { ranking: "league", scope: "global" })).text).toContain(
    "nearest",
  );
  expect((await ann.in({ dm: true }).command("leaderboard", { ranking: "league" })).text).toContain(
    "ask on one",
  );
});

test("someone who deletes their data changes no closed week's points, and shortens no streak", async () => {
  const { world, ann, bob, cy, di } = await setUp();
  const day = async (...players: Player[]) => {
    for (const [place, player] of players.entries()) await solveDaily(world, player, 60_000 + place);
    world.advance(dayMs);
  };
  await day(ann, cy, bob, di);
  await day(bob, ann);
  world.advance(saturday + 1.5 * dayMs - 1000 - world.now());
  // The fastest of Sunday, but too late for the league.
  await solveDaily(world, cy, 2000);
  await day(cy);
  await day(cy, di);
  const streak = async () =>
    (await readDayReport(world.backend, `${ann.guildId}`, world.backend.today() - 1, 0))?.streak;
  expect(await table(ann, { period: "last-week" })).toEqual(["Ann 9", "Bob 8", "Cy 4", "Di 2"]);

  await eraseData(await cy.actor());
  expect(await table(ann, { period: "last-week" })).toEqual(["Ann 9", "Bob 8", "Di 2"]);
  expect([await table(ann), await streak()]).toEqual([["Di 5"], 4]);
  await eraseData(await ann.actor());
  expect(await table(bob, { period: "all" })).toEqual(["Bob 8"]);
  await resetServer(await bob.actor());
  await day(bob);
  expect(await streak()).toBe(1);
});

test("a closed week's solves are read again only when a ruling has changed them", async () => {
  const { world, ann, bob } = await setUp(":memory:");
  const won = await solveDaily(world, ann);
  await solveDaily(world, bob, 70_000);
  world.advance(7 * dayMs);
  expect(await table(bob, { period: "all" })).toEqual(["Ann 5"]);
  const { mock } = vi.spyOn(sqliteStatementPrototype(), "all");
  const reads = () =>
    mock.contexts.filter((it) => (it as Sqlite.Statement).source.includes('"value" as "durationMs"')).length;
  expect([await table(bob, { period: "all" }), reads()]).toEqual([["Ann 5"], 0]);
  await ruleOnResult(await bob.actor(), ann.id, gameIdOf(won), false);
  expect([await table(bob, { period: "all" }), reads()]).toEqual([["Bob 5"], 1]);
});

test("the league that one process has cached follows whatever is done in another", async () => {
  const { world, ann, bob, cy, di } = await setUp();
  const won = await solveDaily(world, ann);
  for (const [place, player] of [bob, cy, di].entries()) await solveDaily(world, player, 70_000 + place);
  world.advance(7 * dayMs);
  const reader = di.in({ backend: await world.secondBackend() });
  const steps: [() => Promise<unknown>, string[]][] = [
    [async () => null, ["Ann 5", "Bob 4", "Cy 3", "Di 2"]],
    [async () => ruleOnResult(await di.actor(), ann.id, gameIdOf(won), false), ["Bob 5", "Cy 4", "Di 3"]],
    [async () => setNickname(await bob.actor(), "Bobby"), ["Bobby 5", "Cy 4", "Di 3"]],
    [async () => hidePlayer(await di.actor(), bob.id, true), ["Cy 5", "Di 4"]],
    [async () => ruleOnResult(await di.actor(), ann.id, gameIdOf(won), true), ["Ann 5", "Cy 4", "Di 3"]],
    [async () => eraseData(await ann.actor()), ["Cy 4", "Di 3"]],
    [async () => resetServer(await di.actor()), []],
  ];
  for (const [change, rows] of steps) {
    await change();
    expect(await table(reader, { period: "all" })).toEqual(rows.slice(0, 1));
    expect(await table(reader, { period: "last-week" })).toEqual(rows);
  }
});

test("no menu offers a league whose only solver has deleted their data", async () => {
  const { world, ann, bob } = await setUp();
  await winSolo(world, bob);
  await solveDaily(world, ann);
  world.advance(2 * dayMs);
  await solveDaily(world, ann);
  const offered = async () => (await bob.command("leaderboard")).selects[0].options.map(({ label }) => label);
  expect(await offered()).toContain("Minesweeper · League");
  await eraseData(await ann.actor());
  expect(await offered()).not.toContain("Minesweeper · League");
});
