import { randomInt } from "node:crypto";
import type { Logger } from "pino";
import { KeyedQueue } from "../../common/keyed-queue.ts";
import { yieldToEventLoop } from "../../common/yield.ts";
import { changePostRow, serversToPostIn, serversWithRolesDue } from "../../storage/posts/index.ts";
import type { Backend } from "../actor.ts";
import { passRoleOn } from "./champion-role.ts";
import type { Messenger } from "./messenger.ts";
import { Pace } from "./pace.ts";
import { retryMs, type Sender, sendPost } from "./sending.ts";

const serversAtOnce = 400;
/** Enough to keep up the pace while each request takes 400 ms. */
const concurrency = 16;

/** Does whatever is due on servers that have a games channel. Every process runs one. */
export class Poster {
  readonly #sender: Sender;
  readonly #queue = new KeyedQueue();
  #isStopped = false;

  constructor(backend: Backend, messenger: Messenger, logger: Logger) {
    this.#sender = { backend, messenger, logger, pace: new Pace(backend.db) };
  }

  /** Makes posts and passes roles on until none is due. */
  run(): Promise<void> {
    return this.#queue.run("run", async () => {
      const { db, now, calendar } = this.#sender.backend;
      for (let isQueueLong = true; isQueueLong && !this.#isStopped; ) {
        const time = now();
        const moment = { now: time, today: calendar.dayOf(time), hour: calendar.hourOf(time) };
        const posts = await serversToPostIn(db, moment, serversAtOnce);
        await this.#each(posts, sendPost, "retry_at");
        const roles = posts.length < serversAtOnce ? await serversWithRolesDue(db, time, serversAtOnce) : [];
        await this.#each(roles, passRoleOn, "roles_due_at");
        isQueueLong = Math.max(posts.length, roles.length) === serversAtOnce;
      }
    });
  }

  /** Finishes the jobs in progress, and leaves the rest for the next start. */
  stop(): Promise<void> {
    this.#isStopped = true;
    return this.run();
  }

  async #each(
    guildIds: readonly string[],
    job: (sender: Sender, guildId: string) => Promise<void>,
    postponedBy: "retry_at" | "roles_due_at",
  ): Promise<void> {
    const { backend, logger } = this.#sender;
    const left = [...guildIds];
    const worker = async (): Promise<void> => {
      while (left.length > 0 && !this.#isStopped) {
        // At random, so that processes with the same list seldom go for the same server.
        const [guildId = ""] = left.splice(randomInt(left.length), 1);
        await yieldToEventLoop();
        await job(this.#sender, guildId).catch((error: unknown) => {
          logger.error({ err: error, server: guildId }, "A daily post or a champion's role failed");
          return changePostRow(backend.db, { guild_id: guildId }, { [postponedBy]: backend.now() + retryMs });
        });
      }
    };
    // Every worker has ended before a failure is passed on, or the next run would overlap them.
    const ended = await Promise.allSettled(Array.from({ length: concurrency }, worker));
    for (const end of ended) if (end.status === "rejected") throw end.reason;
  }
}
