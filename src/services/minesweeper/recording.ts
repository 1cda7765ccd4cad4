import type { Seat } from "../../games/contract.ts";
import type { BoardView } from "../../games/minesweeper/faces.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { type Orientation, reorientBoard } from "../../games/minesweeper/orientation.ts";
import { batchesOf, type PlayedGame } from "../../games/minesweeper/review/batches.ts";
import { analysisOf, type ScreenAnalysis } from "../../games/minesweeper/review/notes.ts";
import { type GameReview, reviewGame } from "../../games/minesweeper/review/review.ts";
import { solve } from "../../games/minesweeper/solver/explain.ts";
import { boardOf } from "../../games/minesweeper/state.ts";
import { type GameLog, replay } from "../../host/log.ts";

/** Several times the moves that the largest board needs. A longer game's replay skips from here to the end. */
export const longestRecording = { moves: 3000, bytes: 250_000 };

/** A finished game, in a form that is cheap to send to a worker. */
export interface Recording {
  /** The log stops early if the game is longer than `longestRecording`. */
  readonly log: GameLog;
  readonly seat: Seat | null;
  readonly finalBoard: BoardView;
  /** To show the game as it would look in another player's orientation. */
  readonly turned?: { readonly from: Orientation; readonly to: Orientation };
}

/** The board at the start, and after each move that changed it. */
export function boardsIn({ log, seat, finalBoard, turned }: Recording): BoardView[] {
  const boards = [...replay(minesweeper, log, seat).map((view) => view.board), finalBoard];
  const changed = boards.filter((board, step) => board.faces !== boards[step - 1]?.faces);
  return turned ? changed.map((board) => reorientBoard(board, turned.from, turned.to)) : changed;
}

/** The limit on one review's work: about half a second on a worker. */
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

export interface RecordingReview extends GameReview {
  /** The game was longer than a recording, so its end is not judged. */
  readonly isCutShort: boolean;
  /** The analysis of the last screen, if the game was given up or ran out of time. */
  readonly lastAnalysis: ScreenAnalysis | null;
}

export function reviewRecording(recording: Recording): RecordingReview {
  const played = playedGameIn(recording);
  const ending = boardOf(played.end, recording.seat ?? 0)?.ending;
  const wasLeft = ending?.how === "gave-up" || ending?.how === "time-out";
  return {
    ...reviewGame(played, mostReviewWork),
    isCutShort: !ending,
    lastAnalysis: wasLeft ? analysisOf(solve({ ...played.end.rules.size, faces: ending.lastChance })) : null,
  };
}
