import { pino } from "pino";
import type { App, AppOptions } from "../../src/app.ts";
import { startAppOn } from "./app.ts";
import { readyDatabaseUrl, savedRow } from "./database.ts";
import { type DiscordOptions, type Shown, startDiscord } from "./discord.ts";

export const noon = Date.UTC(2027, 0, 13, 12);

export interface WorldOptions extends DiscordOptions {
  readonly databaseUrl?: string;
  readonly startAt?: number;
  readonly games?: AppOptions["games"];
  readonly live?: AppOptions["live"];
  /** Off by default, as it goes by real time: a sweep would fall between other steps in each run. */
  readonly sweepsByItself?: boolean;
}

/** The id of the game that a message's controls belong to. */
export function gameIdOf(message: Shown): string {
  const ids = [...message.buttons, ...message.selects].map(({ customId }) => customId.split(":")[1] ?? "");
  const id = ids.find((candidate) => /^[\w-]{12}(-\d+-\d+)?$/.test(candidate));
  if (!id) throw new Error(`No game's controls are under:\n${message.text}`);
  return id;
}

/** The real bot on the stand-in, with seeded games and a clock that moves only when told to. The caller closes it. */
export async function openWorld({
  databaseUrl,
  startAt = noon,
  games,
  live,
  sweepsByItself = false,
  ...options
}: WorldOptions = {}) {
  let time = startAt;
  let seeds = 0;
  let bootedAt = 0;
  const now = () => time;
  /** A step forward is time that passes, and a step back is the clock being set. */
  function advance(ms: number) {
    time += ms;
    bootedAt += Math.min(ms, 0);
  }
  const errors: string[] = [];
  const url = databaseUrl ?? (await readyDatabaseUrl());
  const discord = await startDiscord({ now, editWithinMs: 20_000, ...options });
  const boot = (): Promise<App> =>
    startAppOn(discord, {
      databaseUrl: url,
      logger: pino({ level: "error" }, { write: (line) => errors.push(line) }),
      now,
      bootTime: () => ({ machine: "first", at: bootedAt }),
      games,
      live,
      sweepsByItself,
      newSeed: () => `seed ${++seeds}`,
    });
  let app = await boot();

  const row = (message: Shown) => savedRow(app.backend.db, gameIdOf(message));

  return {
    discord,
    errors,
    user: discord.user,
    get app() {
      return app;
    },
    get db() {
      return app.backend.db;
    },
    advance,
    async close() {
      await app.stop();
      await discord.close();
    },
    /** For a step that outlasts a token, which an edit on its way must not be caught in. */
    async jump(ms: number) {
      await app.dispatcher.idle();
      advance(ms);
    },
    /** `downMs` passes while the bot is away. */
    async restart(downMs = 0) {
      await app.stop();
      advance(downMs);
      app = await boot();
    },
    row,
    /** The saved state, with everything that is hidden from players. */
    state: async (message: Shown) => JSON.parse(`${(await row(message)).state}`),
    /** Changes a saved state behind the bot's back, to set up a position. */
    async rig(message: Shown, change: (state: ReturnType<typeof JSON.parse>) => void) {
      const { id, state } = await row(message);
      const parsed = JSON.parse(`${state}`);
      change(parsed);
      await app.backend.db
        .updateTable("games")
        .set({ state: JSON.stringify(parsed) })
        .where("id", "=", id)
        .execute();
    },
  };
}

export type World = Awaited<ReturnType<typeof openWorld>>;
