import { describe, expect, test } from "vitest";
import { handOf } from "../support/kasino.ts";
import { facesOf, startDrawn, tap, type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

describe("settings", () => {
  test("looks, display and language apply to a game in progress at once, and controls from the next", async () => {
    const world = await startServices();
    const ann = world.user();
    const dark = await tap(ann, await startDrawn(world, ann, ".*.*.", { display: "picture" }), "A1");
    const settings = await ann.command("settings");
    const changed = await ann.choose(settings, "Theme: Light");
    expect([settings.private, changed.pictures[0].bytes.equals(settings.pictures[0].bytes)]).toEqual([
      true,
      false,
    ]);
    expect((await ann.command("minesweeper resume")).pictures[0].bytes).not.toEqual(dark.pictures[0].bytes);

    await ann.choose(await ann.choose(changed, "Swift controls"), "Display: Text");
    expect((await ann.choose(changed, "Language: Suomi")).text).toContain("Asetukset");
    await world.restart();
    const resumed = await ann.command("minesweeper resume");
    expect([facesOf(resumed), resumed.text]).toEqual(["1####", expect.stringContaining("Napautus **avaa**")]);
    await type(ann, "lippu b1 d1");
    expect((await ann.command("minesweeper start")).text).toContain("Nopea");
  });

  test.each([
    ["en-US", "Play"],
    ["fi", "Pelaaminen"],
  ])("each switch that changes play has a line that says how (%s)", async (locale, section) => {
    const ann = (await startServices()).user({ locale });
    const { buttons, text } = await ann.press(await ann.command("settings"), section);
    const switches = buttons.filter(({ label }) => label.includes(": "));
    expect(switches).toHaveLength(5);
    // One more line is about the select.
    expect(text.match(/^-# .+\.$/gm)).toHaveLength(switches.length + 1);
  });

  test("Play again is a next game too, so it takes the new controls", async () => {
    const world = await startServices();
    const ann = world.user();
    const won = await winSolo(world, ann);
    await ann.choose(await ann.command("settings"), "Swift controls");
    expect((await ann.press(won, "Play again")).text).toContain("Swift");
  });

  test("the usual display can be picked again, to take a game out of its own", async () => {
    const world = await startServices();
    const ann = world.user();
    await startDrawn(world, ann, ".*.*.");
    const settings = await ann.command("settings");
    expect(settings.selects.find(({ placeholder }) => placeholder === "Display: Picture")?.picked).toEqual(
      [],
    );
    await ann.choose(settings, "Display: Picture");
    expect((await ann.command("minesweeper resume")).pictures).toHaveLength(1);
  });

  test("private games are private in both games, unless one is started as public", async () => {
    const world = await startServices();
    const ann = world.user();
    await ann.command("minesweeper start", { private: false });
    await ann.press(await ann.command("settings"), "Private games: Off");
    const answers = [
      await ann.command("minesweeper start"),
      await ann.command("casino", { level: "easy" }),
      await ann.command("minesweeper start", { private: false }),
    ];
    expect(answers.map((answer) => answer.private)).toEqual([true, true, false]);
  });

  test.each([
    ["Väinö", "Väinö"],
    ["  地雷  名人 ", "地雷 名人"],
    ["👩‍👩‍👧".repeat(32), "👩‍👩‍👧".repeat(32)],
    ["<@1> **x**", "\\<\\@1\\> \\*\\*x\\*\\*"],
  ])("the nickname %j is taken, and shown as text", async (typed, shown) => {
    const world = await startServices();
    const ann = world.user();
    expect(
      (await ann.submit(await ann.press(await ann.command("settings"), "Nickname"), typed)).text,
    ).toContain(`**${shown}**`);
  });

  test("a nickname that is too long or cannot be seen is refused, and an empty one is taken away", async () => {
    const world = await startServices();
    const ann = world.user({ name: "Ann" });
    const settings = await ann.command("settings");
    const enter = async (nickname: string) =>
      (await ann.submit(await ann.press(settings, "Nickname"), nickname)).text;
    await enter("Kept");
    expect(await enter("x".repeat(33))).toContain("limit is 32");
    for (const invisible of ["\u200b", "\u3164", "\u2800", "a\u202eb"])
      expect(await enter(invisible)).toContain("visible characters");
    expect((await ann.press(await ann.command("settings"), "Profile")).text).toContain("**Kept**");
    expect(await enter("")).toContain("**Ann**");
  });

  test("own colours are read as hex, and a wrong one is named without losing the others", async () => {
    const world = await startServices();
    const ann = world.user();
    const form = await ann.press(await ann.command("settings"), "Own colours");
    const saved = await ann.submit(form, {
      covered: "#f80",
      open: "FFEEDD",
      background: "orange",
      accent: "00f",
    });
    expect([saved.text, saved.selects[0].picked]).toEqual([
      expect.stringContaining("Background: “orange” is not a hex colour"),
      ["custom"],
    ]);
    const { player } = JSON.parse((await ann.press(saved, "Download my data")).files[0].bytes.toString());
    expect(player.preferences.look.colours).toEqual({
      covered: "#ff8800",
      open: "#ffeedd",
      background: "#24402c",
      accent: "#0000ff",
    });
  });

  test("a player is named on the global boards only once they choose to be", async () => {
    const world = await startServices();
    const [ann, bob] = [world.user({ name: "Ann" }), world.user({ dm: true })];
    await winSolo(world, ann, { size: "medium" });
    expect((await bob.command("leaderboard")).text).not.toContain("Ann");
    await ann.press(await ann.command("settings"), "Global name: Off");
    expect((await bob.command("leaderboard")).text).toContain("Ann");
  });
});

describe("a player's data", () => {
  test("the download has their results and moves, and nothing that a game still hides", async () => {
    const world = await startServices();
    const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
    await winSolo(world, ann);
    await ann.command("minesweeper daily");
    await bob.press(await ann.command("casino", { opponent: bob }), "Join");
    const file = (
      await ann.press(await ann.command("settings"), "Download my data")
    ).files[0].bytes.toString();
    const data = JSON.parse(file);
    expect(data).toMatchObject({ player: { name: "Ann" }, results: [{ won: 1, duration_ms: 19_000 }] });
    expect(data.games.map(({ moves }: { moves: unknown[] }) => moves.length).sort()).toEqual([0, 0, 2]);
    expect(file).not.toMatch(new RegExp(`seed|layout|deck"|Bob|${bob.id}`));
  });
});

test("/help starts either game in one press, explains the controls with pictures, and says what is stored", async () => {
  const world = await startServices();
  const ann = world.user();
  const help = await ann.command("help");
  expect((await ann.press(help, "Play Minesweeper")).text).toContain("Small 9×9");
  expect(handOf(await ann.press(help, "Play Kasino"))).toHaveLength(4);
  for (const topic of ["window", "classic", "swift"])
    expect((await ann.choose(help, `minesweeper-${topic}`)).pictures).toHaveLength(1);
  expect((await ann.choose(help, "privacy")).text).toMatch(/stores your Discord id[\s\S]*report a problem/);
});

test("/help leads to puzzles, history and the daily post, and not to a live board that is off", async () => {
  const ann = (await startServices()).user();
  const help = await ann.command("help");
  expect(help.text).toMatch(/`\/puzzle`[\s\S]*`\/history`/);
  expect(help.text).not.toContain("/play");
  expect((await ann.choose(help, "server")).text).toContain("**Post here**");
});
