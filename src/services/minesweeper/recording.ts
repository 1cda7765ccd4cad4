import type { Seat } from "../../games/contract.ts";
import type { BoardView } from "../../games/minesweeper/faces.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { batchesOf, type PlayedGame } from "../../games/minesweeper/review/batches.ts";
import { type Offer, offerOf } from "../../games/minesweeper/review/notes.ts";
import { type GameReview, reviewGame } from "../../games/minesweeper/review/review.ts";
import { solve } from "../../games/minesweeper/solver/explain.ts";
import { boardOf } from "../../games/minesweeper/state.ts";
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

/** What one review may take of a worker: about half a second. */
export const mostReviewWork = 600_000;

function playedGameIn({ log, seat }: Recording): PlayedGame {
  const start = minesweeper.start(minesweeper.setupSchema.parse(JSON.parse(log.setup)), log.opening);
  const moves = log.moves.map((row) => ({
    move: minesweeper.moveSchema.parse(JSON.parse(row.move)),
    seat: row.seat,
    at: row.played_at,
  }));
  return batchesOf(start, moves, seat ?? 0);
}

export interface Findings extends GameReview {
  /** The game was longer than a recording, so its end is not judged. */
  readonly isCutShort: boolean;
  /** What the last screen offered, where the game was given up or ran out of time. */
  readonly lastOffer: Offer | null;
}

export function reviewRecording(recording: Recording): Findings {
  const played = playedGameIn(recording);
  const ending = boardOf(played.end, recording.seat ?? 0)?.ending;
  const wasLeft = ending?.how === "gave-up" || ending?.how === "time-out";
  return {
    ...reviewGame(played, mostReviewWork),
    isCutShort: !ending,
    lastOffer: wasLeft ? offerOf(solve({ ...played.end.rules.size, faces: ending.lastChance })) : null,
  };
}
