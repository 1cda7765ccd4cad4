import type { Seat } from "../../games/contract.ts";
import type { BoardView } from "../../games/minesweeper/faces.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { type GameLog, replay } from "../../host/log.ts";

/** A finished game, in a form that is cheap to send to a worker. */
export interface Recording {
  readonly log: GameLog;
  readonly seat: Seat | null;
}

/** The board at the start, and after each move that changed it. */
export function boardsIn({ log, seat }: Recording): BoardView[] {
  const boards = replay(minesweeper, log, seat).map((view) => view.board);
  return boards.filter((board, step) => board.faces !== boards[step - 1]?.faces);
}
