import { features } from "./commands/index.ts";
import { thinkingTask } from "./host/thinking.ts";
import { type Job, runJob } from "./host/workers.ts";

const tasks = features.flatMap(({ game, tasks = [] }) =>
  game ? [thinkingTask(game.rules), ...tasks] : tasks,
);

export default function work(job: Job): unknown {
  return runJob(tasks, job);
}
