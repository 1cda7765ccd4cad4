import {
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType,
  MessageFlags,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import type { Screen, Upload } from "../../commands/contract.ts";
import { note } from "../../commands/ui/answers.ts";
import { type Answerable, messageIdOf } from "../gateway/input.ts";
import type { Delay } from "../gateway/lateness.ts";
import { isAlreadyAnswered } from "./errors.ts";
import { sendScreen } from "./payload.ts";
import { requestOf } from "./request.ts";
import { clearingUpdate, holdsChoice } from "./selects.ts";
import type { MessageHandle, Webhook } from "./webhook.ts";

/** Discord waits three seconds. Deferring costs a second round trip, so it is left as late as is safe. */
const deferAfterMs = 2200;

type CallbackResult = RESTPostAPIInteractionCallbackWithResponseResult | null;

/** Gives one interaction exactly one answer, in time, and turns whatever comes later into an edit. */
export class Reply {
  readonly webhook: Webhook;
  /** The message that was pressed; null for a slash command. */
  readonly messageId: string | null;
  /** Discord had an answer already: this one, sent twice, or that of another copy of the bot. */
  wasDuplicate = false;
  readonly #rest: REST;
  readonly #interaction: Answerable;
  readonly #delay: Delay;
  readonly #receivedAt = performance.now();
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<unknown> | null = null;
  #isAnswered = false;
  #isRedrawn = false;

  constructor(rest: REST, interaction: Answerable, webhook: Webhook, delay: Delay) {
    this.#rest = rest;
    this.#interaction = interaction;
    this.#delay = delay;
    this.webhook = webhook;
    this.messageId = messageIdOf(interaction);
    // A failure is met again by whichever answer awaits the deferral.
    this.#timer = setTimeout(() => this.defer().catch(() => null), Math.max(0, deferAfterMs - delay.delayMs));
  }

  get isAnswered(): boolean {
    return this.#isAnswered;
  }

  /** If so, only Discord's response to a deferral can tell whether it may still be answered. */
  get mayBeTooLate(): boolean {
    return this.#delay.delayMs >= deferAfterMs;
  }

  get ageMs(): number {
    return performance.now() - this.#receivedAt;
  }

  /** A command is deferred in private, as it is not yet known whether its answer may be seen by all. */
  defer(): Promise<unknown> {
    clearTimeout(this.#timer);
    this.#deferral ??= (
      this.messageId === null
        ? this.#callback(InteractionResponseType.DeferredChannelMessageWithSource, {
            flags: MessageFlags.Ephemeral,
          })
        : this.#callback(InteractionResponseType.DeferredMessageUpdate)
    ).then(this.#delay.provedInTime);
    return this.#deferral;
  }

  async update(screen: Screen): Promise<void> {
    if (await this.#wasAnswered()) await this.webhook.edit(screen);
    else await this.#show(InteractionResponseType.UpdateMessage, screen, false, false);
    this.#isRedrawn = true;
  }

  /** Returns the new message only if it `isFollowed`, as that costs Discord a little more work. */
  async post(screen: Screen, isPrivate: boolean, isFollowed: boolean): Promise<MessageHandle | null> {
    // The post matters more, and meets any lasting failure by itself.
    if (!this.#isRedrawn && holdsChoice(this.#interaction)) await this.#clearChoice().catch(() => null);
    if (await this.#wasAnswered()) return this.#postLate(screen, isPrivate, isFollowed);
    const result = await this.#show(
      InteractionResponseType.ChannelMessageWithSource,
      screen,
      isPrivate,
      isFollowed,
    );
    // The response is lost when only a retry gets through, and not every proxy passes it on.
    const message = result?.resource?.message ?? (isFollowed ? await this.webhook.original() : null);
    return message ? this.webhook.posted(message) : null;
  }

  /** False if it is too late for a form, which has to be the first answer. */
  async form(form: APIModalInteractionResponseCallbackData): Promise<boolean> {
    if (await this.#wasAnswered()) return false;
    await this.#callback(InteractionResponseType.Modal, form);
    return true;
  }

  /** False if it is too late: a launch has to be the first answer too. */
  async launchActivity(): Promise<boolean> {
    if (await this.#wasAnswered()) return false;
    await this.#callback(InteractionResponseType.LaunchActivity);
    return true;
  }

  async #wasAnswered(): Promise<boolean> {
    clearTimeout(this.#timer);
    await this.#deferral;
    return this.#isAnswered;
  }

  async #clearChoice(): Promise<void> {
    const body = clearingUpdate(this.#interaction);
    this.#isRedrawn = true;
    if (await this.#wasAnswered()) await this.webhook.patch(body);
    else await this.#callback(InteractionResponseType.UpdateMessage, body);
  }

  /** A late answer to a command stays private, unless it is a message that others may be waiting for. */
  async #postLate(screen: Screen, isPrivate: boolean, isFollowed: boolean): Promise<MessageHandle> {
    if (this.messageId === null) {
      if (isPrivate || !isFollowed) return this.webhook.posted(await this.webhook.edit(screen));
      await this.webhook.edit(note(this.webhook.say.common.postedBelow));
    }
    return this.webhook.followUp(screen, isPrivate);
  }

  #show(
    type: InteractionResponseType,
    screen: Screen,
    isPrivate: boolean,
    withResponse: boolean,
  ): Promise<CallbackResult> {
    return sendScreen(this.webhook, screen, isPrivate, ({ body, uploads }) =>
      this.#callback(type, body, uploads, withResponse),
    );
  }

  async #callback(
    type: InteractionResponseType,
    data?: object,
    uploads: readonly Upload[] = [],
    withResponse = false,
  ): Promise<CallbackResult> {
    const query = new URLSearchParams(withResponse ? { with_response: "true" } : {});
    const route = Routes.interactionCallback(this.#interaction.id, this.#interaction.token);
    const result = await this.#rest
      .post(route, { query, ...requestOf({ type, data }, uploads) })
      .catch((error: unknown) => {
        if (!isAlreadyAnswered(error)) throw error;
        this.wasDuplicate = true;
        return null;
      });
    this.#isAnswered = true;
    return withResponse ? (result as CallbackResult) : null;
  }
}
