import { describe, expect, test } from "vitest";
import { games } from "../../src/commands/index.ts";
import type { Game } from "../../src/games/contract.ts";
import { bestCaptures } from "../../src/games/kasino/captures.ts";
import { defaultRules } from "../../src/games/kasino/house-rules.ts";
import type { KasinoState } from "../../src/games/kasino/state.ts";
import type { KasinoView } from "../../src/games/kasino/types.ts";
import { verbs } from "../../src/games/minesweeper/actions.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import type { MinesweeperState } from "../../src/games/minesweeper/state.ts";
import type { MinesweeperView } from "../../src/games/minesweeper/view.ts";
import { type Random, seededRandom, shuffled } from "../../src/games/random.ts";
import { type GameLog, replay } from "../../src/host/log.ts";

/** What the suite has to be told of a game. A game in the registry with no entry here fails. */
interface Sample {
  setups: { name: string; setup: unknown; seats: number }[];
  /** Made from the view alone. It need not be legal. */
  anyMove(view: never, random: Random): unknown;
  /** The same state with everything that `seat` may not know changed. */
  disguise(state: never, seat: number | null, random: Random): unknown;
}

const pick = <Item>(items: readonly Item[], random: Random) => items[random.below(items.length)];

const samples: Record<string, Sample> = {
  minesweeper: {
    setups: ["solo", "daily", "coop", "race"].map((mode) => ({
      name: mode,
      setup: { mode, rules: { ...usualRules, timeLimit: 60 }, day: mode === "daily" ? 20_000 : null },
      seats: mode === "race" ? 3 : 1,
    })),
    anyMove: ({ startedAt, mode }: MinesweeperView, random) =>
      mode === "race" && startedAt === null
        ? { type: "begin" }
        : { type: "cells", actions: [{ verb: pick(verbs, random), cell: random.below(81) }] },
    disguise: (state: MinesweeperState, seat, random) => ({
      ...state,
      seed: "another",
      // A racer whose own board has ended is told its 3BV, which depends on the mines.
      layout:
        state.layout && !(seat !== null && state.boards[seat].ending)
          ? { ...state.layout, mines: shuffled([...Array(81).keys()], random).slice(0, 10) }
          : state.layout,
      boards: state.boards.map((board, owner) =>
        state.mode !== "race" || owner === seat
          ? board
          : { ...board, faces: [...board.faces].reverse().join(""), lastCell: 0 },
      ),
    }),
  },
  kasino: {
    setups: [
      [null, "easy"],
      [null, null],
      [null, "normal", null],
      [null, null, "easy", null],
    ].map((players) => ({
      name: players.map((player) => player ?? "person").join(", "),
      setup: { rules: defaultRules, players, turnSeconds: 60 },
      seats: players.filter((player) => player === null).length,
    })),
    anyMove(view: KasinoView, random) {
      if (view.phase !== "playing") return { type: "next-round" };
      const play = pick(
        view.hand.filter((card) => card !== null),
        random,
      );
      return { type: "play", play, take: pick([[], ...bestCaptures(play, view.table, 3)], random) };
    },
    disguise(state: KasinoState, seat, random) {
      const { round } = state.match;
      const holdings = round.holdings.map((holding, owner) =>
        owner === seat
          ? holding
          : { ...holding, hand: holding.hand.map((card) => card && pick(round.deck, random)) },
      );
      return {
        ...state,
        seed: "another",
        match: { ...state.match, round: { ...round, holdings, deck: shuffled(round.deck, random) } },
      };
    },
  },
};

function playOut(game: Game, { setup, seats }: Sample["setups"][number], seed: string) {
  const random = seededRandom(seed);
  const opening = { seats, seed, at: 0 };
  const states = [game.start(game.setupSchema.parse(setup), opening)];
  const moves: GameLog["moves"][number][] = [];
  const make = (move: unknown, seat: number | null, at: number) => {
    const before = JSON.stringify(states.at(-1));
    const step = game.play(states.at(-1), game.moveSchema.parse(move), { seat, at });
    expect(JSON.stringify(states.at(-1))).toBe(before);
    if ("refusal" in step) return;
    states.push(step.state);
    moves.push({ game_id: "", version: moves.length, seat, move: JSON.stringify(move), played_at: at });
  };
  for (let at = 1; at < 5000 && game.outcome(states.at(-1)) === null; at++) {
    const state = states.at(-1);
    const seat = pick(game.actors(state), random);
    const waiting = game.errand(state, null);
    const move = waiting ? null : samples[game.name].anyMove(game.view(state, seat) as never, random);
    const errand = waiting ?? game.errand(state, move);
    const deadline = game.deadline(state);
    if (errand)
      make(
        game.think(errand.question, () => false),
        errand.seat,
        at,
      );
    else if (deadline && random.below(80) === 0) make(deadline.move, null, at);
    else make(move, seat, at);
  }
  return { states, log: { setup: JSON.stringify(setup), opening, moves } };
}

describe.each(games.map(({ rules }) => rules))("$name", (game) => {
  describe.each(samples[game.name].setups)("$name", (sample) => {
    const played = ["one", "two", "three"].map((seed) => playOut(game, sample, seed));

    test("ends under random play, and then waits for nobody", () => {
      for (const last of played.map(({ states }) => states.at(-1))) {
        expect(game.outcome(last)).not.toBeNull();
        expect([game.actors(last), game.deadline(last), game.errand(last, null)]).toEqual([[], null, null]);
      }
    });

    test("replays from its log", () => {
      for (const { states, log } of played)
        expect(replay(game, log, 0)).toEqual(states.map((state) => game.view(state, 0)));
    });

    test("survives JSON", () => {
      for (const state of played[0].states)
        expect(game.stateSchema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
    });

    test("shows no seat, and no spectator, anything that is hidden", () => {
      const random = seededRandom("disguises");
      for (const state of played.flatMap(({ states }) => states.slice(0, -1).slice(0, 60))) {
        for (const seat of [null, ...Array(sample.seats).keys()]) {
          expect(game.view(samples[game.name].disguise(state as never, seat, random), seat)).toEqual(
            game.view(state, seat),
          );
        }
      }
    });
  });
});
