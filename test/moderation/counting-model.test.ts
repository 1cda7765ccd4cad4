import { expect, test } from "vitest";
import { dayMs, daysOfWeek, weekOf } from "../../src/games/days.ts";
import { ratingBoard } from "../../src/games/kasino/rankings.ts";
import { cellName } from "../../src/games/minesweeper/grid.ts";
import {
  dailyBoard,
  dailyStreakBoard,
  streakBoard,
  timeBoard,
  winsBoard,
} from "../../src/games/minesweeper/rankings.ts";
import { seededRandom, shuffled } from "../../src/games/random.ts";
import { resetServer } from "../../src/services/admin/server-admin.ts";
import { readLeaderboard } from "../../src/services/leaderboards/index.ts";
import { readLeague } from "../../src/services/leaderboards/league.ts";
import { startDaily } from "../../src/services/minesweeper/daily.ts";
import { hint } from "../../src/services/minesweeper/playing.ts";
import { hidePlayer, ruleOnResult } from "../../src/services/moderation/actions.ts";
import { readPlayerRecord } from "../../src/services/moderation/reading.ts";
import { readDayReport } from "../../src/services/posts/report.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { readStatistics, readWins } from "../../src/services/stats/index.ts";
import { beginReset } from "../../src/storage/leaderboards/resets.ts";
import { readResults } from "../../src/storage/leaderboards/results.ts";
import { beatFriend, startRankedServices } from "../e2e/results.ts";
import { Ledger, type Played } from "../play/model/ledger.ts";
import { soloBoard, typed } from "../play/support.ts";
import { expectSoundLists } from "../storage/support.ts";
import { type Player, refusalOf, type Services } from "../support/services.ts";

const guilds = ["1300000000000000100", "1300000000000000200"];
const stepsInRun = 140;
const soloStreak = streakBoard("small", "no-guess");

/** Others can be tried with MODEL_SEEDS="a b c". */
const seeds = (process.env.MODEL_SEEDS ?? "usual").split(" ");

/** A small board whose 3BV is high enough to be ranked. */
const smallBoard =
  ".*..*..*./........./........./.*..*..*./........./........./.*..*..*./........./....*....";

/** Plays a game through the services, and gives its id. The audit's verdict is set in advance. */
async function playOut(world: Services, player: Player, { kind, ending, ms }: Omit<Played, "gameId">) {
  const id =
    kind === "daily"
      ? (await startDaily(await player.actor())).snapshot.id
      : await soloBoard(world, player, smallBoard);
  if (kind === "solo") await typed(player, "a1", id);
  if (ending === "assisted") await hint(await player.actor(), id);
  await world.rig(id, ({ boards }) => {
    boards[0].held = ending === "held";
  });
  world.advance(ms);
  const { rules, layout } = await world.state(id);
  const mines = layout.mines.map((mine: number) => cellName(rules.size, mine)).join(" ");
  await typed(player, ending === "lost" ? mines : `f ${mines}`, id);
  return id;
}

