import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { idleAfterMs, type Task, Workers } from "../../src/workers/pool.ts";

const named = (name: string): Task => ({ name, run: () => null });
const [gated, deaf, echo] = [named("gated"), named("deaf"), named("echo")];

function startPool(module = "tasks.mjs"): Workers {
  const workers = new Workers([new URL(module, import.meta.url).href]);
  onTestFinished(() => workers.stop());
  return workers;
}

test.each([
  ["many players' replays", ["ann", "bob", "cid"], "long"],
  ["one player's slow urgent jobs", ["ann", "ann", "ann"], "urgent"],
] as const)("%s leave a thread to others' quick work, and are finished whole", async (_, owners, kind) => {
  const workers = startPool();
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const slow = owners.map((owner) => workers.run(deaf, gate, owner, kind));
  expect(await workers.run(echo, "hint", "dan")).toBe("hint");
  Atomics.store(gate, 0, 1);
  expect(await Promise.all(slow)).toEqual(["passed", "passed", "passed"]);
});

test("an animation is dropped sooner than wait behind a replay", async () => {
  const workers = startPool();
  const gate = new Int32Array(new SharedArrayBuffer(4));
  const replay = workers.run(deaf, gate, "ann", "long");
  await expect(workers.run(echo, "gif", "dan", "animation")).rejects.toMatchObject({
    reason: { code: "busy" },
  });
  Atomics.store(gate, 0, 1);
  expect(await replay).toBe("passed");
});

test("thinking that does not end by itself is told to stop", async () => {
  expect(await startPool().run(gated, new Int32Array(new SharedArrayBuffer(4)), "ann")).toBe("gave up");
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

test("threads start at the first sign of work, end when there is none, and come back for a job", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const workers = startPool();
  const onNewThread = vi.spyOn(workers, "onNewThread");
  const idle = new Promise<void>((resolve) => {
    workers.onIdle = resolve;
  });
  workers.keepReady();
  expect(onNewThread).toHaveBeenCalledTimes(2);
  const { threads } = workers;
  await Promise.all(threads.map(({ worker }) => once(worker, "message")));
  const ended = () => threads.map(({ hasEnded }) => hasEnded);
  for (const use of [() => workers.keepReady(), () => workers.run(echo, 1, "ann")]) {
    await use();
    vi.advanceTimersByTime(idleAfterMs - 1);
    expect(ended()).toEqual([false, false]);
  }
  vi.advanceTimersByTime(1);
  expect(ended()).toEqual([true, true]);
  await idle;
  expect(await workers.run(echo, "hint", "ann")).toBe("hint");
  expect(onNewThread).toHaveBeenCalledTimes(4);
});

test("a job that comes while the threads are ending gets new ones", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const workers = startPool();
  const onIdle = vi.spyOn(workers, "onIdle");
  await workers.run(echo, 1, "ann");
  const exits = workers.threads.map(({ worker }) => once(worker, "exit"));
  vi.advanceTimersByTime(idleAfterMs);
  expect(await workers.run(echo, "hint", "ann")).toBe("hint");
  await Promise.all(exits);
  expect(onIdle).not.toHaveBeenCalled();
});
