import { expect, test } from "vitest";
import { preparedQuery } from "../../src/storage/engine/prepared-query.ts";
import { rememberPerson } from "../../src/storage/preferences/profiles.ts";
import { testDatabase } from "./support.ts";

test("a lookup is built once, and then finds by whatever key it is given, in a transaction too", async () => {
  const db = await testDatabase();
  let builds = 0;
  const findName = preparedQuery((from, id: string) => {
    builds++;
    return from.selectFrom("players").select("name").where("id", "=", id);
  });
  await rememberPerson(db, { userId: "1", name: "Ann" });

  expect(await findName(db, "1")).toEqual([{ name: "Ann" }]);
  expect(await findName(db, "2")).toEqual([]);
  await db.transaction().execute(async (trx) => {
    await rememberPerson(trx, { userId: "2", name: "Bob" });
    expect(await findName(trx, "2")).toEqual([{ name: "Bob" }]);
  });
  expect(builds).toBe(1);
});

test("a query with a parameter of its own is refused, as a key would take its place", async () => {
  const findShown = preparedQuery((from, id: string) =>
    from.selectFrom("players").select("name").where("appears_globally", "=", 1).where("id", "=", id),
  );
  await expect(findShown(await testDatabase(), "1")).rejects.toThrow(/Not a lookup by keys/);
});

test("a lookup never sees what another caller has yet to commit", async () => {
  const db = await testDatabase();
  const findName = preparedQuery((from, id: string) =>
    from.selectFrom("players").select("name").where("id", "=", id),
  );
  let meanwhile: Promise<unknown> | undefined;
  const undone = db.transaction().execute(async (trx) => {
    await rememberPerson(trx, { userId: "1", name: "Ann" });
    meanwhile = findName(db, "1");
    throw new Error("Undone");
  });
  await expect(undone).rejects.toThrow("Undone");
  expect(await meanwhile).toEqual([]);
});
