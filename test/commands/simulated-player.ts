import { buttonOf, middleOf, windowAround } from "../../src/commands/minesweeper/window.ts";
import { followed } from "../../src/commands/minesweeper/work.ts";
import { type Action, isTakenForMine } from "../../src/games/minesweeper/actions.ts";
import { isOpenable, numberOn, type Position } from "../../src/games/minesweeper/faces.ts";
import { type Area, cellAt, neighbours, pointOf } from "../../src/games/minesweeper/grid.ts";
import type { Rules } from "../../src/games/minesweeper/rules.ts";
import { findHint } from "../../src/games/minesweeper/solver/hint.ts";
import { Table } from "../games/minesweeper/support.ts";

/** What one number settles: chords, and the cells that it opens or flags. */
export function countingMoves(board: Position): Action[] {
  return [...board.faces].flatMap((face, cell): Action[] => {
    const around = neighbours(board, cell);
    const covered = around.filter((near) => isOpenable(board.faces[near]));
    const missing =
      (numberOn(face) ?? -9) - around.filter((near) => isTakenForMine(board.faces[near])).length;
    if (covered.length === 0) return [];
    if (missing === 0)
      return [{ verb: "chord", cell }, ...covered.map((near) => ({ verb: "open", cell: near }) as const)];
    return missing === covered.length ? covered.map((near) => ({ verb: "flag", cell: near })) : [];
  });
}

/** Wins a no-guess board without a mistake, and tells where the window stood after each move. */
export function playWithWindow(rules: Partial<Rules>, seed: string) {
  const table = Table.random(rules, seed);
  const { size } = table.state.rules;
  const steps: { board: Position; before: Area; after: Area; neededJump: boolean }[] = [];
  let window = windowAround(size, middleOf(size));
  let action: Action = { verb: "open", cell: cellAt(size, middleOf(size)) };
  let neededJump = false;
  for (;;) {
    const { board, result } = table.play({ type: "cells", actions: [action] }).view;
    if (result) return { result, steps };
    steps.push({ board, before: window, after: followed(board, window), neededJump });
    window = followed(board, window);
    const inSight = countingMoves(board).find(({ cell }) => buttonOf(size, window, cell) !== null);
    action = inSight ?? { verb: "open", cell: findHint(board).cell };
    neededJump = buttonOf(size, window, action.cell) === null;
    if (neededJump) window = windowAround(size, pointOf(size, action.cell));
  }
}
