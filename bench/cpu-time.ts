import { existsSync, readFileSync } from "node:fs";

/** The CPU time of the whole process, so also that of the compiler and the garbage collector. */
export function cpuTimed<Result>(work: () => Result): { result: Result; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

const threadTimes = "/proc/thread-self/schedstat";
const hasThreadTimes = existsSync(threadTimes);

/** The CPU time of this thread so far, to the kernel's tick. NaN except on Linux. */
export function threadCpuMs(): number {
  return hasThreadTimes ? Number.parseInt(readFileSync(threadTimes, "utf8"), 10) / 1e6 : Number.NaN;
}
