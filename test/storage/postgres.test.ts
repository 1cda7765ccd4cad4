import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { migrations } from "../../migrations/index.ts";
import { sentences } from "../../src/i18n/index.ts";
import { type Database, isStorageFault, withoutTimeouts } from "../../src/storage/database.ts";
import { CommitUnknown, ConnectionLost } from "../../src/storage/engine/faults.ts";
import { migrate } from "../../src/storage/engine/migrate.ts";
import { readResults } from "../../src/storage/leaderboards/results.ts";
import { freshDatabaseUrl, postgresServer } from "../support/database.ts";
import { until } from "../support/discord.ts";
import { cellsOf, excuse, type } from "../support/minesweeper.ts";
import type { Relay } from "../support/postgres-relay.ts";
import { startServices } from "../support/services.ts";
import { expectSoundLists, finish, streaking, testDatabase, testRelay, timed } from "./support.ts";

const { problems } = sentences.en.common;

/** A database, reached both directly and through a relay. */
async function relayed() {
  const url = await freshDatabaseUrl();
  const relay = await testRelay(url);
  return { relay, direct: await testDatabase(url) };
}

/** Interferes with one round trip, counted from the next. */
function at(relay: Relay, nth: number, fate: "cut" | Promise<void>): void {
  const due = relay.roundTrips + nth;
  relay.interfere = (roundTrip) => (roundTrip === due ? fate : undefined);
}

/** Runs `meanwhile` with `work` held up in each of its round trips in turn. Gives how many there were. */
async function stalledAtEach(
  relay: Relay,
  work: () => Promise<unknown>,
  meanwhile: () => Promise<unknown>,
): Promise<number> {
  for (let nth = 1; ; nth++) {
    let [resume, isDone] = [() => {}, false];
    const due = relay.roundTrips + nth;
    at(
      relay,
      nth,
      new Promise((resolve) => {
        resume = resolve;
      }),
    );
    const working = work().finally(() => {
      isDone = true;
    });
    await until(() => isDone || relay.roundTrips >= due);
    if (isDone) return working.then(() => nth - 1);
    await meanwhile().finally(resume);
    await working;
  }
}

describe.runIf(postgresServer)("a process that stalls", () => {
  // A result that had to wait would fail after a second, as the stalled one goes on only afterwards.
  test("in a result holds up no result of another server, even one that its player is on", async () => {
    const { relay, direct } = await relayed();
    const db = await testDatabase(relay.url);
    let time = 1000;
    const win = (on: Database, userId: string, guildId: string | null) =>
      finish(on, { ...timed(userId, --time), ...streaking(userId) }, { guildId });
    await win(db, "ann", "away");
    const others = async () => {
      await win(direct, "bob", "away");
      await win(direct, "cai", null);
    };
    expect(await stalledAtEach(relay, () => win(db, "ann", "home"), others)).toBeGreaterThan(3);
    await expectSoundLists(direct);
  });

  test("on its way to a lead does not take it from a better result that got there first", async () => {
    const { relay, direct } = await relayed();
    const db = await testDatabase(relay.url);
    await finish(db, { userId: "ann" });
    let slower: Promise<string> | undefined;
    const faster = await direct.transaction().execute(async (trx) => {
      const gameId = await finish(trx, timed("bob", 100));
      await readResults(trx, gameId);
      slower = finish(db, timed("ann", 200));
      const waiting = sql`select 1 from pg_locks join pg_database on oid = database
        where not granted and datname = current_database()`;
      for (let tries = 0; tries < 200 && (await waiting.execute(direct)).rows.length === 0; tries++)
        await sleep(5);
      return gameId;
    });
    const leads = async (gameId: string) => (await readResults(direct, gameId))[0].records.server;
    expect([await leads(faster), await leads(`${await slower}`)]).toEqual([true, false]);
  });
});

