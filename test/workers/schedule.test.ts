import { expect, test } from "vitest";
import { type Kind, Schedule } from "../../src/workers/schedule.ts";

/** Jobs are written `owner kind`. */
function scheduleOf(...names: string[]) {
  const jobs = names.map((name) => ({ name, owner: name.split(" ")[0], kind: name.split(" ")[1] as Kind }));
  const schedule = new Schedule<(typeof jobs)[number]>(2);
  const next = () => {
    const start = schedule.next();
    return start && start.job.name + (start.isTrial ? " on trial" : "");
  };
  return { jobs, schedule, next, accepted: jobs.map((job) => schedule.add(job)) };
}

function orderOf(names: string[], areSlow = false): string[] {
  const { schedule } = scheduleOf(...names);
  const order: string[] = [];
  for (let start = schedule.next(); start; start = schedule.next()) {
    order.push(start.job.name);
    schedule.finish(start.job, areSlow);
  }
  return order;
}

test("thoughts go first, then animations, then replays", () => {
  const order = ["cid thought", "bob animation", "ann replay"];
  expect(orderOf(order.toReversed())).toEqual(order);
});

test("players take turns, and one's slow thoughts do not keep another's replay waiting", () => {
  expect(orderOf(["ann replay", "ann replay", "bob replay"])[1]).toBe("bob replay");
  expect(orderOf(["ann thought", "ann thought", "bob replay"], true)[1]).toBe("bob replay");
});

test.each([
  ["one player", ["ann thought", "ann thought", "ann replay"]],
  ["everyone's pictures", ["ann animation", "bob animation", "cid replay"]],
])("%s cannot hold both threads", (_, names) => {
  const { next } = scheduleOf(...names);
  expect([next(), next()]).toEqual([names[0], null]);
});

test("a thought that outlasts its trial waits for the thread that does long work", () => {
  const { jobs, schedule, next } = scheduleOf("ann thought", "bob thought");
  expect([next(), next()]).toEqual(["ann thought", "bob thought on trial"]);
  schedule.postpone(jobs[1]);
  expect(next()).toBeNull();
  schedule.finish(jobs[0], true);
  expect(next()).toBe("bob thought");
});

test("neither one player's jobs nor everyone's replays leave a thought no room", () => {
  const flood = scheduleOf(...Array(70).fill("ann thought"), "bob thought");
  expect(flood.accepted.slice(-2)).toEqual([false, true]);
  const crowd = scheduleOf(...Array.from({ length: 70 }, (_, n) => `${n} replay`), "bob thought");
  expect(crowd.accepted.slice(-2)).toEqual([false, true]);
});
