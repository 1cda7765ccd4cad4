import { expect, test } from "vitest";
import { controls as casinoControls, tableLobby } from "../../src/commands/kasino/controls.ts";
import { controls as minesweeperControls, raceLobby } from "../../src/commands/minesweeper/controls.ts";
import { seededRandom } from "../../src/games/random.ts";
import { sentences } from "../../src/i18n/index.ts";
import { crowdingOf, isResult } from "../support/crowding.ts";
import type { Shown } from "../support/discord.ts";
import { playToEnd, playTurn } from "../support/kasino.ts";
import { flagAll, startDrawn, tap } from "../support/minesweeper.ts";
import { everyControl, farOff, pick, pressEverything } from "../support/monkey.ts";
import { gameIdOf, startWorld, type World } from "../support/world.ts";

/** What a running bot does every second. */
async function doChores({ app }: World): Promise<void> {
  await app.poster.run();
  await app.sweep();
  await app.backend.upkeep.run();
}

test.each([
  ["en-US", sentences.en],
  ["fi", sentences.fi],
])("in %s, every control of every screen, pressed at random, gets one valid answer", async (locale, say) => {
  const live = { url: "https://mokki.example/", clientSecret: "secret", serve: () => {} };
  const world = await startWorld({ live, activities: true, channelMessages: true });
  const cast = ["Ann", "Bob"].map((name) => world.user({ name, permissions: "ManageGuild" }));
  const used = new Set<string>();
  let steps = 0;
  for await (const { deed, answer, controls } of pressEverything(world, cast, locale)) {
    for (const name of controls) used.add(name);
    expect(deed.kind === "play.activity" ? ["activity"] : ["message", "update"]).toContain(answer.kind);
    expect(answer.text).not.toMatch(/\b(undefined|NaN|null)\b|\[object/);
    expect(answer.text, deed.customId).not.toContain(say.common.problems["not-understood"]);
    if (steps++ % 25 === 0) await doChores(world);
  }

  const seen = cast.flatMap((user) => user.received());
  expect(seen.filter(isResult).length).toBeGreaterThan(10);
  expect(seen.flatMap(crowdingOf)).toEqual([]);

  expect(everyControl.filter((name) => !used.has(name) && !farOff.includes(name))).toEqual([]);
});

test("a forged id or value is answered, and neither changes nor shows another player's game", async () => {
  const world = await startWorld();
  const random = seededRandom("forger");
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const forger = world.user({ guild: "99" });
  const lobby = await ann.command("minesweeper race");
  const screens = [
    (await playToEnd(bob, await bob.command("casino", { level: "easy", private: true }))).at(-2) as Shown,
    await playTurn(ann, await ann.command("casino", { level: "easy", private: true })),
    await bob.press(await ann.command("casino", { opponent: bob }), "Join"),
    await ann.command("casino", { opponent: bob }),
    await flagAll(world, bob, await bob.command("minesweeper daily")),
    await tap(ann, await startDrawn(world, ann, ".*.*.", { private: true }), "A1"),
    await ann.command("minesweeper daily"),
    await ann.command("minesweeper coop"),
    await ann.press(await bob.press(lobby, "Join"), "Start"),
  ];
  const saved = () => Promise.all(screens.map(world.row));
  const before = await saved();
  const tails = [
    "",
    ":1",
    ":2",
    ":2:open:2",
    ":2:flag:1",
    ":flag",
    ":true",
    ":left:0:false",
    ":2:AS",
    ":2:AS:0",
    ":2:AS:0:0",
    ":seats",
    ":usual:null",
    ":2:easy:usual:null",
    ":2:5:5:4:random:classic:anywhere:0:usual:null",
  ];
  const noise = () =>
    String.fromCodePoint(...Array.from({ length: 1 + random.below(8) }, () => 32 + random.below(600)));
  const fieldsOf = new Map(
    [minesweeperControls, raceLobby, casinoControls, tableLobby]
      .flatMap(Object.values)
      .map(({ name, fields }) => [name, Object.values(fields)]),
  );
  const fits = (name: string, tail: string) => {
    const [fields, count] = [fieldsOf.get(name) ?? [], tail.split(":").length];
    return count <= fields.length && fields.slice(count).every((field) => field.safeParse(undefined).success);
  };
  const base = await forger.command("help");

  for (const name of everyControl.filter((control) => fieldsOf.has(control))) {
    for (const game of screens.filter((shown) => shown.buttons[0].customId.startsWith(name.slice(0, 2)))) {
      for (const tail of [...tails.filter((some) => fits(name, some)), `:${noise()}`]) {
        const answer = await forger.forge.choose(base, `${name}:${gameIdOf(game)}${tail}`, [
          pick(["hint", "give-up", "type", "2", "go-3", noise()], random),
        ]);
        expect(answer, name + tail).toMatchObject({
          kind: "message",
          private: true,
          pictures: [],
          files: [],
          buttons: [],
        });
        expect(answer.text).not.toMatch(/[♠♥♦♣]|```|Ann|Bob/);
      }
    }
  }
  expect(await saved()).toEqual(before);
});

test("a player's own ids and values, mangled, never cause an error", async () => {
  const world = await startWorld();
  const random = seededRandom("mangler");
  const ann = world.user({ permissions: "ManageGuild" });
  const parts = [
    "",
    "0",
    "-1",
    "899",
    "9999999999999999",
    "1e3",
    "NaN",
    "true",
    "null",
    "AS",
    "open",
    "hint",
    "go--5",
    "go-99999",
    "__proto__",
    "💣",
  ];
  const screens: Shown[] = [];
  for (let step = 0; step < 600; step++) {
    if (step % 100 === 0) {
      for (const name of [
        "minesweeper start",
        "minesweeper coop",
        "casino",
        "leaderboard",
        "settings",
        "help",
        "admin",
      ])
        screens.push(await ann.command(name));
      screens.push(await ann.command("casino", { level: "easy" }));
    }
    const screen = pick(screens.slice(-20), random);
    const fields = pick([...screen.buttons, ...screen.selects], random).customId.split(":");
    const place = random.below(fields.length + 1);
    if (place < fields.length) fields[place] = place === 0 ? pick(everyControl, random) : pick(parts, random);
    const id = fields.join(":").slice(0, 100);
    const answer = await (random.below(2)
      ? ann.forge.choose(screen, id, [pick(parts, random)])
      : ann.forge.press(screen, id));
    expect(["message", "update", "modal"], id).toContain(answer.kind);
    expect(world.errors, id).toEqual([]);
    if (answer.buttons.length > 0) screens.push(answer);
  }
});
