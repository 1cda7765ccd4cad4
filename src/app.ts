import type { Client } from "discord.js";
import type { Logger } from "pino";
import { commandIdLearner } from "./bot/delivery/command-mentions.ts";
import { describeApplication } from "./bot/gateway/application.ts";
import { type Connection, connect, disconnect, type Login } from "./bot/gateway/connection.ts";
import { Dispatcher, type Observer } from "./bot/gateway/dispatcher.ts";
import { inviteLink } from "./bot/gateway/invite.ts";
import {
  hasGlobalCopies,
  type Registration,
  registerCommands,
  removeCopies,
  shownTwice,
} from "./bot/gateway/registration.ts";
import { Notifier } from "./bot/notices/index.ts";
import { ChannelMessenger } from "./bot/posts/messenger.ts";
import { ActivityCheck } from "./bot/sign-in/activity.ts";
import { featuresFor } from "./commands/index.ts";
import { podiumTaskModule } from "./commands/podium/index.ts";
import { postDrawer } from "./commands/posts/index.ts";
import { responderFor } from "./commands/respond.ts";
import { type Application, unreadApplication } from "./common/application.ts";
import { Failure } from "./common/failure.ts";
import { defaultZone } from "./games/calendar.ts";
import { type BootTime, readBootTime } from "./host/clock.ts";
import { settleOverdue } from "./host/deadlines.ts";
import { secureSeed } from "./host/host.ts";
import { type Games, games as registry } from "./registry.ts";
import type { Backend } from "./services/actor.ts";
import { createBackend } from "./services/backend.ts";
import { advanceEvents } from "./services/events/rounds.ts";
import { Poster } from "./services/posts/poster.ts";
import { adoptTimeZone, followTimeZone } from "./storage/admin/time-zone.ts";
import { describeDatabase, isPostgresUrl, openDatabase } from "./storage/database.ts";
import { readCommandLists, saveCommandLists, storedTime } from "./storage/engine/meta.ts";
import { readVersions } from "./storage/games/index.ts";
import { createLiveBoard, type LiveBoard, type LiveBoardOptions } from "./web/server/index.ts";
import { Workers } from "./workers/pool.ts";

/** Where the live board is reached, and the server that is to serve it. */
interface LiveOptions extends Pick<LiveBoardOptions, "url" | "aliases" | "limits" | "pageFolder"> {
  /** With it, the live board is an Activity too. */
  readonly clientSecret?: string | null;
  serve(board: LiveBoard): void;
}

export interface AppOptions extends Login {
  readonly databaseUrl: string;
  readonly skipUpgradeCopy?: boolean;
  /** Registers the commands in this one server. */
  readonly guildId: string | null;
  readonly logger: Logger;
  readonly supportUrl?: string | null;
  readonly timeZone?: string;
  /** Without it, the live board is not served. */
  readonly live?: LiveOptions;
  /** Workers that are already running. The caller stops them. */
  readonly workers?: Workers;
  /** In place of the registry's. */
  readonly games?: Games;
  readonly observe?: Observer;
  readonly now?: () => number;
  /** Goes with `now`. */
  readonly bootTime?: () => BootTime;
  readonly newSeed?: () => string;
  /** If false, the sweep, the poster and upkeep run only when they are called. */
  readonly sweepsByItself?: boolean;
}

type Health = "ok" | "no gateway" | "no database";

export interface App extends Connection {
  readonly backend: Backend;
  readonly dispatcher: Dispatcher;
  /** It also runs by itself, every second. */
  readonly poster: Poster;
  readonly inviteLink: string;
  health(): Promise<Health>;
  /** The live board's open sockets. */
  openPages(): number;
  /** Settles overdue deadlines now. It also happens by itself, every second. */
  sweep(): Promise<void>;
  /** Finishes what is in flight first. */
  stop(): Promise<void>;
}

