import { MessageFlags } from "discord-api-types/v10";
import { truncated } from "../../../src/bot/delivery/truncate.ts";
import type { Answer, ChatParts, Input, Screen } from "../../../src/commands/contract.ts";
import type { Respond } from "../../../src/commands/respond.ts";
import { privateNote } from "../../../src/commands/ui/answers.ts";
import { languageOfLocale } from "../../../src/common/languages.ts";
import { sentences } from "../../../src/i18n/index.ts";
import { explain } from "../../../src/i18n/wording/errors.ts";
import { sentencesFor } from "../../../src/i18n/wording/language.ts";
import type { User } from "../../../src/playground/discord/actor.ts";
import type { Message } from "../../../src/playground/discord/messages.ts";
import { flawsIn } from "../../../src/playground/discord/rules/flaws.ts";
import { compose, noContent, parseMessageBody } from "../../../src/playground/discord/rules/message.ts";
import { type Actor, type Backend, type Caller, identify } from "../../../src/services/actor.ts";
import {
  findButton,
  findInOverflow,
  type Shown,
  type ShownButton,
  type ShownSelect,
  sectionWith,
  show,
} from "../discord/shown.ts";
import { homeGuildId } from "../discord/user.ts";

export interface Whereabouts
  extends Partial<Pick<Caller, "canManageServer" | "canModerate" | "canTimeOutMembers" | "audience">> {
  /** A server's id. Each has a channel of its own by default. */
  readonly guild?: string;
  readonly channel?: string;
  readonly dm?: boolean;
  readonly locale?: string;
  /** Their name on this server. */
  readonly nick?: string;
  /** The process that serves them, if not the first. */
  readonly backend?: Backend;
}

interface Stage {
  backend(): Backend;
  readonly chat: ChatParts;
  readonly respond: Respond;
  messages: number;
}

/** What a command or a press was answered with. A form shows the message that it came from. */
export interface Reply extends Shown {
  readonly kind: "message" | "update" | "modal";
  readonly answer: Answer;
  readonly followUp: Reply | null;
  /** The message as the bot would edit it now to follow its game. */
  refreshed(): Promise<Reply>;
}

type Slot = Pick<Shown, "id" | "private">;

/** It throws on whatever the stand-in would refuse. */
function render({ components, uploads, ping }: Screen, { id, private: isPrivate }: Slot): Shown {
  const mentions = { parse: [], users: ping ? [ping] : [] };
  const body = parseMessageBody({
    components: truncated(components),
    flags: MessageFlags.IsComponentsV2,
    allowed_mentions: mentions,
  });
  const files = uploads.map(({ name, data }) => ({
    id: name,
    name,
    url: `https://files.invalid/${name}`,
    contentType: "",
    bytes: Buffer.from(data),
  }));
  const content = compose(noContent, body, files);
  const [flaw] = flawsIn(content);
  if (flaw) throw new Error(flaw);
  return show({ ...content, id, privateTo: isPrivate ? "its user" : null } as Message);
}

/** A person in one place. They call services through `actor()`, or use the chat screens with no Discord. */
export class Player implements User {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
  readonly #stage: Stage;
  readonly #where: Whereabouts;

  constructor(stage: Stage, { id, name, bot = false }: User, where: Whereabouts) {
    this.id = id;
    this.name = name;
    this.bot = bot;
    this.#stage = stage;
    this.#where = where;
  }

  /** The same person somewhere else, or in another language. */
  in(changes: Whereabouts): Player {
    const moved = changes.guild || changes.dm !== undefined ? { dm: false, channel: undefined } : {};
    return new Player(this.#stage, this, { ...this.#where, ...moved, ...changes });
  }

  get guildId(): string | null {
    return this.#where.dm ? null : (this.#where.guild ?? homeGuildId);
  }

  /** Good for one call of a service, as it holds their profile. */
  actor(): Promise<Actor> {
    const { guild = homeGuildId, channel, dm, nick, backend, audience, ...may } = this.#where;
    return identify(backend ?? this.#stage.backend(), {
      userId: this.id,
      name: nick ?? this.name,
      guildId: this.guildId,
      channelId: channel ?? String(BigInt(dm ? this.id : guild) + 1n),
      canManageServer: may.canManageServer ?? false,
      canModerate: may.canModerate ?? may.canManageServer ?? false,
      canTimeOutMembers: may.canTimeOutMembers,
      audience: audience ?? (dm ? "alone" : "others"),
    });
  }

