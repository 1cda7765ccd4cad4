import type { Client } from "discord.js";
import type { Logger } from "pino";
import { ActivityCheck } from "./bot/activity.ts";
import { type Connection, connect, disconnect, type Login } from "./bot/connection.ts";
import { Dispatcher, type Observer } from "./bot/dispatcher.ts";
import { ChannelMessenger } from "./bot/messenger.ts";
import {
  hasGlobalCopies,
  inviteLink,
  registerCommands,
  removeCopies,
  shownTwice,
} from "./bot/registration.ts";
import { TurnMentions } from "./bot/turn-mentions.ts";
import type { Feature } from "./commands/contract.ts";
import type { GameFeatures } from "./commands/game-feature.ts";
import { featuresFor, games as registry } from "./commands/index.ts";
import { postDrawer, postTaskModule } from "./commands/post/index.ts";
import { withoutSeat } from "./commands/presentation.ts";
import { responderFor } from "./commands/respond.ts";
import { Failure } from "./failure.ts";
import { defaultZone } from "./games/calendar.ts";
import { settleOverdue } from "./host/deadlines.ts";
import { secureSeed } from "./host/host.ts";
import type { Backend } from "./services/actor.ts";
import { createBackend } from "./services/backend.ts";
import { Poster } from "./services/posts/poster.ts";
import { adoptTimeZone, followTimeZone } from "./storage/calendar.ts";
import { describeDatabase, isPostgresUrl, openDatabase } from "./storage/database.ts";
import { readVersions } from "./storage/games.ts";
import { countChanges } from "./storage/leaderboards/counting.ts";
import { readCommandLists, saveCommandLists } from "./storage/meta.ts";
import { createLiveBoard, type LiveBoard, type LiveBoardOptions } from "./web/server/index.ts";
import { Workers } from "./workers/pool.ts";

/** Where the live board is reached, and the server that is to serve it. */
interface LiveOptions extends Pick<LiveBoardOptions, "url" | "aliases" | "limits"> {
  /** With it, the live board is an Activity too. */
  readonly clientSecret?: string | null;
  serve(board: LiveBoard): void;
}

