import { afterAll } from "vitest";
import { type App, type AppOptions, createWorkers, startApp } from "../../src/app.ts";
import type { TestDiscord } from "./discord.ts";

// Threads are slow to start, so the tests of one file share them.
export const workers = createWorkers();
afterAll(() => workers.stop());

/** Logs the real bot in to the stand-in. The caller stops it. */
export function startAppOn(
  { token, apiUrl }: TestDiscord,
  options: Pick<AppOptions, "databaseUrl" | "logger"> & Partial<AppOptions>,
): Promise<App> {
  return startApp({ token, apiUrl, guildId: null, shards: null, workers, ...options });
}
