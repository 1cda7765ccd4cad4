import { type APIMessage, MessageFlags, type REST, Routes } from "discord.js";
import type { Screen } from "../commands/contract.ts";
import { sendScreen } from "./payload.ts";
import { requestOf } from "./request.ts";

/** A minute short of the token's fifteen, so that an edit begun in time also arrives in time. */
const usableMs = 14 * 60 * 1000;

/** The way to edit one message without channel permissions. It is never stored, and soon expires. */
export interface Handle {
  readonly messageId: string;
  readonly isPrivate: boolean;
  readonly expiresAt: number;
  edit(screen: Screen): Promise<void>;
  remove(): Promise<void>;
}

/** What an interaction's token can do once the interaction has been answered. */
export class Webhook {
  readonly #rest: REST;
  readonly #applicationId: string;
  readonly #token: string;
  readonly #expiresAt: number;

  constructor(rest: REST, interaction: { applicationId: string; token: string }, now: number) {
    this.#rest = rest;
    this.#applicationId = interaction.applicationId;
    this.#token = interaction.token;
    this.#expiresAt = now + usableMs;
  }

  async edit(screen: Screen, target = "@original"): Promise<APIMessage> {
    const route = Routes.webhookMessage(this.#applicationId, this.#token, target);
    const patch = sendScreen(screen, false, ({ body, uploads }) =>
      this.#rest.patch(route, requestOf(body, uploads)),
    );
    return (await patch) as APIMessage;
  }

  /** The message that was posted as the answer. Null if it cannot be read, as only a courtesy depends on it. */
  async original(): Promise<APIMessage | null> {
    const route = Routes.webhookMessage(this.#applicationId, this.#token, "@original");
    return (await this.#rest.get(route, { auth: false }).catch(() => null)) as APIMessage | null;
  }

  async followUp(screen: Screen, isPrivate: boolean): Promise<Handle> {
    const route = Routes.webhook(this.#applicationId, this.#token);
    const query = new URLSearchParams({ wait: "true" });
    const post = sendScreen(screen, isPrivate, ({ body, uploads }) =>
      this.#rest.post(route, { ...requestOf(body, uploads), query }),
    );
    const message = (await post) as APIMessage;
    return this.posted(message, message.id);
  }

  posted({ id, flags = 0 as MessageFlags }: APIMessage, target = "@original"): Handle {
    return this.handle(id, (flags & MessageFlags.Ephemeral) !== 0, target);
  }

  handle(messageId: string, isPrivate: boolean, target = "@original"): Handle {
    const route = Routes.webhookMessage(this.#applicationId, this.#token, target);
    return {
      messageId,
      isPrivate,
      expiresAt: this.#expiresAt,
      edit: async (screen) => void (await this.edit(screen, target)),
      remove: async () => void (await this.#rest.delete(route, { auth: false })),
    };
  }
}
