import type { REST } from "discord.js";
import { LRUCache } from "lru-cache";
import type { ChatParts, Context, Screen } from "../../commands/contract.ts";
import type { NoticeHandler } from "../../commands/notices/contract.ts";
import { KeyedQueue } from "../../common/keyed-queue.ts";
import { sentences } from "../../i18n/index.ts";
import type { Backend, Caller } from "../../services/actor.ts";
import { type NoticeRow, Outbox } from "../../services/notices/outbox.ts";
import { anyoneIn } from "../../services/watching/anyone.ts";
import type { MessageTracker } from "../delivery/message-tracker.ts";
import type { MessageHandle, Webhook } from "../delivery/webhook.ts";
import { Channel } from "./channel.ts";
import { Sending } from "./sending.ts";
import { Tokens } from "./tokens.ts";

/** Among several processes, one with a token in the channel goes first, and one with none waits this long. */
const waitWithoutTokenMs = 4000;
/** Discord remembers a nonce for "a few minutes". */
const safeToRepeatMs = 2 * 60_000;
/** Few enough that the backlog after downtime leaves the database's pool to the players. */
const mostAtOnce = 4;

interface Parts extends ChatParts {
  readonly backend: Backend;
  readonly handlers: readonly NoticeHandler[];
  readonly isOneOfSeveral: boolean;
}

/** An interaction that has been answered with a screen that `carriesNotices`. */
interface Answered {
  readonly caller: Caller;
  readonly webhook: Webhook;
  readonly mayPost: boolean;
  /** The game that the answer showed. */
  readonly gameId: string | undefined;
}

/** Delivers the outbox to chat. */
export class Notifier {
  readonly #parts: Parts;
  readonly #outbox: Outbox;
  readonly #tokens: Tokens;
  readonly #queue = new KeyedQueue(mostAtOnce);
  /** By nonce, the notices that wait in the queue or are being sent. */
  readonly #underWay = new Set<string>();
  /** What this process last stored of each channel, so that a run of presses costs one write. */
  readonly #mayPost = new LRUCache<string, boolean>({ max: 10_000 });

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#outbox = new Outbox(parts.backend);
    this.#tokens = new Tokens(parts.now);
  }

  /** Keeps an interaction's token, and what it tells of the bot's permissions. */
  async answered({ caller, webhook, mayPost, gameId }: Answered): Promise<void> {
    const { guildId, channelId, audience } = caller;
    if (channelId === null) return;
    if (audience !== "forced-private") this.#tokens.add(channelId, webhook, gameId);
    if (guildId !== null) await this.#setMayPost(channelId, mayPost);
  }

  /** Takes note of a message that an answer has drawn, if later notices are to edit or remove it. */
  async shown(caller: Caller, { notice }: Screen, handle: MessageHandle, isNew: boolean): Promise<void> {
    const { guildId, channelId } = caller;
    if (!notice || handle.isPrivate || channelId === null) return;
    this.#tokens.addMessage(notice, handle);
    if (isNew) await this.#outbox.saveMessage({ ...notice, guildId, channelId }, handle.messageId);
  }

  /** Starts to deliver what is due. */
  async sweep(rest: REST, tracker: MessageTracker): Promise<Promise<void>[]> {
    const { handlers, isOneOfSeveral, now } = this.#parts;
    this.#tokens.forgetExpired();
    const kinds = handlers.map(({ kind }) => kind);
    const due = kinds.length > 0 ? await this.#outbox.due(kinds, this.#tokens.takeRenewed()) : [];
    const isOurs = (row: NoticeRow): boolean =>
      !isOneOfSeveral ||
      this.#tokens.webhookIn(row.channel_id) !== undefined ||
      this.#tokens.messagesOf(row).length > 0 ||
      (row.due_at !== null && row.due_at + waitWithoutTokenMs <= now());
    return due
      .filter((row) => isOurs(row) && !this.#underWay.has(row.nonce))
      .map((row) => {
        this.#underWay.add(row.nonce);
        const delivering = this.#queue.run("", () => this.#deliver(row, rest, tracker));
        return delivering.finally(() => this.#underWay.delete(row.nonce));
      });
  }

  /** If it fails, the claim stays until it runs out, and the notice is then tried again. */
  async #deliver(seen: NoticeRow, rest: REST, tracker: MessageTracker): Promise<void> {
    const { backend, handlers, isOneOfSeveral: _, ...chat } = this.#parts;
    const { logger, now } = chat;
    const [outbox, tokens] = [this.#outbox, this.#tokens];
    const handler = handlers.find(({ kind }) => kind === seen.kind);
    const claimed = handler && (await outbox.claim(seen));
    if (!claimed) return;
    // If set, `claimed_at` is now that of an earlier claim, whose post may have arrived unconfirmed.
    const row = { ...claimed, claimed_at: seen.claimed_at };
    const { claimed_at: triedAt, send_at } = row;
    const mayBePosted = triedAt !== null && send_at <= triedAt && row.message_id === null;
    if (mayBePosted && now() - triedAt > safeToRepeatMs) return outbox.release(row, {});
    const onlooker = anyoneIn({
      backend,
      guildId: row.guild_id,
      channelId: row.channel_id,
      frontEnd: "chat",
    });
    const context: Context = { ...onlooker, ...chat, locale: "en-US", say: sentences.en };
    const channel = (await outbox.mayPost(row)) ? new Channel(rest, row.channel_id, logger, now()) : null;
    const onForbidden = (): Promise<void> => this.#setMayPost(row.channel_id, false);
    const parts = { outbox, tokens, tracker, handler, context, channel, logger, onForbidden };
    const tried = tokens.webhookIn(row.channel_id);
    await outbox.release(row, await new Sending(row, parts).run());
    // A sweep skips a claimed notice, so a token that came meanwhile has not been offered to it.
    const newest = tokens.webhookIn(row.channel_id);
    if (newest && newest !== tried) tokens.add(row.channel_id, newest);
  }

  async #setMayPost(channelId: string, mayPost: boolean): Promise<void> {
    if (this.#mayPost.get(channelId) === mayPost) return;
    await this.#outbox.setMayPost(channelId, mayPost);
    this.#mayPost.set(channelId, mayPost);
  }
}
