import { expect, test, vi } from "vitest";
import { type JobKind, Schedule } from "../../src/workers/schedule.ts";

/** Jobs are written `owner kind`. */
function scheduleOf(...names: string[]) {
  const jobs = names.map((name) => ({
    name,
    owner: name.split(" ")[0],
    kind: name.split(" ")[1] as JobKind,
  }));
  const schedule = new Schedule<(typeof jobs)[number]>();
  const next = (thread: number) => schedule.next(thread)?.name ?? null;
  return { schedule, next, accepted: jobs.map((job) => schedule.add(job)) };
}

function orderOf(names: string[]): string[] {
  const { schedule } = scheduleOf(...names);
  const order: string[] = [];
  for (let job = schedule.next(1); job; job = schedule.next(1)) {
    order.push(job.name);
    schedule.finish(job, false);
  }
  return order;
}

test("urgent jobs go first, then animations, then replays", () => {
  const order = ["cid urgent", "bob animation", "ann long"];
  expect(orderOf(order.toReversed())).toEqual(order);
});

test("players take turns, and one's slow urgent jobs do not keep another's replay waiting", () => {
  expect(orderOf(["ann long", "ann long", "bob long"])[1]).toBe("bob long");
  const { next } = scheduleOf("ann urgent", "ann urgent", "bob long");
  expect([next(0), next(1)]).toEqual(["ann urgent", "bob long"]);
});

test.each([
  ["one player", ["ann urgent", "ann urgent", "ann long"]],
  ["everyone's pictures", ["ann animation", "bob animation", "cid long"]],
])("%s cannot hold both threads", (_, names) => {
  const { next } = scheduleOf(...names);
  expect([next(0), next(1)].filter(Boolean)).toEqual([names[0]]);
});

test("after two slow urgent jobs in a row, a player's next waits its turn among the long ones, until one is quick", () => {
  const { schedule, next } = scheduleOf(...Array(6).fill("ann urgent"), "bob long");
  const finish = (wasSlow: boolean) => schedule.finish(schedule.running[0], wasSlow);
  for (const wasSlow of [true, false, true, true]) {
    expect(next(0)).toBe("ann urgent");
    finish(wasSlow);
  }
  expect([next(0), next(1)]).toEqual([null, "bob long"]);
  finish(true);
  expect([next(0), next(1)]).toEqual([null, "ann urgent"]);
  finish(false);
  expect(next(0)).toBe("ann urgent");
});

test("five seconds after a player's slow jobs, their next no longer waits for others' replays", () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(1000);
  const { schedule, next } = scheduleOf(...Array(3).fill("ann urgent"), "bob long");
  while (next(0)) schedule.finish(schedule.running[0], true);
  expect(next(1)).toBe("bob long");
  clock.mockReturnValue(5999);
  expect(next(0)).toBeNull();
  clock.mockReturnValue(6001);
  expect(next(0)).toBe("ann urgent");
});

test("a player's slow replays do not hold back their next move", () => {
  const { schedule, next } = scheduleOf("ann long", "ann long");
  while (next(1)) schedule.finish(schedule.running[0], true);
  schedule.add({ name: "ann urgent", owner: "ann", kind: "urgent" });
  expect(next(0)).toBe("ann urgent");
});

test("two players think at once", () => {
  const { next } = scheduleOf("ann urgent", "bob urgent");
  expect([next(0), next(1)]).toEqual(["ann urgent", "bob urgent"]);
});

test("neither one player's jobs nor everyone's replays leave an urgent job no room", () => {
  const flood = scheduleOf(...Array(70).fill("ann urgent"), "bob urgent");
  expect(flood.accepted.slice(-2)).toEqual([false, true]);
  const crowd = scheduleOf(...Array.from({ length: 70 }, (_, n) => `${n} long`), "bob urgent");
  expect(crowd.accepted.slice(-2)).toEqual([false, true]);
});
