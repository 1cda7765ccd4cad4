/** The CPU time of the whole process, so also that of the compiler and the garbage collector. */
export function cpuTimed<Result>(work: () => Result): { result: Result; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}
