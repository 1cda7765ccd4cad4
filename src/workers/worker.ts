import { createContext, Script } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";
import type { Task } from "./pool.ts";
import type { Order, Report } from "./thread.ts";

// A worker's thread starts here.

const modules: Record<string, Task>[] = await Promise.all((workerData as string[]).map((url) => import(url)));
const tasks = modules.flatMap((module) => Object.values(module));

/** Only a script can be given a time limit, so this one calls the work. */
const caller = { script: new Script("work()"), context: createContext() };

function carryOut({ task: name, input, thinkingMs, trialMs }: Order): Report {
  const task = tasks.find((known) => known.name === name);
  if (!task) throw new Error(`No module of tasks exports "${name}"`);
  const isTrial = trialMs !== null && !task.isBrief;
  const limitMs = isTrial ? trialMs : thinkingMs;
  const stopAt = performance.now() + limitMs;
  let wasToldToStop = false;
  const work = (): unknown => task.run(input, () => (wasToldToStop ||= performance.now() > stopAt));
  const output =
    isTrial && task.isInterruptible
      ? caller.script.runInContext(Object.assign(caller.context, { work }), { timeout: limitMs })
      : work();
  return isTrial && wasToldToStop ? { ranOutOfTime: true } : { output };
}

function reportOn(order: Order | null): Report {
  try {
    return order === null ? { output: null } : carryOut(order);
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    return timedOut ? { ranOutOfTime: true } : { error };
  }
}

parentPort?.on("message", (order: Order | null) => parentPort?.postMessage(reportOn(order)));
