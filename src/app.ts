import type { Client } from "discord.js";
import type { Logger } from "pino";
import { connect, type Login } from "./bot/connection.ts";
import { Dispatcher, type Observer } from "./bot/dispatcher.ts";
import { inviteLink, registerCommands } from "./bot/registration.ts";
import type { Services } from "./commands/contract.ts";
import { features } from "./commands/index.ts";
import type { Failure } from "./failure.ts";
import { settleOverdue } from "./host/deadlines.ts";
import { Host, secureSeed } from "./host/host.ts";
import { Workers } from "./host/workers.ts";
import { isPostgresUrl, openDatabase } from "./storage/database.ts";

export interface AppOptions extends Login {
  readonly databaseUrl: string;
  /** Registers the commands in this one server. */
  readonly guildId: string | null;
  readonly logger: Logger;
  readonly observe?: Observer;
  readonly now?: () => number;
  readonly newSeed?: () => string;
}

export interface App {
  readonly services: Services;
  readonly client: Client<true>;
  readonly dispatcher: Dispatcher;
  readonly inviteLink: string;
  /** Resolves, with the cause, if Discord closes the gateway for good. */
  readonly lost: Promise<Failure>;
  /** Settles overdue deadlines now. It also happens by itself, every second. */
  sweep(): Promise<void>;
  /** Finishes what is in flight first. */
  stop(): Promise<void>;
}

const sweepEveryMs = 1000;

function workerEntry(): URL {
  return new URL(import.meta.url.endsWith(".ts") ? "worker-from-source.mjs" : "worker.js", import.meta.url);
}

/** Builds the parts, logs in, and answers interactions until it is stopped. */
export async function startApp(options: AppOptions): Promise<App> {
  const { logger, shards, now = Date.now, newSeed = secureSeed } = options;
  const db = await openDatabase(options.databaseUrl);
  const workers = new Workers(workerEntry());
  const host = new Host({ db, workers, logger, now, newSeed });
  const services: Services = { db, host, workers, features, now };
  const dispatcher = new Dispatcher(services, logger, options.observe);
  const games = features.flatMap(({ game }) => game?.rules ?? []);
  const sharesDatabase = shards !== null || isPostgresUrl(options.databaseUrl);

  let client: Client<true> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let sweeping: Promise<void> | null = null;

  async function sweep(): Promise<void> {
    await settleOverdue(host, games, { db, logger, now });
    dispatcher.live.forgetExpired();
    if (sharesDatabase) dispatcher.track(dispatcher.live.catchUp());
  }

  function sweepUnlessBusy(): void {
    sweeping ??= sweep()
      .catch((error: unknown) => logger.error({ err: error }, "Deadlines could not be read"))
      .finally(() => {
        sweeping = null;
      });
  }

  async function stop(): Promise<void> {
    clearInterval(timer);
    await sweeping;
    await dispatcher.close();
    await client?.destroy();
    await Promise.all([workers.stop(), db.destroy()]);
  }

  try {
    const connection = await connect(options, logger, (interaction) => dispatcher.receive(interaction));
    client = connection.client;
    const applicationId = client.application.id;
    const definitions = features.map(({ command }) => command.definition);
    if (await registerCommands(client.rest, { applicationId, guildId: options.guildId, definitions })) {
      logger.info("Registered the slash commands");
    }
    timer = setInterval(sweepUnlessBusy, sweepEveryMs);
    return { ...connection, services, dispatcher, inviteLink: inviteLink(applicationId), sweep, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
