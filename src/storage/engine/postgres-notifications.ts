import pg from "pg";
import { chunks } from "../../games/lists.ts";
import { isDirect, keepPlansIfDirect } from "./postgres-plans.ts";

const channel = "mokki_games";
/** A process that begins to listen says `hello`, and the others answer. Neither word can be a game's id. */
const greetings = { hello: "?", answer: "!" };
/** A payload holds 8,000 bytes. */
const idsInOnePayload = 300;
const retryMs = 1000;

interface Listener {
  /** Another process has changed these games. */
  onChanged(gameIds: readonly string[]): void;
  /** Notifications from before this were missed. */
  onListening(): void;
}

/**
 * Tells the other processes at once which games have changed, by LISTEN and NOTIFY. It is best effort: a poll must
 * back it up, and is all there is behind a pooler, which cannot listen.
 *
 * It notifies after the commit, on a connection of its own. A transaction that notifies holds a lock for the whole
 * server while it commits, so doing it in a move's transaction would make moves reach the disk one at a time.
 */
export class ChangeNotifications {
  readonly #url: string;
  readonly #listener: Listener;
  readonly #unsent = new Set<string>();
  #client: pg.Client | null = null;
  #retry: NodeJS.Timeout | undefined;
  /** A process that is alone notifies nobody. */
  #hasPeers = false;
  #isSending = false;

  constructor(url: string, listener: Listener) {
    this.#url = url;
    this.#listener = listener;
  }

  /** Resolves after the first attempt. If that fails, or the connection does later, it tries again by itself. */
  async listen(): Promise<void> {
    const client = new pg.Client({
      connectionString: this.#url,
      application_name: "mokki-listener",
      keepAlive: true,
      keepAliveInitialDelayMillis: 30_000,
      connectionTimeoutMillis: 2000,
      query_timeout: 5000,
    });
    this.#client = client;
    this.#hasPeers = false;
    client.on("error", () => this.#reconnect(client));
    try {
      await client.connect();
      await keepPlansIfDirect(client);
      if (!isDirect(client)) return await this.stop();
      client.on("notification", ({ processId, payload = "" }) => {
        if (!("processID" in client) || processId !== client.processID) this.#receive(payload);
      });
      await client.query(`listen ${channel}; notify ${channel}, '${greetings.hello}'`);
      this.#listener.onListening();
    } catch {
      this.#reconnect(client);
    }
  }

  /** Never waits, and never fails. Changes that come while a notification is on its way share the next one. */
  publish(gameId: string): void {
    if (!this.#hasPeers || !this.#client) return;
    this.#unsent.add(gameId);
    if (!this.#isSending) void this.#send(this.#client);
  }

  async stop(): Promise<void> {
    const client = this.#client;
    this.#client = null;
    clearTimeout(this.#retry);
    await client?.end().catch(() => null);
  }

  #receive(payload: string): void {
    this.#hasPeers = true;
    if (payload === greetings.hello) this.publish(greetings.answer);
    else this.#listener.onChanged(payload.split(" "));
  }

  async #send(client: pg.Client): Promise<void> {
    this.#isSending = true;
    try {
      while (this.#unsent.size > 0) {
        const payloads = [...chunks([...this.#unsent], idsInOnePayload)].map((ids) => ids.join(" "));
        this.#unsent.clear();
        await client.query("select pg_notify($1, payload) from unnest($2::text[]) as payload", [
          channel,
          payloads,
        ]);
      }
    } catch {
      this.#reconnect(client);
    }
    this.#isSending = false;
  }

  #reconnect(broken: pg.Client): void {
    if (broken !== this.#client) return;
    void this.stop();
    this.#retry = setTimeout(() => void this.listen(), retryMs);
  }
}
