import { expect, test } from "vitest";
import { withAchievements } from "../../src/games/achievements.ts";
import type { Game } from "../../src/games/contract.ts";
import { legalPlays } from "../../src/games/kasino/captures.ts";
import { pointsIn } from "../../src/games/kasino/cards.ts";
import { kasino } from "../../src/games/kasino/game.ts";
import { defaultRules } from "../../src/games/kasino/house-rules.ts";
import { cardsIn } from "../../src/games/kasino/round.ts";
import type { KasinoState } from "../../src/games/kasino/state.ts";
import { minesweeper } from "../../src/games/minesweeper/game.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { seededRandom } from "../../src/games/random.ts";
import { begin, moved } from "../games/kasino/support.ts";
import { Table } from "../games/minesweeper/support.ts";
import { provenBatch } from "../support/minesweeper.ts";

/** Leaving out those that wait for a streak, which only the database knows. */
function earned(game: Game, state: unknown, seat = 0): string[] {
  const result = game.outcome(state)?.find((it) => it.seat === seat);
  if (!result) throw new Error("The seat has no result");
  return (withAchievements(game, state, result).achievements ?? []).flatMap(({ name, streak }) =>
    streak ? [] : name,
  );
}

function solved(table: Table, seats = [0]): Table {
  for (let turn = 0; !table.state.boards[0].ending; turn++)
    table.type(provenBatch(table.state).moves, seats[turn % seats.length]);
  return table;
}

const medium = { size: presets.medium };

test("a flag that was taken back still counts, and a hint or a held win earns nothing", () => {
  const opened = () => Table.random({ size: presets.large }).type("c3");
  const { state } = solved(opened());
  expect(earned(minesweeper, state)).toEqual(["large", "large-no-flags"]);
  const flagged = Table.random({}).type("f a1 u a1 o c3");
  expect(earned(minesweeper, solved(flagged).state)).toEqual([]);
  expect(earned(minesweeper, solved(Table.random({}).type("c3")).state)).toEqual(["small-no-flags"]);
  expect(earned(minesweeper, { ...state, boards: [{ ...state.boards[0], assisted: true }] })).toEqual([]);
  expect(earned(minesweeper, new Table(state).play({ type: "hold", seat: 0 }, null).state)).toEqual([]);
});

test("speed, efficiency and the kind of board each have their limit", () => {
  const after = (ms: number) => solved(Table.random(medium).type("c3").after(ms)).state;
  const slow = after(180_000);
  expect([earned(minesweeper, after(179_999)), earned(minesweeper, slow)]).toEqual([
    ["medium", "quick"],
    ["medium"],
  ]);
  const threeBV = Number(minesweeper.view(slow, 0).result?.threeBV);
  const changed = (actions: number, rules = {}) =>
    earned(minesweeper, {
      ...slow,
      rules: { ...slow.rules, ...rules },
      boards: [{ ...slow.boards[0], actions }],
    });
  expect(changed(threeBV)).toEqual(["medium", "efficient"]);
  expect(changed(threeBV + 1, { kind: "random" })).toEqual(["medium", "random"]);
  expect(changed(threeBV, { controls: "swift" })).toEqual(["medium"]);

  // The daily's opening counts as a click.
  const daily = (actions: number) =>
    earned(minesweeper, { ...slow, mode: "daily", day: 1, boards: [{ ...slow.boards[0], actions }] });
  expect([daily(threeBV - 1), daily(threeBV)]).toEqual([["medium", "efficient"], ["medium"]]);
});

test("a team takes two who open cells, and a race a rival who played", () => {
  const team = (seats: number[]) => solved(Table.random(medium, "seed", "coop").type("c3"), seats).state;
  expect([earned(minesweeper, team([0])), earned(minesweeper, team([0, 1]), 1)]).toEqual([[], ["team"]]);
  for (const plays of [false, true]) {
    const race = Table.random({}, "seed", "race", 2).play({ type: "begin" }).play({ type: "begin" }, 1);
    if (plays) race.type(provenBatch(race.state).moves.split(" ")[0], 1);
    expect(earned(minesweeper, solved(race).play({ type: "give-up" }, 1).state)).toEqual(
      plays ? ["race"] : [],
    );
  }
});

/** Each takes what it can, but mostly trails, so that tables grow large. It notes what the screens showed seat 0. */
function playedOut(seed: string, rules = defaultRules, seats = 2) {
  const random = seededRandom(seed);
  const eagerness = 1 + random.below(4);
  let state: KasinoState = begin(Array(seats).fill(null), { rules }, seed);
  const seen = new Set<string>();
  while (!state.match.ending) {
    const [seat] = kasino.actors(state);
    const { hand, table, phase } = kasino.view(state, seat);
    const plays = legalPlays(rules, cardsIn(hand), table, 1).sort((a, b) => b.take.length - a.take.length);
    const play = plays[random.below(eagerness) === 0 ? 0 : plays.length - 1];
    state = moved(state, phase === "playing" ? { type: "play", ...play } : { type: "next-round" }, seat);
    const view = kasino.view(state, 0);
    const own = view.history.filter((played) => played.seat === 0);
    if (own.filter(({ sweep }) => sweep).length >= 3) seen.add("sweeps");
    if (own.some(({ take }) => take.length >= 7)) seen.add("haul");
    if (pointsIn(view.seats[0].pile) === 7) seen.add("point-cards");
    if (view.phase !== "playing" && view.seats[1].total - view.seats[0].total >= 6) seen.add("comeback");
  }
  if (state.match.ending.winner === 0) seen.add("friend");
  else seen.delete("comeback");
  return { state, seen };
}

test("Kasino's feats are those that the player saw happen", () => {
  const met = new Set<string>();
  for (const seed of [0, 1, 2, 3, 4, 5, 17]) {
    const { state, seen } = playedOut(`${seed}`);
    expect(new Set(earned(kasino, state)), `${seed}`).toEqual(seen);
    for (const name of seen) met.add(name);
  }
  expect([...met].sort()).toEqual(["comeback", "friend", "haul", "point-cards", "sweeps"]);
});

test("a Kasino win has to be played out under the default rules", () => {
  const wins = (rules: object, seats = 2, computer: string | null = null) => {
    const { state } = playedOut("a", { ...defaultRules, ...rules }, seats);
    const seat = Number(state.match.ending?.winner);
    const players = state.players.map((player, other) => (other === seat ? player : { ...player, computer }));
    return earned(kasino, { ...state, players }, seat).filter(
      (name) => !/sweeps|haul|point-cards|comeback/.test(name),
    );
  };
  expect([wins({}, 2, "easy"), wins({}, 2, "normal"), wins({}, 2, "hard")]).toEqual([
    [],
    ["normal"],
    ["hard"],
  ]);
  expect(wins({ variant: "laisto" }, 2, "hard")).toEqual(["hard-laisto"]);
  expect(wins({ teams: "pairs" }, 4)).toEqual(["friend", "pairs"]);
  expect(wins({}, 3, "easy")).toEqual([]);
  expect(wins({ target: "one-round" }, 2, "hard")).toEqual([]);
  expect(earned(kasino, moved(begin([null, null]), { type: "leave" }, 1))).toEqual([]);
});
