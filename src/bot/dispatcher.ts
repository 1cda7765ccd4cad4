import type { Logger } from "pino";
import type { Answer, ChatParts, Context, Screen } from "../commands/contract.ts";
import { sentencesFor } from "../commands/preferences.ts";
import type { Respond } from "../commands/respond.ts";
import { note, privateNote } from "../commands/ui/answers.ts";
import { languageOfLocale, type Sentences, sentences } from "../i18n/index.ts";
import { Refusal } from "../refusal.ts";
import { type Backend, type Caller, identify } from "../services/actor.ts";
import { gameChanges } from "../services/changes.ts";
import { Admission } from "./admission.ts";
import { explain, type Outcome } from "./boundary.ts";
import { isGone, isInvalidBody } from "./errors.ts";
import { type Answerable, callerOf, inputOf, isOnPrivateMessage } from "./input.ts";
import { MessageQueue } from "./message-queue.ts";
import { MessageTracker } from "./message-tracker.ts";
import { Reply } from "./reply.ts";

/** An input that has waited this long is turned away: by now the player may be looking at another board. */
const longestWaitMs = 2000;
/** In a crowd, an update this late gives way to the newer one behind it. */
const overtakenAfterMs = 600;

/** One interaction on its way through. */
interface Exchange {
  readonly interaction: Answerable;
  readonly caller: Caller;
  readonly reply: Reply;
  say: Sentences;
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

  receive(interaction: Answerable): void {
    this.track(this.#handle(interaction));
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

  async #handle(interaction: Answerable): Promise<void> {
    const caller = callerOf(interaction);
    const say = sentences[languageOfLocale(interaction.locale)];
    const reply = new Reply(interaction, say, this.#parts.now());
    const exchange: Exchange = { interaction, caller, reply, say, outcome: "answered" };
    if (this.#isClosing || !this.admission.hasRoomFor(caller.userId)) {
      await this.#deliver(exchange, this.#apologise(exchange, new Refusal({ code: "busy" })));
    } else {
      await this.admission.run(caller.userId, () =>
        this.#queue.draw(
          reply.messageId ?? interaction.id,
          () => this.#answer(exchange),
          (answer) => this.#deliver(exchange, answer),
        ),
      );
    }
    this.#observe?.(exchange.outcome, reply.ageMs);
  }

  async #answer(exchange: Exchange): Promise<Answer> {
    const { caller, interaction, reply } = exchange;
    try {
      if (reply.ageMs > longestWaitMs) throw new Refusal({ code: "busy" });
      const actor = await identify(this.#backend, caller);
      const { locale, attachmentSizeLimit: uploadLimit } = interaction;
      exchange.say = sentencesFor(actor, locale);
      const context: Context = { ...actor, ...this.#parts, locale, uploadLimit, say: exchange.say };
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
    const { sentence, outcome } = explain(error, exchange.say, this.#logger);
    exchange.outcome = outcome;
    return privateNote(sentence);
  }

  async #deliver(exchange: Exchange, answer: Answer): Promise<void> {
    const { reply, say } = exchange;
    try {
      if (answer.kind === "form") await reply.form(answer.form);
      else if (answer.kind === "post") await this.#post(reply, answer);
      else await this.#update(exchange, answer.screen);
      if (answer.kind === "update" && answer.privateFollowUp) {
        const handle = await reply.webhook.followUp(answer.privateFollowUp, true);
        this.track(this.tracker.followAndCatchUp(handle, answer.privateFollowUp.tracking));
      }
      if (answer.kind === "post" && answer.more) await this.#postMore(exchange, answer.more);
      if (answer.repost) this.track(this.tracker.repost(answer.repost, reply.webhook));
    } catch (error) {
      exchange.outcome = "undelivered";
      this.#logFailure(error);
      // A refused body leaves the interaction unanswered, so there is still a way to apologise.
      if (isInvalidBody(error)) this.track(reply.post(note(say.common.problems.unexpected), true, false));
    }
  }

  async #post(
    reply: Reply,
    { screen, private: isPrivate, ifForcedPrivate }: Answer & { kind: "post" },
  ): Promise<void> {
    const posted = await reply.post(screen, isPrivate, Boolean(screen.tracking ?? ifForcedPrivate));
    if (posted?.isPrivate && ifForcedPrivate) await posted.edit(await ifForcedPrivate());
    else if (posted) this.track(this.tracker.followAndCatchUp(posted, screen.tracking));
  }

  /** The player has been told to expect them, so they are told if one fails. */
  async #postMore({ reply, say }: Exchange, screens: AsyncIterable<Screen>): Promise<void> {
    try {
      for await (const screen of screens) await reply.webhook.followUp(screen, true);
    } catch (error) {
      if (isGone(error)) throw error;
      this.#logFailure(error);
      await reply.webhook.followUp(note(say.common.problems.restNotSent), true);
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
    else this.#logger.error({ err: error }, "An answer or an edit could not be delivered");
  }
}
