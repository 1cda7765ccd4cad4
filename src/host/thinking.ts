import type { Errand, Game, GameTypes } from "../games/contract.ts";
import type { Task, Workers } from "./workers.ts";

export function thinkingTask<T extends GameTypes>(game: Game<T>): Task<T["question"], T["move"]> {
  return { name: `${game.name}/think`, run: (question, outOfTime) => game.think(question, outOfTime) };
}

export async function runErrand<T extends GameTypes>(
  workers: Workers,
  game: Game<T>,
  { question, quick }: Errand<T["question"]>,
): Promise<T["move"]> {
  return quick ? game.think(question, () => false) : workers.run(thinkingTask(game), question);
}
