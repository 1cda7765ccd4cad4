import {
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType,
  MessageFlags,
  type REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import type { Screen, Upload } from "../commands/contract.ts";
import { note } from "../commands/ui/answers.ts";
import type { Sentences } from "../i18n/index.ts";
import { isAlreadyAnswered } from "./errors.ts";
import { type Answerable, messageIdOf } from "./input.ts";
import { sendScreen } from "./payload.ts";
import { requestOf } from "./request.ts";
import { type Handle, Webhook } from "./webhook.ts";

/** Discord waits three seconds. Deferring costs a second round trip, so it is left as late as is safe. */
const deferAfterMs = 2200;

type CallbackResult = RESTPostAPIInteractionCallbackWithResponseResult | null;

/** Gives one interaction exactly one answer, in time, and turns whatever comes later into an edit. */
export class Reply {
  readonly webhook: Webhook;
  /** The message that was pressed; null for a slash command. */
  readonly messageId: string | null;
  readonly #rest: REST;
  readonly #route: `/${string}`;
  readonly #say: Sentences;
  readonly #receivedAt = performance.now();
  readonly #timer: NodeJS.Timeout;
  #deferral: Promise<unknown> | null = null;

  constructor(interaction: Answerable, say: Sentences, now: number) {
    this.#rest = interaction.client.rest;
    this.#route = Routes.interactionCallback(interaction.id, interaction.token);
    this.#say = say;
    this.webhook = new Webhook(this.#rest, interaction, now);
    this.messageId = messageIdOf(interaction);
    // A failure is met again by whichever answer awaits the deferral.
    this.#timer = setTimeout(() => this.defer().catch(() => null), deferAfterMs);
  }

  get ageMs(): number {
    return performance.now() - this.#receivedAt;
  }

  /** A command is deferred in private, as it is not yet known whether its answer may be seen by all. */
  defer(): Promise<unknown> {
    clearTimeout(this.#timer);
    this.#deferral ??=
      this.messageId === null
        ? this.#callback(InteractionResponseType.DeferredChannelMessageWithSource, {
            flags: MessageFlags.Ephemeral,
          })
        : this.#callback(InteractionResponseType.DeferredMessageUpdate);
    return this.#deferral;
  }

  async update(screen: Screen): Promise<void> {
    if (await this.#wasDeferred()) await this.webhook.edit(screen);
    else await this.#show(InteractionResponseType.UpdateMessage, screen, false, false);
  }

  /** Tells of the new message only if it `isFollowed`, as that costs Discord a little more work. */
  async post(screen: Screen, isPrivate: boolean, isFollowed: boolean): Promise<Handle | null> {
    if (await this.#wasDeferred()) return this.#postLate(screen, isPrivate, isFollowed);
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

  async form(form: APIModalInteractionResponseCallbackData): Promise<void> {
    if (await this.#wasDeferred()) await this.#postLate(note(this.#say.common.problems.busy), true, false);
    else await this.#callback(InteractionResponseType.Modal, form);
  }

  async #wasDeferred(): Promise<boolean> {
    clearTimeout(this.#timer);
    if (this.#deferral === null) return false;
    await this.#deferral;
    return true;
  }

  /** A late answer to a command stays private, unless it is a message that others may be waiting for. */
  async #postLate(screen: Screen, isPrivate: boolean, isFollowed: boolean): Promise<Handle> {
    if (this.messageId === null) {
      if (isPrivate || !isFollowed) return this.webhook.posted(await this.webhook.edit(screen));
      await this.webhook.edit(note(this.#say.common.postedBelow));
    }
    return this.webhook.followUp(screen, isPrivate);
  }

  #show(
    type: InteractionResponseType,
    screen: Screen,
    isPrivate: boolean,
    withResponse: boolean,
  ): Promise<CallbackResult> {
    return sendScreen(screen, isPrivate, ({ body, uploads }) =>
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
    try {
      const result = await this.#rest.post(this.#route, { ...requestOf({ type, data }, uploads), query });
      return withResponse ? (result as CallbackResult) : null;
    } catch (error) {
      if (isAlreadyAnswered(error)) return null;
      throw error;
    }
  }
}
