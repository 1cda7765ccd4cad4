import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { type StandIn, startStandIn } from "../../src/playground/discord/index.ts";
import { closeAfter, type Database, openDatabase } from "../../src/storage/database.ts";
import type { Program } from "./contestants.ts";
import { Seat } from "./seat.ts";

export const latencyMs = 25;

export const checkout = new URL("../..", import.meta.url);

const guildId = "1300000000000000000";
const channelIds = Array.from({ length: 2000 }, (_, seat) => String(1400000000000000000n + BigInt(seat)));

/** One contestant in a process of its own, logged in to a stand-in of its own. */
export interface Arena {
  readonly discord: StandIn;
  readonly pid: number;
  /** From its launch until it had logged in. */
  readonly startMs: number;
  /** A second connection to the bot's database. */
  readonly db: Database;
  /** A new user, in a channel of their own. */
  newSeat(): Seat;
}

interface Setting {
  /** Runs before the contestant starts. */
  prepare?(db: Database): Promise<void>;
  readonly metricsPort?: number;
  readonly livePort?: number;
  /** Which of two shards it runs, where two contestants share a database. */
  readonly shard?: 0 | 1;
  /** The live board is an Activity too. */
  readonly activities?: boolean;
  /** In place of a SQLite file. The contestant may reach it by another way than the bench does. */
  readonly postgres?: { readonly url: string; readonly contestantsUrl: string };
  readonly latencyMs?: number;
}

/** The environment wins over a `.env` in the checkout, so that cannot send the bot anywhere else. */
function launch(
  { args }: Program,
  discord: StandIn,
  path: string,
  { metricsPort, livePort, shard, activities }: Setting,
): ChildProcess {
  const env = {
    ...process.env,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: path,
    METRICS_PORT: String(metricsPort ?? ""),
    LOG_LEVEL: "warn",
    DISCORD_GUILD_ID: "",
    PUBLIC_URL: livePort ? `http://127.0.0.1:${livePort}` : "",
    PORT: String(livePort ?? ""),
    HOST: "",
    DISCORD_CLIENT_SECRET: activities ? discord.world.settings.clientSecret : "",
    TIME_ZONE: "",
    SHARD_COUNT: shard === undefined ? undefined : "2",
    SHARD_IDS: String(shard ?? ""),
    BACKUP_DIR: "",
  };
  return spawn(process.execPath, args, { cwd: checkout, env, stdio: ["ignore", "pipe", "inherit"] });
}

/** Whatever else the contestant logs is a warning, and is passed on. */
function loggedIn(child: ChildProcess, { name }: Program): Promise<void> {
  return new Promise((resolve, reject) => {
    child.once("exit", () => reject(new Error(`${name} ended before it had logged in.`)));
    if (!child.stdout) return;
    createInterface(child.stdout).on("line", (line) => {
      if (line.includes("Logged in")) resolve();
      else console.error(line.slice(0, 300));
    });
  });
}

function seating(discord: StandIn): () => Seat {
  const watchers = new Map<string, Seat>();
  discord.world.events.on("message", (message) => watchers.get(message.place.channelId)?.notice(message));
  return () => {
    const channelId = channelIds[watchers.size];
    if (channelId === undefined) throw new RangeError(`There are only ${channelIds.length} channels.`);
    const user = { id: String(1500000000000000000n + BigInt(watchers.size)), name: `player${watchers.size}` };
    const seat = new Seat(
      discord.clientOf({ user, place: { guildId, channelId }, locale: "en-US" }),
      user.id,
    );
    watchers.set(channelId, seat);
    return seat;
  };
}

export async function inArena<Result>(
  program: Program,
  setting: Setting,
  measure: (arena: Arena) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "mokki-bench-"));
  const path = join(folder, "mokki.db");
  const discord = await startStandIn({
    latencyMs: setting.latencyMs ?? latencyMs,
    activities: setting.activities,
    channelMessages: true,
    guilds: [{ id: guildId, channelIds }],
  });
  try {
    return await closeAfter(await openDatabase(setting.postgres?.url ?? path), async (db) => {
      await setting.prepare?.(db);
      const launchedAt = performance.now();
      const child = launch(program, discord, setting.postgres?.contestantsUrl ?? path, setting);
      const ended = once(child, "exit");
      try {
        await loggedIn(child, program);
        const startMs = performance.now() - launchedAt;
        const result = await measure({
          discord,
          pid: Number(child.pid),
          startMs,
          db,
          newSeat: seating(discord),
        });
        if ((child.exitCode ?? child.signalCode) !== null) throw new Error(`${program.name} crashed.`);
        return result;
      } finally {
        child.kill();
        await ended;
      }
    });
  } finally {
    await discord.close();
    rmSync(folder, { recursive: true });
  }
}
