import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { closeAfter, type Database, readSqlite } from "../../src/storage/database.ts";
import { gamesToPack, packGame, readMoves } from "../../src/storage/games/archives.ts";
import { readGame } from "../../src/storage/games/index.ts";
import { freshPath } from "../support/database.ts";
import { playToEnd } from "../support/kasino.ts";
import { type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf, startWorld } from "../support/world.ts";

const rowsOf = (db: Database, table: "moves" | "archives" | "games" | "seats") =>
  db.selectFrom(table).selectAll().execute();

describe("a finished game", () => {
  test("is packed by the running bot", async () => {
    const world = await startWorld({ sweepsByItself: true });
    await winSolo(world, world.user());
    await expect.poll(() => rowsOf(world.db, "archives"), { timeout: 20_000 }).toHaveLength(1);
    expect(await rowsOf(world.db, "moves")).toEqual([]);
  });

  test("has the same result, replay, review, record and download once it is packed", async () => {
    const world = await startServices();
    const ann = world.user();
    const won = await winSolo(world, ann, { size: "tiny" });
    const match = await ann.command("casino", { level: "easy" });
    await playToEnd(ann, match);
    const settings = await ann.command("settings");
    const everything = async () => {
      const pages = [await ann.press(settings, "Download my data")];
      for (const control of ["ms.show", "ms.replay", "ms.review"])
        pages.push(await ann.control(won, `${control}:${gameIdOf(won)}`));
      for (const control of ["ks.show", "ks.record"])
        pages.push(await ann.control(won, `${control}:${gameIdOf(match)}`));
      return pages.map(({ text, files, pictures }) => [
        text,
        [...files, ...pictures].map(({ bytes }) => bytes.toString("base64")),
      ]);
    };
    const before = await everything();
    expect(before.filter(([, files]) => files.length > 0).length).toBeGreaterThanOrEqual(5);

    await world.tidy();

    expect(await rowsOf(world.db, "moves")).toEqual([]);
    expect(await rowsOf(world.db, "games")).toMatchObject([{ state: null }, { state: null }]);
    expect(await everything()).toEqual(before);
    expect((await ann.press(won, "Play again")).text).toContain("Tiny");
  });

  test("keeps its moves when two processes pack it", async () => {
    const world = await startServices();
    const id = gameIdOf(await winSolo(world, world.user()));
    const moves = await readMoves(world.db, id);
    const [late] = await gamesToPack(world.db, [{ name: "minesweeper", format: 1 }]);
    await world.tidy(await world.secondBackend());
    await packGame(world.db, { ...late, moves: [] }, null);
    expect(await readMoves(world.db, id)).toEqual(moves);
  });

  test("keeps a huge log as rows", async () => {
    const world = await startServices();
    const id = gameIdOf(await winSolo(world, world.user()));
    const move = JSON.stringify("x".repeat(300_000));
    await world.db
      .insertInto("moves")
      .values({ game_id: id, version: 99, seat: 0, move, played_at: 1 })
      .execute();
    const moves = await readMoves(world.db, id);
    await world.tidy();
    expect(await rowsOf(world.db, "archives")).toMatchObject([{ moves: null }]);
    expect(await readMoves(world.db, id)).toEqual(moves);
  });

  test("whose archive is damaged says so", async () => {
    const world = await startServices();
    const ann = world.user();
    const won = await winSolo(world, ann);
    await world.tidy();
    await world.db
      .updateTable("archives")
      .set({ state: Buffer.from("junk") })
      .execute();
    expect((await ann.control(won, `ms.show:${gameIdOf(won)}`)).text).toContain("damaged");
    expect(world.errors.splice(0)).toHaveLength(1);
  });
});

test("the games of format 1 read the same after packing, and those in play are left alone", async () => {
  const path = freshPath("mokki.db");
  copyFileSync(join(import.meta.dirname, "../releases/format-1/mokki.db"), path);
  const [games, moves] = await closeAfter(readSqlite(path), (db) =>
    Promise.all([db.selectFrom("games").selectAll().execute(), db.selectFrom("moves").selectAll().execute()]),
  );
  const world = await startServices({ databaseUrl: path });
  await world.tidy();
  expect(await rowsOf(world.db, "archives")).toHaveLength(1);
  for (const game of games) {
    expect((await readGame(world.db, game.id))?.row).toEqual(game);
    expect(await readMoves(world.db, game.id)).toEqual(moves.filter(({ game_id }) => game_id === game.id));
  }
});

test("closed lobbies and unopened boards go a month after their end, and every other game stays", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const unopened = await ann.command("minesweeper start", { size: "tiny" });
  const waiting = await bob.command("minesweeper start");
  const forfeited = await bob.command("casino", { level: "easy" });
  await bob.press(await bob.choose(forfeited, "give-up"), /^Yes/);
  world.advance(60 * dayMs);
  const won = await winSolo(world, ann);
  const expired = await ann.command("minesweeper race");
  await bob.press(await ann.command("casino", { opponent: bob }), "Decline");
  world.advance(29 * dayMs);
  await world.sweep();
  await world.tidy();
  expect(await rowsOf(world.db, "games")).toHaveLength(6);

  world.advance(2 * dayMs);
  await world.tidy();

  const left = await world.db.selectFrom("games").select("id").execute();
  expect(left.map(({ id }) => id).sort()).toEqual([waiting, forfeited, won].map(gameIdOf).sort());
  expect(await rowsOf(world.db, "seats")).toHaveLength(3);
  expect((await bob.press(expired, "Join")).text).toContain("no longer exists");
  expect((await ann.press(unopened, unopened.buttons[0])).text).toContain("no longer exists");
  expect((await type(bob, "e5")).pictures).toHaveLength(1);
});
