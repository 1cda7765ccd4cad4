import { ComponentType } from "discord-api-types/v10";
import { sentences } from "../../src/i18n/index.ts";
import type { Client } from "../../src/playground/discord/client.ts";
import type { FirstResponse } from "../../src/playground/discord/interactions.ts";
import type { Message } from "../../src/playground/discord/messages.ts";
import { type ButtonComponent, flatten, textsOf } from "../../src/playground/discord/rules/components.ts";

/** `other` was answered but changed no board, as when the window is moved or a game is started. */
export type Outcome = "changed" | "other" | "busy" | "timed-out";

export interface Click {
  readonly outcome: Outcome;
  readonly waitMs: number;
}

/** An answer that was deferred and has not come by now is as good as none. */
const patienceMs = 10_000;

export function buttonsOf(message: Message | null): (ButtonComponent & { custom_id: string })[] {
  return flatten(message?.components ?? []).filter(
    (part): part is ButtonComponent & { custom_id: string } =>
      part.type === ComponentType.Button && part.custom_id !== undefined && !part.disabled,
  );
}

/** One user in their channel, with the last screen that they were shown. */
export class Seat {
  screen: Message | null = null;
  #onMessage = (_message: Message): void => {};

  constructor(
    readonly client: Client,
    readonly userId: string,
  ) {}

  notice(message: Message): void {
    if (!message.thinking) this.#onMessage(message);
  }

  /** Times an action until the user sees what came of it, which after a deferral is the edit. */
  async act(
    action: (client: Client) => Promise<FirstResponse>,
    changedBoard: (shown: Message) => boolean = () => false,
  ): Promise<Click> {
    const start = performance.now();
    const shown = await this.#nextMessage(action(this.client));
    const waitMs = performance.now() - start;
    if (shown === null) return { outcome: "timed-out", waitMs };
    if (isBusyNote(shown)) return { outcome: "busy", waitMs };
    const outcome = changedBoard(shown) ? "changed" : "other";
    if (buttonsOf(shown).length > 0 || outcome === "changed") this.screen = shown;
    return { outcome, waitMs };
  }

  press(id: string, changedBoard?: (shown: Message) => boolean): Promise<Click> {
    return this.act((client) => client.press(this.shown(), id), changedBoard);
  }

  /** The id of the first button that can be pressed and whose id starts so. */
  find(prefix: string): string | undefined {
    return buttonsOf(this.screen).find(({ custom_id }) => custom_id.startsWith(prefix))?.custom_id;
  }

  shown(): Message {
    if (!this.screen) throw new Error("The player has not been shown anything.");
    return this.screen;
  }

  async #nextMessage(answering: Promise<FirstResponse>): Promise<Message | null> {
    const answer = await answering;
    if (answer.kind === "failed") return null;
    if (answer.kind === "message" || answer.kind === "update") return answer.message;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, patienceMs, null);
      this.#onMessage = (message) => {
        // A deferred command is first edited to say that its answer follows.
        if (textsOf(message.components).includes(sentences.en.common.postedBelow)) return;
        clearTimeout(timer);
        resolve(message);
      };
    });
  }
}

export function isBusyNote({ components }: Message): boolean {
  return textsOf(components).some((text) => text.includes(sentences.en.common.problems.busy));
}
