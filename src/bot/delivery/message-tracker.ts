import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { PublicMessage, Screen, Tracking } from "../../commands/contract.ts";
import { note } from "../../commands/ui/answers.ts";
import { KeyedQueue } from "../../common/keyed-queue.ts";
import { Refusal } from "../../common/refusal.ts";
import { yieldToEventLoop } from "../../common/yield.ts";
import type { GameChanges } from "../../services/play/changes.ts";
import { failureKindOf, isGone } from "./errors.ts";
import type { MessageQueue } from "./message-queue.ts";
import type { MessageHandle, Webhook } from "./webhook.ts";

interface Tracked {
  readonly handle: MessageHandle;
  tracking: Tracking;
  /** By `performance.now()`. */
  restsUntil: number;
  unsubscribe(): void;
}

interface Parts {
  readonly changes: GameChanges;
  readonly queue: MessageQueue;
  readonly logger: Logger;
  /** Runs work in the background. The promise that it returns never rejects. */
  track(work: Promise<unknown>): Promise<unknown>;
  now(): number;
}

/** Every message costs an edit at every move, so only a viewer's newest are kept up to date. */
const messagesForOneViewer = 3;

/**
 * Edits the messages that follow a game, for as long as their tokens last. A token needs no channel permissions.
 * Nothing depends on it: if it is all forgotten, the next press on any message draws the game as it is.
 */
