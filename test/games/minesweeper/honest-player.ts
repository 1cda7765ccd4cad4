import type { Action } from "../../../src/games/minesweeper/actions.ts";
import { copyCheck } from "../../../src/games/minesweeper/audit/copies.ts";
import { audit } from "../../../src/games/minesweeper/audit/index.ts";
import { type BoardView, isOpenable, numberOn } from "../../../src/games/minesweeper/faces.ts";
import { minesweeper } from "../../../src/games/minesweeper/game.ts";
import { type Cell, neighbours, pointOf } from "../../../src/games/minesweeper/grid.ts";
import { orientationOfTry } from "../../../src/games/minesweeper/orientation.ts";
import { usualRules } from "../../../src/games/minesweeper/rules.ts";
import type { Size } from "../../../src/games/minesweeper/sizes.ts";
import { analyze } from "../../../src/games/minesweeper/solver/probabilities.ts";
import type { MinesweeperMove } from "../../../src/games/minesweeper/state.ts";
import { type Random, seededRandom, shuffled } from "../../../src/games/random.ts";

// Players who see only the screen, for the audit's test and benchmark.

interface Habits {
  /** How often they guess though something is certain. */
  readonly haste: number;
  /** A guess is any of this many of the likeliest cells. */
  readonly sloppiness: number;
  readonly flags: boolean;
  readonly chords: boolean;
  /** The most actions that they send from one screen. */
  readonly batch: number;
  /** The order in which they take the cells that are certain. */
  readonly order: "any" | "nearest" | "reading";
}

/** A try at a board that others play too. */
export interface SharedBoard {
  readonly seed: string;
  readonly orientation: number;
}

/** Of the safe cells on a screen, for those who go in order. */
const shareNoticed = 0.8;

const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[random.below(items.length)] as Item;

/** People work along an edge or down the rows, which makes their games far more alike than chance would. */
function inOrder(board: BoardView, safe: Cell[], { order }: Habits, random: Random): Cell[] {
  if (order === "any") return safe;
  const noticed = safe.filter((_, place) => place === 0 || random.fraction() < shareNoticed);
  if (order === "reading") return noticed.sort((a, b) => a - b);
  const path: Cell[] = [];
  while (noticed.length > 0) {
    const from = pointOf(board, path.at(-1) ?? board.lastCell ?? 0);
    const distances = noticed
      .map((cell) => pointOf(board, cell))
      .map(({ column, row }) => Math.hypot(column - from.column, row - from.row));
    path.push(...noticed.splice(distances.indexOf(Math.min(...distances)), 1));
  }
  return path;
}

/** What they mean to do on a screen. */
function plan(position: BoardView, habits: Habits, random: Random): Action[] {
  const { faces } = position;
  const odds = analyze(position)?.probabilities ?? [];
  const risk = (cell: Cell) => odds[cell] ?? 0;
  const cells = shuffled([...odds.keys()], random);
  const wrong = cells.filter(
    (cell) => faces[cell] === "F" && risk(cell) < 1 && random.fraction() < 1 - risk(cell),
  );
  const covered = cells.filter((cell) => isOpenable(faces[cell]));
  const safe = covered.filter((cell) => risk(cell) === 0);
  const flagged = habits.flags ? covered.filter((cell) => risk(cell) === 1) : [];
  const unsure = covered.filter((cell) => risk(cell) > 0 && risk(cell) < 1).sort((a, b) => risk(a) - risk(b));

  const opening = (cell: Cell): Action[] => {
    const number = neighbours(position, cell).find((it) => numberOn(faces[it]) !== null);
    const open: Action = { verb: "open", cell };
    return habits.chords && number !== undefined ? [{ verb: "chord", cell: number }, open] : [open];
  };
  const actions: Action[] = [
    ...wrong.map((cell): Action => ({ verb: "unflag", cell })),
    ...flagged.map((cell): Action => ({ verb: "flag", cell })),
    ...inOrder(position, safe, habits, random).flatMap(opening),
  ];
  if (unsure.length === 0 || (safe.length > 0 && random.fraction() >= habits.haste)) return actions;
  const guess: Action =
    habits.flags && random.fraction() < 0.3
      ? { verb: "flag", cell: pick(random, unsure.slice(-habits.sloppiness)) }
      : { verb: "open", cell: pick(random, unsure.slice(0, habits.sloppiness)) };
  return actions.toSpliced(random.below(actions.length + 1), 0, guess);
}

