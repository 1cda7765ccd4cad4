import { expect, test, vi } from "vitest";
import { Admission } from "../../src/bot/admission.ts";
import { refusalOf } from "../support/services.ts";

test.each([
  ["commands let another player in between", true, "a1 a2 b1 a3 a4"],
  ["presses start without a gap", false, "a1 a2 a3 b1 a4"],
])("one player's many %s, and keep their order", async (_, isCommand, expected) => {
  const admission = new Admission(10);
  const started: string[] = [];
  const ask = (name: string) => admission.run(name[0], isCommand, async () => void started.push(name));
  const [first, second, ...rest] = ["a1", "a2", "a3", "b1"].map(ask);
  await Promise.all([first, second]);
  await Promise.all([...rest, ask("a4")]);
  expect(started.join(" ")).toBe(expected);
});

/** A database that answers nothing until it is told to, and a clock that moves only then. */
function stalledReads(count: number, patienceMs: number) {
  const admission = new Admission(10);
  let [time, begun, release] = [0, 0, () => {}];
  vi.spyOn(performance, "now").mockImplementation(() => time);
  const answered = new Promise<void>((resolve) => {
    release = resolve;
  });
  const read = () => {
    begun++;
    return answered;
  };
  const reads = Array.from({ length: count }, () => admission.firstRead(read, patienceMs));
  function answerAfter(ms: number) {
    time += ms;
    release();
    return Promise.allSettled(reads);
  }
  return { admission, reads, answerAfter, begun: () => begun };
}

test("nobody joins a full line for the database, until it has moved", async () => {
  const { admission, answerAfter, begun } = stalledReads(210, 2000);
  expect([begun(), admission.hasRoomFor("ann")]).toEqual([10, false]);
  await answerAfter(2000);
  expect([begun(), admission.hasRoomFor("ann")]).toEqual([210, true]);
});

test.each([
  [90, true],
  [110, false],
])("after ten reads took %i ms, there is room behind 80 more: %s", async (ms, expected) => {
  const { admission, answerAfter } = stalledReads(10, 2000);
  await answerAfter(ms);
  for (let read = 0; read < 90; read++) void admission.firstRead(() => new Promise(() => {}), 2000);
  expect(admission.hasRoomFor("ann")).toBe(expected);
});

test("a read whose turn comes too late is refused, and one that is late already does not wait for that", async () => {
  const { admission, reads, answerAfter, begun } = stalledReads(11, 2000);
  expect(await refusalOf(admission.firstRead(async () => {}, -1))).toBe("busy");
  await answerAfter(2001);
  expect([await refusalOf(reads[10]), begun()]).toEqual(["busy", 10]);
});
