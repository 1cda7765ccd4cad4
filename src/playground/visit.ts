import { ApplicationCommandType } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import type { WebSocket } from "ws";
import { actorAt, cast, personOf } from "./cast.ts";
import type { ActivityInvite } from "./discord/activities.ts";
import { ActivityFrame } from "./discord/activity-frame.ts";
import type { User } from "./discord/actor.ts";
import type { StandIn } from "./discord/index.ts";
import type { FirstResponse, Modal } from "./discord/interactions.ts";
import { readJson } from "./discord/json.ts";
import { isVisible, type Message } from "./discord/messages.ts";
import { Impossible, type Violation } from "./discord/refusal.ts";
import { pictureSize } from "./discord/rules/flaws.ts";
import {
  type MessageView,
  type PageRequest,
  pageRequest,
  type ServerEvent,
  type Vantage,
  type VisitorAction,
} from "./protocol.ts";

/** Where the live board is served, and so where the Activity is mapped to. */
export const liveFolder = "play";

const messagesShown = 50;
const rendersKept = 100;
const unsupportedData = 1003;

/** One open page: shows it what its user may see, and does what the user asks. */
export class PageConnection {
  readonly #standIn: StandIn;
  readonly #socket: WebSocket;
  #seat: Vantage = { userId: cast[0]?.id ?? "", dm: false, locale: "en-US" };
  #modal: Modal | null = null;
  /** What the page was sent, since a quick click can come from a render that has been replaced. */
  readonly #renders = new LRUCache<number, Message>({ max: rendersKept });
  #lastRender = 0;
  #frame: ActivityFrame | null = null;

  constructor(standIn: StandIn, socket: WebSocket) {
    this.#standIn = standIn;
    this.#socket = socket;
  }

  start(): void {
    const { events } = this.#standIn.world;
    const onStatus = (): void => this.#sendRoom();
    const onViolation = (violation: Violation): void => this.#send({ kind: "violation", violation });
    const onDelete = ({ id }: Message): void => this.#send({ kind: "delete", messageId: id });
    const onMessage = (message: Message): void => {
      const { user, place } = actorAt(this.#seat);
      if (isVisible(message, user.id, place.channelId))
        this.#send({ kind: "message", message: this.#view(message) });
    };
    events
      .on("status", onStatus)
      .on("violation", onViolation)
      .on("delete", onDelete)
      .on("message", onMessage);
    this.#socket.on("close", () => {
      this.#frame?.close();
      events
        .off("status", onStatus)
        .off("violation", onViolation)
        .off("delete", onDelete)
        .off("message", onMessage);
    });
    this.#socket.on("error", () => this.#socket.terminate());
    this.#socket.on("message", (data) => {
      const request = readJson(pageRequest, String(data));
      if (request) void this.#serve(request);
      else this.#socket.close(unsupportedData, "Not a request of the playground's page");
    });
    this.#sendRoom();
  }

  async #serve({ id, action }: PageRequest): Promise<void> {
    let failure: string | null = null;
    try {
      const answer = await this.#act(action);
      if (answer?.kind === "failed") {
        failure = action.kind.endsWith("command")
          ? "The application did not respond"
          : "This interaction failed";
      } else if (answer?.kind === "activity") {
        this.#openActivity();
      } else if (answer?.kind === "modal") {
        this.#modal = answer.modal;
        this.#send({ kind: "modal", form: answer.modal.form });
      }
    } catch (error) {
      failure = error instanceof Error ? error.message : String(error);
    }
    this.#send({ kind: "done", id, failure });
  }

  #act(action: VisitorAction): Promise<FirstResponse> | null {
    const client = this.#standIn.clientOf(actorAt(this.#seat));
    switch (action.kind) {
      case "sit":
        if (personOf(action.seat.userId).bot) throw new Impossible("Nobody can be the bot");
        this.#seat = action.seat;
        this.#sendRoom();
        return null;
      case "launch":
        // The Entry Point command is Discord's own to handle, so the bot hears nothing of it.
        this.#openActivity(this.#standIn.activities.invites[action.invite ?? -1]);
        return null;
      case "leave-activity":
        this.#showFrame(null);
        return null;
      case "user-command":
        return client.userCommand(action.name, personOf(action.target.id));
      case "from-activity":
        if (this.#frame) this.#send({ kind: "to-activity", message: this.#frame.receive(action.message) });
        return null;
      case "dismiss":
        client.dismiss(action.messageId);
        return null;
      case "command":
        return client.command(action.name, mapValues(action.values, withUser));
      case "press":
        return client.press(this.#renderOf(action), action.customId);
      case "choose":
        return client.choose(this.#renderOf(action), action.customId, action.picks.map(withUser));
      case "submit": {
        if (!this.#modal) throw new Impossible("No modal is open");
        const fields = mapValues(action.fields, (value) =>
          typeof value === "string" ? value : value.map(withUser),
        );
        return client.submit(this.#modal, fields);
      }
    }
  }

  /** A frame that is open in this channel is only brought to the front: it is not loaded again, and hears nothing. */
  #openActivity(link?: ActivityInvite): void {
    const actor = actorAt(this.#seat);
    const isOpen = this.#frame?.isOf(actor) && !link?.customId;
    this.#showFrame(isOpen ? this.#frame : new ActivityFrame(this.#standIn, actor, link));
  }

  #showFrame(frame: ActivityFrame | null): void {
    if (frame !== this.#frame) this.#frame?.close();
    this.#frame = frame;
    this.#send({ kind: "activity", path: this.#frame && `/${liveFolder}/?${this.#frame.query}` });
  }

  #renderOf({ messageId, render }: { messageId: string; render: number }): Message {
    return this.#renders.get(render) ?? this.#standIn.messages.get(messageId);
  }

  #sendRoom(): void {
    const actor = actorAt(this.#seat);
    const messages = this.#standIn.clientOf(actor).visibleMessages().slice(-messagesShown);
    const room = {
      seat: this.#seat,
      people: cast,
      roles: this.#standIn.clientOf(actor).roles(),
      commands: this.#standIn.commands.offeredTo(actor),
      userCommands: this.#standIn.commands.offeredTo(actor, ApplicationCommandType.User),
      invites: this.#standIn.activities.invites,
      isBotOnline: this.#standIn.gateway.connections > 0,
      messages: messages.map((message) => this.#view(message)),
    };
    this.#send({ kind: "room", room });
  }

  #view(message: Message): MessageView {
    const { id, origin, content, components, createdAt } = message;
    this.#renders.set(++this.#lastRender, message);
    return {
      id,
      render: this.#lastRender,
      usedCommand: origin?.command ? { userId: origin.user.id, name: origin.command } : null,
      content,
      components,
      files: message.attachments.map(({ name, url, bytes }) => ({
        name,
        url,
        length: bytes.length,
        size: pictureSize(bytes),
      })),
      isPrivate: message.privateTo !== null,
      isThinking: message.thinking,
      answersMe: origin?.user.id === this.#seat.userId,
      pingsMe: message.pings.some((ping) => [this.#seat.userId, "everyone", "here"].includes(ping)),
      createdAt,
    };
  }

  #send(event: ServerEvent): void {
    this.#socket.send(JSON.stringify(event));
  }
}

/** The page names a user by id alone. */
function withUser<Plain extends string | number | boolean>(value: Plain | { id: string }): Plain | User {
  return typeof value === "object" ? personOf(value.id) : value;
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
