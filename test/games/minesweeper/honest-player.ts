import type { Action } from "../../../src/games/minesweeper/actions.ts";
import { audit } from "../../../src/games/minesweeper/audit/index.ts";
import { isOpenable, numberOn, type Position } from "../../../src/games/minesweeper/faces.ts";
import { minesweeper } from "../../../src/games/minesweeper/game.ts";
import { type Cell, neighbours } from "../../../src/games/minesweeper/grid.ts";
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
}

const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[random.below(items.length)] as Item;

/** What they mean to do on a screen. */
function plan(position: Position, habits: Habits, random: Random): Action[] {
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
    ...safe.flatMap(opening),
  ];
  if (unsure.length === 0 || (safe.length > 0 && random.fraction() >= habits.haste)) return actions;
  const guess: Action =
    habits.flags && random.fraction() < 0.3
      ? { verb: "flag", cell: pick(random, unsure.slice(-habits.sloppiness)) }
      : { verb: "open", cell: pick(random, unsure.slice(0, habits.sloppiness)) };
  return actions.toSpliced(random.below(actions.length + 1), 0, guess);
}

/** Plays one game to its end, under rules and with habits that the seed picks. */
export function playHonestly(size: Size, seed: string) {
  const random = seededRandom(`${seed}/player`);
  const mode = pick(random, ["solo", "solo", "daily", "coop"] as const);
  const kind = pick(random, ["no-guess", "random"] as const);
  const rules = { ...usualRules, size, kind, controls: pick(random, ["classic", "swift"] as const) };
  const flags = random.fraction() < 0.7;
  const habits = {
    haste: pick(random, [0, 0.1, 0.5, 1]),
    sloppiness: pick(random, [1, 3, 10]),
    flags,
    chords: flags && random.fraction() < 0.6,
    batch: pick(random, [1, 1, 5, 1000]),
  };
  const isLive = random.fraction() < 0.25;

  let state = minesweeper.start({ mode, rules, day: null }, { seats: 1, seed, at: 0 });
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
  return { isJudged: audit.isDue(state, 0), isHeld: () => audit.judge(state, 0, moves) !== null };
}
