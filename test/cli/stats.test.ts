import { copyFileSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Metrics } from "../../src/cli/metrics.ts";
import { readUsage } from "../../src/storage/admin/usage.ts";
import { freshPath, readyDatabaseUrl } from "../support/database.ts";
import { serverOnShard } from "../support/discord.ts";
import { startInvited, visit } from "../support/guests.ts";
import { Mokki } from "../support/process.ts";
import { startWorld } from "../support/world.ts";

const stats = (DATABASE_URL: string, ...flags: string[]) =>
  new Mokki(["stats", ...flags], { settings: { DATABASE_URL } }).exit;

test("an event, a lobby and someone who was only challenged are not counted as games or players", async () => {
  const databaseUrl = await readyDatabaseUrl();
  const world = await startWorld({ databaseUrl, startAt: Date.now() });
  const metrics = new Metrics();
  onTestFinished(() => metrics.close());
  const origin = await metrics.listen(0);
  metrics.watch(world.app);
  const [ann, bo, cy] = [world.user(), world.user(), world.user()];
  const lobby = await bo.press(await ann.command("event", { rounds: 1 }), "Join");
  await ann.press(await ann.press(lobby, "Start"), "Play");
  await bo.in({ guild: serverOnShard(1) }).command("casino", { level: "easy" });
  await bo.in({ dm: true }).command("minesweeper start");
  await ann.in({ guild: serverOnShard(2) }).command("casino", { opponent: cy });

  const usage = { players: 2, games: 3, servers: 2, events: 1, byGame: { kasino: 1, minesweeper: 2 } };
  expect(JSON.parse((await stats(databaseUrl, "--json")).stdout)).toMatchObject({
    ...usage,
    last30Days: usage,
  });
  expect(await readUsage(world.db, Date.now() + 1)).toMatchObject({ players: 0, games: 0, servers: 0 });
  const page = await (await fetch(`${origin}/metrics`)).text();
  for (const line of ["players 2", "games 3", "games_in_progress 3", "servers 2"])
    expect(page).toContain(`\nmokki_${line}\n`);
});

test("a guest is counted apart", async () => {
  const { world, link } = await startInvited();
  await visit(link, "Mummo");
  expect(await readUsage(world.db)).toMatchObject({ players: 1, guests: 1 });
});

test("an older version's database is read, and not migrated", async () => {
  const path = freshPath("mokki.db");
  copyFileSync("test/releases/format-1/mokki.db", path);
  expect((await stats(path)).stdout).toMatch(/^Players +[1-9].*^Games +[1-9]/ms);
  expect(readFileSync(path).equals(readFileSync("test/releases/format-1/mokki.db"))).toBe(true);
});
