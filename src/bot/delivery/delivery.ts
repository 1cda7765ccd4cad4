import type { Logger } from "pino";
import type { Answer, Screen } from "../../commands/contract.ts";
import { note, screen } from "../../commands/ui/answers.ts";
import { linkButton, row, text } from "../../commands/ui/components.ts";
import type { Outcome } from "../../i18n/wording/errors.ts";
import type { Caller } from "../../services/actor.ts";
import { botMayPost, linkToAllowUploads } from "../gateway/access.ts";
import { type Answerable, isOnPrivateMessage, shownText } from "../gateway/input.ts";
import type { Notifier } from "../notices/index.ts";
import { failureKindOf, isExpired, isForbidden, isGone } from "./errors.ts";
import type { MessageQueue } from "./message-queue.ts";
import type { MessageTracker } from "./message-tracker.ts";
import type { Reply } from "./reply.ts";
import { runSelfTest } from "./self-test.ts";
import type { MessageHandle, Webhook } from "./webhook.ts";

/** Under load, an update this old is only acknowledged if a newer one for its message is waiting. */
const overtakenAfterMs = 600;

/** One interaction, with the means to answer it and the outcome to count in the metrics. */
export interface Exchange {
  readonly interaction: Answerable;
  readonly caller: Caller;
  readonly reply: Reply;
  readonly isInThread: boolean;
  outcome: Outcome;
}

interface Parts {
  readonly tracker: MessageTracker;
  readonly notifier: Notifier;
  readonly queue: MessageQueue;
  readonly logger: Logger;
  /** Runs work in the background. */
  track(work: Promise<unknown>): unknown;
}

export function logFailure(logger: Logger, error: unknown): void {
  if (isGone(error)) logger.warn({ err: error }, "An answer came too late, or its message is gone");
  else if (["blocked", "tooLarge", "forbidden"].includes(failureKindOf(error)))
    logger.warn({ err: error }, "Discord did not allow a message");
  else logger.error({ err: error }, "An answer or an edit could not be delivered");
}