  command(line: string, given: Record<string, string | number | boolean | User> = {}): Promise<Reply> {
    const [name, subcommand = null] = line.split(" ");
    const options = Object.entries(given).map(([key, value]) => [
      key,
      typeof value === "object" ? { userId: value.id, name: value.name, isBot: value.bot ?? false } : value,
    ]);
    return this.#send({ kind: "command", name, subcommand, options: Object.fromEntries(options) }, null);
  }

  /** Presses a button of this very render, or its row in the overflow menu, even if the game has changed since. */
  async press(on: Shown, wanted: string | RegExp | ShownButton | undefined): Promise<Reply> {
    const message = await sectionWith(this, on, wanted);
    const row = findInOverflow(message, wanted);
    if (row) return this.choose(message, row);
    const isName = typeof wanted === "string" || wanted instanceof RegExp;
    const button = isName ? findButton(message, wanted) : wanted;
    if (!button || button.disabled) throw new Error(`No such button can be pressed under:\n${message.text}`);
    return this.control(message, button.customId);
  }

  /** Picks by value or label, in `select` or else in the first select that offers every pick. */
  async choose(on: Shown, wanted: string | readonly string[], select?: ShownSelect): Promise<Reply> {
    const message = await sectionWith(this, on, wanted);
    const valuesIn = ({ options }: ShownSelect) =>
      [wanted].flat().map((pick) => options.find(({ value, label }) => [value, label].includes(pick))?.value);
    const target = (select ? [select] : message.selects).find((it) => valuesIn(it).every(Boolean));
    if (!target) throw new Error(`No select offers ${wanted} under:\n${message.text}`);
    return this.control(message, target.customId, valuesIn(target) as string[]);
  }

  /** Fields go by id or label, and the rest stay as they were filled in. A lone text goes into the first. */
  async submit(reply: Reply, typed: string | Record<string, string> = {}): Promise<Reply> {
    if (reply.answer.kind !== "form") throw new Error(`The answer is no form:\n${reply.text}`);
    const { custom_id: id, components } = reply.answer.form;
    const labels = components as { label: string; component: { custom_id: string; value?: string } }[];
    const given = typeof typed === "string" ? { [labels[0].label]: typed } : typed;
    const fields = labels.map(({ label, component: { custom_id: key, value = "" } }) => [
      key,
      given[key] ?? given[label] ?? value,
    ]);
    return this.control(reply, id, [], Object.fromEntries(fields));
  }

  /** Sends any id, whether the message has it or not. */
  control(message: Slot, id: string, values: string[] = [], fields = {}): Promise<Reply> {
    const press = { values, fields, request: `${message.id}/${id}`, isOnPrivateMessage: message.private };
    return this.#send({ kind: "control", id, ...press }, message);
  }

  async #respond(input: Input): Promise<Answer> {
    const { chat, respond } = this.#stage;
    const { locale = "en-US" } = this.#where;
    let say = sentences[languageOfLocale(locale)];
    try {
      const actor = await this.actor();
      say = sentencesFor(actor, locale);
      return await respond({ ...actor, ...chat, locale, say }, input);
    } catch (error) {
      return privateNote(explain(error, say, chat.logger).sentence);
    }
  }

  async #send(input: Input, source: Slot | null): Promise<Reply> {
    const answer = await this.#respond(input);
    const anew = (isPrivate: boolean): Slot => ({ id: String(++this.#stage.messages), private: isPrivate });
    if (answer.kind === "post") return replyOf(answer, answer.screen, anew(answer.private));
    if (!source) throw new Error("Only a press can be answered with an update or a form");
    if (answer.kind === "form") {
      const reply: Reply = {
        ...show(null),
        ...source,
        kind: "modal",
        answer,
        followUp: null,
        refreshed: async () => reply,
      };
      return reply;
    }
    const { screen, privateFollowUp: extra } = answer;
    const followUp = extra ? replyOf(answer, extra, anew(true)) : null;
    return { ...replyOf(answer, screen, source), kind: "update", followUp };
  }
}

function replyOf(answer: Answer, screen: Screen, slot: Slot): Reply {
  const refreshed = async () => replyOf(answer, (await screen.tracking?.redraw()) ?? screen, slot);
  return { ...render(screen, slot), kind: "message", answer, followUp: null, refreshed };
}
