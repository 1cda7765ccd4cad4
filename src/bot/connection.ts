import { Client, DiscordjsErrorCodes, Events, GatewayCloseCodes, Options, Status } from "discord.js";
import type { Logger } from "pino";
import { Failure } from "../failure.ts";
import type { Shards } from "../settings.ts";
import { watchArrivals } from "./arrivals.ts";
import type { Answerable } from "./input.ts";
import type { Verdict } from "./lateness.ts";
import { createTokenRest, type TokenRest } from "./token-rest.ts";

export interface Login {
  readonly token: string;
  /** Null for Discord itself. */
  readonly apiUrl: string | null;
  /** Null runs as many shards as Discord asks for, all in this process. */
  readonly shards: Shards | null;
  /** Times interactions. By default, a clock that is never set. */
  readonly now?: () => number;
}

export interface Arrival {
  readonly interaction: Answerable;
  readonly verdict: Verdict;
  readonly isInThread: boolean;
  readonly rest: TokenRest;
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

function loginFailure(error: unknown, { apiUrl }: Login): Failure {
  if (error instanceof Failure) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === DiscordjsErrorCodes.TokenInvalid) return new Failure(rejectedToken);
  const cure = apiUrl ? "Check DISCORD_API_URL." : "Check this machine's network connection.";
  return new Failure(`Could not log in to Discord (${message || code}). ${cure}`);
}

function createClient({ apiUrl, shards }: Login): Client {
  const onlyItself = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [],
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
  // The library announces even its own farewell as a reconnection.
  await client.removeAllListeners(Events.ShardReconnecting).destroy();
}

export async function connect(
  login: Login,
  logger: Logger,
  receive: (arrival: Arrival) => void,
): Promise<Connection> {
  const client = createClient(login);
  const rest = createTokenRest(client.rest.options);
  watchArrivals(client, logger, login.now, (interaction, verdict, isInThread) =>
    receive({ interaction, verdict, isInThread, rest }),
  );
  client.on(Events.Error, (error) => logger.error({ err: error }, "The Discord client failed"));
  const lost = new Promise<Failure>((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(closeFailure(code)));
  });
  const ready = new Promise<Client<true>>((resolve) => client.once(Events.ClientReady, resolve));
  const connectedShards = (): number => client.ws.shards.filter(({ status }) => status === Status.Ready).size;
  try {
    const refused = lost.then((failure) => Promise.reject(failure));
    const loggedIn = client.login(login.token).then(() => ready);
    return { client: await Promise.race([loggedIn, refused]), lost, connectedShards };
  } catch (error) {
    await disconnect(client);
    throw loginFailure(error, login);
  }
}
