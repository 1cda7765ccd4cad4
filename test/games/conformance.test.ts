import { deepStrictEqual } from "node:assert";
import { describe, expect, test } from "vitest";
import { nim } from "../../examples/nim/rules.ts";
import type { Game } from "../../src/games/contract.ts";
import { legalCaptures } from "../../src/games/kasino/captures.ts";
import { fullDeck } from "../../src/games/kasino/cards.ts";
import { greedyPlay } from "../../src/games/kasino/computer/greedy.ts";
import { situationOf } from "../../src/games/kasino/computer/situation.ts";
import { defaultRules } from "../../src/games/kasino/house-rules.ts";
import { roundNumber } from "../../src/games/kasino/match.ts";
import { type KasinoState, seatAt } from "../../src/games/kasino/state.ts";
import type { KasinoView } from "../../src/games/kasino/types.ts";
import { viewOf } from "../../src/games/kasino/view.ts";
import { verbs } from "../../src/games/minesweeper/actions.ts";
import { openCells } from "../../src/games/minesweeper/board.ts";
import { isOpenable } from "../../src/games/minesweeper/faces.ts";
import { neighbours } from "../../src/games/minesweeper/grid.ts";
import { numbersOf, regionOf } from "../../src/games/minesweeper/layout.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { boardOf, isOver, type MinesweeperState } from "../../src/games/minesweeper/state.ts";
import type { MinesweeperView } from "../../src/games/minesweeper/view.ts";
import { type Random, seededRandom, shuffled } from "../../src/games/random.ts";
import { type GameLog, replay } from "../../src/host/log.ts";
import { games } from "../../src/registry.ts";

/** What the suite has to be told of a game. A game in the registry with no entry here fails. */
interface Sample {
  setups: { name: string; setup: unknown; seats: number }[];
  /** Made from the view alone. It need not be legal. */
  anyMove(view: never, random: Random): unknown;
  /** A move that keeps the game going, if chance alone would end it early. It may peek. */
  safeMove?(state: never, seat: number, random: Random): unknown;
  /** Far into the game. Each setup has to get there, or a late leak would go unseen. */
  isLate(state: never): boolean;
  /** The same state with everything that `seat` may not know changed. */
  disguise(state: never, seat: number | null, random: Random): unknown;
  /** The view without what the rules tell of hidden things on purpose. */
  withoutClues?(view: never): unknown;
}

const pick = <Item>(items: readonly Item[], random: Random) => items[random.below(items.length)];

const cells = [...Array(81).keys()];

/** Other mines, around another opening of the same size. That size is no secret: racers' progress starts from it. */
function withSameOpeningSize({ rules: { size }, layout }, random: Random) {
  const opening = regionOf(size, numbersOf(size, layout.mines), [layout.start]);
  const isFar = (cell: number) => !neighbours(size, cell).some((other) => opening.has(other));
  const near = layout.mines.filter((mine) => !isFar(mine));
  const far = shuffled(cells.filter(isFar), random).slice(0, layout.mines.length - near.length);
  return { ...layout, start: 80 - layout.start, mines: [...near, ...far].map((cell) => 80 - cell) };
}

