import type { NoticeKey } from "../../services/notices/outbox.ts";
import type { MessageHandle, Webhook } from "../delivery/webhook.ts";

/** Discord takes any number of ids, but a query does not. The rest wait for the next sweep. */
const channelsInOneQuery = 200;

function nameOf({ kind, subject }: NoticeKey): string {
  return `${kind} ${subject}`;
}

/** The interaction tokens that this process can deliver notices with. They are never stored. */
export class Tokens {
  readonly #now: () => number;
  /** The newest in each channel. */
  readonly #webhooks = new Map<string, Webhook>();
  /** The game that each token's answer showed. */
  readonly #games = new WeakMap<Webhook, string>();
  readonly #handles = new Map<string, readonly MessageHandle[]>();
  readonly #renewed = new Set<string>();

  constructor(now: () => number) {
    this.#now = now;
  }

  add(channelId: string, webhook: Webhook, gameId?: string): void {
    this.#webhooks.set(channelId, webhook);
    if (gameId) this.#games.set(webhook, gameId);
    this.#renewed.add(channelId);
  }

  /** One that can still post in the channel. */
  webhookIn(channelId: string): Webhook | undefined {
    const webhook = this.#webhooks.get(channelId);
    return webhook?.mayFollowUp && webhook.expiresAt > this.#now() ? webhook : undefined;
  }

  /** Who made the channel's latest press, if it showed them this game. */
  lookingAt(channelId: string, gameId: string): string | null {
    const webhook = this.webhookIn(channelId);
    return webhook && this.#games.get(webhook) === gameId ? webhook.userId : null;
  }

  drop(channelId: string, webhook: Webhook): void {
    if (this.#webhooks.get(channelId) === webhook) this.#webhooks.delete(channelId);
  }

  /** The channels that have had a new token since the last call. */
  takeRenewed(): string[] {
    const some = [...this.#renewed].slice(0, channelsInOneQuery);
    for (const channelId of some) this.#renewed.delete(channelId);
    return some;
  }

  addMessage(key: NoticeKey, handle: MessageHandle): void {
    const others = this.messagesOf(key).filter(({ messageId }) => messageId !== handle.messageId);
    this.#handles.set(nameOf(key), [...others, handle]);
  }

  /** Those that can still be edited. The newest token is last. */
  messagesOf(key: NoticeKey): MessageHandle[] {
    return (this.#handles.get(nameOf(key)) ?? []).filter(({ expiresAt }) => expiresAt > this.#now());
  }

  forgetMessages(key: NoticeKey): void {
    this.#handles.delete(nameOf(key));
  }

  forgetExpired(): void {
    const now = this.#now();
    for (const [channelId, { expiresAt }] of this.#webhooks)
      if (expiresAt <= now) this.#webhooks.delete(channelId);
    for (const [name, handles] of this.#handles)
      if (handles.every(({ expiresAt }) => expiresAt <= now)) this.#handles.delete(name);
  }
}