export class MessageTracker {
  readonly #parts: Parts;
  readonly #byMessage = new Map<string, Tracked>();
  readonly #byGame = new Map<string, readonly Tracked[]>();
  readonly #refreshing = new KeyedQueue();
  readonly #reposting = new KeyedQueue();
  /** Who has been told that a game's message cannot be kept up. It is tried again at every move. */
  readonly #told = new LRUCache<string, true>({ max: 1000 });

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Notes what a message shows from now on, and returns what it followed before. */
  follow(handle: MessageHandle, tracking: Tracking | undefined): Tracked | undefined {
    const { changes, track } = this.#parts;
    const before = this.#byMessage.get(handle.messageId);
    this.#forget(before);
    const isLast = tracking?.version === Number.POSITIVE_INFINITY;
    if (!tracking || (isLast && handle.isPrivate)) return before;
    // Counted apart, so that the answers to typed moves never push out the message that the channel sees.
    const alike = this.#messagesOf(tracking).filter((other) => other.handle.isPrivate === handle.isPrivate);
    this.#forget(alike.at(-messagesForOneViewer));
    const message: Tracked = {
      handle,
      tracking,
      restsUntil: 0,
      unsubscribe: () => {},
    };
    // Every game with a subscriber is polled each second, which a last screen has no use for.
    if (!isLast) {
      message.unsubscribe = changes.subscribe(tracking.gameId, async (version) => {
        if (message.tracking.version < version) await track(this.#refresh(handle.messageId, version));
      });
    }
    this.#byMessage.set(handle.messageId, message);
    this.#byGame.set(tracking.gameId, [...(this.#byGame.get(tracking.gameId) ?? []), message]);
    return before;
  }

  /** For a new message, or one whose update failed: the game may have moved on in the meantime. */
  async followAndCatchUp(handle: MessageHandle, tracking: Tracking | undefined): Promise<void> {
    this.follow(handle, tracking);
    if (tracking && Number.isFinite(tracking.version)) await this.#parts.changes.poll([tracking.gameId]);
  }

  /** Edits the public messages that show a game's last screen, where their tokens still allow it. */
  async replaceResults(gameId: string, screen: Screen, exceptId: string | null): Promise<void> {
    const { logger, now } = this.#parts;
    const results = (this.#byGame.get(gameId) ?? []).filter(
      ({ handle, tracking }) =>
        (tracking.isResult || tracking.version === Number.POSITIVE_INFINITY) &&
        !handle.isPrivate &&
        handle.messageId !== exceptId &&
        handle.expiresAt > now(),
    );
    const edits = results.map(({ handle }) => this.edit(handle, screen));
    for (const edit of await Promise.allSettled(edits))
      if (edit.status === "rejected" && !isGone(edit.reason))
        logger.warn({ err: edit.reason, gameId }, "A result could not be replaced");
  }

  /**
   * Shrinks the public messages that `newer` has superseded: the copies of its own game if it is public too, and
   * those of the game on the `pressedId` message, if that is its player's.
   */
  async shrinkOlder(newer: MessageHandle, tracking: Tracking, pressedId: string | null): Promise<void> {
    const pressed = pressedId === null ? undefined : this.#byMessage.get(pressedId);
    const isOwn = pressed?.handle.webhook?.userId === newer.webhook?.userId;
    const older = new Set([
      ...(newer.isPrivate ? [] : this.#messagesOf(tracking)),
      ...(pressed && isOwn ? this.#messagesOf(pressed.tracking) : []),
    ]);
    await Promise.all(
      [...older]
        .filter(({ handle }) => !handle.isPrivate && handle.messageId !== newer.messageId)
        .map((message) => this.#shrink(message)),
    );
  }

  async #shrink(message: Tracked): Promise<void> {
    const { queue, logger, now } = this.#parts;
    const { handle } = message;
    const { summary, gameId } = message.tracking;
    if (!summary || handle.expiresAt <= now()) return;
    this.#forget(message);
    await queue
      .draw(
        handle.messageId,
        // A press that was already under way has made it the newest message again.
        async () => this.#byMessage.has(handle.messageId),
        async (isInUse) => (isInUse ? undefined : this.edit(handle, summary)),
      )
      .catch((error: unknown) => {
        if (!isGone(error)) logger.warn({ err: error, gameId }, "An old message could not be shrunk");
      });
  }

  /** An edit that keeps its place among those that presses on the message make. */
  edit(handle: MessageHandle, screen: Screen): Promise<void> {
    return this.#parts.queue.send(handle.messageId, () => handle.edit(screen));
  }

  /** Whether a message is still kept up to date, once any edit on its way has found it there or deleted. */
  async isFollowing(messageId: string): Promise<boolean> {
    await this.#refresh(messageId, 0);
    return this.#byMessage.has(messageId);
  }

  forgetExpired(): void {
    const now = this.#parts.now();
    for (const message of this.#byMessage.values())
      if (message.handle.expiresAt <= now) this.#forget(message);
  }

  /** Posts a game's public message anew, unless it is there, up to date, and editable for long enough. */
  repost(
    { gameId, viewer, until, draw }: PublicMessage,
    webhook: Webhook,
    onPosted: (screen: Screen, handle: MessageHandle) => void,
  ): Promise<void> {
    return this.#reposting.run(gameId, async () => {
      await this.#parts.changes.poll([gameId]);
      // An edit that is still on its way may yet find its message deleted.
      await Promise.all(
        this.#messagesOf({ gameId, viewer }).map(({ handle }) => this.#refresh(handle.messageId, 0)),
      );
      const old = this.#messagesOf({ gameId, viewer }).findLast(({ handle }) => !handle.isPrivate)?.handle;
      if (old && old.expiresAt > Math.max(until ?? 0, this.#parts.now())) return;
      const screen = await draw();
      const handle = await webhook.followUp(screen, false).catch(async (error: unknown) => {
        await this.#tell(gameId, webhook, error);
        throw error;
      });
      // Discord has shown it to one player alone, so the others still need the old one.
      if (handle.isPrivate) {
        const forcedPrivate = webhook.say.common.problems["forced-private"];
        return this.#isFirstNotice(gameId, webhook) ? handle.edit(note(forcedPrivate)) : handle.remove();
      }
      onPosted(screen, handle);
      const last = { gameId, viewer, version: Number.POSITIVE_INFINITY, redraw: async () => null };
      await this.followAndCatchUp(handle, screen.tracking ?? last);
      if (!old) return;
      this.follow(old, undefined);
      if (old.expiresAt > this.#parts.now()) await old.remove();
    });
  }

  #isFirstNotice(gameId: string, { userId }: Webhook): boolean {
    const key = `${gameId}/${userId}`;
    const isFirst = !this.#told.has(key);
    this.#told.set(key, true);
    return isFirst;
  }

  /** Tells the player only if Discord refused: any other failure may have arrived, or is mended by the next move. */
  async #tell(gameId: string, webhook: Webhook, error: unknown): Promise<void> {
    if (isGone(error) || failureKindOf(error) === "unconfirmed" || !this.#isFirstNotice(gameId, webhook))
      return;
    await this.#parts.track(webhook.tellOf(error));
  }

  /** The one with the newest token is last. */
  #messagesOf({ gameId, viewer }: Pick<Tracking, "gameId" | "viewer">): Tracked[] {
    return (this.#byGame.get(gameId) ?? []).filter(({ tracking }) => tracking.viewer === viewer);
  }

  #forget(message: Tracked | undefined): void {
    if (!message || this.#byMessage.get(message.handle.messageId) !== message) return;
    const { gameId } = message.tracking;
    const others = (this.#byGame.get(gameId) ?? []).filter((other) => other !== message);
    message.unsubscribe();
    this.#byMessage.delete(message.handle.messageId);
    if (others.length > 0) this.#byGame.set(gameId, others);
    else this.#byGame.delete(gameId);
  }

  /** Changes that come while an edit is on its way are all shown by the next one. */
  #refresh(messageId: string, version: number): Promise<void> {
    const redraw = async (): Promise<() => Promise<void>> => {
      const message = this.#byMessage.get(messageId);
      const isDue = message && message.tracking.version < version;
      return isDue ? this.#redraw(message, version) : async () => {};
    };
    return this.#refreshing.run(messageId, async () => {
      const message = this.#byMessage.get(messageId);
      // These waits are outside the message's queue, so that a press on it does not wait.
      if (message && message.tracking.version < version) {
        const restMs = message.restsUntil - performance.now();
        if (restMs > 0) await sleep(restMs);
        // One move can redraw a dozen pictures, which together would hold up everybody's clicks.
        await yieldToEventLoop(message.tracking.gameId);
      }
      await this.#parts.queue.draw(messageId, redraw, (send) => send());
    });
  }

  /** Draws now, and returns the step that sends. */
  async #redraw(message: Tracked, version: number): Promise<() => Promise<void>> {
    const { handle, tracking } = message;
    const giveUp = (error: unknown): null => {
      if (isGone(error) || error instanceof Refusal) this.#forget(message);
      else
        this.#parts.logger.warn({ err: error, gameId: tracking.gameId }, "A message could not be refreshed");
      return null;
    };
    if (handle.expiresAt <= this.#parts.now()) {
      this.#forget(message);
      return async () => {};
    }
    const screen = await tracking.redraw().catch(giveUp);
    // A last screen is remembered too, so that `repost` does not take it for a lost message.
    message.tracking = screen?.tracking ?? {
      ...tracking,
      version: screen ? Number.POSITIVE_INFINITY : version,
    };
    return async () => {
      if (!screen) return;
      try {
        await this.edit(handle, screen);
        message.restsUntil = performance.now() + (message.tracking.restMs ?? 0);
      } catch (error) {
        giveUp(error);
        // It still shows the old screen, so the next poll of the game's version tries again.
        if (failureKindOf(error) === "unconfirmed") message.tracking = tracking;
        if (handle.webhook) await this.#tell(tracking.gameId, handle.webhook, error);
      }
    };
  }
}