const sweepEveryMs = 1000;
/** One process cannot see the moves that wait in another, so among several, the sweep leaves them this long. */
export const shardedSweepLagMs = 5000;
/** Looking for copies of the commands takes one request for each server, at every start. */
const serversSearchedForCopies = 40;
/** How much of each second upkeep may take while it has a backlog. */
const upkeepMs = 700;

export function createWorkers(games: Games = registry): Workers {
  const ofGames = games.flatMap((game) => [game.hosted, game].flatMap(({ taskModule }) => taskModule ?? []));
  return new Workers([...ofGames, podiumTaskModule]);
}

async function keepCommandsCurrent(
  client: Client<true>,
  registration: Registration,
  { db, logger }: Backend,
): Promise<void> {
  const { applicationId, guildId } = registration;
  try {
    const hasRegistered = await registerCommands(client.rest, registration);
    if (hasRegistered) logger.info("Registered the slash commands");
    const earlier = await readCommandLists(db, applicationId);
    // Global commands that were only found in place may be another installation's, which every server relies on.
    const own = guildId || hasRegistered || earlier.includes(null) ? [guildId] : [];
    await saveCommandLists(db, applicationId, [...new Set([...earlier, ...own])]);
    // A trial run with DISCORD_GUILD_ID often had a database of its own, so this one has no note of that server.
    const joined = [...client.guilds.cache.keys()].slice(0, serversSearchedForCopies);
    for (const list of await removeCopies(client.rest, registration, [...earlier, ...joined]))
      logger.info({ server: list ?? "everywhere" }, "Removed old copies of the slash commands");
    await saveCommandLists(db, applicationId, own);
    if (await hasGlobalCopies(client.rest, registration)) logger.warn(shownTwice);
  } catch (error) {
    if (error instanceof Failure) throw error;
    // The commands from before and every button still work, so this is no reason to go down.
    logger.error({ err: error }, "The slash commands could not be registered. Restart to try again");
  }
}

function serveLiveBoard(
  { clientSecret, serve, ...address }: LiveOptions,
  { token, apiUrl, logger, now = Date.now, games = registry }: AppOptions,
  backend: Backend,
  clientId: string,
  { verifyKey, policies }: Application,
): LiveBoard {
  const check = clientSecret ? new ActivityCheck({ token, apiUrl, clientId, clientSecret }) : undefined;
  const activity = check && { clientId, verifyKey, vouch: check.vouch.bind(check) };
  const board = createLiveBoard({ ...address, activity, policies, backend, logger, now, games });
  serve(board);
  return board;
}

async function healthOf({ client, connectedShards }: Connection, { db }: Backend): Promise<Health> {
  if (connectedShards() < client.ws.shards.size) return "no gateway";
  return readVersions(db, ["any game"]).then(
    () => "ok",
    () => "no database",
  );
}

/** Runs `sweep` every second, never two at once. The returned function stops that, and waits for a running one. */
function keepSweeping(sweep: () => Promise<unknown>, logger: Logger): () => Promise<void> {
  let sweeping: Promise<unknown> | null = null;
  const timer = setInterval(() => {
    sweeping ??= sweep()
      .catch((error: unknown) => logger.error({ err: error }, "A sweep failed"))
      .finally(() => {
        sweeping = null;
      });
  }, sweepEveryMs);
  return async () => {
    clearInterval(timer);
    await sweeping;
  };
}

