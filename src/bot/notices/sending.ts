import type { Logger } from "pino";
import type { Context, Screen } from "../../commands/contract.ts";
import type { NoticeHandler } from "../../commands/notices/contract.ts";
import { isRefusal, Refusal } from "../../common/refusal.ts";
import { saveOutcomeOf } from "../../services/faults.ts";
import { dueNoticeOf, type NoticeRow, type Outbox, type Settlement } from "../../services/notices/outbox.ts";
import { failureKindOf, isForbidden, isGone } from "../delivery/errors.ts";
import type { MessageTracker } from "../delivery/message-tracker.ts";
import type { MessageHandle } from "../delivery/webhook.ts";
import type { Channel } from "./channel.ts";
import type { Tokens } from "./tokens.ts";

interface Parts {
  readonly outbox: Outbox;
  readonly tokens: Tokens;
  readonly tracker: MessageTracker;
  readonly handler: NoticeHandler;
  readonly context: Context;
  /** Null where the bot may not post. */
  readonly channel: Channel | null;
  readonly logger: Logger;
  onForbidden(): Promise<void>;
}

/** `unconfirmed`: a follow-up that may have been posted, and so is never repeated. */
type Posted = MessageHandle | "unconfirmed" | null;

/** Delivers one claimed notice: by editing its earlier message, else by a follow-up, else by a post in the channel. */
export class Sending {
  readonly #row: NoticeRow;
  readonly #parts: Parts;

  constructor(row: NoticeRow, parts: Parts) {
    this.#row = row;
    this.#parts = parts;
  }

  /** It rejects if a request that is safe to repeat got no answer. */
  async run(): Promise<Settlement> {
    const { handler, context, tokens, tracker } = this.#parts;
    const row = this.#row;
    const removed = handler.earlier === "remove" ? await this.#removeEarlier() : {};
    if (row.send_at > context.now()) return { ...removed, due_at: row.send_at };
    const followed = handler.earlier === "follow" && tokens.messagesOf(row).at(-1);
    if (followed && (await tracker.isFollowing(followed.messageId))) return this.#heard({});
    const notice = dueNoticeOf(row);
    const drawn = await handler.draw(context, notice).catch((error: unknown) => {
      // Only these failures are temporary. Anything else would fail again at every try.
      if (saveOutcomeOf(error) || isRefusal(error, "busy")) throw error;
      if (!(error instanceof Refusal)) context.logger.error({ err: error }, "A notice could not be drawn");
      return null;
    });
    const [first, ...more] = [drawn ?? []].flat();
    if (!first) return removed;
    const isEdited = handler.earlier === "edit" || handler.earlier === "follow";
    if (isEdited && (await this.#editEarlier(first))) return this.#heard({});
    if (handler.mayPost?.(notice) === false) return removed;
    // The press that brought a token was by the very player to be mentioned, who is looking at the game.
    const isLooking = notice.isLate && first.pings?.join() === tokens.lookingAt(row.channel_id, row.subject);
    if (isLooking && first.pings && handler.earlier === "remove") return this.#heard(removed);
    const posted = await this.#post(first, 0);
    if (!posted) {
      if (!notice.isLate) await handler.report?.(context, notice, false);
      return { ...removed, parked_in: row.channel_id };
    }
    for (const [at, screen] of more.entries()) await this.#post(screen, at + 1);
    if (posted === "unconfirmed") return this.#heard(removed);
    await this.#keep(posted, first);
    return this.#heard(handler.earlier === "keep" ? {} : { message_id: posted.messageId });
  }

  async #heard(settlement: Settlement): Promise<Settlement> {
    const { handler, context } = this.#parts;
    await handler.report?.(context, dueNoticeOf(this.#row), true);
    return settlement;
  }

  async #keep(handle: MessageHandle, screen: Screen): Promise<void> {
    this.#parts.tokens.addMessage(this.#row, handle);
    await this.#parts.tracker.followAndCatchUp(handle, screen.tracking);
  }

  /** By token where there is one, and else by channel. */
  #earlierMessages(): MessageHandle[] {
    const { tokens, channel } = this.#parts;
    const { message_id } = this.#row;
    const held = tokens.messagesOf(this.#row);
    tokens.forgetMessages(this.#row);
    const isHeld = held.some(({ messageId }) => messageId === message_id);
    return message_id && channel && !isHeld ? [channel.handle(message_id), ...held] : held;
  }

  async #removeEarlier(): Promise<Settlement> {
    await Promise.all(this.#earlierMessages().map((handle) => this.#succeeds(handle.remove())));
    return { message_id: null };
  }

  async #editEarlier(screen: Screen): Promise<boolean> {
    for (const handle of this.#earlierMessages().reverse()) {
      if (!(await this.#succeeds(this.#parts.tracker.edit(handle, screen)))) continue;
      await this.#keep(handle, screen);
      return true;
    }
    return false;
  }

  async #post(screen: Screen, part: number): Promise<Posted> {
    const { outbox, channel, onForbidden } = this.#parts;
    const followUp = await this.#followUp(screen);
    if (followUp || !channel) return followUp;
    // Only a first part can be repeated: the parts before a later one may have been follow-ups.
    await outbox.setRepeatable(this.#row, part === 0);
    return channel.post(screen, `${this.#row.nonce}${part.toString(36)}`).catch(async (error: unknown) => {
      if (isForbidden(error)) await onForbidden();
      return this.#refused(error);
    });
  }

  async #followUp(screen: Screen): Promise<Posted> {
    const { outbox, tokens, logger } = this.#parts;
    const { channel_id, claimed_at } = this.#row;
    const webhook = tokens.webhookIn(channel_id);
    // An earlier claim may have posted it by channel, where only the nonce keeps it from being posted again.
    if (!webhook || (claimed_at !== null && this.#parts.channel)) return null;
    await outbox.setRepeatable(this.#row, false);
    const posted = await webhook.followUp(screen, false).catch((error: unknown): Posted => {
      if (isGone(error)) tokens.drop(channel_id, webhook);
      if (failureKindOf(error) !== "unconfirmed") return this.#refused(error);
      logger.warn({ err: error }, "A notice may not have been posted");
      return "unconfirmed";
    });
    if (posted === "unconfirmed" || !posted?.isPrivate) return posted;
    // Discord has shown it to the one who pressed, and to nobody else.
    tokens.drop(channel_id, webhook);
    await this.#succeeds(posted.remove());
    return null;
  }

  #succeeds(request: Promise<unknown>): Promise<boolean> {
    return request.then(
      () => true,
      (error: unknown) => this.#refused(error) ?? false,
    );
  }

  #refused(error: unknown): null {
    if (failureKindOf(error) === "unconfirmed") throw error;
    if (!isGone(error) && !isForbidden(error))
      this.#parts.logger.warn({ err: error }, "Discord refused a notice");
    return null;
  }
}
