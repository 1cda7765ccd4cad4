import { type Action, isFlaggedOrHit } from "../../src/games/minesweeper/actions.ts";
import { Face, isOpenable, numberOn, type Position } from "../../src/games/minesweeper/faces.ts";
import {
  type Area,
  type Cell,
  cellAt,
  type Grid,
  middleOf,
  neighbours,
  pointOf,
} from "../../src/games/minesweeper/grid.ts";
import type { Rules } from "../../src/games/minesweeper/rules.ts";
import { findHint } from "../../src/games/minesweeper/solver/hint.ts";
import { followed } from "../../src/services/minesweeper/chat/follow.ts";
import { windowAround } from "../../src/services/minesweeper/chat/window.ts";
import { Table } from "../games/minesweeper/support.ts";

/** What one number settles: chords, and the cells that it opens or flags. */
export function countingMoves(board: Position): Action[] {
  return [...board.faces].flatMap((face, cell): Action[] => {
    const around = neighbours(board, cell);
    const covered = around.filter((near) => isOpenable(board.faces[near]));
    const missing =
      (numberOn(face) ?? -9) - around.filter((near) => isFlaggedOrHit(board.faces[near])).length;
    if (covered.length === 0) return [];
    if (missing === 0)
      return [{ verb: "chord", cell }, ...covered.map((near) => ({ verb: "open", cell: near }) as const)];
    return missing === covered.length ? covered.map((near) => ({ verb: "flag", cell: near })) : [];
  });
}

/** What the same counting lets a player open who keeps the mines in mind. */
export function flaglessMoves(board: Position): Action[] {
  const faces = [...board.faces];
  for (const { verb, cell } of countingMoves(board)) if (verb === "flag") faces[cell] = Face.flag;
  return countingMoves({ ...board, faces: faces.join("") }).filter(({ verb }) => verb === "open");
}

/** The moves that a kind of player sees on a board. */
export type Style = (board: Position) => Action[];

interface Step {
  readonly board: Position;
  readonly before: Area;
  readonly after: Area;
  /** Presses that it took to reach the next move. */
  readonly arrows: number;
  /** Whether counting found that move, rather than harder thought. */
  readonly wasCounted: boolean;
}

function arrowsTo(grid: Grid, window: Area, cell: Cell): number {
  const { column, row } = pointOf(grid, cell);
  const along = (place: number, first: number, length: number): number =>
    Math.ceil(Math.max(0, first - place, place - (first + length - 1)) / (length - 1));
  return along(column, window.column, window.width) + along(row, window.row, window.height);
}

/** Wins a no-guess board without a mistake, by the nearest move, and tells where the window stood after each. */
export function playWithWindow(rules: Partial<Rules>, seed: string, style: Style = countingMoves) {
  const table = Table.random(rules, seed);
  const { size } = table.state.rules;
  const steps: Step[] = [];
  let window = windowAround(size, middleOf(size));
  let action: Action = { verb: "open", cell: cellAt(size, middleOf(size)) };
  for (;;) {
    const { board, result } = table.play({ type: "cells", actions: [action] }).view;
    if (result) return { result, steps };
    const after = followed(board, window);
    const [counted] = style(board).sort(
      (one, other) => arrowsTo(size, after, one.cell) - arrowsTo(size, after, other.cell),
    );
    action = counted ?? { verb: "open", cell: findHint(board).cell };
    const arrows = arrowsTo(size, after, action.cell);
    steps.push({ board, before: window, after, arrows, wasCounted: counted !== undefined });
    window = arrows > 0 ? windowAround(size, pointOf(size, action.cell)) : after;
  }
}
