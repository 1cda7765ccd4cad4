import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { type App, type AppOptions, createWorkers, startApp } from "../app.ts";
import { Failure } from "../common/failure.ts";
import { createLogger } from "../common/logger.ts";
import { type LiveSettings, loadSettings, type Settings } from "../settings/index.ts";
import { isPostgresUrl, isSqliteFile } from "../storage/database.ts";
import { claimShards } from "../storage/engine/claim.ts";
import { preferTls } from "../storage/engine/postgres-tls.ts";
import { type Listener, listen } from "../web/server/listener.ts";
import { startHousekeeping } from "./housekeeping.ts";
import { hostFailure, portFailure } from "./listen-failure.ts";
import type { Metrics } from "./metrics.ts";
import { backupsNeedSqlite } from "./nightly-backup.ts";
import { putClicksFirst, shrinkWhenIdle, tuneCollector } from "./tuning.ts";

/** Where the bot logs in, and what the person who started it should open. */
interface Target {
  readonly options: Omit<AppOptions, "logger" | "databaseUrl">;
  welcome(app: App): string;
  close?(): Promise<void>;
}

/** Less than the ten seconds that Docker waits before it kills. */
const stoppingMs = 8000;
const releasingMs = 500;

/** Runs the bot until a signal stops it, or until it cannot go on. */
export async function start(skipUpgradeCopy: boolean): Promise<void> {
  tuneCollector();
  const settings = loadSettings();
  // discord.js reads this by itself, and takes an empty one for zero shards.
  delete process.env.SHARD_COUNT;
  const logger = createLogger(settings.logLevel);
  for (const warning of settings.warnings) logger.warn(warning);
  const ended = processEnd(logger);
  const { discord, backupDir, timeZone } = settings;
  const named = discord ? settings.databaseUrl : settings.playground.databaseUrl;
  const databaseUrl = isPostgresUrl(named) ? await preferTls(named) : named;
  if (backupDir && !isSqliteFile(databaseUrl)) logger.warn(backupsNeedSqlite);
  // First, so that a second copy migrates nothing, uses up no login, and is not told to find another port.
  const release = await claimShards(databaseUrl, discord ? (discord.shards ?? "all") : "none");
  const metrics = await serveMetrics(settings.metricsPort, logger);
  const target = await openTarget(settings, logger);
  const workers = createWorkers();
  putClicksFirst(workers);

  const options = {
    ...target.options,
    databaseUrl,
    skipUpgradeCopy,
    logger,
    workers,
    observe: metrics?.observe,
    supportUrl: settings.supportUrl,
    timeZone,
  };
  const app = await Promise.race([startApp(options), ended]);
  if (app instanceof Failure) throw app;
  if (app === null) return;
  metrics?.watch(app);
  const stopHousekeeping = isSqliteFile(databaseUrl)
    ? await startHousekeeping({
        db: app.backend.db,
        database: databaseUrl,
        // One process of several makes the backups.
        backupDir: discord?.shards?.ids.includes(0) === false ? null : backupDir,
        timeZone,
        logger,
      })
    : null;
  await shrinkWhenIdle(app.backend);
  // Shown at every LOG_LEVEL, as there is no other way to learn it.
  logger.child({}, { level: "info" }).info(target.welcome(app));

  const failure = await Promise.race([ended, app.lost]);
  stopHousekeeping?.();
  await stopInTime(app, logger);
  await Promise.race([release(), sleep(releasingMs)]);
  await workers.stop();
  await target.close?.();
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
  const metrics = new (await import("./metrics.ts")).Metrics();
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

async function openTarget({ discord, playground, live: pages }: Settings, logger: Logger): Promise<Target> {
  if (discord) {
    const listener = pages && (await listenForPages(pages, logger));
    return {
      options: {
        ...discord,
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
    options: { token, apiUrl, guildId: null, shards: null, live },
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
