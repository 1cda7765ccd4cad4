import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { migrations } from "../../migrations/index.ts";
import { hidePlayer, ruleOnResult, turnNicknameOff } from "../../src/services/moderation/actions.ts";
import { dataFile } from "../../src/services/privacy/data-files.ts";
import { createLink } from "../../src/services/sign-in/index.ts";
import { readStatistics } from "../../src/services/stats/index.ts";
import { closeAfter, type Database, readSqlite } from "../../src/storage/database.ts";
import { copyToPostgres } from "../../src/storage/engine/copy.ts";
import { withoutSeat } from "../../src/storage/games/metadata.ts";
import { beginErasure } from "../../src/storage/privacy/erasure.ts";
import { duel, leaveMatch, race } from "../play/support.ts";
import { expectSoundLists } from "../storage/support.ts";
import { copyGame } from "../support/copies.ts";
import { solveDaily } from "../support/daily.ts";
import { everyRow, freshDatabaseUrl, freshPath, postgresServer } from "../support/database.ts";
import { facesOf, flagAll, fourMines, startDrawn, tap, winSolo } from "../support/minesweeper.ts";
import { type Player, type Services, startServices } from "../support/services.ts";
import { gameIdOf, startWorld } from "../support/world.ts";

async function erase(user: Player): Promise<void> {
  const question = await user.press(await user.command("settings"), /Delete my data|Poista tietoni/);
  expect((await user.press(question, /^(Yes|Kyllä)/)).text).toMatch(/has been deleted|on poistettu/);
}

const idsOf = async (db: Database) =>
  (await db.selectFrom("games").select("id").execute()).map(({ id }) => id);
const downloadOf = async ({ db }: Services, { id }: Player) =>
  JSON.parse((await dataFile(db, id, 8e6)).data.toString());

describe("while a player's rows are still going", () => {
  /** The clock stands still, so nothing can tell old games from new by their times. */
  async function halfErased(databaseUrl?: string) {
    const world = await startServices({ databaseUrl });
    const [ann, bob] = [world.user({ name: "Erased" }), world.user({ name: "Bob" })];
    const won = await winSolo(world, ann, { size: "medium" }, 5000);
    await copyGame(world.db, gameIdOf(won), { count: 60, apartMs: 0 });
    await flagAll(world, ann, await ann.command("minesweeper daily"));
    const team = await tap(
      bob,
      await tap(ann, await startDrawn(world, ann, ".*.*.", {}, "coop"), "A1"),
      "C1",
      "E1",
    );
    await ann.command("minesweeper start");
    await beginErasure(world.db, ann.id, world.backend);
    expect((await idsOf(world.db)).length).toBeGreaterThan(60);
    return { world, ann, bob, won, team };
  }

  test("no screen shows them, and the rest goes after a restart", async () => {
    const { world, ann, bob, won, team } = await halfErased();
    expect((await bob.command("leaderboard", { size: "medium" })).text).not.toContain("Erased");
    expect((await bob.command("stats", { user: ann })).pictures).toEqual([]);
    expect((await ann.command("stats")).pictures).toEqual([]);
    expect((await ann.press(won, "Play again")).text).toContain("no longer exists");
    const shared = await bob.control(team, `ms.show:${gameIdOf(team)}`);
    expect(shared.text).toContain("A former player");
    expect(shared.text).not.toContain("Erased");
    expect(Object.values(await downloadOf(world, ann)).flat()).toEqual([null]);

    await world.restart();
    await world.tidy();

    expect(await everyRow(world.db)).not.toMatch(new RegExp(`${ann.id}|Erased`));
    expect(await idsOf(world.db)).toEqual([gameIdOf(team)]);
  });

  test("they play on as a new player, and lose nothing new", async () => {
    const { world, ann } = await halfErased();
    const daily = await ann.command("minesweeper daily");
    expect(daily.text).not.toContain("Victory");
    const wins = [];
    for (const ms of [90_000, 95_000]) wins.push(await winSolo(world, ann, { size: "medium" }, ms));
    const before = await downloadOf(world, ann);
    expect(before.results).toMatchObject([
      { time_record: 1, score_record: 1, streak: 1 },
      { time_record: 0, score_record: 0, streak: 2 },
    ]);
    expect((await readStatistics(await ann.actor(), ann.id)).tallies).toMatchObject([{ games: 2 }]);

    await world.tidy();

    expect(await downloadOf(world, ann)).toEqual(before);
    expect(await idsOf(world.db)).toEqual(expect.arrayContaining([daily, ...wins].map(gameIdOf)));
    expect(await idsOf(world.db)).toHaveLength(4);
    expect(await world.db.selectFrom("spared").selectAll().execute()).toEqual([]);
  });

  test("deleting once more takes the new games too", async () => {
    const { world, ann } = await halfErased();
    await winSolo(world, ann);
    await erase(ann);
    expect(await everyRow(world.db)).not.toMatch(new RegExp(`${ann.id}|Erased`));
  });

  test.runIf(postgresServer)("a move to PostgreSQL neither spares the old nor loses the new", async () => {
    const { world, ann, team } = await halfErased(freshPath("mokki.db"));
    const won = await winSolo(world, ann);
    await world.backend.upkeep.run(1);
    const databaseUrl = await freshDatabaseUrl();
    await copyToPostgres(world.databaseUrl, databaseUrl);
    const moved = await startServices({ databaseUrl });
    await moved.tidy();
    expect((await idsOf(moved.db)).sort()).toEqual([won, team].map(gameIdOf).sort());
    expect(await moved.state(won)).toEqual(await world.state(won));
  });
});

