import type { Seat } from "../../games/contract.ts";
import { type MoveRefusal, minesweeper } from "../../games/minesweeper/game.ts";
import type { Rules } from "../../games/minesweeper/rules.ts";
import type { MinesweeperMove, MinesweeperState } from "../../games/minesweeper/state.ts";
import type { MinesweeperView } from "../../games/minesweeper/view.ts";

const player: Seat = 0;

/** Hosts one solo game in memory. */
export class LocalGame {
  #state: MinesweeperState;

  constructor(rules: Rules, seed: string) {
    this.#state = minesweeper.start({ mode: "solo", rules, day: null }, { seats: 1, seed, at: Date.now() });
  }

  get view(): MinesweeperView {
    return minesweeper.view(this.#state, player);
  }

  /** Null if the move was played. */
  play(move: MinesweeperMove): MoveRefusal | null {
    const autoMove = minesweeper.autoMove?.(this.#state, move);
    if (autoMove && minesweeper.think) {
      const answer = minesweeper.think(autoMove.question, () => false);
      this.#step(answer, autoMove.seat);
    }
    return this.#step(move, player);
  }

  #step(move: MinesweeperMove, seat: Seat | null): MoveRefusal | null {
    const step = minesweeper.play(this.#state, move, { seat, at: Date.now() });
    if ("refusal" in step) return step.refusal;
    this.#state = step.state;
    return null;
  }
}
