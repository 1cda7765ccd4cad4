import { KeyedQueue } from "../../common/keyed-queue.ts";

/**
 * Keeps a message from ever going back to an older screen: its screens are drawn one at a time,
 * and leave in that order. The next is drawn while the last is still on its way.
 */
export class MessageQueue {
  readonly #drawing = new KeyedQueue();
  readonly #sending = new KeyedQueue();

  /** `deliver` must call `send` before it awaits anything. */
  async draw<Drawn>(
    messageId: string,
    draw: () => Promise<Drawn>,
    deliver: (drawn: Drawn) => Promise<void>,
  ): Promise<void> {
    const { delivery } = await this.#drawing.run(messageId, async () => ({
      delivery: deliver(await draw()),
    }));
    await delivery;
  }

  send<Sent>(messageId: string, request: () => Promise<Sent>): Promise<Sent> {
    return this.#sending.run(messageId, request);
  }

  /** For the screen that is being sent: whether a newer one waits behind it. */
  hasNewer(messageId: string): boolean {
    return this.#sending.waiting(messageId) > 0;
  }
}
