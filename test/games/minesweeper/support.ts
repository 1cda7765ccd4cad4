import { minesweeper } from "../../../src/games/minesweeper/game.ts";
import { type Rules, usualRules } from "../../../src/games/minesweeper/rules.ts";
import type { MinesweeperMove, MinesweeperState, Mode } from "../../../src/games/minesweeper/state.ts";
import { parseTypedMoves } from "../../../src/games/minesweeper/typed-moves.ts";

/** Reads `*../.../...`. */
export function layoutOf(drawing: string) {
  const rows = drawing.split("/");
  const mines = [...rows.join("")].flatMap((face, cell) => (face === "*" ? [cell] : []));
  return { size: { width: rows[0].length, height: rows.length, mines: mines.length }, mines };
}

/** A game played straight on the rules, with the house's own moves run in place. */
export class Table {
  refusal: unknown = null;
  time = 0;

  constructor(public state: MinesweeperState) {}

  static random(rules: Partial<Rules>, seed = "seed", mode: Mode = "solo", seats = 1) {
    const setup = { mode, rules: { ...usualRules, ...rules }, day: mode === "daily" ? 20_000 : null };
    const table = new Table(minesweeper.start(setup, { seats, seed, at: 0 }));
    table.#runErrand(null);
    return table;
  }

  static drawn(drawing: string, rules: Partial<Rules> = {}, mode: Mode = "solo", seats = 1) {
    const { size, mines } = layoutOf(drawing);
    const setup = { mode, rules: { ...usualRules, ...rules, size }, day: null };
    const table = new Table(minesweeper.start(setup, { seats, seed: "seed", at: 0 }));
    return table.play({ type: "lay", layout: { mines, start: 0, noGuess: true } }, null);
  }

  play(move: MinesweeperMove, seat: number | null = 0) {
    this.#runErrand(move);
    const step = minesweeper.play(this.state, move, { seat, at: this.time });
    this.refusal = "refusal" in step ? step.refusal : null;
    if ("state" in step) this.state = step.state;
    return this;
  }

  type(moves: string, seat = 0) {
    const parsed = parseTypedMoves(moves, this.state.rules.size);
    if ("problem" in parsed) throw new Error(parsed.problem.code);
    return this.play({ type: "cells", actions: parsed.actions }, seat);
  }

  after(ms: number) {
    this.time += ms;
    return this;
  }

  get view() {
    return minesweeper.view(this.state, 0);
  }

  get faces() {
    return this.view.board.faces.match(new RegExp(`.{${this.view.board.width}}`, "g"))?.join("/");
  }

  get results() {
    return minesweeper.outcome(this.state);
  }

  #runErrand(next: MinesweeperMove | null) {
    const autoMove = next?.type === "lay" ? null : minesweeper.autoMove(this.state, next);
    if (autoMove)
      this.play(
        minesweeper.think(autoMove.question, () => false),
        null,
      );
  }
}
