import { sql } from "kysely";
import type { Winner } from "../../test/support/winner.ts";
import type { Arena } from "../load/arena.ts";
import { gather, play } from "../load/crowd.ts";
import { sweeper } from "../load/players/minesweeper.ts";
import { cpuMs } from "../load/usage.ts";
import { sized } from "../size.ts";
import type { Server } from "./server.ts";

const gamesEach = sized(15, 1);

/** What a deployment is sized from. The server's CPU includes the bench's own look at the mines, once a game. */
export async function costs(arena: Arena, server: Server, winners: readonly Winner[]): Promise<void> {
  async function spent(): Promise<number[]> {
    const log = await sql<{ bytes: number }>`select pg_current_wal_lsn() - '0/0' as bytes`.execute(arena.db);
    return [cpuMs(arena.pid), server.pid ? cpuMs(server.pid) : Number.NaN, Number(log.rows[0]?.bytes) / 1000];
  }
  async function report(name: string, work: () => Promise<number>): Promise<void> {
    const before = await spent();
    const count = await work();
    const [bot, database, log] = (await spent()).map((total, at) =>
      ((total - Number(before[at])) / count).toFixed(1),
    );
    const onServer = server.pid ? `, ${database} ms in PostgreSQL` : "";
    console.log(`${name} (${count}): ${bot} ms of CPU in the bot${onServer}, ${log} kB of write-ahead log`);
  }

  const crowd = gather(arena, sweeper, sized(30, 2));
  await play(crowd, { seconds: sized(6, 0.1) });
  await report("A click on a 16×16 picture", async () => {
    const tally = await play(crowd, { seconds: sized(6, 0.1) });
    console.log(`${crowd.length} players: ${tally}`);
    return tally.clicks.length;
  });
  await report("Starting, opening and winning a small game", async () => {
    const games = winners.slice(0, 8).map(async (winner) => {
      for (let game = 0; game < gamesEach; game++) await winner.win();
    });
    return gamesEach * (await Promise.all(games)).length;
  });
}
