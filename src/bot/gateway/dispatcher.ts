import type { Logger } from "pino";
import type { Answer, ChatParts, Context } from "../../commands/contract.ts";
import type { Respond } from "../../commands/respond.ts";
import { privateNote } from "../../commands/ui/answers.ts";
import { Backpressure } from "../../common/backpressure.ts";
import { languageOfLocale } from "../../common/languages.ts";
import { Refusal } from "../../common/refusal.ts";
import { sentences } from "../../i18n/index.ts";
import { explain, type Outcome } from "../../i18n/wording/errors.ts";
import { sentencesFor } from "../../i18n/wording/language.ts";
import { type Backend, identify } from "../../services/actor.ts";
import { firstReadsAtOnce } from "../../services/capacity.ts";
import { gameChanges } from "../../services/play/changes.ts";
import { addPendingRequest } from "../../services/play/pending-requests.ts";
import { Delivery, type Exchange, logFailure } from "../delivery/delivery.ts";
import { isExpired } from "../delivery/errors.ts";
import { MessageQueue } from "../delivery/message-queue.ts";
import { MessageTracker } from "../delivery/message-tracker.ts";
import { Reply } from "../delivery/reply.ts";
import { Webhook } from "../delivery/webhook.ts";
import type { Notifier } from "../notices/index.ts";
import { botIn } from "./access.ts";
import type { Arrival } from "./arrivals.ts";
import { callerOf, commandOf, inputOf, isOnPrivateMessage } from "./input.ts";
import { secondCopyAlarm } from "./second-copy.ts";

/** An input that has waited this long is turned away: by now the player may be looking at another board. */
const longestWaitMs = 2000;
/** A crowd's presses on one message go a few at a time, which shares commits and leaves room for other players. */
const crowd = { lanes: 8, longestWaitMs: 20_000 };
/** With only this many starting in a turn of the event loop, a backlog shows in the queue and can be refused. */
const mostStartsAtOnce = 16;

/** `command` is null for a press or a form. */
export type Observer = (outcome: Outcome, elapsedMs: number, command: string | null) => void;

/**
 * Takes each interaction from its arrival to its one answer. It is dropped if Discord has given up on it, and refused
 * if the bot is too busy. Otherwise it waits behind earlier presses on its message and then for backpressure, is run
 * by `respond`, and has its answer sent by `Delivery`.
 */
export class Dispatcher {
  readonly tracker: MessageTracker;
  readonly backpressure: Backpressure;
  readonly #backend: Backend;
  readonly #parts: ChatParts;
  readonly #logger: Logger;
  readonly #observe: Observer | undefined;
  readonly #respond: Respond;
  readonly #onDuplicate: () => void;
  readonly #delivery: Delivery;
  readonly #queue = new MessageQueue();
  readonly #unfinished = new Set<Promise<unknown>>();
  #isClosing = false;
  #crowdPresses = 0;

  constructor(backend: Backend, parts: ChatParts, respond: Respond, notifier: Notifier, observe?: Observer) {
    this.backpressure = new Backpressure(Math.min(mostStartsAtOnce, firstReadsAtOnce(backend)));
    this.#backend = backend;
    this.#parts = parts;
    this.#logger = parts.logger;
    this.#observe = observe;
    this.#respond = respond;
    this.#onDuplicate = secondCopyAlarm(parts.logger, parts.now);
    const track = (work: Promise<unknown>): Promise<unknown> => this.track(work);
    this.tracker = new MessageTracker({ ...parts, changes: gameChanges(backend), queue: this.#queue, track });
    this.#delivery = new Delivery({
      tracker: this.tracker,
      notifier,
      queue: this.#queue,
      logger: parts.logger,
      track,
    });
  }

  receive(arrival: Arrival): void {
    if (arrival.delay.isDead) this.#drop(arrival);
    else this.track(this.#handle(arrival));
  }

  /** Runs work in the background: its failure is logged, and `close` waits for it. */
  track(work: Promise<unknown>): Promise<unknown> {
    const tracked = work
      .catch((error: unknown) => logFailure(this.#logger, error))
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

  /** Discord has already told the player that the interaction failed, so it must not be played. */
  #drop({ interaction, delay: { delayMs } }: Arrival): void {
    this.#logger.info({ delayMs: Math.round(delayMs) }, "An interaction came too late, and was not played");
    this.#observe?.("late", delayMs, commandOf(interaction));
  }

  async #handle(arrival: Arrival): Promise<void> {
    const { interaction, delay, isInThread, rest } = arrival;
    const caller = callerOf(interaction);
    const say = sentences[languageOfLocale(interaction.locale)];
    const webhook = new Webhook(rest, interaction, say, this.#logger, this.#parts.now());
    const reply = new Reply(rest.retrying, interaction, webhook, delay);
    const exchange: Exchange = { interaction, caller, reply, isInThread, outcome: "answered" };
    if (this.#isClosing || !this.backpressure.hasRoomFor(caller.userId)) {
      await this.#delivery.deliver(exchange, this.#errorAnswer(exchange, new Refusal({ code: "busy" })));
    } else {
      const { arrivedAt, done } = addPendingRequest(this.#backend, caller.userId, interaction.id);
      const isInCrowd = "customId" in interaction && this.#respond.isForCrowd?.(interaction.customId);
      const lane = isInCrowd ? `/${this.#crowdPresses++ % crowd.lanes}` : "";
      const waitMs = isInCrowd ? crowd.longestWaitMs : longestWaitMs;
      await this.backpressure.count(caller.userId, () =>
        this.#queue.draw(
          (reply.messageId ?? interaction.id) + lane,
          () => this.#answer(exchange, arrivedAt, waitMs).finally(done),
          async (answer) => (answer ? this.#delivery.deliver(exchange, answer) : undefined),
        ),
      );
    }
    if (reply.wasDuplicate) this.#onDuplicate();
    if (exchange.outcome === "late") this.#drop(arrival);
    else this.#observe?.(exchange.outcome, reply.ageMs, commandOf(interaction));
  }

  /** Null if it is too late to answer. */
  async #answer(exchange: Exchange, arrivedAt: number, waitMs: number): Promise<Answer | null> {
    const { caller, interaction, reply, isInThread } = exchange;
    const wait = { patienceMs: waitMs - reply.ageMs, isCommand: reply.messageId === null };
    try {
      if (reply.mayBeTooLate) await reply.defer();
    } catch (error) {
      if (!isExpired(error)) logFailure(this.#logger, error);
      exchange.outcome = "late";
      return null;
    }
    try {
      const actor = await this.backpressure.start(caller.userId, () => identify(this.#backend, caller), wait);
      const { locale, attachmentSizeLimit: uploadLimit } = interaction;
      const say = sentencesFor(actor, locale);
      reply.webhook.say = say;
      const context: Context = {
        arrivedAt,
        ...actor,
        ...this.#parts,
        locale,
        uploadLimit,
        say,
        bot: botIn(interaction, isInThread),
      };
      const answer = await this.#respond(context, inputOf(interaction));
      // Only a forged id asks for a secret screen on a public message.
      const wouldExpose =
        answer.kind === "update" && answer.screen.isSecret && !isOnPrivateMessage(interaction);
      return wouldExpose ? { ...answer, kind: "post", private: true } : answer;
    } catch (error) {
      return this.#errorAnswer(exchange, error);
    }
  }

  #errorAnswer(exchange: Exchange, error: unknown): Answer {
    const { sentence, outcome } = explain(error, exchange.reply.webhook.say, this.#logger);
    exchange.outcome = outcome;
    return privateNote(sentence);
  }
}