/** Plays one game to its end, under rules and with habits that the seed picks. */
export function playHonestly(size: Size, seed: string, shared?: SharedBoard) {
  const random = seededRandom(`${seed}/player`);
  const mode = shared ? "daily" : pick(random, ["solo", "solo", "daily", "coop"] as const);
  const kind = shared ? "no-guess" : pick(random, ["no-guess", "random"] as const);
  const controls = pick(random, ["classic", "swift"] as const);
  const rules = { ...usualRules, size, kind, controls };
  const flags = random.fraction() < 0.7;
  const habits = {
    haste: pick(random, [0, 0.1, 0.5, 1]),
    sloppiness: pick(random, [1, 3, 10]),
    flags,
    chords: flags && random.fraction() < 0.6,
    batch: pick(random, [1, 1, 5, 1000]),
    order: shared ? pick(random, ["any", "nearest", "reading"] as const) : "any",
  } as const;
  const isLive = random.fraction() < 0.25;

  const setup = { mode, rules, day: null, orientation: shared?.orientation } as const;
  let state = minesweeper.start(setup, { seats: 1, seed: shared?.seed ?? seed, at: 0 });
  const moves: { seat: number | null; move: MinesweeperMove }[] = [];
  const play = (seat: number | null, move: MinesweeperMove) => {
    const step = minesweeper.play(state, move, { seat, at: 0 });
    if ("refusal" in step) return;
    state = step.state;
    moves.push({ seat, move });
  };
  const first: MinesweeperMove = {
    type: "cells",
    actions: [{ verb: "open", cell: random.below(size.width * size.height) }],
  };
  const laying = minesweeper.autoMove(state, first);
  if (laying)
    play(
      null,
      minesweeper.think(laying.question, () => false),
    );
  if (mode !== "daily") play(0, first);

  while (!state.boards[0]?.ending) {
    const actions = plan(minesweeper.view(state, 0).board, habits, random);
    for (let at = 0; at < actions.length; at += habits.batch) {
      const [batch, seen] = [actions.slice(at, at + habits.batch), state.boards[0]?.actions];
      if (!isLive) play(0, { type: "cells", actions: batch });
      else for (const action of batch) play(0, { type: "cells", actions: [action], live: true, seen });
    }
  }
  return { state, isJudged: audit.isDue(state, 0), isHeld: () => audit.judge(state, 0, moves) !== null };
}

/** Honest players take one board in turn. Yields each game, and whether it would be held as a copy. */
export function* playOneBoard(size: Size, seed: string, players: number) {
  const triesWith = new Map<string, number[]>();
  for (let player = 0; player < players; player++) {
    const game = playHonestly(size, `${seed}/${player}`, {
      seed,
      orientation: orientationOfTry(size, player),
    });
    const search = game.isJudged ? copyCheck.search(game.state, 0) : null;
    const matches = new Map<number, number>();
    for (const { text } of search?.fingerprints ?? [])
      for (const other of triesWith.get(text) ?? []) matches.set(other, (matches.get(other) ?? 0) + 1);
    const isCopy = search !== null && Math.max(0, ...matches.values()) >= search.least;
    yield { ...game, isCompared: search !== null, isCopy };
    for (const { text } of copyCheck.fingerprints(game.state, 0))
      triesWith.set(text, [...(triesWith.get(text) ?? []), player]);
  }
}
