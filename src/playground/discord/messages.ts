import { MessageFlags } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { isForcedPrivate, type Place, type User } from "./actor.ts";
import type { Body } from "./body.ts";
import { refusal } from "./refusal.ts";
import { textsOf } from "./rules/components.ts";
import { flawsIn } from "./rules/flaws.ts";
import {
  type Attachment,
  type Content,
  compose,
  hasFlag,
  type MessageBody,
  noContent,
  parseMessageBody,
} from "./rules/message.ts";
import type { MessageSource, World } from "./world.ts";

/** The interaction that a message came from. */
export interface Origin {
  readonly id: string;
  readonly type: number;
  readonly user: User;
  readonly command: string | null;
  readonly isFromMenu?: boolean;
}

/** One render of a message. An edit makes a new one with the same id. */
export interface Message extends Content {
  readonly id: string;
  readonly place: Place;
  readonly origin: Origin | null;
  /** The only user who sees it, if it is private. */
  readonly privateTo: string | null;
  readonly thinking: boolean;
  readonly createdAt: number;
  readonly editedAt: number | null;
}

const messagesKept = 20_000;
const bytesKept = 256 * 2 ** 20;

export function isVisible(message: Message, userId: string, channelId: string): boolean {
  return message.place.channelId === channelId && (message.privateTo ?? userId) === userId;
}

/** The latest render of each message. Those left alone the longest are forgotten first. */
export class Messages {
  readonly #world: World;
  readonly #byId = new LRUCache<string, Message>({
    max: messagesKept,
    maxSize: bytesKept,
    sizeCalculation: ({ attachments }) => attachments.reduce((sum, { bytes }) => sum + bytes.length, 1),
  });

  constructor(world: World) {
    this.#world = world;
  }

  find(id: string): Message | undefined {
    return this.#byId.get(id);
  }

  get(id: string | null): Message {
    const message = id === null ? undefined : this.find(id);
    if (!message) throw refusal("unknownMessage");
    return message;
  }

  /** Oldest first. */
  visibleTo(userId: string, channelId: string): Message[] {
    return [...this.#byId.values()]
      .filter((message) => isVisible(message, userId, channelId))
      .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)));
  }

  create(place: Place, origin: Origin | null, body: Body, cause: MessageSource): Message {
    const fields = parseMessageBody(body.json);
    return this.#write(this.#blank(place, origin, fields), fields, body, cause);
  }

  /** The placeholder of a deferred reply. */
  createThinking(place: Place, origin: Origin, body: Body, cause: MessageSource): Message {
    return this.#save({ ...this.#blank(place, origin, parseMessageBody(body.json)), thinking: true }, cause);
  }

  edit(id: string | null, body: Body, cause: MessageSource): Message {
    const before = this.get(id);
    const fields = parseMessageBody(body.json);
    if (hasFlag(fields, MessageFlags.Ephemeral) && !before.privateTo) {
      this.#world.reportFlaw("An edit cannot make a public message private", cause.interactionId);
    }
    const editedAt = before.thinking ? null : this.#world.settings.now();
    return this.#write({ ...before, thinking: false, editedAt }, fields, body, cause);
  }

  delete(id: string | null): void {
    const message = this.get(id);
    this.#byId.delete(message.id);
    this.#world.events.emit("delete", message);
  }

  #blank(place: Place, origin: Origin | null, fields: MessageBody): Message {
    const isPrivate = hasFlag(fields, MessageFlags.Ephemeral) || isForcedPrivate(place);
    return {
      ...noContent,
      id: this.#world.newId(),
      place,
      origin,
      privateTo: isPrivate && origin ? origin.user.id : null,
      thinking: false,
      createdAt: this.#world.settings.now(),
      editedAt: null,
    };
  }

  #write(before: Message, fields: MessageBody, { files }: Body, cause: MessageSource): Message {
    if (files.length > 0 && before.place.noUploads) {
      throw refusal("missingPermissions", "The app may not attach files here");
    }
    const uploads = files.map((file): Attachment => {
      const id = this.#world.newId();
      const url = `${this.#world.origin}/attachments/${before.id}/${id}/${encodeURIComponent(file.name)}`;
      return { ...file, id, url };
    });
    const content = compose(before, fields, uploads);
    const isBlocked = (word: string): boolean =>
      [content.content, ...textsOf(content.components)].some((text) => text.includes(word));
    if (!before.privateTo && this.#world.settings.blockedWords.some(isBlocked)) throw refusal("autoMod");
    for (const flaw of flawsIn(content)) this.#world.reportFlaw(flaw, cause.interactionId);
    const pings = content.pings.filter((id) => this.#world.guilds.notifies(before.place, id));
    return this.#save({ ...before, ...content, pings }, cause);
  }

  #save(message: Message, cause: MessageSource): Message {
    this.#byId.set(message.id, message);
    this.#world.events.emit("message", message, cause);
    return message;
  }
}
