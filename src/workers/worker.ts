import { workerData } from "piscina";
import type { Job, Task } from "./pool.ts";

/** Thinking is told to stop this long after it was asked for, which leaves time to answer Discord. */
const thinkingMs = 1000;
/** A job that spent its time in the queue still gets this much. */
const leastThinkingMs = 100;

const modules: Record<string, Task>[] = await Promise.all((workerData as string[]).map((url) => import(url)));
const tasks = modules.flatMap((module) => Object.values(module));

/** A worker's thread starts here. A null job only shows that it has. */
export default function work(job: Job | null): unknown {
  if (job === null) return null;
  const task = tasks.find(({ name }) => name === job.task);
  if (!task) throw new Error(`No module of tasks exports "${job.task}"`);
  const stopAt = Math.max(job.askedAt + thinkingMs, Date.now() + leastThinkingMs);
  return task.run(job.input, () => Date.now() > stopAt);
}
