import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { type App, type AppOptions, createWorkers, startApp } from "../app.ts";
import { games } from "../commands/index.ts";
import { Failure } from "../failure.ts";
import { createLogger } from "../logger.ts";
import type { Metrics } from "../metrics.ts";
import { hostFailure } from "../settings/live-board.ts";
import { type LiveSettings, loadSettings, portFailure, type Settings } from "../settings.ts";
import { type Listener, listen } from "../web/server/listener.ts";
import { putClicksFirst, tuneCollector } from "./tuning.ts";

/** Where the bot logs in, and what the person who started it should open. */
interface Venue {
  readonly options: Omit<AppOptions, "logger">;
  welcome(app: App): string;
  close?(): Promise<void>;
}

/** Less than the ten seconds that Docker waits before it kills. */
const stoppingMs = 8000;

/** Runs the bot until a signal stops it, or until it cannot go on. */
export async function start(): Promise<void> {
  tuneCollector();
  const settings = loadSettings();
  // discord.js reads this by itself, and takes an empty one for zero shards.
  delete process.env.SHARD_COUNT;
  const logger = createLogger(settings.logLevel);
  for (const warning of settings.warnings) logger.warn(warning);
  const ended = processEnd(logger);
  const metrics = await serveMetrics(settings.metricsPort, logger);
  const venue = await openVenue(settings, logger);
  // Both before the login, so that the first click waits for neither.
  const workers = createWorkers();
  const workersStarted = workers.start();
  for (const game of games) game.warmUp?.();
  await workersStarted;
  putClicksFirst(workers);

  const options = {
    ...venue.options,
    logger,
    workers,
    observe: metrics?.observe,
    supportUrl: settings.supportUrl,
    timeZone: settings.timeZone,
  };
  const app = await Promise.race([startApp(options), ended]);
  if (app instanceof Failure) throw app;
  if (app === null) return;
  metrics?.watch(app);
  // Shown at every LOG_LEVEL, as there is no other way to learn it.
  logger.child({}, { level: "info" }).info(venue.welcome(app));

  const failure = await Promise.race([ended, app.lost]);
  await stopInTime(app, logger);
  await workers.stop();
  await venue.close?.();
  metrics?.close();
  if (failure) throw failure;
}

/** Resolves to null on a signal. Stray errors go through the logger, as Node would print their tokens. */
function processEnd(logger: Logger): Promise<Failure | null> {
  process.on("unhandledRejection", (error) => logger.error({ err: error }, "A promise failed unattended"));
  return new Promise((resolve) => {
    // Not `once`: under npm, Ctrl-C arrives twice.
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(null));
    process.on("uncaughtException", (error) => {
      logger.fatal({ err: error }, "An error was not caught");
      resolve(new Failure("Stopped by an unexpected error, which is in the log. Saved games are intact."));
    });
  });
}

async function serveMetrics(port: number | null, logger: Logger): Promise<Metrics | null> {
  if (port === null) return null;
  const metrics = new (await import("../metrics.ts")).Metrics();
  const origin = await metrics.listen(port).catch((error: unknown) => {
    throw portFailure("METRICS_PORT", port, error);
  });
  logger.info(`Serving ${origin}/health and ${origin}/metrics`);
  return metrics;
}

async function listenForPages({ url, host, port }: LiveSettings, logger: Logger): Promise<Listener> {
  const listener = await listen(host, port).catch((error: unknown) => {
    throw portFailure("PORT", port, hostFailure(host, error));
  });
  logger.info(`Serving the live board on ${host}:${listener.port}, for ${url}`);
  return listener;
}

async function openVenue(
  { discord, databaseUrl, playground, live: pages }: Settings,
  logger: Logger,
): Promise<Venue> {
  if (discord) {
    const listener = pages && (await listenForPages(pages, logger));
    return {
      options: {
        ...discord,
        databaseUrl,
        live: pages && listener ? { ...pages, serve: listener.serve } : undefined,
      },
      close: listener?.close,
      welcome: ({ client, inviteLink }) => `Logged in as ${client.user.tag}. Invite the bot: ${inviteLink}`,
    };
  }
  const { startPlayground } = await import("../playground/index.ts");
  const { url, token, apiUrl, live, close } = await startPlayground({ port: playground.port }).catch(
    (error: unknown) => {
      throw portFailure("PORT", playground.port, error);
    },
  );
  return {
    options: { token, apiUrl, guildId: null, shards: null, databaseUrl: playground.databaseUrl, live },
    welcome: () => `DISCORD_TOKEN is not set, so this is the playground. Open ${url} in a browser.`,
    close,
  };
}

async function stopInTime(app: App, logger: Logger): Promise<void> {
  logger.info("Stopping");
  const isDone = await Promise.race([app.stop().then(() => true), sleep(stoppingMs, false)]);
  if (isDone) logger.info("Stopped");
  else logger.warn("Stopped before every answer was delivered. Every move that was shown is saved");
}
