import type { Logger } from "pino";
import { explain, type Outcome } from "../commands/boundary.ts";
import type { Answer, ChatParts, Context } from "../commands/contract.ts";
import { sentencesFor } from "../commands/preferences.ts";
import type { Respond } from "../commands/respond.ts";
import { privateNote } from "../commands/ui/answers.ts";
import { languageOfLocale, sentences } from "../i18n/index.ts";
import { Refusal } from "../refusal.ts";
import { type Backend, identify } from "../services/actor.ts";
import { firstReadsAtOnce } from "../services/capacity.ts";
import { gameChanges } from "../services/changes.ts";
import { botIn } from "./access.ts";
import { Admission } from "./admission.ts";
import type { Arrival } from "./connection.ts";
import { Delivery, type Exchange, logFailure } from "./delivery.ts";
import { isExpired } from "./errors.ts";
import { callerOf, inputOf, isOnPrivateMessage } from "./input.ts";
import { MessageQueue } from "./message-queue.ts";
import { MessageTracker } from "./message-tracker.ts";
import { Reply } from "./reply.ts";
import type { TurnMentions } from "./turn-mentions.ts";
import { Webhook } from "./webhook.ts";

/** An input that has waited this long is turned away: by now the player may be looking at another board. */
const longestWaitMs = 2000;

export type Observer = (outcome: Outcome, elapsedMs: number) => void;

/** Takes each interaction from its arrival to its one answer. */
export class Dispatcher {
  readonly tracker: MessageTracker;
  readonly admission: Admission;
  readonly #backend: Backend;
  readonly #parts: ChatParts;
  readonly #logger: Logger;
  readonly #observe: Observer | undefined;
  readonly #respond: Respond;
  readonly #delivery: Delivery;
  readonly #queue = new MessageQueue();
  readonly #unfinished = new Set<Promise<unknown>>();
  #isClosing = false;

  constructor(
    backend: Backend,
    parts: ChatParts,
    respond: Respond,
    mentions: TurnMentions,
    observe?: Observer,
  ) {
    this.admission = new Admission(firstReadsAtOnce(backend));
    this.#backend = backend;
    this.#parts = parts;
    this.#logger = parts.logger;
    this.#observe = observe;
    this.#respond = respond;
    const track = (work: Promise<unknown>): Promise<unknown> => this.track(work);
    this.tracker = new MessageTracker({ ...parts, changes: gameChanges(backend), queue: this.#queue, track });
    this.#delivery = new Delivery({
      tracker: this.tracker,
      mentions,
      queue: this.#queue,
      logger: parts.logger,
      track,
    });
  }

  receive(arrival: Arrival): void {
    if (arrival.verdict.isDead) this.#drop(arrival.verdict.delayMs);
    else this.track(this.#handle(arrival));
  }

  /** Lets work go on by itself: its failure is logged, and `close` waits for it. */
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

  /** The player has been told by Discord that it failed, so it must not be played. */
  #drop(delayMs: number): void {
    this.#logger.info({ delayMs: Math.round(delayMs) }, "An interaction came too late, and was not played");
    this.#observe?.("late", delayMs);
  }

  async #handle({ interaction, verdict, isInThread, rest }: Arrival): Promise<void> {
    const caller = callerOf(interaction);
    const say = sentences[languageOfLocale(interaction.locale)];
    const webhook = new Webhook(rest, interaction, say, this.#logger, this.#parts.now());
    const reply = new Reply(rest.retrying, interaction, webhook, verdict);
    const exchange: Exchange = { interaction, caller, reply, outcome: "answered" };
    if (this.#isClosing || !this.admission.hasRoomFor(caller.userId)) {
      await this.#delivery.deliver(exchange, this.#apologise(exchange, new Refusal({ code: "busy" })));
    } else {
      await this.admission.run(caller.userId, !reply.messageId, () =>
        this.#queue.draw(
          reply.messageId ?? interaction.id,
          () => this.#answer(exchange, isInThread),
          async (answer) => (answer ? this.#delivery.deliver(exchange, answer) : undefined),
        ),
      );
    }
    if (exchange.outcome === "late") this.#drop(verdict.delayMs);
    else this.#observe?.(exchange.outcome, reply.ageMs);
  }

  /** Null if it is too late to answer. */
  async #answer(exchange: Exchange, isInThread: boolean): Promise<Answer | null> {
    const { caller, interaction, reply } = exchange;
    const patienceMs = longestWaitMs - reply.ageMs;
    try {
      await reply.requireInTime();
    } catch (error) {
      if (!isExpired(error)) logFailure(this.#logger, error);
      exchange.outcome = "late";
      return null;
    }
    try {
      const actor = await this.admission.firstRead(() => identify(this.#backend, caller), patienceMs);
      const { locale, attachmentSizeLimit: uploadLimit } = interaction;
      const say = sentencesFor(actor, locale);
      reply.webhook.say = say;
      const context: Context = {
        ...actor,
        ...this.#parts,
        locale,
        uploadLimit,
        say,
        bot: botIn(interaction, isInThread),
      };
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
}