/** Sends an answer and its follow-ups, and tells the player if Discord refuses them. */
export class Delivery {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async deliver(exchange: Exchange, answer: Answer): Promise<void> {
    const { reply, interaction } = exchange;
    try {
      if (answer.kind === "post" && answer.replacesResults)
        await this.#replaceResults(exchange, answer.replacesResults);
      if (answer.kind === "post") await this.#post(exchange, answer);
      else if (answer.kind === "update") await this.#update(exchange, answer.screen);
      else if (answer.kind === "self-test") await runSelfTest(reply, answer, shownText(interaction));
      else if (answer.kind === "activity") await this.#launch(exchange, answer);
      else if (!(await reply.form(answer.form)))
        await reply.post(note(reply.webhook.say.common.problems.busy), true, false);
    } catch (error) {
      await this.#undelivered(exchange, answer, error);
      // A private follow-up, such as a hand of cards, is sent even if Discord refused the public screen.
      if (answer.kind !== "update" || isExpired(error)) return;
    }
    const reposted =
      answer.repost &&
      this.#parts.track(
        this.#parts.tracker.repost(answer.repost, reply.webhook, (screen, handle) =>
          this.#shown(exchange, screen, handle, true),
        ),
      );
    // After the public message, so that a mention is below it.
    if ("screen" in answer && answer.screen.carriesNotices) {
      const { tracking } = (answer.kind === "update" && answer.privateFollowUp) || answer.screen;
      this.#parts.track(this.#lendToken(exchange, tracking?.gameId, reposted));
    }
    if (answer.kind === "post" && answer.more) await this.#postMore(reply.webhook, answer.more);
    if (answer.kind === "update" && answer.privateFollowUp) {
      await this.#followUp(reply.webhook, answer.privateFollowUp, answer.placeholder).catch(
        (error: unknown) => this.#undelivered(exchange, null, error),
      );
    }
  }

  async #launch(exchange: Exchange, answer: Answer & { kind: "activity" }): Promise<void> {
    const isLaunched = await exchange.reply.launchActivity().catch((error: unknown) => {
      if (isExpired(error)) throw error;
      this.#parts.logger.warn({ err: error }, "Discord did not open the Activity");
      return false;
    });
    if (!isLaunched) await this.deliver(exchange, await answer.instead());
  }

  async #replaceResults(
    exchange: Exchange,
    { gameId, screen }: { readonly gameId: string; readonly screen: Screen },
  ): Promise<void> {
    const { interaction, reply } = exchange;
    if (!isOnPrivateMessage(interaction)) await this.#update(exchange, screen);
    await this.#parts.tracker.replaceResults(gameId, screen, reply.messageId);
  }

  async #lendToken(
    { interaction, caller, reply, isInThread }: Exchange,
    gameId: string | undefined,
    after: unknown,
  ): Promise<void> {
    await after;
    const mayPost = botMayPost(interaction, isInThread);
    await this.#parts.notifier.answered({ caller, webhook: reply.webhook, mayPost, gameId });
  }

  #shown({ caller }: Exchange, screen: Screen, handle: MessageHandle, isNew: boolean): void {
    if (screen.notice) this.#parts.track(this.#parts.notifier.shown(caller, screen, handle, isNew));
  }

  /** Only once the newer message has arrived, so that a player is never left with none. */
  #shrinkOlder(newer: MessageHandle, { tracking }: Screen, pressedId: string | null): void {
    if (tracking?.summary) this.#parts.track(this.#parts.tracker.shrinkOlder(newer, tracking, pressedId));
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

  /** Retracts a game that nobody saw, and tells the player why. A refused answer leaves the interaction open for that. */
  async #undelivered(exchange: Exchange, answer: Answer | null, error: unknown): Promise<void> {
    const { reply } = exchange;
    exchange.outcome = "undelivered";
    logFailure(this.#parts.logger, error);
    const isRefusal = !isGone(error) && failureKindOf(error) !== "unconfirmed";
    const isCalledOff = await answer?.retract?.(isRefusal).catch((failure: unknown) => {
      this.#parts.logger.error({ err: failure }, "A game that nobody saw could not be called off");
    });
    if (isExpired(error)) return;
    const words = reply.webhook.say.common.undelivered;
    const isBehind = answer?.kind === "update" || (answer?.kind === "post" && answer.screen.tracking);
    const told = [words[failureKindOf(error)], isCalledOff ? words.calledOff : isBehind && words.behind];
    const link = isForbidden(error) && linkToAllowUploads(exchange.interaction);
    const grant = link && row(linkButton(link, reply.webhook.say.post.admin.grant));
    await reply.post(screen([text(told.filter(Boolean).join(" ")), grant]), true, false);
  }

  async #post(exchange: Exchange, answer: Answer & { kind: "post" }): Promise<void> {
    const { reply } = exchange;
    const { screen, needsAudience } = answer;
    const posted = await reply.post(
      screen,
      answer.private,
      Boolean(screen.tracking ?? screen.notice ?? needsAudience),
    );
    if (posted?.isPrivate && needsAudience) {
      await answer.retract?.(true);
      await posted.edit(note(reply.webhook.say.common.problems["forced-private"]));
    } else if (posted) {
      this.#shown(exchange, screen, posted, true);
      this.#parts.track(this.#parts.tracker.followAndCatchUp(posted, screen.tracking));
      this.#shrinkOlder(posted, screen, reply.messageId);
    }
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

  async #update(exchange: Exchange, screen: Screen): Promise<void> {
    const { reply, interaction } = exchange;
    const { messageId } = reply;
    if (messageId === null) throw new Error("Only a press has a message to update");
    const handle = reply.webhook.handle(messageId, isOnPrivateMessage(interaction));
    const before = this.#parts.tracker.follow(handle, screen.tracking);
    try {
      const { deferral } = await this.#parts.queue.send(messageId, async () => {
        if (reply.ageMs > overtakenAfterMs && this.#parts.queue.hasNewer(messageId))
          return { deferral: reply.defer() };
        await reply.update(screen);
        return {};
      });
      await deferral;
      this.#shown(exchange, screen, handle, false);
      if (before?.tracking.gameId !== screen.tracking?.gameId) this.#shrinkOlder(handle, screen, null);
    } catch (error) {
      // This token is of no use, but an earlier one may still bring the message up to date.
      if (before) this.#parts.track(this.#parts.tracker.followAndCatchUp(before.handle, before.tracking));
      throw error;
    }
  }
}
