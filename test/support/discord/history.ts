import { setTimeout as sleep } from "node:timers/promises";
import type { StandIn } from "../../../src/playground/discord/index.ts";
import type { Modal, FirstResponse as Outcome } from "../../../src/playground/discord/interactions.ts";
import type { Message } from "../../../src/playground/discord/messages.ts";
import type { LoggedRequest, MessageSource } from "../../../src/playground/discord/world.ts";
import { type Shown, show } from "./shown.ts";

/** What came of an action. Where no message was written, it shows the one that was acted on. */
export interface Answer extends Shown {
  /** "acknowledged" is a deferred update that no edit followed; "failed" needs a fault or an absent bot. */
  readonly kind: "message" | "update" | "modal" | "acknowledged" | "failed";
  /** The bot deferred first, and this is its edit. */
  readonly deferred: boolean;
  readonly modal: Modal | null;
  readonly interactionId: string;
}

interface Write {
  readonly message: Message;
  readonly cause: MessageSource;
}

const pollMs = 5;
const patienceMs = 30_000;

export async function until<Value>(find: () => Value | undefined | null | false): Promise<Value> {
  for (const deadline = performance.now() + patienceMs; performance.now() < deadline; await sleep(pollMs)) {
    const found = find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${find}`);
}

/** Everything that the bot has sent, which the stand-in itself does not keep. */
export class History {
  readonly requests: LoggedRequest[] = [];
  readonly writes: Write[] = [];
  /** The bots in this process, which can tell when they have finished. */
  readonly bots = new Set<{ idle(): Promise<void> }>();
  readonly #writesByInteraction = new Map<MessageSource["interactionId"], Write[]>();
  readonly #editWithinMs: number;

  constructor(
    readonly standIn: StandIn,
    editWithinMs: number,
  ) {
    this.#editWithinMs = editWithinMs;
    standIn.world.events.on("request", (request) => this.requests.push(request));
    standIn.world.events.on("message", (message, cause) => {
      this.writes.push({ message, cause });
      const earlier = this.#writesByInteraction.get(cause.interactionId) ?? [];
      this.#writesByInteraction.set(cause.interactionId, [...earlier, { message, cause }]);
    });
  }

  writtenBy(interactionId: string, kind: MessageSource["kind"]): Message[] {
    return (this.#writesByInteraction.get(interactionId) ?? [])
      .filter(({ cause }) => cause.kind === kind)
      .map(({ message }) => message);
  }

  /** Silence alone would also be a bot that waits for a slow database. */
  async idle(quietMs: number): Promise<void> {
    await this.quiet(0);
    await this.#botsIdle();
    await this.quiet(quietMs);
  }

  async #botsIdle(): Promise<void> {
    await Promise.all([...this.bots].map((bot) => bot.idle()));
  }

  /** A deferred update may be all that comes, which is certain once the bots in this process have finished. */
  async #awaitEdit(isOver: () => boolean): Promise<void> {
    let haveFinished = false;
    void this.#botsIdle().then(() => {
      haveFinished = this.bots.size > 0;
    });
    await this.quiet(this.#editWithinMs, () => haveFinished || isOver());
  }

  /** Resolves once nothing has been waiting or arriving for `quietMs`, or as soon as `isOver` holds. */
  async quiet(quietMs: number, isOver: () => boolean = () => false): Promise<void> {
    let seen = this.requests.length;
    let quietPolls = 0;
    // Polls are counted in place of time, so that a stalled process does not pass for a quiet bot.
    await until(() => {
      quietPolls = this.standIn.isBusy() || this.requests.length > seen ? 0 : quietPolls + 1;
      seen = this.requests.length;
      return isOver() || quietPolls * pollMs > quietMs;
    });
  }

  /** Such an update only empties a select, and the answer itself is the follow-up. */
  #changesNothing(update: Message): boolean {
    return this.writes.some(({ message }) => message !== update && message.components === update.components);
  }

  /** Waits out any deferral, and throws if the bot broke one of Discord's rules on the way. */
  async settle(sent: Promise<Outcome>, source: Message | null): Promise<Answer> {
    const outcome = await sent;
    const { interactionId } = outcome;
    const edit = (): Message | undefined => this.writtenBy(interactionId, "edit")[0];
    const broken = (): string[] =>
      this.standIn.world.violations
        .filter((it) => it.interactionId === interactionId)
        .map(({ reason }) => reason);
    const isOver = (): boolean => edit() !== undefined || broken().length > 0;

    if (outcome.kind === "thinking") await until(isOver);
    if (outcome.kind === "acknowledged") await this.#awaitEdit(isOver);
    if (broken().length > 0) throw new Error(`The bot broke Discord's rules: ${broken().join("; ")}`);

    const edited = outcome.kind === "thinking" || outcome.kind === "acknowledged" ? edit() : undefined;
    const kind = outcome.kind === "acknowledged" && edited ? "update" : outcome.kind;
    const written = edited ?? ("message" in outcome ? outcome.message : null);
    const isClearing = kind === "update" && written !== null && this.#changesNothing(written);
    const followUp = (): Message | undefined => this.writtenBy(interactionId, "follow-up")[0];
    // A slow press that posts a message is acknowledged first, so on a slow machine any such press may be.
    const told = isClearing ? await until(followUp) : kind === "acknowledged" ? followUp() : null;
    return Object.freeze({
      ...show(told ?? written ?? source),
      kind: kind === "thinking" || told ? "message" : kind,
      deferred: edited !== undefined,
      modal: outcome.kind === "modal" ? outcome.modal : null,
      interactionId,
    });
  }
}