/** Compares all that a server shows with the ledger. `viewer` is a moderator there who never plays. */
async function expectServer(world: Services, ledger: Ledger, viewer: Player, players: readonly Player[]) {
  const [actor, guildId, today] = [await viewer.actor(), `${viewer.guildId}`, world.backend.today()];
  const server = ledger.on(guildId);
  const shown = players.map(({ id }) => id).filter((id) => server.members.has(id) && !server.hidden.has(id));
  const here = (results: Played[]) => results.filter((it) => it.guildId === guildId);
  const sinceReset = (results: Played[]) => results.filter((it) => !server.beforeReset.has(it));
  const soloWins = (id: string) => ledger.wins(guildId, sinceReset(here(ledger.of(id, "solo"))));
  const solves = (id: string, days: number[]) =>
    ledger
      .wins(guildId, sinceReset(ledger.of(id, "daily")))
      .filter((it) => server.dailies.has(it) && days.includes(it.day));
  const valuesOf = (value: (id: string) => number | undefined) =>
    Object.fromEntries(shown.filter(value).map((id) => [id, value(id)]));
  const byPlayer = (entries: readonly { userId: string; value: number }[] = []) =>
    Object.fromEntries(entries.map(({ userId, value }) => [userId, value]));

  const boards: Record<string, (id: string) => number | undefined> = {
    [timeBoard("small", "no-guess", "classic")]: (id) => soloWins(id)[0]?.ms,
    [winsBoard("small")]: (id) => soloWins(id).length,
    [soloStreak]: (id) => ledger.streak(guildId, ledger.of(id, "solo"), today).best,
    [dailyStreakBoard]: (id) => ledger.streak(guildId, ledger.of(id, "daily"), today).best,
    [dailyBoard(today)]: (id) => solves(id, [today])[0]?.ms,
    [ratingBoard]: (id) => ledger.rating(guildId, id),
  };
  for (const [board, value] of Object.entries(boards)) {
    const { entries } = await readLeaderboard(actor, { board, scope: "server", period: "all", page: 0 });
    expect(byPlayer(entries), board).toEqual(valuesOf(value));
  }

  const week = daysOfWeek(weekOf(today));
  const pointsFor = ({ day, ms }: Played) =>
    5 - shown.flatMap((id) => solves(id, [day])).filter((other) => other.ms < ms).length;
  expect(byPlayer((await readLeague(actor, "minesweeper", week[0], 0)).entries), "league").toEqual(
    valuesOf((id) => solves(id, week).reduce((points, solve) => points + pointsFor(solve), 0)),
  );

  const post = await readDayReport(world.backend, guildId, today, today);
  const hasFailed = (it: Played) => it.day === today && ["lost", "assisted"].includes(it.ending);
  expect([byPlayer(post?.solvers), post?.othersCount ?? 0], "post").toEqual([
    valuesOf(boards[dailyBoard(today)]),
    shown.filter((id) => sinceReset(ledger.of(id, "daily")).some(hasFailed)).length,
  ]);

  for (const { id } of players) {
    if (server.hidden.has(id) || !here(ledger.results).some(({ userId }) => userId === id)) {
      expect(await refusalOf(readStatistics(actor, id))).toBe("no-results-of-theirs");
      continue;
    }
    const { streaks, ratings } = await readStatistics(actor, id);
    const small = { game: "minesweeper", category: "small" };
    const fastest = await readWins(actor, id, small, { order: "fastest", count: 4 });
    const none = { current: 0, best: 0 };
    expect(
      [
        fastest.map(({ durationMs }) => durationMs),
        streaks.get(soloStreak) ?? none,
        streaks.get(dailyStreakBoard) ?? none,
        ratings.get(ratingBoard) ?? 1000,
      ],
      "statistics",
    ).toEqual([
      ledger
        .wins(guildId, here(ledger.of(id, "solo")))
        .map(({ ms }) => ms)
        .slice(0, 4),
      ledger.streak(guildId, here(ledger.of(id, "solo")), today),
      ledger.streak(guildId, here(ledger.of(id, "daily")), today),
      ledger.rating(guildId, id) ?? 1000,
    ]);
  }
}