export interface AppOptions extends Login {
  readonly databaseUrl: string;
  /** Registers the commands in this one server. */
  readonly guildId: string | null;
  readonly logger: Logger;
  readonly supportUrl?: string | null;
  readonly timeZone?: string;
  /** Without it, there are no pages. */
  readonly live?: LiveOptions;
  /** Workers that are already running. Whoever lends them stops them. */
  readonly workers?: Workers;
  /** In place of the registry's. */
  readonly games?: GameFeatures;
  readonly observe?: Observer;
  readonly now?: () => number;
  readonly newSeed?: () => string;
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
/** Each takes a request at every start. */
const serversSearchedForCopies = 40;
/** Of each second, while there is a backlog. */
const upkeepMs = 700;

export function createWorkers(games: GameFeatures = registry): Workers {
  const ofGames = games.flatMap((game) => [game.hosted, game].flatMap(({ taskModule }) => taskModule ?? []));
  return new Workers([...ofGames, postTaskModule]);
}

async function keepCommandsCurrent(
  client: Client<true>,
  features: readonly Feature[],
  { db }: Backend,
  { guildId, logger }: AppOptions,
): Promise<void> {
  const definitions = features.map(({ command }) => command.definition);
  const applicationId = client.application.id;
  const registration = { applicationId, guildId, definitions };
  try {
    const hasRegistered = await registerCommands(client.rest, registration);
    if (hasRegistered) logger.info("Registered the slash commands");
    const earlier = await readCommandLists(db, applicationId);
    // Global commands that were only found in place may be another installation's, which every server relies on.
    const own = guildId || hasRegistered || earlier.includes(null) ? [guildId] : [];
    await saveCommandLists(db, applicationId, [...new Set([...earlier, ...own])]);
    // Another database, or an older release, may have registered them in a server without leaving a note.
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
  { token, apiUrl, logger, now = Date.now }: AppOptions,
  backend: Backend,
  clientId: string,
): LiveBoard {
  const check = clientSecret ? new ActivityCheck({ token, apiUrl, clientId, clientSecret }) : undefined;
  const activity = check && { clientId, vouch: check.vouch.bind(check) };
  const board = createLiveBoard({ ...address, activity, backend, logger, now });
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

/** Never two sweeps at once. The function that it returns stops them, and waits for one that is under way. */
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
  const db = await openDatabase(options.databaseUrl);
  logger.info(`Opened ${describeDatabase(options.databaseUrl)}`);
  const workers = options.workers ?? createWorkers(games);
  // A clock that is given is moved on purpose.
  const steadyNow = options.now ? undefined : () => performance.now();
  const backend = createBackend(
    { db, workers, logger, now, steadyNow, newSeed, withoutSeat },
    games.map(({ hosted }) => hosted),
  );
  const features = featuresFor(games);
  const chat = {
    workers,
    logger,
    now,
    supportUrl: options.supportUrl ?? null,
    live: live && { url: live.url, hasActivity: Boolean(live.clientSecret) },
  };
  const mentions = new TurnMentions(backend, games, now);
  const dispatcher = new Dispatcher(backend, chat, responderFor(features), mentions, options.observe);
  // An open page is never redrawn by a press, so it must hear of every other process, expected or not.
  const mayShareDatabase = live !== undefined || shards !== null || isPostgresUrl(options.databaseUrl);

  let client: Client<true> | undefined;
  let board: LiveBoard | undefined;
  const sweepStoppers: (() => Promise<void>)[] = [];
  let stopWatchingClock: (() => Promise<void>) | undefined;

  async function sweep(): Promise<void> {
    await settleOverdue(
      backend.host,
      games.map(({ hosted }) => hosted.rules),
      { db, logger, now },
    );
    dispatcher.tracker.forgetExpired();
    for (const check of mentions.sweep()) dispatcher.track(check);
    await board?.sweep();
    if (mayShareDatabase) dispatcher.track(backend.host.subscriptions.poll());
    await followTimeZone(db, backend.calendar);
  }

  async function stop(): Promise<void> {
    await Promise.all(sweepStoppers.map((stopSweeping) => stopSweeping()));
    await board?.close();
    await dispatcher.close();
    await stopWatchingClock?.();
    if (client) await disconnect(client);
    await Promise.all([options.workers ?? workers.stop(), db.destroy()]);
  }

  try {
    stopWatchingClock = await backend.host.clock.watch(db, shards?.ids.join() ?? "all", logger);
    await adoptTimeZone(db, backend.calendar, options.timeZone ?? defaultZone, now());
    const connection = await connect(options, logger, (arrival) => dispatcher.receive(arrival));
    client = connection.client;
    await mentions.start(client.rest);
    board = live && serveLiveBoard(live, options, backend, client.application.id);
    // The commands belong to the application, so one process of several sees to them.
    if (shards?.ids.includes(0) ?? true) await keepCommandsCurrent(client, features, backend, options);
    const messenger = new ChannelMessenger(client.rest, client.user.id, postDrawer(games, workers), logger);
    const poster = new Poster(backend, messenger, logger);
    sweepStoppers.push(
      () => poster.stop(),
      keepSweeping(() => poster.run(), logger),
      keepSweeping(sweep, logger),
      keepSweeping(() => countChanges(db), logger),
      keepSweeping(() => backend.upkeep.run(upkeepMs), logger),
    );
    const health = (): Promise<Health> => healthOf(connection, backend);
    const link = inviteLink(client.application.id);
    const openPages = (): number => board?.openPages() ?? 0;
    return { ...connection, backend, dispatcher, poster, inviteLink: link, health, openPages, sweep, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
