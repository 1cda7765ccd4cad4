import type { Seat } from "../../games/contract.ts";
import type { Position } from "../../games/minesweeper/faces.ts";
import { minesweeper } from "../../games/minesweeper/game.ts";
import { findHint, type Hint } from "../../games/minesweeper/solver/hint.ts";
import { type LossReview, reviewLoss } from "../../games/minesweeper/solver/review.ts";
import { type GameLog, replay } from "../../host/log.ts";
import { thinkingTask } from "../../host/thinking.ts";
import type { Task } from "../../host/workers.ts";
import type { Look } from "../../render/look.ts";
import { animateReplay } from "../../render/minesweeper/replay.ts";

export const think: Task = thinkingTask(minesweeper);

export const hintTask: Task<Position, Hint> = { name: "minesweeper/hint", run: findHint };

export const reviewTask: Task<Position, LossReview> = { name: "minesweeper/review", run: reviewLoss };

export const replayTask: Task<{ log: GameLog; seat: Seat | null; look: Look }, Uint8Array> = {
  name: "minesweeper/replay",
  run({ log, seat, look }) {
    const boards = replay(minesweeper, log, seat).map((view) => view.board);
    const changes = boards.filter((board, step) => board.faces !== boards[step - 1]?.faces);
    return animateReplay(changes, look);
  },
};
