import { describe, expect, test } from "vitest";
import { startDrawn, tap, winSolo } from "../support/minesweeper.ts";
import { startWorld } from "../support/world.ts";

describe("settings", () => {
  test("the language follows Discord's until one is chosen", async () => {
    const world = await startWorld();
    const aino = world.user({ locale: "fi" });
    expect((await winSolo(world, aino)).text).toMatch(/Voitto[\s\S]*19,0 s/);
    await aino.choose(await aino.command("settings"), "en");
    expect((await aino.command("help")).text).toContain("Welcome");
  });
});

describe("a player's data", () => {
  test("deleting removes every row about them, and leaves the others' games and results whole", async () => {
    const world = await startWorld();
    const [ann, bob] = [world.user({ name: "Erased" }), world.user({ name: "Bob" })];
    await winSolo(world, ann, { size: "medium" }, 1000);
    await winSolo(world, bob, { size: "medium" });
    const solo = await ann.command("minesweeper start");
    await ann.command("minesweeper race");
    await bob.command("casino", { opponent: ann });
    const table = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
    const team = await tap(
      bob,
      await tap(ann, await startDrawn(world, ann, ".*.*.", {}, "coop"), "A1"),
      "C1",
    );

    const question = await ann.press(await ann.command("settings"), "Delete my data");
    expect((await ann.press(question, "Keep my data")).text).toContain("Settings");
    expect((await ann.press(question, "Yes, delete everything")).text).toContain("has been deleted");

    for (const { name } of await world.db.introspection.getTables()) {
      const rows = await world.db
        .selectFrom(name as "games")
        .selectAll()
        .execute();
      expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${ann.id}|Erased`));
    }
    expect((await tap(ann, solo, "H8")).text).toContain("no longer exists");
    expect((await bob.command("leaderboard")).text).toContain("🥇 Bob");
    await world.discord.changed(table, ({ text }) => text.includes("Victory for Bob"));
    expect((await tap(bob, team, "E1")).text).toMatch(
      /Victory[\s\S]*Bob\*\*: 2 cells[\s\S]*A former player\*\*: 1 cell/,
    );
  });
});
