import { type App, type AppOptions, createWorkers, startApp } from "../../src/app.ts";
import type { TestDiscord } from "./discord.ts";

// Threads are slow to start, so every test in this process shares them, and they end with it.
export const workers = createWorkers();

/** Logs the real bot in to the stand-in. The caller stops it. */
export async function startAppOn(
  { token, apiUrl }: TestDiscord,
  options: Pick<AppOptions, "databaseUrl" | "logger"> & Partial<AppOptions>,
): Promise<App> {
  // A first job that waited for its thread could be deferred, and tests count requests.
  await workers.start();
  return startApp({ token, apiUrl, guildId: null, shards: null, workers, ...options });
}
