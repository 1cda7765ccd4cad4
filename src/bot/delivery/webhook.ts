import { type APIMessage, MessageFlags, type REST, Routes } from "discord.js";
import type { Logger } from "pino";
import type { Screen, Upload } from "../../commands/contract.ts";
import { note } from "../../commands/ui/answers.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { Answerable } from "../gateway/input.ts";
import { failureKindOf } from "./errors.ts";
import { sendScreen } from "./payload.ts";
import { requestOf } from "./request.ts";
import type { TokenRest } from "./token-rest.ts";

/** A minute short of the token's fifteen, so that an edit begun in time also arrives in time. */
export const usableMs = 14 * 60 * 1000;

/** Discord's limit for one interaction, where the app came only with the user. */
const userInstallFollowUps = 5;

/** Edits one message. It is never stored, and soon expires. */
export interface MessageHandle {
  readonly messageId: string;
  readonly isPrivate: boolean;
  readonly expiresAt: number;
  edit(screen: Screen): Promise<void>;
  remove(): Promise<void>;
  /** Null if it is edited by channel, and not with a token. */
  readonly webhook: Webhook | null;
}

/** What an interaction's token can do once the interaction has been answered. */
export class Webhook {
  /** In the language of the one who acted, once their settings have been read. */
  say: Sentences;
  readonly logger: Logger;
  /** The bot's own client, which no request made with the token goes through. */
  readonly login: REST;
  readonly userId: string;
  readonly expiresAt: number;
  readonly #rest: TokenRest;
  readonly #applicationId: string;
  readonly #token: string;
  #followUpsLeft: number;

  constructor(rest: TokenRest, interaction: Answerable, say: Sentences, logger: Logger, now: number) {
    this.say = say;
    this.logger = logger;
    this.login = interaction.client.rest;
    this.userId = interaction.user.id;
    this.#rest = rest;
    this.#applicationId = interaction.applicationId;
    this.#token = interaction.token;
    this.expiresAt = now + usableMs;
    const { guildId, userId } = interaction.authorizingIntegrationOwners;
    this.#followUpsLeft = userId !== null && guildId === null ? userInstallFollowUps : Infinity;
  }

  get mayFollowUp(): boolean {
    return this.#followUpsLeft > 0;
  }

  edit(screen: Screen, target = "@original"): Promise<APIMessage> {
    return sendScreen(this, screen, false, ({ body, uploads }) => this.patch(body, uploads, target));
  }

  async patch(body: object, uploads: readonly Upload[] = [], target = "@original"): Promise<APIMessage> {
    const route = Routes.webhookMessage(this.#applicationId, this.#token, target);
    return (await this.#rest.retrying.patch(route, requestOf(body, uploads))) as APIMessage;
  }

  /** The message that was posted as the answer. Null if it cannot be read, as only later edits depend on it. */
  async original(): Promise<APIMessage | null> {
    const route = Routes.webhookMessage(this.#applicationId, this.#token, "@original");
    return (await this.#rest.retrying.get(route, { auth: false }).catch(() => null)) as APIMessage | null;
  }

  async followUp(screen: Screen, isPrivate: boolean): Promise<MessageHandle> {
    const route = Routes.webhook(this.#applicationId, this.#token);
    const query = new URLSearchParams({ wait: "true" });
    const post = sendScreen(this, screen, isPrivate, ({ body, uploads }) =>
      this.#rest.once.post(route, { ...requestOf(body, uploads), query }),
    );
    this.#followUpsLeft--;
    const message = (await post) as APIMessage;
    return this.posted(message, message.id);
  }

  /** Tells, in private, why a game's message is not up to date. */
  async tellOf(error: unknown): Promise<void> {
    const { undelivered } = this.say.common;
    await this.followUp(note(`${undelivered[failureKindOf(error)]} ${undelivered.behind}`), true);
  }

  posted({ id, flags = 0 as MessageFlags }: APIMessage, target = "@original"): MessageHandle {
    return this.handle(id, (flags & MessageFlags.Ephemeral) !== 0, target);
  }

  handle(messageId: string, isPrivate: boolean, target = "@original"): MessageHandle {
    const route = Routes.webhookMessage(this.#applicationId, this.#token, target);
    return {
      messageId,
      isPrivate,
      webhook: this,
      expiresAt: this.expiresAt,
      edit: async (screen) => void (await this.edit(screen, target)),
      remove: async () => void (await this.#rest.retrying.delete(route, { auth: false })),
    };
  }
}
