import type { Action } from "../actions.ts";
import { minesweeper } from "../game.ts";
import type { Cell } from "../grid.ts";
import type { Rules } from "../rules.ts";
import { batchesOf, type LoggedMove, type PlayedGame } from "./batches.ts";

/** A solo game from outside the bot: its mines, and the actions that were sent from each screen. */
export function playWritten(rules: Rules, mines: Cell[], moves: readonly Action[][]): PlayedGame {
  const start = minesweeper.start({ mode: "solo", rules, day: null }, { seats: 1, seed: "", at: 0 });
  const logged = moves.map((actions): LoggedMove => ({ move: { type: "cells", actions }, seat: 0, at: 0 }));
  return batchesOf({ ...start, layout: { mines, start: 0, noGuess: false } }, logged, 0);
}
