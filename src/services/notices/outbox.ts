import { parseJsonObject } from "../../storage/engine/json.ts";
import * as stored from "../../storage/notices/index.ts";
import type { Backend } from "../actor.ts";

// The outbox as a front end sees it. A service records a notice with `Draft.notify`, or with `recordNotice` in a
// transaction of its own.

export type { NoticeKey, NoticeRow, Settlement } from "../../storage/notices/index.ts";

/** A notice whose message is to be drawn now. */
export interface DueNotice extends stored.NoticeKey {
  readonly data: Readonly<Record<string, unknown>>;
  readonly sendAt: number;
  /** It has had a message before. */
  readonly wasPosted: boolean;
  /** It could not be delivered when it fell due. */
  readonly isLate: boolean;
}

export function dueNoticeOf(row: stored.NoticeRow): DueNotice {
  const { kind, subject, send_at: sendAt } = row;
  const [wasPosted, isLate] = [row.message_id !== null, row.parked_in !== null];
  return { kind, subject, data: parseJsonObject(row.data), sendAt, wasPosted, isLate };
}

/** Discord's ids are numbers. A seat may also be held by someone who has no account there. */
export function isMentionable(userId: string | null | undefined): userId is string {
  return /^\d+$/.test(userId ?? "");
}

export class Outbox {
  readonly #backend: Backend;

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** Those that are due, and those that are parked in `channelIds`. */
  due(kinds: readonly string[], channelIds: readonly string[]): Promise<stored.NoticeRow[]> {
    return stored.dueNotices(this.#backend.db, kinds, channelIds, this.#backend.now());
  }

  /** Of all processes, one gets the row. It must then `release` it. */
  claim(row: stored.NoticeRow): Promise<stored.NoticeRow | undefined> {
    return stored.claimNotice(this.#backend.db, row, this.#backend.now());
  }

  /** Before each request: whether it may be made again, should this process die without having heard the answer. */
  setRepeatable(row: stored.NoticeRow, isRepeatable: boolean): Promise<void> {
    return stored.setDue(this.#backend.db, row, isRepeatable ? this.#backend.now() : null);
  }

  release(row: stored.NoticeRow, settlement: stored.Settlement): Promise<void> {
    return stored.releaseNotice(this.#backend.db, row, settlement, this.#backend.now());
  }

  saveMessage(notice: stored.Notice, messageId: string): Promise<void> {
    return stored.saveMessage(this.#backend.db, notice, messageId, this.#backend.now());
  }

  async mayPost({ guild_id, channel_id }: stored.NoticeRow): Promise<boolean> {
    return guild_id !== null && stored.mayPostIn(this.#backend.db, guild_id, channel_id);
  }

  setMayPost(channelId: string, mayPost: boolean): Promise<void> {
    return stored.setMayPost(this.#backend.db, channelId, mayPost);
  }
}
