import { type KasinoPuzzle, kasinoPuzzles } from "../../games/kasino/puzzles/rules.ts";
import type { HostedPuzzles } from "../puzzles.ts";
import { look } from "../sessions.ts";
import { hosted } from "./hosted.ts";
import { generatePuzzleTask, mistakesTask, solvePuzzleTask } from "./tasks.ts";

export const hostedPuzzles: HostedPuzzles<KasinoPuzzle> = {
  rules: kasinoPuzzles,
  generating: generatePuzzleTask,
  solving: solvePuzzleTask,
  gamesReviewed: 2,
  async mistakesIn(actor, id) {
    const { record, seat, seats } = (await look(actor, hosted, id)).view;
    if (record === null || seat === null || seats.length > 2) return [];
    return actor.backend.workers.run(mistakesTask, { record, seat }, actor.userId);
  },
};
