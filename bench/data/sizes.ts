import { sql } from "kysely";
import pg from "pg";
import { isPostgres } from "../../src/storage/engine/postgres.ts";
import { readMoves } from "../../src/storage/games/archives.ts";
import { copyGame } from "../../test/support/copies.ts";
import { target } from "../figures.ts";
import { sized } from "../size.ts";
import { bystanderOn } from "./bystander.ts";
import { playKasino, type Stage, winMedium } from "./stage.ts";

const kinds = [
  { name: "medium win", play: winMedium, mostKb: 17 / 5 },
  { name: "Kasino match", play: playKasino, mostKb: 20 / 5 },
];

const played = sized(5, 1);
const rounds = sized(12, 1);
const copiesInRound = 10;
/** In these, the room that unpacked moves take is still growing, and is not yet reused. */
const firstRounds = sized(4, 1);

/** As the server would in time. Its own connection, as the bot's sends every query in a batch. */
async function vacuum(url: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query("vacuum").finally(() => client.end());
}

/** Every table and index, with the unused room in their pages. SQLite's free pages are left out, as it reuses them. */
async function kilobytesOf({ url, backend: { db } }: Stage): Promise<number> {
  if (isPostgres(db)) await vacuum(url);
  const size = isPostgres(db)
    ? sql`select sum(pg_total_relation_size(relid)) from pg_stat_user_tables`
    : sql`select (page_count - freelist_count) * page_size from pragma_page_count, pragma_freelist_count, pragma_page_size`;
  const { rows } = await sql<{ bytes: number }>`select (${size}) as bytes`.execute(db);
  return (rows[0]?.bytes ?? Number.NaN) / 1000;
}

/** Plays a few games, and then stores copies of them round after round, as the final move leaves them. */
export async function measureSizes(stage: Stage): Promise<boolean> {
  const { db, upkeep } = stage.backend;
  const beside = await bystanderOn(stage);
  const met: boolean[] = [];
  for (const { name, play, mostKb } of kinds) {
    const ids: string[] = [];
    let moves = 0;
    for (let game = 0; game < played; game++) ids.push(await play(stage, stage.newPlayer()));
    for (const id of ids) moves += (await readMoves(db, id)).length / played;
    const mark = (status: "playing" | "finished"): Promise<unknown> =>
      db.updateTable("games").set({ status }).where("id", "in", ids).execute();
    let after = 0;
    /** The originals are left looking unfinished, so that they stay unpacked. */
    const copy = async (count: number): Promise<void> => {
      await mark("finished");
      for (const id of ids) await copyGame(db, id, { count, apartMs: 120_000, after });
      await mark("playing");
      after += count;
    };

    let start = 0;
    for (let round = 0; round < firstRounds + rounds; round++) {
      await copy(copiesInRound);
      await upkeep.run();
      const size = await kilobytesOf(stage);
      if (round === firstRounds - 1) start = size;
    }
    const end = await kilobytesOf(stage);
    const each = (end - start) / (rounds * copiesInRound * played);
    met.push(
      target(
        `a ${name} of ${moves.toFixed(0)} moves takes ${each.toFixed(2)} kB (at most ${mostKb})`,
        each <= mostKb,
      ),
    );

    const backlog = sized(100, 10) * played;
    await copy(backlog / played);
    const unpacked = await kilobytesOf(stage);
    met.push(await beside(`packing ${backlog} old ones`, async () => void (await upkeep.run())));
    if (!isPostgres(db))
      console.log(
        `        from ${((unpacked - end) / backlog).toFixed(1)} kB each to ${(((await kilobytesOf(stage)) - end) / backlog).toFixed(2)}`,
      );
  }
  return met.every(Boolean);
}
