import { randomUUID } from "node:crypto";
import { InteractionResponseType as Callback, InteractionType } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { ActingUser, Place } from "./actor.ts";
import type { Body } from "./body.ts";
import type { Gateway } from "./gateway.ts";
import type { Message, Messages, Origin } from "./messages.ts";
import { invalidBody, parseBody, refusal } from "./refusal.ts";
import { type ModalForm, parseModal } from "./rules/modal.ts";
import { actorJson, messageJson } from "./wire.ts";
import type { MessageSource, World } from "./world.ts";

/** An interaction, before it is given an id and a token. */
export interface InteractionInput {
  readonly type: InteractionType;
  readonly data: object;
  readonly message?: Message;
  readonly command?: string;
  /** The command is one of a context menu. */
  readonly isFromMenu?: boolean;
}

export interface Modal {
  readonly form: ModalForm;
  readonly userId: string;
  /** The message whose control opened it. */
  readonly messageId: string | null;
}

type Outcome =
  | { readonly kind: "message" | "thinking" | "update"; readonly message: Message }
  | { readonly kind: "modal"; readonly modal: Modal }
  | { readonly kind: "acknowledged" | "activity" | "failed" };

/** The first thing that a user sees after acting. */
export type FirstResponse = Outcome & { readonly interactionId: string };

interface Interaction {
  readonly origin: Origin;
  readonly place: Place;
  readonly sentAt: number;
  readonly sourceId: string | null;
  readonly followUpIds: string[];
  /** The message that `@original` means. */
  originalId: string | null;
  answered: boolean;
}

const tokenLifeMs = 15 * 60_000;
const tokensKept = 100_000;
const userInstallFollowUps = 5;

const callbackBody = z.object({ type: z.int(), data: z.unknown().optional() });

/** Sends interactions to the bot, and takes what it does with their tokens. */
export class Interactions {
  readonly #world: World;
  readonly #messages: Messages;
  readonly #gateway: Gateway;
  readonly #byToken = new LRUCache<string, Interaction>({ max: tokensKept });
  readonly #waiting = new Map<string, (outcome: Outcome) => void>();

  constructor(world: World, messages: Messages, gateway: Gateway) {
    this.#world = world;
    this.#messages = messages;
    this.#gateway = gateway;
  }

  get unanswered(): number {
    return this.#waiting.size;
  }

