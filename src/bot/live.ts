import type { Logger } from "pino";
import type { Live, SharedMessage } from "../commands/contract.ts";
import { HostError } from "../host/problems.ts";
import { KeyedQueue } from "../host/queue.ts";
import type { Database } from "../storage/database.ts";
import { readVersions } from "../storage/games.ts";
import { isGone } from "./errors.ts";
import type { MessageLanes } from "./lanes.ts";
import type { Handle, Webhook } from "./webhook.ts";

interface Watch {
  readonly handle: Handle;
  live: Live;
}

interface Parts {
  readonly db: Database;
  readonly lanes: MessageLanes;
  readonly logger: Logger;
  now(): number;
}

const idsInOneQuery = 500;
/** Every message costs an edit at every move, so a viewer's oldest are let go. */
const messagesForOneViewer = 3;

/**
 * Edits the messages that follow a game, for as long as their tokens last. This is a courtesy:
 * if it is all forgotten, the next press on any message draws the game as it is.
 */
export class LiveMessages {
  readonly #parts: Parts;
  readonly #byMessage = new Map<string, Watch>();
  readonly #byGame = new Map<string, readonly Watch[]>();
  readonly #refreshing = new KeyedQueue();
  readonly #reposting = new KeyedQueue();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Notes what a message shows from now on, and returns what it followed before. */
  follow(handle: Handle, live: Live | undefined): Watch | undefined {
    const before = this.#byMessage.get(handle.messageId);
    this.#forget(before);
    if (!live) return before;
    this.#forget(this.#watchesOf(live).at(-messagesForOneViewer));
    const watch = { handle, live };
    this.#byMessage.set(handle.messageId, watch);
    this.#byGame.set(live.gameId, [...(this.#byGame.get(live.gameId) ?? []), watch]);
    return before;
  }

  /** For a new message, or one whose update failed: the game may have moved on in the meantime. */
  async followAndCatchUp(handle: Handle, live: Live | undefined): Promise<void> {
    this.follow(handle, live);
    if (live) await this.catchUp([live.gameId]);
  }

  async gameChanged(gameId: string, version: number): Promise<void> {
    const behind = (this.#byGame.get(gameId) ?? []).filter(({ live }) => live.version < version);
    await Promise.all(behind.map(({ handle }) => this.#refresh(handle.messageId, version)));
  }

  /** Looks for changes that this process was not told of, such as another process's. */
  async catchUp(gameIds: readonly string[] = [...this.#byGame.keys()]): Promise<void> {
    for (let from = 0; from < gameIds.length; from += idsInOneQuery) {
      const games = await readVersions(this.#parts.db, gameIds.slice(from, from + idsInOneQuery));
      await Promise.all(games.map(({ id, version }) => this.gameChanged(id, version)));
    }
  }

  forgetExpired(): void {
    const now = this.#parts.now();
    for (const watch of this.#byMessage.values()) if (watch.handle.expiresAt <= now) this.#forget(watch);
  }

  /** Makes sure that a game's public message is there, up to date, and editable for long enough. */
  keepUp({ gameId, viewer, until, draw }: SharedMessage, webhook: Webhook): Promise<void> {
    return this.#reposting.run(gameId, async () => {
      await this.catchUp([gameId]);
      // An edit that is still on its way may yet find its message deleted.
      await Promise.all(
        this.#watchesOf({ gameId, viewer }).map(({ handle }) => this.#refresh(handle.messageId, 0)),
      );
      const old = this.#watchesOf({ gameId, viewer }).at(-1)?.handle;
      if (old && old.expiresAt > Math.max(until ?? 0, this.#parts.now())) return;
      const screen = await draw();
      const { handle } = await webhook.followUp(screen, false);
      const last = { gameId, viewer, version: Number.POSITIVE_INFINITY, redraw: async () => null };
      await this.followAndCatchUp(handle, screen.live ?? last);
      if (!old) return;
      this.follow(old, undefined);
      if (old.expiresAt > this.#parts.now()) await old.remove();
    });
  }

  /** The one with the newest token is last. */
  #watchesOf({ gameId, viewer }: Pick<Live, "gameId" | "viewer">): Watch[] {
    return (this.#byGame.get(gameId) ?? []).filter(({ live }) => live.viewer === viewer);
  }

  #forget(watch: Watch | undefined): void {
    if (!watch || this.#byMessage.get(watch.handle.messageId) !== watch) return;
    const { gameId } = watch.live;
    const others = (this.#byGame.get(gameId) ?? []).filter((other) => other !== watch);
    this.#byMessage.delete(watch.handle.messageId);
    if (others.length > 0) this.#byGame.set(gameId, others);
    else this.#byGame.delete(gameId);
  }

  /** Changes that come while an edit is on its way are all shown by the next one. */
  #refresh(messageId: string, version: number): Promise<void> {
    const { lanes } = this.#parts;
    const redraw = async (): Promise<() => Promise<void>> => {
      const watch = this.#byMessage.get(messageId);
      const isDue = watch && watch.live.version < version;
      return isDue ? this.#redraw(watch, version) : async () => {};
    };
    return this.#refreshing.run(messageId, () => lanes.draw(messageId, redraw, (send) => send()));
  }

  /** Draws now, and returns the step that sends. */
  async #redraw(watch: Watch, version: number): Promise<() => Promise<void>> {
    const { handle, live } = watch;
    const giveUp = (error: unknown): null => {
      if (isGone(error) || error instanceof HostError) this.#forget(watch);
      else this.#parts.logger.warn({ err: error, gameId: live.gameId }, "A message could not be refreshed");
      return null;
    };
    if (handle.expiresAt <= this.#parts.now()) {
      this.#forget(watch);
      return async () => {};
    }
    const screen = await live.redraw().catch(giveUp);
    // A last screen is remembered too, so that `keepUp` does not take it for a lost message.
    watch.live = screen?.live ?? { ...live, version: screen ? Number.POSITIVE_INFINITY : version };
    return async () => {
      if (screen) await this.#parts.lanes.send(handle.messageId, () => handle.edit(screen)).catch(giveUp);
    };
  }
}