test("nothing is left of someone who has tried everything, on either side of a move to PostgreSQL", async () => {
  const world = await startServices({ databaseUrl: freshPath("mokki.db") });
  const ann = world.user({ name: "Erased", canTimeOutMembers: true });
  const bob = world.user({ canTimeOutMembers: true });
  await ann.submit(await ann.press(await ann.command("settings"), "Nickname"), "Secretive");
  const [hers, his] = [await winSolo(world, ann), await winSolo(world, bob)];
  await ann.press(await solveDaily(world, ann), /Share/);
  await ann.press(hers, "Practice");
  for (const [poster, won, taker] of [
    [ann, hers, bob],
    [bob, his, ann],
  ] as const) {
    const posted = await poster.press(won, "Challenge others");
    const taken = await taker.press(posted.followUp ?? posted, "Play");
    await flagAll(world, taker, taken.followUp ?? taken);
    await ruleOnResult(await taker.actor(), poster.id, gameIdOf(won), false);
    await hidePlayer(await taker.actor(), poster.id, true);
    await turnNicknameOff(await taker.actor(), poster.id, true);
  }
  const puzzle = await ann.command("puzzle");
  await ann.press(
    puzzle,
    puzzle.buttons.find(({ disabled }) => !disabled),
  );
  await race(ann, bob);
  await leaveMatch(bob, await duel(ann, bob));
  await bob.command("casino", { opponent: ann });
  await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  await createLink({ ...(await ann.actor()), locale: "fi" }, { game: null, id: null });

  const worlds = [world];
  if (postgresServer) {
    const databaseUrl = await freshDatabaseUrl();
    await copyToPostgres(world.databaseUrl, databaseUrl);
    worlds.push(await startServices({ databaseUrl }));
    expect(await downloadOf(worlds[1], ann)).toEqual(await downloadOf(world, ann));
  }
  for (const each of worlds) {
    expect(JSON.stringify(await downloadOf(each, ann))).not.toMatch(new RegExp(`${bob.id}|${bob.name}`));
    await erase(ann.in({ backend: each.backend }));
    await each.tidy();
    expect(await everyRow(each.db)).not.toMatch(new RegExp(`${ann.id}|Erased|Secretive`, "i"));
    await expectSoundLists(each.db);
  }
});