const samples: Record<string, Sample> = {
  nim: {
    setups: [
      { name: "solo", setup: { level: "perfect" }, seats: 1 },
      { name: "duel", setup: { level: null }, seats: 2 },
    ],
    anyMove: (_, random) => ({ type: "take", count: 1 + random.below(2) }),
    isLate: ({ sticks }) => sticks <= 3,
    // Nim hides nothing.
    disguise: (state) => state,
  },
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
    safeMove(state: MinesweeperState, seat, random) {
      const { layout } = state;
      const board = boardOf(state, seat);
      if (!layout || !board) return { type: "cells", actions: [{ verb: "open", cell: pick(cells, random) }] };
      if (board.startedAt === null && state.mode === "race") return { type: "begin" };
      const covered = cells.filter((cell) => isOpenable(board.faces[cell]));
      const cell = pick(covered, random);
      return { type: "cells", actions: [{ verb: layout.mines.includes(cell) ? "flag" : "open", cell }] };
    },
    // A race is late once one racer has cleared the board and another plays on.
    isLate: ({ mode, boards }: MinesweeperState) =>
      boards.some(({ faces, ending }) => !ending && openCells(faces) >= 65) &&
      (mode !== "race" || boards.some(({ ending }) => ending?.how === "won")),
    disguise(state: MinesweeperState, seat, random) {
      if (isOver(state)) return { ...state, seed: "another" };
      const [start, ...mines] = shuffled(cells, random).slice(0, 11);
      const moved = state.layout && { ...state.layout, start, mines };
      const scrambled = (faces: string) => shuffled([...faces], random).join("");
      const other = state.mode === "race" && state.layout ? withSameOpeningSize(state, random) : moved;
      // A racer who has won has found every mine, so only the others' boards are hidden from them.
      const hasWon = seat !== null && state.boards[seat]?.ending?.how === "won";
      return {
        ...state,
        seed: "another",
        layout: hasWon ? state.layout : other,
        boards: state.boards.map((board, owner) =>
          state.mode !== "race" || owner === seat
            ? board
            : {
                ...board,
                faces: scrambled(board.faces),
                lastCell: pick(cells, random),
                skipped: [{ cell: pick(cells, random), reason: "flagged" }],
                ending: board.ending && { ...board.ending, lastChance: scrambled(board.ending.lastChance) },
              },
        ),
      };
    },
    // A racer whose own board has ended is told its 3BV, which depends on the mines.
    withoutClues: (view: MinesweeperView) => ({
      ...view,
      result: view.result && { ...view.result, threeBV: 0, solvedThreeBV: 0 },
    }),
  },
  kasino: {
    setups: [
      { players: [null, "easy"] },
      { players: [null, null] },
      { players: [null, "normal", null], rules: { tiedMajority: "shared" } },
      { players: [null, null, "easy", null] },
      { players: [null, "normal"], rules: { variant: "laisto" } },
      {
        players: [null, null, "easy", "easy"],
        rules: { teams: "pairs", variant: "laisto" },
        sides: [1, 1, 0, 0],
      },
    ].map(({ players, rules = {}, sides }) => ({
      name: [...players.map((player) => player ?? "person"), ...Object.values(rules)].join(", "),
      setup: { rules: { ...defaultRules, ...rules }, players, sides, turnSeconds: 60 },
      seats: players.filter((player) => player === null).length,
    })),
    anyMove(view: KasinoView, random) {
      if (view.phase !== "playing") return { type: "next-round" };
      const play = pick(
        view.hand.filter((card) => card !== null),
        random,
      );
      return {
        type: "play",
        play,
        take: pick([[], ...legalCaptures(view.rules, play, view.table, 3)], random),
      };
    },
    // An even match lasts longer.
    safeMove(state: KasinoState, seat) {
      const view = viewOf(state, seat);
      return view.phase === "playing" ? { type: "play", ...greedyPlay(situationOf(view)) } : null;
    },
    isLate: ({ match }: KasinoState) => roundNumber(match) >= 3,
    disguise(state: KasinoState, seat, random) {
      const { round, earlierRounds, ending } = state.match;
      if (ending) return { ...state, seed: "another" };
      const otherHand = (hand: readonly unknown[]) =>
        shuffled(hand, random).map((card) => card && pick(fullDeck, random));
      const holdings = round.holdings.map((holding, owner) =>
        seatAt(state, owner) === seat ? holding : { ...holding, hand: otherHand(holding.hand) },
      );
      return {
        ...state,
        seed: "another",
        match: {
          ...state.match,
          earlierRounds: earlierRounds.map((earlier) => ({ ...earlier, deck: shuffled(fullDeck, random) })),
          round: { ...round, holdings, deck: shuffled(fullDeck, random) },
        },
      };
    },
  },
};

function playOut(game: Game, { setup, seats }: Sample["setups"][number], seed: string, isCareful = false) {
  const { anyMove, safeMove } = samples[game.name];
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
    const waiting = game.autoMove?.(state, null);
    const safe = isCareful && !waiting ? safeMove?.(state as never, seat, random) : null;
    const move = waiting ? null : (safe ?? anyMove(game.view(state, seat) as never, random));
    const autoMove = waiting ?? game.autoMove?.(state, move);
    const deadline = game.deadline?.(state);
    if (autoMove)
      make(
        game.think(autoMove.question, () => false),
        autoMove.seat,
        at,
      );
    else if (deadline && !isCareful && random.below(80) === 0) make(deadline.move, null, at);
    else make(move, seat, at);
  }
  return { states, log: { setup: JSON.stringify(setup), opening, moves } };
}

// Thousands of states are compared, and Node does that many times faster than `toEqual`.
describe.each([...games.map(({ hosted }) => hosted.rules), nim])("$name", (game) => {
  describe.each(samples[game.name].setups)("$name", (sample) => {
    const { isLate, disguise, withoutClues = (view) => view } = samples[game.name];
    const played = [
      ...["one", "two", "three"].map((seed) => playOut(game, sample, seed)),
      ...["four", "five"].map((seed) => playOut(game, sample, seed, true)),
    ];
    const everyState = played.flatMap(({ states }) => states);

    test("is played far enough to judge its late states", () => {
      expect(everyState.some((state) => game.outcome(state) === null && isLate(state as never))).toBe(true);
    });

    test("ends under random play, and then waits for nobody", () => {
      for (const last of played.map(({ states }) => states.at(-1))) {
        expect(game.outcome(last)).not.toBeNull();
        expect([
          game.actors(last),
          game.deadline?.(last) ?? null,
          game.autoMove?.(last, null) ?? null,
        ]).toEqual([[], null, null]);
      }
    });

    test("replays from its log", () => {
      for (const { states, log } of played)
        deepStrictEqual(
          replay(game, log, 0),
          states.map((state) => game.view(state, 0)),
        );
    });

    test("survives JSON", () => {
      for (const state of everyState)
        deepStrictEqual(game.stateSchema.parse(JSON.parse(JSON.stringify(state))), state);
    });

    test("shows no seat, and no spectator, anything that is hidden", () => {
      const random = seededRandom("disguises");
      for (const state of everyState) {
        for (const seat of [null, ...Array(sample.seats).keys()]) {
          const seenIn = (some: unknown) => withoutClues(game.view(some, seat) as never);
          deepStrictEqual(seenIn(disguise(state as never, seat, random)), seenIn(state));
        }
      }
    });
  });
});
