import type { AutoMove, Game, GameTypes } from "../games/contract.ts";
import type { Task, Workers } from "../workers/pool.ts";

export function thinkingTask<T extends GameTypes>(game: Game<T>): Task<T["question"], T["move"]> {
  return { name: `${game.name}/think`, run: (question, outOfTime) => game.think?.(question, outOfTime) };
}

export async function workOut<T extends GameTypes>(
  workers: Workers,
  game: Game<T>,
  { question, quick, slow }: AutoMove<T["question"]>,
  owner: string,
): Promise<T["move"]> {
  const task = thinkingTask(game);
  return quick
    ? task.run(question, () => false)
    : workers.run(task, question, owner, slow ? "long" : "urgent");
}
