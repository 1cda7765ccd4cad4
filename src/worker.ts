import { games } from "./commands/index.ts";
import { thinkingTask } from "./host/thinking.ts";
import { type Job, runJob } from "./host/workers.ts";

const tasks = games.flatMap((game) => [thinkingTask(game.rules), ...game.tasks]);

export default function work(job: Job): unknown {
  return runJob(tasks, job);
}
