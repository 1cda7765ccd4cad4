import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { App } from "../app.ts";
import type { Observer } from "../bot/gateway/dispatcher.ts";
import { readUsage, type Usage } from "../storage/admin/usage.ts";

interface Page {
  readonly status: number;
  readonly body: string;
  readonly type?: string;
}

const address = "127.0.0.1";
/** Up to Discord's three seconds, and one bucket for answers that were deferred. */
const answerSeconds = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];

/** Counting reads every game, so a count that took a second is not repeated for a thousand. */
const countPauseFactor = 1000;
const quickCountMs = 50;

/** Serves `/health` and `/metrics`. It listens before the bot logs in, so that a busy port costs no login. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #server: Server;
  readonly #interactions = new Counter({
    name: "mokki_interactions_total",
    help: "Interactions, by how they ended",
    labelNames: ["outcome"],
    registers: [this.#registry],
  });
  readonly #commands = new Counter({
    name: "mokki_commands_total",
    help: "Commands, by their name and how they ended",
    labelNames: ["command", "outcome"],
    registers: [this.#registry],
  });
  readonly #answerTime = new Histogram({
    name: "mokki_answer_seconds",
    help: "From an interaction's arrival until Discord has taken the answer",
    buckets: answerSeconds,
    registers: [this.#registry],
  });
  #app: App | null = null;
  #usage: Usage | null = null;
  #nextCountAt = 0;

  constructor() {
    collectDefaultMetrics({ register: this.#registry });
    this.#server = createServer(async ({ url = "" }, response) => {
      const { status, body, type = "text/plain; charset=utf-8" } = await this.#page(url.split("?")[0]);
      response.writeHead(status, { "content-type": type }).end(body);
    });
  }

  readonly observe: Observer = (outcome, elapsedMs, command) => {
    this.#interactions.inc({ outcome });
    if (command !== null) this.#commands.inc({ command, outcome });
    this.#answerTime.observe(elapsedMs / 1000);
  };

  /** Resolves to the server's address. */
  async listen(port: number): Promise<string> {
    await once(this.#server.listen(port, address), "listening");
    return `http://${address}:${(this.#server.address() as AddressInfo).port}`;
  }

  watch(app: App): void {
    this.#app = app;
    const { dispatcher, backend, connectedShards, openPages } = app;
    this.#gauge(
      "mokki_interactions_in_flight",
      "Interactions in hand",
      () => dispatcher.backpressure.inFlight,
    );
    this.#gauge("mokki_worker_jobs_waiting", "Jobs that wait for a thread", () => backend.workers.waiting);
    this.#gauge("mokki_shards_connected", "This process's shards that are connected", connectedShards);
    this.#gauge("mokki_live_pages", "The live board's open sockets", openPages);
    const counted = (key: Exclude<keyof Usage, "byGame">) => (): number => this.#usage?.[key] ?? Number.NaN;
    this.#gauge("mokki_players", "Discord accounts that have played", counted("players"));
    this.#gauge("mokki_games", "Games that have been begun", counted("games"));
    this.#gauge("mokki_games_in_progress", "Games that have not ended", counted("gamesInProgress"));
    this.#gauge("mokki_servers", "Servers where a game has been begun", counted("servers"));
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  #gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [], collect: () => gauge.set(read()) });
    this.#registry.registerMetric(gauge);
  }

  async #count(): Promise<void> {
    const startedAt = performance.now();
    if (!this.#app || startedAt < this.#nextCountAt) return;
    this.#nextCountAt = Number.POSITIVE_INFINITY;
    // The other metrics matter most while the database is failing.
    this.#usage = await readUsage(this.#app.backend.db).catch(() => this.#usage);
    const tookMs = performance.now() - startedAt;
    this.#nextCountAt = tookMs < quickCountMs ? 0 : startedAt + tookMs * countPauseFactor;
  }

  async #page(path: string | undefined): Promise<Page> {
    if (path === "/metrics") {
      await this.#count();
      return { status: 200, body: await this.#registry.metrics(), type: this.#registry.contentType };
    }
    if (path !== "/health" && path !== "/healthz") return { status: 404, body: "Try /health or /metrics\n" };
    const health = (await this.#app?.health()) ?? "starting";
    return { status: health === "ok" ? 200 : 503, body: `${health}\n` };
  }
}
