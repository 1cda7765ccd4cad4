import { expect, test, vi } from "vitest";
import { seededRandom, shuffled } from "../../src/games/random.ts";
import { ParsedGames } from "../../src/host/parsed-games.ts";
import { general } from "../../src/services/preferences/general.ts";
import { readStatistics } from "../../src/services/stats/index.ts";
import { Model, shouldHaveWon } from "./model/model.ts";
import { steps } from "./model/steps.ts";
import { startWithPlayers } from "./support.ts";

const stepsInRun = 400;
const names = Object.entries(steps).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));

/** Others can be tried with MODEL_SEEDS="a b c". */
const seeds = (process.env.MODEL_SEEDS ?? "usual").split(" ");

function frozen<Value>(value: Value): Value {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The host reuses a parsed state, so changing one in place would change a game without saving it. */
function freezeStates(): void {
  const { parse } = ParsedGames.prototype;
  vi.spyOn(ParsedGames.prototype, "parse").mockImplementation(function (this: ParsedGames, ...args) {
    return frozen(parse.apply(this, args));
  });
}

test.each(seeds)("three players at random keep every rule of the model (seed %s)", async (seed) => {
  freezeStates();
  const { world, ann, bob, cat } = await startWithPlayers();
  const [random, model, later] = [seededRandom(seed), new Model(world), []];
  await world.db.insertInto("meta").values({ key: "daily", value: seed }).execute();
  for (const player of [ann, bob, cat]) await general.change(await player.actor(), { display: "text" });

  for (let count = 0; count < stepsInRun; count++) {
    const [player, other] = shuffled([ann, bob, cat], random);
    const name = names[random.below(names.length)];
    world.advance(1000 + random.below(1000));
    await world.sweep();
    await model.refresh();
    await model.checkNotices();
    await steps[name][1]({ world, model, random, player, other, later }).catch((error: Error) => {
      error.message = `Step ${count}, ${player.name}, ${name}: ${error.message}`;
      throw error;
    });
  }

  for (const player of [ann, bob, cat]) {
    const { tallies } = await readStatistics(await player.actor(), player.id);
    const results = model.games.map((game) => shouldHaveWon(game, player)).filter((won) => won !== null);
    const sum = (key: "games" | "wins") => tallies.reduce((total, tally) => total + tally[key], 0);
    expect([sum("games"), sum("wins")]).toEqual([results.length, results.filter(Boolean).length]);
  }
  const modes = [
    ...["solo", "daily", "coop", "race"].map((mode) => `minesweeper ${mode}`),
    "kasino solo",
    "kasino table",
  ];
  const outcomes = ["won", "lost"].flatMap((how) => [`${how} minesweeper`, `${how} kasino`]);
  const wanted = [
    ...modes.map((mode) => `finished ${mode}`),
    ...outcomes,
    "ended unseen",
    "stale card",
    "left after a move",
    "rematch",
  ];
  // Another seed may miss one by chance.
  if (seed === "usual") expect([...model.met].sort()).toEqual(wanted.sort());
});
