import { kindTeaching } from "../../games/kasino/puzzles/mistakes.ts";
import { type KasinoPuzzle, kasinoPuzzles } from "../../games/kasino/puzzles/rules.ts";
import type { HostedPuzzles } from "../puzzles/index.ts";
import { review } from "./review.ts";
import { generatePuzzleTask, mistakesTask, solvePuzzleTask } from "./tasks.ts";

export const hostedPuzzles: HostedPuzzles<KasinoPuzzle> = {
  rules: kasinoPuzzles,
  generating: generatePuzzleTask,
  solving: solvePuzzleTask,
  gamesReviewed: 2,
  async mistakesIn(actor, id) {
    const { snapshot, notes, chances: turns } = await review(actor, id);
    const { record, rules } = snapshot.view;
    if (record === null || rules.variant !== "standard") return [];
    const atTheEnd = await actor.backend.workers.run(mistakesTask, { record, turns }, actor.userId);
    return [...notes.flatMap(({ flaw }) => kindTeaching(flaw) ?? []), ...atTheEnd];
  },
};
