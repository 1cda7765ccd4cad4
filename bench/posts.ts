import { setTimeout as sleep } from "node:timers/promises";
import { Calendar } from "../src/games/calendar.ts";
import { chunks } from "../src/games/lists.ts";
import { dailyBoard } from "../src/games/minesweeper/rankings.ts";
import { seededRandom } from "../src/games/random.ts";
import type { Database } from "../src/storage/database.ts";
import { target } from "./figures.ts";
import { type Arena, inArena } from "./load/arena.ts";
import { timeBystanders } from "./load/bystanders.ts";
import { mokki } from "./load/contestants.ts";
import { highestDuring } from "./load/crowd.ts";
import { cpuMs, residentMb } from "./load/usage.ts";
import { runParts } from "./load.ts";
import { sized } from "./size.ts";

const playersEach = 6;
const daysPlayed = 7;
const globalLimit = 50;
/** With no post for so long, the rest are taken for lost. */
const patienceMs = 30_000;

/** `npm run bench -- posts [SERVERS]` */
export async function run([given = sized("10000", "5")]: readonly string[]): Promise<boolean> {
  if (!/^[1-9]\d{0,5}$/.test(given)) {
    console.error(`"${given}" is no number of servers. Give one from 1 to 999999.`);
    return false;
  }
  const count = Number(given);
  const posts = (): Promise<boolean[]> =>
    inArena(mokki, { prepare: (db) => saveServers(db, count) }, (arena) => measure(arena, count));
  return runParts({ posts }, []);
}

/** Each has players of its own, who have all solved the last week's dailies. No post is due yet. */
async function saveServers(db: Database, count: number): Promise<void> {
  const today = new Calendar().dayOf(Date.now());
  const random = seededRandom("posts");
  let sequence = 0;
  async function save(trx: Database, server: number): Promise<void> {
    const guild_id = String(1600000000000000000n + BigInt(server));
    const players = Array.from({ length: playersEach }, (_, seat) => ({
      id: `${server + 1}00${seat}`,
      name: `Player ${(server * playersEach + seat).toString(36)}`,
    }));
    const standings = Array.from({ length: daysPlayed }, (_, back) => dailyBoard(today - 1 - back)).flatMap(
      (board) =>
        players.map(({ id }) => {
          const value = 60_000 + random.below(400_000);
          const list = { scope: guild_id, board, period: "all" };
          return {
            ...list,
            user_id: id,
            value,
            sort_key: value,
            sequence: ++sequence,
            roams: 0,
            hidden: 0,
          } as const;
        }),
    );
    const members = players.map(({ id, name }) => ({ user_id: id, guild_id, name }));
    const progress = { done_day: today, posted_day: today - 1, retry_at: 0, unanswered: 0 } as const;
    await trx.insertInto("players").values(players).execute();
    await trx.insertInto("members").values(members).execute();
    await trx.insertInto("standings").values(standings).execute();
    const post = { guild_id, channel_id: guild_id, language: server % 2 ? "fi" : "en", hour: 0, ...progress };
    await trx
      .insertInto("daily_posts")
      .values({ ...post, records_off: 0, records_day: 0, records_told: 0 })
      .execute();
  }
  for (const some of chunks([...Array(count).keys()], 500))
    await db.transaction().execute(async (trx) => {
      for (const server of some) await save(trx, server);
    });
}

function mostInASecond(times: readonly number[]): number {
  let first = 0;
  return times.reduce((most, time, last) => {
    while (time - (times[first] ?? time) >= 1000) first++;
    return Math.max(most, last - first + 1);
  }, 0);
}

async function measure(arena: Arena, count: number): Promise<boolean[]> {
  const { world } = arena.discord;
  const times: number[] = [];
  const channels = new Set<string>();
  world.events.on("message", ({ place, attachments }, { kind }) => {
    if (kind !== "channel") return;
    times.push(performance.now());
    if (attachments.length === 1) channels.add(place.channelId);
  });
  const isSparedBy = await timeBystanders(arena);

  await arena.db
    .updateTable("daily_posts")
    .set((row) => ({ done_day: row("done_day", "-", 1) }))
    .execute();
  const start = performance.now();
  const isSpared = await isSparedBy(async (seconds) => {
    await sleep(seconds * 1000);
    return `${times.length} posts going out`;
  });
  const [postedBefore, cpuBefore] = [times.length, cpuMs(arena.pid)];
  const theRest = async (): Promise<void> => {
    while (channels.size < count && performance.now() - (times.at(-1) ?? start) < patienceMs)
      await sleep(200);
  };
  const [peakMb] = await highestDuring(() => residentMb(arena.pid), theRest());
  const cpuEach = (cpuMs(arena.pid) - cpuBefore) / (times.length - postedBefore);
  if (times.length > postedBefore)
    console.log(
      `${cpuEach.toFixed(1)} ms of CPU time for each of the rest, and ${peakMb.toFixed(0)} MB at most`,
    );
  if (channels.size === 0) throw new Error("No post with a picture was sent.");
  // Long enough for a second post to show.
  await sleep(sized(2000, 10));
  const [seconds, most] = [((times.at(-1) ?? start) - start) / 1000, mostInASecond(times)];
  return [
    isSpared,
    target(
      `${channels.size} of ${count} servers got ${times.length} posts with a picture, in ${seconds.toFixed(0)} s (one each)`,
      channels.size === count && times.length === count,
    ),
    target(
      `${most} in the busiest second (at most ${globalLimit}), and ${world.violations.length} refused (none)`,
      most <= globalLimit && world.violations.length === 0,
    ),
  ];
}
