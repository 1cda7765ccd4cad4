import type { Logger } from "pino";
import type { Answer, ChatParts, Context, Screen } from "../commands/contract.ts";
import { sentencesFor } from "../commands/preferences.ts";
import type { Respond } from "../commands/respond.ts";
import { note, privateNote } from "../commands/ui/answers.ts";
import { languageOfLocale, sentences } from "../i18n/index.ts";
import { Refusal } from "../refusal.ts";
import { type Backend, type Caller, identify } from "../services/actor.ts";
import { gameChanges } from "../services/changes.ts";
import { Admission } from "./admission.ts";
import { explain, type Outcome } from "./boundary.ts";
import type { Arrival } from "./connection.ts";
import { isExpired, isGone, troubleOf } from "./errors.ts";
import { type Answerable, callerOf, inputOf, isOnPrivateMessage, shownText } from "./input.ts";
import { MessageQueue } from "./message-queue.ts";
import { MessageTracker } from "./message-tracker.ts";
import { Reply } from "./reply.ts";
import { runTrial } from "./trial.ts";
import { Webhook } from "./webhook.ts";

/** An input that has waited this long is turned away: by now the player may be looking at another board. */
const longestWaitMs = 2000;
/** In a crowd, an update this late gives way to the newer one behind it. */
const overtakenAfterMs = 600;

/** One interaction on its way through. */
interface Exchange {
  readonly interaction: Answerable;
  readonly caller: Caller;
  readonly reply: Reply;
  outcome: Outcome;
}

export type Observer = (outcome: Outcome, elapsedMs: number) => void;

/** Takes each interaction from its arrival to its one answer. */
export class Dispatcher {
  readonly tracker: MessageTracker;
  readonly admission = new Admission();
  readonly #backend: Backend;
  readonly #parts: ChatParts;
  readonly #logger: Logger;
  readonly #observe: Observer | undefined;
  readonly #respond: Respond;
  readonly #queue = new MessageQueue();
  readonly #unfinished = new Set<Promise<unknown>>();
  #isClosing = false;

