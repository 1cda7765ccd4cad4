import type { Seat } from "../../games/contract.ts";
import type { BoardView } from "../../games/minesweeper/faces.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { type GameLog, replay } from "../../host/log.ts";

/** Several times what the largest board takes. A longer game's replay skips from there to the end. */
export const longestRecording = { moves: 3000, bytes: 250_000 };

/** A finished game, in a form that is cheap to send to a worker. */
export interface Recording {
  /** It may stop short of the end. */
  readonly log: GameLog;
  readonly seat: Seat | null;
  readonly finalBoard: BoardView;
}

/** The board at the start, and after each move that changed it. */
export function boardsIn({ log, seat, finalBoard }: Recording): BoardView[] {
  const boards = [...replay(minesweeper, log, seat).map((view) => view.board), finalBoard];
  return boards.filter((board, step) => board.faces !== boards[step - 1]?.faces);
}
