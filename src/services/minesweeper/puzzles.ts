import {
  kindTeaching,
  type MinesweeperPuzzle,
  minesweeperPuzzles,
} from "../../games/minesweeper/puzzles/rules.ts";
import { playerView } from "../play/actions.ts";
import type { HostedPuzzles } from "../puzzles/index.ts";
import { hosted } from "./hosted.ts";
import { review } from "./review.ts";
import { generatePuzzleTask, solvePuzzleTask } from "./tasks.ts";

export const hostedPuzzles: HostedPuzzles<MinesweeperPuzzle> = {
  rules: minesweeperPuzzles,
  generating: generatePuzzleTask,
  solving: solvePuzzleTask,
  gamesReviewed: 3,
  async mistakesIn(actor, id) {
    if ((await playerView(actor, hosted, id)).view.isSealed) return null;
    const { notes, snapshot } = await review(actor, id);
    const ownSeat = snapshot.participants.find(({ userId }) => userId === actor.userId)?.seat;
    return notes.flatMap(({ kind, seat, cell, safe }) => {
      const wasAvoidable = kind === "needless-guess" || (kind === "wrong-flag" && safe?.cell === cell);
      return seat === ownSeat && safe && wasAvoidable ? [kindTeaching(safe.pattern)] : [];
    });
  },
};
