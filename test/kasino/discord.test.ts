import { describe, expect, test } from "vitest";
import { type Shown, until } from "../support/discord.ts";
import { handOf, has } from "../support/kasino.ts";
import { startWorld } from "../support/world.ts";

const labels = (screen: Shown) => screen.buttons.map(({ label }) => label);

describe("around a match", () => {
  test("How to play is illustrated pages that end in a match, with the options that were given", async () => {
    const world = await startWorld();
    const ann = world.user();
    const pages = [await ann.press(await ann.command("casino", { private: true }), "How to play")];
    while (has(pages[0], "Next")) pages.unshift(await ann.press(pages[0], "Next"));
    expect(new Set(pages.map(({ pictures }) => pictures[0].alt)).size).toBe(6);
    const table = await ann.press(pages[0], "Play Kasino");
    expect([table.private, handOf(table).length]).toEqual([true, 4]);
    const asked = await ann.choose(table, "Main menu");
    expect(labels(await until(() => world.discord.followUps(asked)[0]))).toContain("Continue");
  });
});
