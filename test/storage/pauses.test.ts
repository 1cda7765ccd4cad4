import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { KeyedQueue } from "../../src/common/keyed-queue.ts";
import { yieldToEventLoop } from "../../src/common/yield.ts";
import { readStep } from "../../src/services/leaderboards/steps.ts";

test("what one job's step has left for the event loop runs before another job's step", async () => {
  const order: string[] = [];
  await Promise.all(
    ["first", "second", "third"].map(async (job) => {
      await yieldToEventLoop();
      order.push(job);
      await setImmediate();
      order.push("a click");
    }),
  );
  expect(order).toEqual(["first", "a click", "second", "a click", "third", "a click"]);
});

test("a click that takes several slow turns of the event loop still ends within one pause", async () => {
  const order: string[] = [];
  const step = yieldToEventLoop().then(() => order.push("a step"));
  for (let turn = 0; turn < 3; turn++) {
    await setImmediate();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  }
  order.push("a click");
  await step;
  expect(order).toEqual(["a click", "a step"]);
});

test("a game's pause does not wait behind those of the long jobs", async () => {
  const order: string[] = [];
  const steps = [1, 2, 3].map((step) => yieldToEventLoop().then(() => order.push(`step ${step}`)));
  await Promise.all([...steps, yieldToEventLoop("a game").then(() => order.push("a redraw"))]);
  expect(order).toEqual(["step 1", "a redraw", "step 2", "step 3"]);
});

test("short steps of leaderboard reads add up to a pause, on any number of servers", async () => {
  const backend = { longReads: new KeyedQueue() };
  for (const serverOf of [() => "one", (step) => `server ${step % 2}`]) {
    let stepsDone = 0;
    const beforeClick = setImmediate().then(() => stepsDone);
    const work = async () => {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.5);
      stepsDone++;
    };
    await Promise.all(
      Array.from({ length: 20 }, (_, step) => readStep({ backend, guildId: serverOf(step) }, work)),
    );
    expect(await beforeClick).toBeLessThan(10);
  }
});
