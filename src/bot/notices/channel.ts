import { type APIMessage, type REST, type RequestData, Routes } from "discord.js";
import type { Logger } from "pino";
import type { Screen } from "../../commands/contract.ts";
import { sentences } from "../../i18n/index.ts";
import { sendScreen } from "../delivery/payload.ts";
import { requestOf } from "../delivery/request.ts";
import { type MessageHandle, usableMs } from "../delivery/webhook.ts";

/** Posts and edits as the bot itself, which takes permissions in the channel and no interaction. */
export class Channel {
  readonly #rest: REST;
  readonly #id: string;
  readonly #logger: Logger;
  readonly #now: number;

  constructor(rest: REST, id: string, logger: Logger, now: number) {
    this.#rest = rest;
    this.#id = id;
    this.#logger = logger;
    this.#now = now;
  }

  /** For a few minutes, a repeat with the same `nonce` posts nothing. */
  async post(screen: Screen, nonce: string): Promise<MessageHandle> {
    const route = Routes.channelMessages(this.#id);
    const request = (data: RequestData): Promise<unknown> => this.#rest.post(route, data);
    const message = await this.#send(screen, request, { nonce, enforce_nonce: true });
    return this.handle((message as APIMessage).id);
  }

  /** It expires as a token would, so that the bot does not follow an abandoned game for ever. */
  handle(messageId: string): MessageHandle {
    const route = Routes.channelMessage(this.#id, messageId);
    return {
      messageId,
      isPrivate: false,
      webhook: null,
      expiresAt: this.#now + usableMs,
      edit: async (screen) => void (await this.#send(screen, (data) => this.#rest.patch(route, data))),
      remove: async () => void (await this.#rest.delete(route)),
    };
  }

  #send(screen: Screen, request: (data: RequestData) => Promise<unknown>, extra = {}): Promise<unknown> {
    return sendScreen(
      { say: sentences.en, logger: this.#logger, login: this.#rest },
      screen,
      false,
      ({ body, uploads }) => request({ ...requestOf({ ...body, ...extra }, uploads), auth: true }),
    );
  }
}
