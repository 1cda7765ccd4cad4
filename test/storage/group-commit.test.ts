import { setImmediate as endOfTurn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Database, isUniqueViolation, openDatabase } from "../../src/storage/database.ts";
import { GroupCommit } from "../../src/storage/engine/group-commit.ts";

async function open(): Promise<{ commits: GroupCommit; saved(): Promise<string[]> }> {
  const db = await openDatabase(":memory:");
  onTestFinished(() => db.destroy());
  const rows = db.selectFrom("meta").select("key").where("value", "=", "test").orderBy("key");
  return { commits: new GroupCommit(db), saved: async () => (await rows.execute()).map(({ key }) => key) };
}

async function write(trx: Database, ...keys: string[]): Promise<Database> {
  for (const key of keys) await trx.insertInto("meta").values({ key, value: "test" }).execute();
  return trx;
}

test("writes that are asked for together share a transaction, and a later one has its own", async () => {
  const { commits, saved } = await open();
  const [first, second] = await Promise.all(["a", "b"].map((key) => commits.run((trx) => write(trx, key))));
  const later = await commits.run((trx) => write(trx, "c"));

  expect([first === second, first === later]).toEqual([true, false]);
  expect(await saved()).toEqual(["a", "b", "c"]);
});

/** Asks for a write in each turn of the event loop, on a clock of its own. Counts their transactions. */
async function transactionsOfStream(writes: number, turnMs: number): Promise<number> {
  const { commits } = await open();
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const written: Promise<Database>[] = [];
  while (written.length < writes) {
    const key = String(written.length);
    written.push(commits.run((trx) => write(trx, key)));
    await endOfTurn();
    vi.advanceTimersByTime(turnMs);
  }
  return new Set(await Promise.all(written)).size;
}

test("a group waits while each turn of the event loop brings another write", async () => {
  expect(await transactionsOfStream(8, 1)).toBe(1);
});

test("writes that keep coming do not hold up the first for long", async () => {
  expect(await transactionsOfStream(8, 5)).toBeGreaterThan(1);
});

test("a write that fails leaves nothing of itself, and the others are saved", async () => {
  const { commits, saved } = await open();
  const writes = [["a"], ["b", "a"], ["c"]].map((keys) => commits.run((trx) => write(trx, ...keys)));
  const outcomes = writes.map((written) => written.then(() => "saved", isUniqueViolation));

  expect(await Promise.all(outcomes)).toEqual(["saved", true, "saved"]);
  expect(await saved()).toEqual(["a", "c"]);
});
