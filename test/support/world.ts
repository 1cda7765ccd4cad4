import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import type { App, AppOptions } from "../../src/app.ts";
import { startAppOn } from "./app.ts";
import { freshDatabaseUrl, savedRow } from "./database.ts";
import { type DiscordOptions, type Shown, startDiscord } from "./discord.ts";

export const noon = Date.UTC(2027, 0, 13, 12);

interface WorldOptions extends DiscordOptions {
  readonly databaseUrl?: string;
  readonly startAt?: number;
  readonly games?: AppOptions["games"];
  readonly live?: AppOptions["live"];
}

/** The id of the game that a message's controls belong to. */
export function gameIdOf(message: Shown): string {
  const ids = [...message.buttons, ...message.selects].map(({ customId }) => customId.split(":")[1] ?? "");
  const id = ids.find((candidate) => /^[\w-]{12}$/.test(candidate));
  if (!id) throw new Error(`No game's controls are under:\n${message.text}`);
  return id;
}

/**
 * The real bot on the stand-in, for one test, with seeded games and a clock that moves only when told to.
 * The test fails if the bot breaks one of Discord's rules, or logs an error that the test leaves in `errors`.
 */
export async function startWorld({
  databaseUrl,
  startAt = noon,
  games,
  live,
  ...options
}: WorldOptions = {}) {
  let time = startAt;
  let seeds = 0;
  const now = () => time;
  const errors: string[] = [];
  const url = databaseUrl ?? (await freshDatabaseUrl());
  const discord = await startDiscord({ now, answerWithinMs: 30_000, editWithinMs: 5000, ...options });
  const boot = (): Promise<App> =>
    startAppOn(discord, {
      databaseUrl: url,
      logger: pino({ level: "error" }, { write: (line) => errors.push(line) }),
      now,
      games,
      live,
      newSeed: () => `seed ${++seeds}`,
    });
  let app = await boot();
  onTestFinished(async () => {
    await app.stop();
    await discord.close();
    expect(discord.violations).toEqual([]);
    expect(errors).toEqual([]);
  });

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
    advance(ms: number) {
      time += ms;
    },
    /** For a step that outlasts a token, which an edit on its way must not be caught in. */
    async jump(ms: number) {
      await app.dispatcher.idle();
      time += ms;
    },
    /** `downMs` passes while the bot is away. */
    async restart(downMs = 0) {
      await app.stop();
      time += downMs;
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

export type World = Awaited<ReturnType<typeof startWorld>>;