test("more places and games in progress than one step takes are all gone at once", async () => {
  const world = await startServices();
  const ann = world.user();
  await copyGame(world.db, gameIdOf(await ann.command("minesweeper coop")), { count: 30, apartMs: 1 });
  const place = {
    user_id: ann.id,
    scope: "global",
    period: "all",
    value: 1,
    sort_key: 1,
    sequence: 1,
    roams: 0,
    hidden: 1,
  } as const;
  const places = Array.from({ length: 200 }, (_, day) => ({ ...place, board: `daily/${day}` }));
  await world.db.insertInto("standings").values(places).execute();
  await beginErasure(world.db, ann.id, world.backend);
  for (const table of ["standings", "games"] as const)
    expect(await world.db.selectFrom(table).selectAll().execute()).toEqual([]);
});

describe("a shared game", () => {
  async function finnishTeam() {
    const world = await startServices();
    const [ann, bob] = [world.user({ locale: "fi" }), world.user()];
    await ann.submit(await ann.control(await ann.command("settings"), "set.ask-colours"), "#123456");
    const team = await tap(
      bob,
      await tap(ann, await startDrawn(world, ann, fourMines, {}, "coop"), "A1"),
      "C1",
    );
    expect((await world.row(team)).screens).toMatch(/"fi".*#123456/);
    return { world, ann, bob, team };
  }

  test("loses its starter's colours and language, and keeps the display that it was started with", async () => {
    const { world, ann, bob, team } = await finnishTeam();
    await erase(ann);
    expect(await everyRow(world.db)).not.toMatch(/\\"fi\\"|#123456/);
    const next = await tap(bob, team, "E1");
    expect(facesOf(next)).toBe("1#2#1/#####/#####");
    expect(next.text).toContain("Co-op");
  });

  test("loses them too if an earlier version emptied the seat", async () => {
    const { world, bob, team } = await finnishTeam();
    await world.db.updateTable("seats").set({ user_id: null, name: "" }).where("seat", "=", 0).execute();
    await world.db.transaction().execute((trx) => migrations["0016-emptied-seats"].up(trx));
    expect((await world.row(team)).screens).not.toMatch(/"fi"|#123456/);
    expect((await bob.control(team, `ms.show:${gameIdOf(team)}`)).text).toContain("Co-op");
  });

  test("loses one seat's metadata, and keeps the others'", () => {
    const others = {
      style: { language: "fi" },
      0: {},
      11: {},
      "display/0": null,
      everyone: {},
      rematch: "1",
    };
    expect(withoutSeat({ ...others, 1: {}, "display/1": null }, 1)).toEqual(others);
  });

  test("is drawn again with no press, though the one who left pressed last", async () => {
    const world = await startWorld();
    const [ann, bob] = [world.user({ locale: "fi" }), world.user()];
    const team = await tap(
      ann,
      await tap(bob, await startDrawn(world, ann, fourMines, {}, "coop"), "A1"),
      "C1",
    );
    expect(team.text).toContain("Yhteispeli");
    await ann.press(await ann.press(await ann.command("settings"), "Poista tietoni"), /^Kyllä/);
    await world.discord.changed(team, ({ text }) => text.includes("Co-op"));
  });
});

test.each([false, true])(
  "neither SQLite file keeps their nickname or id (a backup running: %s)",
  async (isRead) => {
    const path = freshPath("mokki.db");
    const world = await startServices({ databaseUrl: path });
    const ann = world.user({ name: "Erased" });
    await ann.submit(await ann.press(await ann.command("settings"), "Nickname"), "Secretive");
    await winSolo(world, ann);
    const traces = () =>
      ["", "-wal"].flatMap(
        (suffix) => readFileSync(path + suffix, "latin1").match(`Secretive|Erased|${ann.id}`) ?? [],
      );
    expect(traces()).not.toEqual([]);

    if (isRead) {
      await closeAfter(readSqlite(path), async (reader) => {
        for await (const _ of reader.selectFrom("players").select("id").stream()) await erase(ann);
      });
      await world.tidy();
    } else await erase(ann);

    expect(traces()).toEqual([]);
  },
);