/** Builds the parts, logs in, and answers interactions until it is stopped. */
export async function startApp(options: AppOptions): Promise<App> {
  const { logger, shards, live, now = Date.now, newSeed = secureSeed, games = registry } = options;
  const db = await openDatabase(options.databaseUrl, {
    skipCopy: options.skipUpgradeCopy,
    onCopied: (path) => logger.info(`Upgraded the database, and kept the old one as ${path}`),
  });
  logger.info(`Opened ${describeDatabase(options.databaseUrl)}`);
  const workers = options.workers ?? createWorkers(games);
  const bootTime = options.now ? options.bootTime : readBootTime;
  const backend = createBackend(
    { db, workers, logger, now, bootTime, newSeed },
    games.map(({ hosted }) => hosted),
  );
  const features = featuresFor(games);
  let application = unreadApplication;
  const chat = {
    workers,
    logger,
    now,
    supportUrl: options.supportUrl ?? null,
    application: () => application,
    live: live && { url: live.url, hasActivity: Boolean(live.clientSecret) },
  };
  const isOneOfSeveral = shards !== null && shards.ids.length < shards.count;
  const handlers = features.flatMap(({ notices = [] }) => notices);
  const notifier = new Notifier({ ...chat, backend, handlers, isOneOfSeveral });
  const dispatcher = new Dispatcher(backend, chat, responderFor(features), notifier, options.observe);
  // An open page is never redrawn by a press, so it must hear of every other process, expected or not.
  const mayShareDatabase = live !== undefined || shards !== null || isPostgresUrl(options.databaseUrl);

  let client: Client<true> | undefined;
  let board: LiveBoard | undefined;
  const sweepStoppers: (() => Promise<void>)[] = [];

  async function sweep(): Promise<void> {
    await settleOverdue(backend.host, {
      db,
      logger,
      now: () => now() - (isOneOfSeveral ? shardedSweepLagMs : 0),
    });
    await advanceEvents(backend);
    dispatcher.tracker.forgetExpired();
    if (client)
      for (const sending of await notifier.sweep(client.rest, dispatcher.tracker)) dispatcher.track(sending);
    if (board) await board.sweep();
    else if (mayShareDatabase) await backend.onlookers.exchange(new Map());
    if (mayShareDatabase) dispatcher.track(backend.host.subscriptions.poll());
    await followTimeZone(db, backend.calendar);
  }

  async function stop(): Promise<void> {
    await Promise.all(sweepStoppers.map((stopSweeping) => stopSweeping()));
    await board?.close();
    await dispatcher.close();
    if (client) await disconnect(client);
    await Promise.all([options.workers ?? workers.stop(), db.destroy()]);
  }

  try {
    await adoptTimeZone(db, backend.calendar, options.timeZone ?? defaultZone, now());
    if (isPostgresUrl(options.databaseUrl))
      sweepStoppers.push(await backend.host.subscriptions.listen(options.databaseUrl));
    const lastLogin = storedTime(db, `last-login/${shards?.ids[0] ?? 0}`);
    const connection = await connect(options, lastLogin, logger, (arrival) => dispatcher.receive(arrival));
    client = connection.client;
    application = await describeApplication(client.rest, logger);
    board = live && serveLiveBoard(live, options, backend, client.application.id, application);
    const definitions = features.map(({ command }) => command.definition);
    const registration = { applicationId: client.application.id, guildId: options.guildId, definitions };
    // The commands belong to the application, so one process of several sees to them.
    if (shards?.ids.includes(0) ?? true) await keepCommandsCurrent(client, registration, backend);
    const learnCommandIds = commandIdLearner(client.rest, registration, now, logger);
    // A process that starts before shard 0 has registered the commands must ask again.
    if (!(await learnCommandIds())) sweepStoppers.push(keepSweeping(learnCommandIds, logger));
    const messenger = new ChannelMessenger(client.rest, client.user.id, postDrawer(games, workers), logger);
    const poster = new Poster(backend, messenger, logger);
    sweepStoppers.push(() => poster.stop());
    const chores = [
      () => poster.run(),
      sweep,
      () => backend.upkeep.run(upkeepMs),
      async () => board?.checkOnlookers(),
    ];
    if (options.sweepsByItself ?? true) sweepStoppers.push(...chores.map((it) => keepSweeping(it, logger)));
    const health = (): Promise<Health> => healthOf(connection, backend);
    const link = inviteLink(client.application.id);
    const openPages = (): number => board?.openPages() ?? 0;
    return { ...connection, backend, dispatcher, poster, inviteLink: link, health, openPages, sweep, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