  send(
    actor: ActingUser,
    { type, data, message, command, isFromMenu }: InteractionInput,
  ): Promise<FirstResponse> {
    const id = this.#world.newId();
    const token = `token-${randomUUID()}`;
    this.#byToken.set(token, {
      origin: { id, type, user: actor.user, command: command ?? null, isFromMenu },
      place: actor.place,
      sentAt: this.#world.settings.now(),
      sourceId: message?.id ?? null,
      followUpIds: [],
      originalId: null,
      answered: false,
    });
    const answer = this.#awaitAnswer(id, token);
    const payload = {
      id,
      token,
      type,
      data,
      message: message && messageJson(message),
      ...actorJson(actor, this.#world.guilds.botPermissions(actor.place)),
    };
    if (!this.#gateway.dispatch(actor.place.guildId, "INTERACTION_CREATE", payload)) this.abandon(token);
    return answer;
  }

  idOf(token: string): string | null {
    return this.#byToken.peek(token)?.origin.id ?? null;
  }

  /** Stops waiting for the answer, as if its deadline had passed. */
  abandon(token: string): void {
    this.#waiting.get(token)?.({ kind: "failed" });
  }

  abandonAll(): void {
    for (const token of this.#waiting.keys()) this.abandon(token);
  }

  /** Takes the one answer, and returns what `with_response` asks for. */
  answer(id: string, token: string, body: Body): object {
    const interaction = this.#byToken.peek(token);
    const settle = this.#waiting.get(token);
    if (interaction?.origin.id !== id) throw refusal("unknownInteraction");
    if (interaction.answered) throw refusal("alreadyAnswered");
    if (!settle) throw refusal("unknownInteraction", "The answer came after its deadline");

    const { type, data } = parseBody(callbackBody, body.json);
    const outcome = this.#apply(interaction, type, { json: data, files: body.files });
    const message = "message" in outcome ? outcome.message : undefined;
    interaction.answered = true;
    interaction.originalId = message?.id ?? (outcome.kind === "acknowledged" ? interaction.sourceId : null);
    settle(outcome);
    return {
      interaction: {
        id,
        type: interaction.origin.type,
        response_message_id: message?.id,
        response_message_loading: message?.thinking,
        response_message_ephemeral: message && message.privateTo !== null,
      },
      resource: { type, message: message && messageJson(message) },
    };
  }

  followUp(token: string, body: Body): Message {
    const { origin, place, originalId, followUpIds } = this.#authorize(token);
    // The first follow-up to a deferred reply takes the placeholder's place.
    if (originalId && this.#messages.find(originalId)?.thinking) return this.edit(token, originalId, body);
    if (place.userInstall && followUpIds.length >= userInstallFollowUps) throw refusal("tooManyFollowUps");
    const message = this.#messages.create(place, origin, body, {
      kind: "follow-up",
      interactionId: origin.id,
    });
    followUpIds.push(message.id);
    return message;
  }

  edit(token: string, reference: string, body: Body): Message {
    const { id } = this.messageOf(token, reference);
    return this.#messages.edit(id, body, { kind: "edit", interactionId: this.idOf(token) });
  }

  /** A token reaches its own answer, by id or as `@original`, and its own follow-ups. */
  messageOf(token: string, reference: string): Message {
    const { originalId, followUpIds } = this.#authorize(token);
    if (reference === "@original" || reference === originalId) return this.#messages.get(originalId);
    return this.#messages.get(followUpIds.includes(reference) ? reference : null);
  }

  #awaitAnswer(interactionId: string, token: string): Promise<FirstResponse> {
    const { answerWithinMs } = this.#world.settings;
    return new Promise((resolve) => {
      const deadline = setTimeout(() => {
        this.#world.reportFlaw(`No answer within ${answerWithinMs} ms`, interactionId);
        this.abandon(token);
      }, answerWithinMs);
      this.#waiting.set(token, (outcome) => {
        clearTimeout(deadline);
        this.#waiting.delete(token);
        resolve({ ...outcome, interactionId });
      });
    });
  }

  #apply({ origin, place, sourceId }: Interaction, type: number, body: Body): Outcome {
    const cause: MessageSource = { kind: "answer", interactionId: origin.id };
    switch (type) {
      case Callback.ChannelMessageWithSource:
        return { kind: "message", message: this.#messages.create(place, origin, body, cause) };
      case Callback.DeferredChannelMessageWithSource:
        return { kind: "thinking", message: this.#messages.createThinking(place, origin, body, cause) };
      case Callback.UpdateMessage:
      case Callback.DeferredMessageUpdate:
        if (!sourceId) throw invalidBody("type", "This interaction has no message to update");
        if (type === Callback.DeferredMessageUpdate) return { kind: "acknowledged" };
        return { kind: "update", message: this.#messages.edit(sourceId, body, cause) };
      case Callback.Modal:
        if (origin.type === InteractionType.ModalSubmit)
          throw invalidBody("type", "A modal cannot answer a modal");
        return {
          kind: "modal",
          modal: { form: parseModal(body.json), userId: origin.user.id, messageId: sourceId },
        };
      case Callback.LaunchActivity:
        if (!this.#world.settings.activities) throw invalidBody("type", "The application has no Activity");
        if (this.#world.settings.testers?.includes(origin.user.id) === false) {
          // Discord does not document this refusal's code, and the bot cannot know who its testers are.
          const refused = refusal("missingAccess", "Only testers can open an unverified Activity");
          this.#world.guilds.unforeseen.add(refused);
          throw refused;
        }
        return { kind: "activity" };
      default:
        throw invalidBody("type", `${type} is no answer to this interaction`);
    }
  }

  #authorize(token: string): Interaction {
    const interaction = this.#byToken.get(token);
    if (!interaction?.answered)
      throw refusal("unknownWebhook", "A token works only once it has been answered");
    if (this.#world.settings.now() - interaction.sentAt > tokenLifeMs) {
      throw refusal("expiredToken", "The token is more than 15 minutes old");
    }
    return interaction;
  }
}