test.each(seeds)("every screen agrees on what counts, in any order of events (seed %s)", async (seed) => {
  const { world, record } = await startRankedServices();
  const [random, ledger, met] = [seededRandom(seed), new Ledger(guilds), new Set<string>()];
  const pick = <Item>(items: readonly Item[]): Item => shuffled(items, random)[0];
  const players = ["Ann", "Bob"].map((name) => world.user({ name }));
  const admin = world.user({ name: "Admin", canManageServer: true });
  const times = shuffled([...Array(2 * stepsInRun).keys()], random).map((index) => 1000 + 100 * index);
  // Kept apart from the ledger, as deleting one's data gives no second try.
  const dailyTries = new Set<string>();

  async function play(player: Player, guildId: string | null, kind: "solo" | "daily") {
    const [day, ms] = [world.backend.today(), Number(times.pop())];
    const dailyTry = `${player.id}/${day}`;
    if (kind === "daily" && dailyTries.has(dailyTry)) return;
    if (kind === "daily") dailyTries.add(dailyTry);
    const ending = pick(["won", "won", "won", "won", "held", "held", "lost", "assisted"] as const);
    const played = { userId: player.id, guildId, kind, ending, day, ms, points: 0 };
    const there = player.in(guildId === null ? { dm: true } : { guild: guildId });
    ledger.add({ ...played, gameId: await playOut(world, there, played) });
  }

  async function duel(guildId: string | null) {
    const [winner, loser] = shuffled(players, random);
    const gameId = `${await record({ guildId }, beatFriend(winner, loser), world.now())}`;
    for (const { userId, won, rating } of await readResults(world.db, gameId)) {
      const points = rating === "pair-limit" || !rating ? Number.NaN : rating.after - rating.before;
      const ending = won ? "won" : "lost";
      ledger.add({
        gameId,
        userId,
        guildId,
        kind: "rated",
        ending,
        day: world.backend.today(),
        ms: 0,
        points,
      });
    }
  }

  async function overrule(moderator: Player, player: Player, counts: boolean) {
    const [actor, guildId] = [await moderator.actor(), `${moderator.guildId}`];
    const { latest } = await readPlayerRecord(actor, player.id);
    const offered = ledger.results.filter(
      (it) => it.userId === player.id && latest.some(({ gameId }) => gameId === it.gameId),
    );
    const played = pick(offered.filter((it) => ledger.counts(guildId, it) !== counts));
    if (!played) return;
    await ruleOnResult(actor, player.id, played.gameId, counts);
    ledger.rule(guildId, played, counts);
    const results = await readResults(world.db, played.gameId, guildId);
    const status = ledger.status(guildId, played);
    expect(results.find(({ userId }) => userId === player.id)?.status, "result").toBe(status);
    met.add(status).add(`${counts ? "restore" : "strike"} ${played.kind}`);
    if (counts && ledger.on(guildId).beforeReset.has(played)) met.add("restore after reset");
  }

  type Step = (player: Player, moderator: Player, guildId: string) => Promise<unknown>;
  const anywhere = (guildId: string) => (random.below(5) === 0 ? null : guildId);
  const steps: Record<string, [weight: number, step: Step]> = {
    solo: [10, (player, _, guildId) => play(player, anywhere(guildId), "solo")],
    daily: [10, (player, _, guildId) => play(player, anywhere(guildId), "daily")],
    duel: [
      2,
      async (player, _, guildId) => {
        const todays = ledger.of(player.id, "rated").filter(({ day }) => day === world.backend.today());
        if (todays.length < 4) await duel(anywhere(guildId));
      },
    ],
    strike: [7, (player, moderator) => overrule(moderator, player, false)],
    restore: [7, (player, moderator) => overrule(moderator, player, true)],
    hide: [
      2,
      async ({ id }, moderator, guildId) => {
        const { hidden, members } = ledger.on(guildId);
        if (!members.has(id)) return;
        if (!hidden.delete(id)) hidden.add(id);
        await hidePlayer(await moderator.actor(), id, hidden.has(id));
      },
    ],
    reset: [
      2,
      async (_, moderator, guildId) => {
        await resetServer(await moderator.actor());
        ledger.reset(guildId);
      },
    ],
    "reset that a restart cuts off": [
      1,
      async (player, _, guildId) => {
        await world.db.transaction().execute((trx) => beginReset(trx, guildId));
        ledger.reset(guildId);
        await world.restart();
        await play(player, guildId, "solo");
        await world.tidy();
      },
    ],
    delete: [
      1,
      async (player) => {
        await eraseData(await player.actor());
        ledger.erase(player.id);
      },
    ],
    "next day": [4, async () => world.advance(dayMs)],
  };

  const names = Object.entries(steps).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));
  for (let count = 0; count < stepsInRun; count++) {
    const [name, player, guild] = [pick(names), pick(players), pick([guilds[0], ...guilds])];
    met.add(name);
    try {
      await steps[name][1](player, admin.in({ guild }), guild);
      for (const guild of guilds) await expectServer(world, ledger, admin.in({ guild }), players);
    } catch (error) {
      (error as Error).message = `Step ${count}, ${player.name}, ${name}: ${(error as Error).message}`;
      throw error;
    }
  }
  await expectSoundLists(world.db);
  const rulings = ["solo", "daily", "rated"].flatMap((kind) => [`strike ${kind}`, `restore ${kind}`]);
  const wanted = [
    ...Object.keys(steps),
    ...rulings,
    "counts",
    "held",
    "struck",
    "restored",
    "restore after reset",
  ];
  // Another seed may miss one by chance.
  if (seed === "usual") expect([...met].sort()).toEqual(wanted.sort());
});
