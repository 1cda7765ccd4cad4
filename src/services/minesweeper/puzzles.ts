import {
  kindTeaching,
  type MinesweeperPuzzle,
  minesweeperPuzzles,
} from "../../games/minesweeper/puzzles/rules.ts";
import type { HostedPuzzles } from "../puzzles.ts";
import { look } from "../sessions.ts";
import { hosted } from "./hosted.ts";
import { review } from "./review.ts";
import { generatePuzzleTask, solvePuzzleTask } from "./tasks.ts";

export const hostedPuzzles: HostedPuzzles<MinesweeperPuzzle> = {
  rules: minesweeperPuzzles,
  generating: generatePuzzleTask,
  solving: solvePuzzleTask,
  gamesReviewed: 3,
  async mistakesIn(actor, id) {
    if ((await look(actor, hosted, id)).view.isSealed) return null;
    const { notes, session } = await review(actor, id);
    const ownSeat = session.participants.find(({ userId }) => userId === actor.userId)?.seat;
    return notes.flatMap(({ kind, seat, cell, safe }) => {
      const wasAvoidable = kind === "needless-guess" || (kind === "wrong-flag" && safe?.cell === cell);
      return seat === ownSeat && safe && wasAvoidable ? [kindTeaching(safe.pattern)] : [];
    });
  },
};
