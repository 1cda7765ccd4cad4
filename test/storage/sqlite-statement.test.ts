import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { prepare } from "../../src/storage/engine/sqlite-statement.ts";

test("a statement's rows keep their names after the table is rebuilt in another order", () => {
  const file = new Sqlite(":memory:");
  onTestFinished(() => void file.close());
  file.exec("create table pairs (a, b)");
  const statements = ["select a, b from pairs", "select * from pairs"].map((sql) => prepare(file, sql));
  file.exec("drop table pairs; create table pairs (b, a); insert into pairs values (null, 'one')");

  for (const run of statements) expect(run([]).rows).toEqual([{ a: "one", b: null }]);
});
