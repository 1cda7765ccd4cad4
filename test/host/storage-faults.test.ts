import Sqlite from "better-sqlite3";
import pg from "pg";
import { describe, expect, test, vi } from "vitest";
import { sentences } from "../../src/i18n/index.ts";
import { CommitUnknown, ConnectionLost } from "../../src/storage/engine/faults.ts";
import { PostgresConnection } from "../../src/storage/engine/postgres-connection.ts";
import { duel, leaveMatch, startWithPlayers } from "../play/support.ts";
import { postgresServer, sqliteStatementPrototype } from "../support/database.ts";
import type { Shown } from "../support/discord.ts";
import { handOf, startRigged } from "../support/kasino.ts";
import { cellsOf, startDrawn, tap, type } from "../support/minesweeper.ts";
import type { Services } from "../support/services.ts";

const { problems } = sentences.en.common;

type Cast = Awaited<ReturnType<typeof startWithPlayers>>;

/** Fails every read from the nth on. Gives the way to mend that, which says whether any read failed. */
function failReadsFrom(nth: number): () => boolean {
  let statements = 0;
  const isDue = (sql: string) => /^select/i.test(sql) && ++statements >= nth;
  const { executeAll } = PostgresConnection.prototype;
  const statement = sqliteStatementPrototype();
  const { all } = statement;
  const spies = [
    vi.spyOn(statement, "all").mockImplementation(function (this: Sqlite.Statement, ...values: unknown[]) {
      if (isDue(this.source)) throw new Sqlite.SqliteError("disk I/O error", "SQLITE_IOERR");
      return all.apply(this, values);
    }),
    vi.spyOn(PostgresConnection.prototype, "executeAll").mockImplementation(async function (
      this: PostgresConnection,
      batch,
    ) {
      if (batch.some(({ sql }) => isDue(sql))) throw new ConnectionLost("Connection terminated");
      return executeAll.call(this, batch);
    }),
  ];
  return () => {
    for (const spy of spies) spy.mockRestore();
    return statements >= nth;
  };
}

async function stored({ db }: Services): Promise<string> {
  const games = await db.selectFrom("games").select(["id", "version"]).orderBy("id").execute();
  const players = await db.selectFrom("players").select(["id", "nickname"]).orderBy("id").execute();
  return JSON.stringify([games, players, await db.selectFrom("servers").selectAll().execute()]);
}

const actions: Record<string, (cast: Cast) => Promise<() => Promise<Shown>>> = {
  "a winning move, with its animation": async ({ world, ann }) => {
    await ann.press(await ann.command("settings"), "Animations: Off");
    const board = await ann.command("minesweeper start");
    await type(ann, "e5");
    const { mines } = await cellsOf(world, board);
    return () => type(ann, `f ${mines.join(" ")}`);
  },
  "a typed co-op move": async ({ world, ann, bob }) => {
    await startDrawn(world, ann, ".*.", {}, "coop");
    return () => type(bob, "a1");
  },
  "a new board":
    async ({ ann }) =>
    () =>
      ann.command("minesweeper start", { display: "text" }),
  "a Kasino card": async ({ world, ann }) => {
    const table = await startRigged(world, ann, ["3C", "KD"], ["7S"]);
    return () => ann.press(table, handOf(table)[0]);
  },
  "leaving a rated match": async ({ ann, bob }) => {
    const table = await bob.press(await ann.command("casino", { opponent: bob, display: "text" }), "Join");
    const question = await ann.press(table, "Leave the table");
    return () => ann.press(question, "Yes, leave");
  },
  "a rematch": async ({ ann, bob }) => {
    const id = await duel(ann, bob);
    await leaveMatch(ann, id);
    const menu = await ann.command("casino");
    return () => ann.control(menu, `ks.rematch:${id}`);
  },
  "a nickname": async ({ ann }) => {
    const form = await ann.press(await ann.command("settings"), "Nickname");
    return () => ann.submit(form, "Sapper");
  },
};

test.each(Object.keys(actions))("whichever read fails, %s is called unsaved only if it is", async (name) => {
  const cast = await startWithPlayers();
  const act = await actions[name](cast);
  const before = await stored(cast.world);
  let failures = 0;
  for (let isSaved = false; !isSaved; ) {
    const mend = failReadsFrom(failures + 1);
    const { text } = await act();
    if (mend()) failures++;
    isSaved = (await stored(cast.world)) !== before;
    expect(text === problems.notSaved, text).toBe(!isSaved);
    expect(text).not.toBe(problems.unexpected);
  }
  expect(failures).toBeGreaterThan(1);
  expect(cast.world.errors.splice(0)).toHaveLength(failures);
});

describe("a commit whose fate is unknown", () => {
  test("is called neither saved nor unsaved", async () => {
    const { world, ann } = await startWithPlayers();
    const board = await startDrawn(world, ann, ".*.*.");
    vi.spyOn(world.backend.host, "change").mockRejectedValueOnce(new CommitUnknown("No answer"));
    expect((await tap(ann, board, "A1")).text).toBe(problems.saveUnknown);
    expect(world.errors.splice(0)).toHaveLength(1);
  });

  test.runIf(postgresServer)(
    "is what PostgreSQL's lost answer to a commit comes to, and is not played twice",
    async () => {
      const { world, ann } = await startWithPlayers();
      const board = await startDrawn(world, ann, ".*.*.");
      const { parse } = pg.Connection.prototype;
      const spy = vi.spyOn(pg.Connection.prototype, "parse").mockImplementation(function (
        this: pg.Connection,
        query,
        more,
      ) {
        // The server commits, and its answer is where the line goes dead.
        if (query.text === "commit")
          this.stream.removeAllListeners("data").once("data", () => this.stream.destroy());
        parse.call(this, query, more);
      });
      expect((await tap(ann, board, "A1")).text).toBe(problems.saveUnknown);
      spy.mockRestore();
      await tap(ann, board, "A1");
      expect((await world.state(board)).boards[0]).toMatchObject({ faces: "1####", actions: 1 });
      expect(world.errors.splice(0)).toHaveLength(1);
    },
  );
});
