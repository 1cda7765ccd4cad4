import {
  kindTeaching,
  type MinesweeperPuzzle,
  minesweeperPuzzles,
} from "../../games/minesweeper/puzzles/rules.ts";
import type { HostedPuzzles } from "../puzzles.ts";
import { look } from "../sessions.ts";
import { hosted } from "./hosted.ts";
import { requireUnsealed } from "./sealing.ts";
import { generatePuzzleTask, hintTask, solvePuzzleTask } from "./tasks.ts";

export const hostedPuzzles: HostedPuzzles<MinesweeperPuzzle> = {
  rules: minesweeperPuzzles,
  generating: generatePuzzleTask,
  solving: solvePuzzleTask,
  gamesReviewed: 3,
  async mistakesIn(actor, id) {
    const { view } = await look(actor, hosted, id);
    if (!view.result?.lastChance || !view.board.faces.includes("X")) return [];
    requireUnsealed(view);
    const hint = await actor.backend.workers.run(
      hintTask,
      { ...view.board, faces: view.result.lastChance },
      actor.userId,
    );
    return hint.kind === "safe" && hint.reason !== "lifted" ? [kindTeaching(hint.pattern)] : [];
  },
};
