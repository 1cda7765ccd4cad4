import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  Options,
  Routes,
  SimpleIdentifyThrottler,
  Status,
  type WebSocketOptions,
} from "discord.js";
import type { Logger } from "pino";
import { Failure } from "../../common/failure.ts";
import type { Shards } from "../../settings/schema.ts";
import { type Arrival, watchArrivals } from "./arrivals.ts";
import { type LoginBudget, type LoginRecord, waitForLogins } from "./logins.ts";

export interface Login {
  readonly token: string;
  /** Null for Discord itself. */
  readonly apiUrl: string | null;
  /** Null runs as many shards as Discord asks for, all in this process. */
  readonly shards: Shards | null;
  /** Times interactions. By default, the monotonic clock. */
  readonly now?: () => number;
}

export interface Connection {
  readonly client: Client<true>;
  /** Resolves, with the cause, if Discord closes the gateway for good. */
  readonly lost: Promise<Failure>;
  /** The client's own `isReady` stays true while a shard is away. */
  connectedShards(): number;
}

/** A request that hangs holds up its message's later updates. */
const requestTimeoutMs = 8000;
const budgetRetryMs = 5000;

const rejectedToken =
  "Discord rejected DISCORD_TOKEN. Reset the token under Bot in the developer portal, and copy the new one into .env.";

const closeCauses: Readonly<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: rejectedToken,
  [GatewayCloseCodes.InvalidShard]: "Discord refused a shard. Check SHARD_COUNT and SHARD_IDS.",
  [GatewayCloseCodes.ShardingRequired]:
    "The bot is in too many servers for its shards. Raise SHARD_COUNT, or unset it.",
};

function closeFailure(code: number): Failure {
  const cause = closeCauses[code] ?? "Discord will not take this connection back. Update Mökki.";
  return new Failure(`The gateway closed with ${code} (${GatewayCloseCodes[code] ?? "unknown"}). ${cause}`);
}

function isUnauthorized(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 401;
}

function loginFailure(error: unknown, { apiUrl }: Login): Failure {
  if (error instanceof Failure) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (isUnauthorized(error) || code === DiscordjsErrorCodes.TokenInvalid) return new Failure(rejectedToken);
  const cure = apiUrl ? "Check DISCORD_API_URL." : "Check this machine's network connection.";
  return new Failure(`Could not log in to Discord (${message || code}). ${cure}`);
}

function budgetOf(gateway: APIGatewayBotInfo, { shards }: Login): LoginBudget {
  if (!gateway?.session_start_limit) throw new Error("the answer is not Discord's");
  const shardCount = shards?.count ?? gateway.shards;
  return { limit: gateway.session_start_limit, needed: shards?.ids.length ?? shardCount, shardCount };
}

/** A shard whose session is refused logs in again, which the library would do without counting. */
function guardLaterLogins(login: Login, record: LoginRecord, logger: Logger): WebSocketOptions {
  return {
    async buildIdentifyThrottler(manager) {
      const { session_start_limit: limit } = await manager.fetchGatewayInformation();
      const throttler = new SimpleIdentifyThrottler(limit.max_concurrency);
      const started = new Set<number>();
      const readBudget = async (): Promise<LoginBudget> => ({
        ...budgetOf(await manager.fetchGatewayInformation(true), login),
        needed: 1,
      });
      return {
        async waitForIdentify(shardId, signal) {
          while (started.has(shardId)) {
            try {
              await waitForLogins(readBudget, record, logger, signal);
              break;
            } catch (error) {
              // A token that was reset must reach the gateway, whose refusal stops the bot.
              if (isUnauthorized(error)) break;
              await sleep(budgetRetryMs, null, { signal });
            }
          }
          started.add(shardId);
          await throttler.waitForIdentify(shardId, signal);
        },
      };
    },
  };
}

function createClient({ apiUrl, shards }: Login, ws: WebSocketOptions): Client {
  const onlyItself = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [],
    ws,
    ...(shards ? { shardCount: shards.count, shards: [...shards.ids] } : { shards: "auto" }),
    rest: { timeout: requestTimeoutMs, ...(apiUrl && { api: apiUrl }) },
    // Left alone, the library keeps everyone that it has ever seen.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: onlyItself,
      GuildMemberManager: onlyItself,
    }),
  });
}

export async function disconnect(client: Client): Promise<void> {
  // The library reports even a deliberate disconnection as a reconnection.
  await client.removeAllListeners(Events.ShardReconnecting).destroy();
}

export async function connect(
  login: Login,
  record: LoginRecord,
  logger: Logger,
  receive: (arrival: Arrival) => void,
): Promise<Connection> {
  const client = createClient(login, guardLaterLogins(login, record, logger));
  watchArrivals(client, logger, login.now, receive);
  client.on(Events.Error, (error) => logger.error({ err: error }, "The Discord client failed"));
  const lost = new Promise<Failure>((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(closeFailure(code)));
  });
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  const connectedShards = (): number => client.ws.shards.filter(({ status }) => status === Status.Ready).size;
  try {
    const rest = client.rest.setToken(login.token);
    const readBudget = async (): Promise<LoginBudget> =>
      budgetOf((await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo, login);
    await waitForLogins(readBudget, record, logger);
    const refused = lost.then((failure) => Promise.reject(failure));
    const loggedIn = client.login(login.token).then(() => ready);
    return { client: await Promise.race([loggedIn, refused]), lost, connectedShards };
  } catch (error) {
    await disconnect(client);
    throw loginFailure(error, login);
  }
}