  constructor(backend: Backend, parts: ChatParts, respond: Respond, observe?: Observer) {
    this.#backend = backend;
    this.#parts = parts;
    this.#logger = parts.logger;
    this.#observe = observe;
    this.#respond = respond;
    const track = (work: Promise<unknown>): Promise<unknown> => this.track(work);
    this.tracker = new MessageTracker({ ...parts, changes: gameChanges(backend), queue: this.#queue, track });
  }

  receive(arrival: Arrival): void {
    if (arrival.verdict.isDead) this.#drop(arrival.verdict.delayMs);
    else this.track(this.#handle(arrival));
  }

  /** Lets work go on by itself: its failure is logged, and `close` waits for it. */
  track(work: Promise<unknown>): Promise<unknown> {
    const tracked = work
      .catch((error: unknown) => this.#logFailure(error))
      .finally(() => this.#unfinished.delete(tracked));
    this.#unfinished.add(tracked);
    return tracked;
  }

  /** Waits for what is in flight now. */
  async idle(): Promise<void> {
    // Twice, as an answer can leave edits of other messages to do.
    await Promise.all(this.#unfinished);
    await Promise.all(this.#unfinished);
  }

  /** Finishes what is in flight. Whatever arrives meanwhile is told to try again. */
  close(): Promise<void> {
    this.#isClosing = true;
    return this.idle();
  }

  /** The player has been told by Discord that it failed, so it must not be played. */
  #drop(delayMs: number): void {
    this.#logger.info({ delayMs: Math.round(delayMs) }, "An interaction came too late, and was not played");
    this.#observe?.("late", delayMs);
  }

  async #handle({ interaction, verdict, rest }: Arrival): Promise<void> {
    const caller = callerOf(interaction);
    const say = sentences[languageOfLocale(interaction.locale)];
    const webhook = new Webhook(rest, interaction, say, this.#logger, this.#parts.now());
    const reply = new Reply(rest.retrying, interaction, webhook, verdict);
    const exchange: Exchange = { interaction, caller, reply, outcome: "answered" };
    if (this.#isClosing || !this.admission.hasRoomFor(caller.userId)) {
      await this.#deliver(exchange, this.#apologise(exchange, new Refusal({ code: "busy" })));
    } else {
      await this.admission.run(caller.userId, () =>
        this.#queue.draw(
          reply.messageId ?? interaction.id,
          () => this.#answer(exchange),
          async (answer) => (answer ? this.#deliver(exchange, answer) : undefined),
        ),
      );
    }
    if (exchange.outcome === "late") this.#drop(verdict.delayMs);
    else this.#observe?.(exchange.outcome, reply.ageMs);
  }

  /** Null if it is too late to answer. */
  async #answer(exchange: Exchange): Promise<Answer | null> {
    const { caller, interaction, reply } = exchange;
    const waitedMs = reply.ageMs;
    try {
      await reply.requireInTime();
    } catch (error) {
      if (!isExpired(error)) this.#logFailure(error);
      exchange.outcome = "late";
      return null;
    }
    try {
      if (waitedMs > longestWaitMs) throw new Refusal({ code: "busy" });
      const actor = await identify(this.#backend, caller);
      const { locale, attachmentSizeLimit: uploadLimit } = interaction;
      const say = sentencesFor(actor, locale);
      reply.webhook.say = say;
      const context: Context = { ...actor, ...this.#parts, locale, uploadLimit, say };
      const answer = await this.#respond(context, inputOf(interaction));
      // Only a forged id asks for a hand on a public message.
      const wouldExpose =
        answer.kind === "update" && answer.screen.isSecret && !isOnPrivateMessage(interaction);
      return wouldExpose ? { ...answer, kind: "post", private: true } : answer;
    } catch (error) {
      return this.#apologise(exchange, error);
    }
  }

  #apologise(exchange: Exchange, error: unknown): Answer {
    const { sentence, outcome } = explain(error, exchange.reply.webhook.say, this.#logger);
    exchange.outcome = outcome;
    return privateNote(sentence);
  }

  async #deliver(exchange: Exchange, answer: Answer): Promise<void> {
    const { reply, interaction } = exchange;
    try {
      if (answer.kind === "post") await this.#post(reply, answer);
      else if (answer.kind === "update") await this.#update(exchange, answer.screen);
      else if (answer.kind === "trial") await runTrial(reply, answer, shownText(interaction));
      else if (!(await reply.form(answer.form)))
        await reply.post(note(reply.webhook.say.common.problems.busy), true, false);
    } catch (error) {
      return this.#undelivered(exchange, answer, error);
    }
    if (answer.repost) this.track(this.tracker.repost(answer.repost, reply.webhook));
    if (answer.kind === "post" && answer.more) await this.#postMore(reply.webhook, answer.more);
    if (answer.kind !== "update" || !answer.privateFollowUp) return;
    const screen = answer.privateFollowUp;
    await reply.webhook.followUp(screen, true).then(
      (handle) => void this.track(this.tracker.followAndCatchUp(handle, screen.tracking)),
      (error: unknown) => this.#undelivered(exchange, null, error),
    );
  }

  /** Takes back what nobody saw, and then says why. A refused answer leaves the interaction open for that. */
  async #undelivered(exchange: Exchange, answer: Answer | null, error: unknown): Promise<void> {
    const { reply } = exchange;
    exchange.outcome = "undelivered";
    this.#logFailure(error);
    const isCalledOff = await answer?.retract?.().catch((failure: unknown) => {
      this.#logger.error({ err: failure }, "A game that nobody saw could not be called off");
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
      await answer.retract?.();
      await posted.edit(note(reply.webhook.say.common.problems.forcedPrivate));
    } else if (posted) this.track(this.tracker.followAndCatchUp(posted, screen.tracking));
  }

  /** The player has been told to expect them, so they are told if one fails. */
  async #postMore(webhook: Webhook, screens: AsyncIterable<Screen>): Promise<void> {
    try {
      for await (const screen of screens) await webhook.followUp(screen, true);
    } catch (error) {
      if (isGone(error)) throw error;
      this.#logFailure(error);
      await webhook.followUp(note(webhook.say.common.problems.restNotSent), true);
    }
  }

  async #update({ reply, interaction }: Exchange, screen: Screen): Promise<void> {
    const { messageId } = reply;
    if (messageId === null) throw new Error("Only a press has a message to update");
    const before = this.tracker.follow(
      reply.webhook.handle(messageId, isOnPrivateMessage(interaction)),
      screen.tracking,
    );
    try {
      const { deferral } = await this.#queue.send(messageId, async () => {
        if (reply.ageMs > overtakenAfterMs && this.#queue.hasNewer(messageId))
          return { deferral: reply.defer() };
        await reply.update(screen);
        return {};
      });
      await deferral;
    } catch (error) {
      // This token is of no use, but an earlier one may still bring the message up to date.
      if (before) this.track(this.tracker.followAndCatchUp(before.handle, before.tracking));
      throw error;
    }
  }

  #logFailure(error: unknown): void {
    if (isGone(error)) this.#logger.warn({ err: error }, "An answer came too late, or its message is gone");
    else if (["blocked", "tooLarge", "forbidden"].includes(troubleOf(error)))
      this.#logger.warn({ err: error }, "Discord did not allow a message");
    else this.#logger.error({ err: error }, "An answer or an edit could not be delivered");
  }
}
