import { readdirSync, readFileSync } from "node:fs";

const msInTick = 10;

function read(pid: number, file: string): string {
  return readFileSync(`/proc/${pid}/${file}`, "utf8");
}

function childrenOf(pid: number): number[] {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((thread) => read(pid, `task/${thread}/children`).match(/\d+/g) ?? [])
    .map(Number);
}

/** Over a process and all that it has started. One that has just ended counts for nothing. */
function total(pid: number, figure: (pid: number) => number): number {
  try {
    return childrenOf(pid).reduce((sum, child) => sum + total(child, figure), figure(pid));
  } catch {
    return 0;
  }
}

/** In millions of bytes. */
export function residentMb(pid: number): number {
  return total(pid, (each) => (Number(/VmRSS:\s+(\d+)/.exec(read(each, "status"))?.[1] ?? 0) * 1024) / 1e6);
}

/** User and system time, of all threads. */
export function cpuMs(pid: number): number {
  return total(pid, (each) => {
    const [user, system] = read(each, "stat")
      .replace(/^.*\) /, "")
      .split(" ")
      .slice(11);
    return (Number(user) + Number(system)) * msInTick;
  });
}
