import {
  kindTeaching,
  type MinesweeperPuzzle,
  minesweeperPuzzles,
} from "../../games/minesweeper/puzzles/rules.ts";
import type { HostedPuzzles } from "../puzzles.ts";
import { review } from "./review.ts";
import { generatePuzzleTask, solvePuzzleTask } from "./tasks.ts";

export const hostedPuzzles: HostedPuzzles<MinesweeperPuzzle> = {
  rules: minesweeperPuzzles,
  generating: generatePuzzleTask,
  solving: solvePuzzleTask,
  gamesReviewed: 3,
  async mistakesIn(actor, id) {
    const { notes, session } = await review(actor, id);
    const ownSeat = session.participants.find(({ userId }) => userId === actor.userId)?.seat;
    return notes.flatMap(({ kind, seat, safe }) =>
      kind === "needless-guess" && seat === ownSeat && safe ? [kindTeaching(safe.pattern)] : [],
    );
  },
};
