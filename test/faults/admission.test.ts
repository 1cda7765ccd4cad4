import { expect, test } from "vitest";
import { Admission } from "../../src/bot/admission.ts";

test.each([
  ["commands let another player in between", true, "a1 a2 b1 a3 a4"],
  ["presses start without a gap", false, "a1 a2 a3 b1 a4"],
])("one player's many %s, and keep their order", async (_, isCommand, expected) => {
  const admission = new Admission();
  const started: string[] = [];
  const ask = (name: string) => admission.run(name[0], isCommand, async () => void started.push(name));
  const [first, second, ...rest] = ["a1", "a2", "a3", "b1"].map(ask);
  await Promise.all([first, second]);
  await Promise.all([...rest, ask("a4")]);
  expect(started.join(" ")).toBe(expected);
});

test("nobody joins a long line for the database, until it has moved", async () => {
  const admission = new Admission();
  let [begun, answer] = [0, () => {}];
  const answered = new Promise<void>((resolve) => {
    answer = resolve;
  });
  const reads = Array.from({ length: 210 }, () =>
    admission.firstRead(() => {
      begun++;
      return answered;
    }),
  );
  expect([begun, admission.hasRoomFor("ann")]).toEqual([10, false]);

  answer();
  await Promise.all(reads);
  expect([begun, admission.hasRoomFor("ann")]).toEqual([210, true]);
});
