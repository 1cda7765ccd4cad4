import { expect, test } from "vitest";
import { z } from "zod";
import { nimFeature } from "../../examples/nim/index.ts";
import { nimScreen } from "../../examples/nim/screens.ts";
import { ownPresentation } from "../../src/commands/play/presentation.ts";
import { setting } from "../../src/commands/preferences/contract.ts";
import { post } from "../../src/commands/ui/answers.ts";
import { choiceOption, described } from "../../src/commands/ui/definitions.ts";
import { games } from "../../src/registry.ts";
import { openShared } from "../../src/services/play/lobbies.ts";
import { preferences } from "../../src/services/preferences/index.ts";
import { rowsOf } from "../e2e/results.ts";
import { facesOf, startDrawn, type } from "../support/minesweeper.ts";
import { startWorld } from "../support/world.ts";

// Nim with awkward names: digits, and the modes, a facet and a setting that the other games have too.

const hosted = { ...nimFeature.hosted, modes: { solo: "own", race: "lobby", coop: "team" } };
const chosen = preferences("nim", z.object({ controls: z.enum(["left", "right"]).default("left") }));
const named = (name) => () => ({ name, description: name });

const clashing = {
  ...nimFeature,
  hosted,
  command: {
    definition: {
      ...described(named("nim")),
      options: [choiceOption(named("mode"), ["race", "coop"], (_, mode) => mode)],
    },
    async run(context, { mode }) {
      const game = await openShared(context, hosted, { mode, setup: { level: null } });
      return post(nimScreen(game, ownPresentation(context, null)), false);
    },
  },
  rankings: {
    ...nimFeature.rankings,
    word: "nim7",
    rankings: [{ ...nimFeature.rankings.rankings[0], name: "connect4" }],
  },
  settings: {
    choices: {
      controls: setting(["left", "right"], {
        label: (_, hand) => `Sticks: ${hand}`,
        current: (context) => chosen.of(context).controls,
        save: (context, controls) => chosen.change(context, { controls }),
      }),
    },
    preview: {
      width: 100,
      paint: (canvas, left) => canvas.fill({ x: left + 40, y: 40, width: 20, height: 400 }, 0xc08040),
    },
    sample: () => "|||||||",
  },
};

const withNim = () => startWorld({ games: [...games, clashing] });

test("a game's and a ranking's name may have digits, in an option and in a button", async () => {
  const ann = (await withNim()).user({ name: "Ann" });
  let shown = await ann.press(await ann.command("help"), "Play Nim");
  for (const count of [2, 1, 2]) shown = await ann.press(shown, `Take ${count}`);
  expect(rowsOf(await ann.command("leaderboard", { ranking: "connect4" }))).toEqual(["Ann · 1"]);
  expect(rowsOf(await ann.forge.press(shown, "ranks-open:nim7,connect4,easy"))).toEqual(["Ann · 1"]);
});

test("a facet that two games name alike is one option, which finds either", async () => {
  const ann = (await withNim()).user();
  const headings = [];
  for (const options of [{ level: "perfect" }, { level: "hard" }, { game: "nim7", level: "easy" }])
    headings.push((await ann.command("leaderboard", options)).text.split("\n").slice(0, 2).join(" "));
  expect(headings).toEqual(
    [/Nim.*Perfect/, /Kasino.*Hard/, /Nim.*Easy/].map((it) => expect.stringMatching(it)),
  );
});

test("its settings and preview join the others', and one of the same name stays apart", async () => {
  const ann = (await withNim()).user();
  const changed = await ann.choose(
    await ann.choose(await ann.command("settings"), "Sticks: right"),
    "Display: Text",
  );
  expect((await ann.press(changed, "Play")).selects.flatMap(({ picked }) => picked)).toEqual(
    expect.arrayContaining(["classic", "right"]),
  );
  expect([changed.text, changed.pictures[0].bytes.readUInt32BE(16)]).toEqual([
    expect.stringContaining("|||||||"),
    800,
  ]);
});

test("its modes are not taken for another game's of the same name", async () => {
  const world = await withNim();
  const [ann, bob] = [world.user(), world.user()];
  for (let lobby = 0; lobby < 10; lobby++) await ann.command("nim", { mode: "race" });
  expect((await ann.command("nim", { mode: "race" })).text).toContain("already in 10");
  expect((await ann.command("minesweeper race")).text).toContain("Minesweeper race");

  await startDrawn(world, ann, ".*.*.", {}, "coop");
  world.advance(1000);
  await ann.command("nim", { mode: "coop" });
  expect(facesOf(await type(bob, "a1"))).toBe("1####");
});
