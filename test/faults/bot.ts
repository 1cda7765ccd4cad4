import { onTestFinished, vi } from "vitest";
import type { App, AppOptions } from "../../src/app.ts";
import { createLogger } from "../../src/common/logger.ts";
import type { Database } from "../../src/storage/database.ts";
import { startAppOn } from "../support/app.ts";
import { readyDatabaseUrl } from "../support/database.ts";
import { type DiscordOptions, startDiscord, type TestDiscord } from "../support/discord.ts";
import type { LogLine } from "../support/process.ts";

export interface Bot {
  readonly app: App;
  readonly db: Database;
  readonly databaseUrl: string;
  /** Warnings and errors, as the real logger wrote them. */
  readonly logs: readonly LogLine[];
}

/** A stand-in for one test. It waits long for an answer, so that a slow machine breaks no rule. */
export async function patientDiscord(options: DiscordOptions = {}): Promise<TestDiscord> {
  const discord = await startDiscord({ editWithinMs: 20_000, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

/** The bot in this process, where a test can reach into its parts. */
export async function startBot(discord: TestDiscord, options: Partial<AppOptions> = {}): Promise<Bot> {
  const logs: LogLine[] = [];
  const logger = createLogger("warn", { write: (line) => void logs.push(JSON.parse(line)) });
  const databaseUrl = options.databaseUrl ?? (await readyDatabaseUrl());
  const app = await startAppOn(discord, { ...options, databaseUrl, logger });
  onTestFinished(() => app.stop());
  return { app, db: app.backend.db, databaseUrl, logs };
}

/** Holds up every change to one game, until the function that it returns is called. */
export function stall({ app }: Bot, gameId: string): () => void {
  const { host } = app.backend;
  const change = host.change.bind(host);
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  vi.spyOn(host, "change").mockImplementation(async (game, id, edit, read) => {
    if (id === gameId) await released;
    return change(game, id, edit, read);
  });
  onTestFinished(release);
  return release;
}