describe.runIf(postgresServer)("a connection that is cut", () => {
  test("in any round trip of a win leaves it whole or absent, and the player is told no lie", async () => {
    const { relay, direct } = await relayed();
    const world = await startServices({ databaseUrl: relay.url });
    const told: string[] = [];
    for (let nth = 1; told.at(-1) !== "victory"; nth++) {
      const user = world.user({ guild: String(nth) });
      const board = await user.command("minesweeper start", { size: "medium", display: "text" });
      await type(user, "c3");
      await excuse(world, board);
      const { mines } = await cellsOf(world, board);
      at(relay, nth, "cut");
      const { text } = await type(user, `f ${mines.join(" ")}`);
      relay.interfere = null;
      told.push(text.includes("Victory") ? "victory" : text);
      const stored = await direct
        .selectFrom("results")
        .select("won")
        .where("user_id", "=", user.id)
        .execute();
      expect(stored).toHaveLength(text === problems.notSaved ? 0 : 1);
      expect((await world.row(board)).status).toBe(text === problems.notSaved ? "playing" : "finished");
    }
    expect([...new Set(told)]).toEqual([problems.notSaved, problems.saveUnknown, "victory"]);
    await expectSoundLists(direct);
    world.errors.length = 0;
  });

  test("leaves the fate of a write outside a transaction unknown, and merely fails a read", async () => {
    const { relay } = await relayed();
    const db = await testDatabase(relay.url);
    for (const [query, fault] of [
      [db.insertInto("meta").values({ key: "key", value: "" }), CommitUnknown],
      [db.selectFrom("meta").selectAll(), ConnectionLost],
    ] as const) {
      await sql`select 1`.execute(db);
      at(relay, 1, "cut");
      await expect(query.execute()).rejects.toBeInstanceOf(fault);
    }
  });
});

describe.runIf(postgresServer)("a statement that is run again", () => {
  test("works although it failed the first time", async () => {
    const db = await testDatabase();
    const divide = (by: number) => sql`select 6 / ${by} as quotient`.execute(db);
    await expect(divide(0)).rejects.toMatchObject({ code: "22012" });
    expect((await divide(2)).rows).toEqual([{ quotient: 3 }]);
  });

  test("after another process has added a column works, on the second try at the latest", async () => {
    const url = await freshDatabaseUrl();
    const [db, newer] = [await testDatabase(url), await testDatabase(url)];
    const read = () => db.selectFrom("meta").selectAll().execute();
    await read();
    await newer.schema.alterTable("meta").addColumn("extra", "text").execute();
    expect(await read().catch((error) => (isStorageFault(error) ? read() : error))).toEqual([]);
  });
});

describe.runIf(postgresServer)("time limits", () => {
  test("hold in a transaction and outside one, and not for a migration", async () => {
    const url = await freshDatabaseUrl();
    const db = await testDatabase(url);
    const limits = async (on: Database) => {
      const names = ["lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout"];
      const { rows } =
        await sql`select ${sql.join(names.map((name) => sql`current_setting(${name}) as ${sql.id(name)}`))}`.execute(
          on,
        );
      return Object.values(rows[0] as object);
    };
    expect(await limits(db)).toEqual(["1s", "5s", "10s"]);
    expect(await db.transaction().execute(limits)).toEqual(["1s", "5s", "10s"]);
    expect(await withoutTimeouts(url, "The address", limits)).toEqual(["0", "0", "0"]);
  });

  test("cut off a slow query", async () => {
    const db = await testDatabase();
    const error = await sql`select pg_sleep(20)`.execute(db).catch((caught: unknown) => caught);
    expect(error).toMatchObject({ code: "57014" });
    expect(isStorageFault(error)).toBe(true);
  });

  test("migrating leaves no lock on a connection, which a pooler would keep open", async () => {
    const locks = sql`select 1 from pg_locks join pg_database on oid = database
      where locktype = 'advisory' and datname = current_database()`;
    const held: unknown[] = [];
    const db = await testDatabase();
    const look = async (on: Database) => held.push((await locks.execute(on)).rows.length);
    await migrate(db, { ...migrations, "9999-look": { up: async (trx) => void (await look(trx)) } });
    await look(db);
    expect(held).toEqual([1, 0]);
  });
});

test.runIf(postgresServer)("arrays, dates and buffers reach PostgreSQL as they are", async () => {
  const words = ["a,b", 'say "hi"', "back\\slash", "", null];
  const moment = new Date(Date.UTC(2026, 3, 15, 12, 30, 45, 678));
  const bytes = Uint8Array.of(9, 0, 92, 255, 9).subarray(1, 4);
  const { rows } = await sql`select ${words}::text[] as words, ${[[1, 2], [3, 4]]}::int[] as grid,
    ${moment}::timestamptz as moment, ${bytes}::bytea as bytes, ${[Buffer.of(1, 0)]}::bytea[] as buffers,
    ${undefined}::text as nothing`.execute(await testDatabase());
  expect(rows).toEqual([
    {
      words,
      grid: [
        [1, 2],
        [3, 4],
      ],
      moment,
      bytes: Buffer.of(0, 92, 255),
      buffers: [Buffer.of(1, 0)],
      nothing: null,
    },
  ]);
});
