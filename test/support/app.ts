import { type App, type AppOptions, createWorkers, startApp } from "../../src/app.ts";
import { withoutFsync } from "./database.ts";
import type { TestDiscord } from "./discord.ts";

// Threads are slow to start, so every test in this process shares them, and they end with it.
export const workers = createWorkers();

/** Logs the real bot in to the stand-in. The caller stops it. */
export async function startAppOn(
  { token, apiUrl, bots }: TestDiscord,
  options: Pick<AppOptions, "databaseUrl" | "logger"> & Partial<AppOptions>,
): Promise<App> {
  // A first job that waited for its thread could be deferred, and tests count requests.
  await workers.start();
  const app = await startApp({ token, apiUrl, guildId: null, shards: null, workers, ...options });
  await withoutFsync(app.backend.db);
  bots.add(app.dispatcher);
  return app;
}
