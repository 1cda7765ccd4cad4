import type { Logger } from "pino";
import type { Outcome } from "../commands/boundary.ts";
import type { Answer, Screen, Turns } from "../commands/contract.ts";
import { note } from "../commands/ui/answers.ts";
import type { Caller } from "../services/actor.ts";
import { isExpired, isGone, troubleOf } from "./errors.ts";
import { type Answerable, botMayPost, isOnPrivateMessage, shownText } from "./input.ts";
import type { MessageQueue } from "./message-queue.ts";
import type { MessageTracker } from "./message-tracker.ts";
import type { Reply } from "./reply.ts";
import { runTrial } from "./trial.ts";
import type { TurnMentions } from "./turn-mentions.ts";
import type { Webhook } from "./webhook.ts";

/** In a crowd, an update this late gives way to the newer one behind it. */
const overtakenAfterMs = 600;

/** One interaction on its way through. */
export interface Exchange {
  readonly interaction: Answerable;
  readonly caller: Caller;
  readonly reply: Reply;
  outcome: Outcome;
}

interface Parts {
  readonly tracker: MessageTracker;
  readonly mentions: TurnMentions;
  readonly queue: MessageQueue;
  readonly logger: Logger;
  /** Lets work go on by itself. */
  track(work: Promise<unknown>): unknown;
}

export function logFailure(logger: Logger, error: unknown): void {
  if (isGone(error)) logger.warn({ err: error }, "An answer came too late, or its message is gone");
  else if (["blocked", "tooLarge", "forbidden"].includes(troubleOf(error)))
    logger.warn({ err: error }, "Discord did not allow a message");
  else logger.error({ err: error }, "An answer or an edit could not be delivered");
}

/** Sends an answer and all that follows it, and sees to whatever Discord does not take. */
export class Delivery {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async deliver(exchange: Exchange, answer: Answer): Promise<void> {
    const { reply, interaction } = exchange;
    try {
      if (answer.kind === "post") await this.#post(reply, answer);
      else if (answer.kind === "update") await this.#update(exchange, answer.screen);
      else if (answer.kind === "trial") await runTrial(reply, answer, shownText(interaction));
      else if (!(await (answer.kind === "form" ? reply.form(answer.form) : reply.launchActivity())))
        await reply.post(note(reply.webhook.say.common.problems.busy), true, false);
    } catch (error) {
      await this.#undelivered(exchange, answer, error);
      // A hand must not be withheld because its table was refused.
      if (answer.kind !== "update" || isExpired(error)) return;
    }
    const reposted =
      answer.repost && this.#parts.track(this.#parts.tracker.repost(answer.repost, reply.webhook));
    // After the table, so that the mention is below it.
    if ("screen" in answer && answer.screen.turns)
      this.#parts.track(this.#mentionNext(exchange, answer.screen.turns, reposted));
    if (answer.kind === "post" && answer.more) await this.#postMore(reply.webhook, answer.more);
    if (answer.kind === "update" && answer.privateFollowUp) {
      await this.#followUp(reply.webhook, answer.privateFollowUp, answer.placeholder).catch(
        (error: unknown) => this.#undelivered(exchange, null, error),
      );
    }
  }

  async #mentionNext({ interaction, caller, reply }: Exchange, turns: Turns, after: unknown): Promise<void> {
    await after;
    const { webhook, messageId } = reply;
    await this.#parts.mentions.answered(turns, {
      userId: caller.userId,
      channelId: caller.channelId,
      mayPost: botMayPost(interaction),
      webhook: caller.audience === "forced-private" ? null : webhook,
      handle: messageId === null ? null : webhook.handle(messageId, false),
    });
  }

  async #followUp(webhook: Webhook, screen: Screen, placeholder?: Screen): Promise<void> {
    const handle = await webhook.followUp(screen, true).catch(async (error: unknown) => {
      if (!placeholder || isExpired(error)) throw error;
      this.#parts.logger.warn({ err: error }, "A follow-up failed, and is sent as an edit");
      const posted = await webhook.followUp(placeholder, true);
      await posted.edit(screen);
      return posted;
    });
    this.#parts.track(this.#parts.tracker.followAndCatchUp(handle, screen.tracking));
  }

  /** Takes back what nobody saw, and then says why. A refused answer leaves the interaction open for that. */
  async #undelivered(exchange: Exchange, answer: Answer | null, error: unknown): Promise<void> {
    const { reply } = exchange;
    exchange.outcome = "undelivered";
    logFailure(this.#parts.logger, error);
    const isRefusal = !isGone(error) && troubleOf(error) !== "unconfirmed";
    const isCalledOff = await answer?.retract?.(isRefusal).catch((failure: unknown) => {
      this.#parts.logger.error({ err: failure }, "A game that nobody saw could not be called off");
    });
    if (isExpired(error)) return;
    const words = reply.webhook.say.common.undelivered;
    const isBehind = answer?.kind === "update" || (answer?.kind === "post" && answer.screen.tracking);
    const told = [words[troubleOf(error)], isCalledOff ? words.calledOff : isBehind && words.behind];
    await reply.post(note(told.filter(Boolean).join(" ")), true, false);
  }

  async #post(reply: Reply, answer: Answer & { kind: "post" }): Promise<void> {
    const { screen, needsAudience } = answer;
    const posted = await reply.post(screen, answer.private, Boolean(screen.tracking ?? needsAudience));
    if (posted?.isPrivate && needsAudience) {
      await answer.retract?.(true);
      await posted.edit(note(reply.webhook.say.common.problems.forcedPrivate));
    } else if (posted) this.#parts.track(this.#parts.tracker.followAndCatchUp(posted, screen.tracking));
  }

  /** The player has been told to expect them, so they are told if one fails. */
  async #postMore(webhook: Webhook, screens: AsyncIterable<Screen>): Promise<void> {
    try {
      for await (const screen of screens) await webhook.followUp(screen, true);
    } catch (error) {
      if (isGone(error)) throw error;
      logFailure(this.#parts.logger, error);
      await webhook.followUp(note(webhook.say.common.problems.restNotSent), true);
    }
  }

  async #update({ reply, interaction }: Exchange, screen: Screen): Promise<void> {
    const { messageId } = reply;
    if (messageId === null) throw new Error("Only a press has a message to update");
    const before = this.#parts.tracker.follow(
      reply.webhook.handle(messageId, isOnPrivateMessage(interaction)),
      screen.tracking,
    );
    try {
      const { deferral } = await this.#parts.queue.send(messageId, async () => {
        if (reply.ageMs > overtakenAfterMs && this.#parts.queue.hasNewer(messageId))
          return { deferral: reply.defer() };
        await reply.update(screen);
        return {};
      });
      await deferral;
    } catch (error) {
      // This token is of no use, but an earlier one may still bring the message up to date.
      if (before) this.#parts.track(this.#parts.tracker.followAndCatchUp(before.handle, before.tracking));
      throw error;
    }
  }
}
