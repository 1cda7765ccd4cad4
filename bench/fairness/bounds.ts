import type { Verb } from "../../src/games/minesweeper/actions.ts";
import { minesweeper } from "../../src/games/minesweeper/game.ts";
import { type Cell, cellName } from "../../src/games/minesweeper/grid.ts";
import { mined, numbersOf } from "../../src/games/minesweeper/layout.ts";
import type { Mode } from "../../src/games/minesweeper/modes.ts";
import { type Rules, usualRules } from "../../src/games/minesweeper/rules.ts";
import type { MinesweeperMove, MinesweeperState } from "../../src/games/minesweeper/state.ts";
import { longestTypedMoves, parseTypedMoves } from "../../src/games/minesweeper/typed-moves.ts";
import { defaultAppearance } from "../../src/render/appearance.ts";
import { animateReplay } from "../../src/render/minesweeper/replay.ts";
import { boardsIn, longestRecording } from "../../src/services/minesweeper/recording.ts";
import { cpuTimed } from "../cpu-time.ts";
import { percentile, target } from "../figures.ts";
import { sized } from "../size.ts";

const size = { width: 30, height: 30, mines: 200 };
const opening = { seats: 1, seed: "fairness", at: 0 };
const start = 465;
const lay = minesweeper.think({ size, start, kind: "no-guess", seed: opening.seed }, () => false);
const numbers = numbersOf(size, lay.type === "lay" ? lay.layout.mines : []);
const cells = [...numbers.keys()];
const mines = cells.filter((cell) => numbers[cell] === mined);
const safe = cells.filter((cell) => numbers[cell] !== mined);
const names = (some: readonly Cell[]): string => some.map((cell) => cellName(size, cell)).join(" ");

/** As many times as fit in one batch. */
export function repeated(moves: string): string {
  return `${moves} `.repeat(Math.floor(longestTypedMoves / (moves.length + 1)));
}

function typed(text: string): MinesweeperMove {
  const parsed = parseTypedMoves(text, size);
  if ("problem" in parsed) throw new Error(`The batch was not understood: ${parsed.problem.code}`);
  return { type: "cells", actions: parsed.actions };
}

function after(state: MinesweeperState, move: MinesweeperMove): MinesweeperState {
  const step = minesweeper.play(state, move, { seat: move.type === "lay" ? null : 0, at: 0 });
  if ("refusal" in step) throw new Error(`The move was refused: ${step.refusal.code}`);
  return step.state;
}

function gameOf(mode: Mode, controls: Rules["controls"], ...moves: MinesweeperMove[]): MinesweeperState {
  const setup = { mode, rules: { ...usualRules, size, controls }, day: null };
  return moves.reduce(after, minesweeper.start(setup, opening));
}

const opened = [lay, typed(names([start]))];
const [firstMine = 0, ...otherMines] = mines;
const toggles = repeated(`f ${names([firstMine])} u ${names([firstMine])}`);
const mostFlagged = typed(`f ${names(otherMines.slice(0, 150))}`);

/** What the rules take, on the event loop, for the longest batch of each shape on 30×30. */
export async function batches(): Promise<boolean[]> {
  const shapes: Record<string, [MinesweeperState, string]> = {
    "flag and unflag": [gameOf("solo", "classic", ...opened), toggles],
    "the same before the first open": [gameOf("solo", "swift"), toggles],
    "the same under swift controls": [gameOf("solo", "swift", ...opened, mostFlagged), toggles],
    "the same in co-op": [gameOf("coop", "classic", ...opened, mostFlagged), toggles],
    "swift cascades": [gameOf("solo", "swift", ...opened), `f ${names(mines)}`],
    opens: [gameOf("coop", "classic", ...opened), names(safe)],
    chords: [gameOf("coop", "classic", ...opened, mostFlagged), `c ${names(cells)}`],
  };
  return Object.entries(shapes).map(([shape, [state, text]]) => {
    const playIt = (): unknown => {
      const move = minesweeper.moveSchema.parse(typed(text));
      return [minesweeper.autoMove(state, move), after(state, move)];
    };
    const times = Array.from({ length: sized(15, 1) }, () => cpuTimed(playIt).ms);
    const ms = percentile(times, 0.5);
    return target(`${shape}: ${ms.toFixed(1)} ms (at most 10)`, ms <= 10);
  });
}

/** The most that a replay is made from, whatever the game's length. */
export async function longReplays(): Promise<boolean[]> {
  const tap = (verb: Verb, cell: Cell): MinesweeperMove => ({ type: "cells", actions: [{ verb, cell }] });
  const pairs = Array.from(
    { length: sized(longestRecording.moves / 2, 2) },
    (_, n) => mines[n % mines.length] ?? 0,
  );
  const batch = typed(toggles);
  const games = {
    taps: pairs.flatMap((cell) => [tap("mark", cell), tap("unflag", cell)]),
    batches: Array(sized(Math.floor(longestRecording.bytes / JSON.stringify(batch).length), 1)).fill(batch),
  };
  const end = gameOf("solo", "swift", ...opened, { type: "give-up" });
  return Object.entries(games).map(([kind, played]) => {
    const moves = [...opened, ...played].map((move, version) => {
      const seat = move === lay ? null : 0;
      return { game_id: "", version, seat, move: JSON.stringify(move), played_at: 0 };
    });
    const log = { setup: JSON.stringify(end), opening, moves };
    const recording = { log, seat: 0, finalBoard: minesweeper.view(end, 0).board };
    const seconds = cpuTimed(() => animateReplay(boardsIn(recording), defaultAppearance)).ms / 1000;
    return target(
      `an endless game of ${kind}: ${seconds.toFixed(2)} s on a worker (at most 2)`,
      seconds <= 2,
    );
  });
}
