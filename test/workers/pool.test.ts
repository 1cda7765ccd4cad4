import { expect, onTestFinished, test, vi } from "vitest";
import { type Task, Workers } from "../../src/workers/pool.ts";

const named = (name: string): Task => ({ name, run: () => null });
const [gated, deaf, echo] = [named("gated"), named("deaf"), named("echo")];

function startPool(module = "tasks.mjs"): Workers {
  const workers = new Workers([new URL(module, import.meta.url).href]);
  onTestFinished(() => workers.stop());
  return workers;
}

test("slow work from many leaves a thread to quick work, and is finished whole afterwards", async () => {
  const workers = startPool();
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const slow = [
    workers.run(deaf, gate, "ann", "replay"),
    workers.run(deaf, gate, "bob"),
    workers.run(gated, gate, "cid"),
  ];
  expect(await workers.run(echo, "hint", "dan")).toBe("hint");
  await expect(workers.run(echo, "gif", "dan", "animation")).rejects.toMatchObject({
    reason: { code: "busy" },
  });
  expect(await workers.run(named("brief"), 120, "dan")).toBe("finished");
  Atomics.store(gate, 0, 1);
  expect(await Promise.all(slow)).toEqual(["passed", "passed", "passed"]);
});

test("when threads die as they start, the jobs that wait get new ones", async () => {
  const workers = startPool();
  const jobs = ["ann", "bob", "cid"].map((owner) => workers.run(echo, owner, owner).catch(() => "lost"));
  for (const { worker } of workers.threads) void worker.terminate();
  expect(await Promise.all(jobs)).toEqual(["lost", "lost", "cid"]);
});

test("threads that cannot start fail their jobs with the cause", async () => {
  await expect(startPool("missing.mjs").run(echo, 1, "ann")).rejects.toThrow("missing.mjs");
});

test("a stuck job fails, and its player's next one gets a new thread", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const workers = startPool();
  const stuck = workers.run(deaf, new Int32Array(new SharedArrayBuffer(4)), "ann");
  const next = workers.run(echo, "hint", "ann");
  vi.advanceTimersByTime(20_000);
  await expect(stuck).rejects.toThrow("stuck");
  expect(await next).toBe("hint");
});

test("stopping answers the jobs that run, wait or come later, and leaves no thread", async () => {
  const workers = startPool();
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const ask = () => workers.run(deaf, gate, "ann").catch((error) => error.reason?.code ?? error.message);
  const jobs = [ask(), ask()];
  await workers.stop();
  const stopped = "The workers were stopped";
  expect(await Promise.all([...jobs, ask()])).toEqual([stopped, stopped, "busy"]);
  expect(workers.threads).toEqual([]);
});
