import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { Backpressure } from "../../src/common/backpressure.ts";
import { refusalOf } from "../support/services.ts";

test.each([
  ["commands let another player in between", true, "a1 a2 b1 a3 a4"],
  ["presses start without a gap", false, "a1 a2 a3 b1 a4"],
])("one player's many %s, and keep their order", async (_, isCommand, expected) => {
  const backpressure = new Backpressure(10);
  const started: string[] = [];
  const ask = (name: string) =>
    backpressure.count(name[0], () =>
      backpressure.start(name[0], async () => void started.push(name), { isCommand }),
    );
  const [first, second, third] = ["a1", "a2", "a3"].map(ask);
  await Promise.all([first, second]);
  await Promise.all([third, ask("b1"), ask("a4")]);
  expect(started.join(" ")).toBe(expected);
});

test("a player starts one request at a time, so another does not wait behind all of theirs", async () => {
  const backpressure = new Backpressure(1);
  const started: string[] = [];
  const ask = (name: string) => backpressure.start(name[0], async () => started.push(name));
  await Promise.all(["a1", "a2", "a3", "b1"].map(ask));
  expect(started.join(" ")).toBe("a1 b1 a2 a3");
});

/** A database that answers nothing until it is told to, and a clock that moves only then. */
async function stalledReads(count: number, patienceMs: number) {
  const backpressure = new Backpressure(10);
  let [time, begun, release] = [0, 0, () => {}];
  vi.spyOn(performance, "now").mockImplementation(() => time);
  const answered = new Promise<void>((resolve) => {
    release = resolve;
  });
  const read = () => {
    begun++;
    return answered;
  };
  const reads = Array.from({ length: count }, (_, player) =>
    backpressure.start(`${player}`, read, { patienceMs }),
  );
  await setImmediate();
  function answerAfter(ms: number) {
    time += ms;
    release();
    return Promise.allSettled(reads);
  }
  return { backpressure, reads, answerAfter, begun: () => begun };
}

test("nobody joins a full line for the database, until it has moved", async () => {
  const { backpressure, answerAfter, begun } = await stalledReads(210, 2000);
  expect([begun(), backpressure.hasRoomFor("ann")]).toEqual([10, false]);
  await answerAfter(2000);
  expect([begun(), backpressure.hasRoomFor("ann")]).toEqual([210, true]);
});

test.each([
  [90, true],
  [110, false],
])("after ten reads took %i ms, there is room behind 80 more: %s", async (ms, expected) => {
  const { backpressure, answerAfter } = await stalledReads(10, 2000);
  await answerAfter(ms);
  for (let read = 0; read < 90; read++) void backpressure.start(`${read}`, () => new Promise(() => {}));
  expect(backpressure.hasRoomFor("ann")).toBe(expected);
});

test("a read whose turn comes too late is refused, and one that is late already does not wait for that", async () => {
  const { backpressure, reads, answerAfter, begun } = await stalledReads(11, 2000);
  expect(await refusalOf(backpressure.start("ann", async () => {}, { patienceMs: -1 }))).toBe("busy");
  await answerAfter(2001);
  expect([await refusalOf(reads[10]), begun()]).toEqual(["busy", 10]);
});
