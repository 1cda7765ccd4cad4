import { parentPort, workerData } from "node:worker_threads";
import type { Task } from "./pool.ts";
import type { TaskRequest, TaskResult } from "./thread.ts";

// A worker's thread starts here.

const modules: Record<string, Task>[] = await Promise.all((workerData as string[]).map((url) => import(url)));
const tasks = modules.flatMap((module) => Object.values(module));

function runTask({ task: name, input, thinkingMs }: TaskRequest): unknown {
  const task = tasks.find((known) => known.name === name);
  if (!task) throw new Error(`No module of tasks exports "${name}"`);
  const stopAt = performance.now() + thinkingMs;
  return task.run(input, () => performance.now() > stopAt);
}

function resultOf(request: TaskRequest | null): TaskResult {
  try {
    return { output: request && runTask(request) };
  } catch (error) {
    return { error };
  }
}

parentPort?.on("message", (request: TaskRequest | null) => parentPort?.postMessage(resultOf(request)));
