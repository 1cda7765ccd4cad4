import { type PermissionResolvable, PermissionsBitField } from "discord.js";
import type { ActingUser, Place, User } from "../../../src/playground/discord/actor.ts";
import type { Client } from "../../../src/playground/discord/client.ts";
import {
  buttonInput,
  commandInput,
  type FieldValues,
  modalInput,
  type Pick,
  selectInput,
} from "../../../src/playground/discord/inputs.ts";
import type { InteractionInput } from "../../../src/playground/discord/interactions.ts";
import type { OptionValues } from "../../../src/playground/discord/invocation.ts";
import { isVisible } from "../../../src/playground/discord/messages.ts";
import { labelsOf } from "../../../src/playground/discord/rules/modal.ts";
import type { Answer, History } from "./history.ts";
import {
  findButton,
  findInOverflow,
  hasSections,
  rawOf,
  type Shown,
  type ShownButton,
  type ShownSelect,
  sectionWith,
  show,
} from "./shown.ts";

export const homeGuildId = "1300000000000000000";
export const homeChannelId = "1300000000000000001";

export interface Situation extends Omit<Place, "guildId" | "channelId"> {
  /** A server's id. Each has a channel of its own by default. */
  readonly guild?: string;
  readonly channel?: string;
  readonly dm?: boolean;
  readonly locale?: string;
  readonly nick?: string;
  /** Such as "ManageGuild". */
  readonly permissions?: PermissionResolvable;
}

function actorOf(user: User, situation: Situation): ActingUser {
  const { guild = homeGuildId, channel, dm, locale = "en-US", nick, permissions, ...terms } = situation;
  const channelId = channel ?? String(BigInt(dm ? user.id : guild) + 1n);
  const place = { ...terms, guildId: dm ? null : guild, channelId };
  return { user, place, locale, nick, permissions: PermissionsBitField.resolve(permissions ?? 0n) };
}

/** A person in one place. Pass one as the value of a user option or a user select. */
export class TestUser implements User {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
  readonly #history: History;
  readonly #situation: Situation;
  readonly #actor: ActingUser;
  readonly #client: Client;

  constructor(history: History, user: User, situation: Situation) {
    this.id = user.id;
    this.name = user.name;
    this.bot = user.bot ?? false;
    this.#history = history;
    this.#situation = situation;
    this.#actor = actorOf(user, situation);
    this.#client = history.standIn.clientOf(this.#actor);
  }

  get place(): Place {
    return this.#actor.place;
  }

  /** The same person somewhere else, or in another language. */
  in(changes: Situation): TestUser {
    const moved = changes.guild || changes.dm !== undefined ? { dm: false, channel: undefined } : {};
    return new TestUser(this.#history, this.#actor.user, { ...this.#situation, ...moved, ...changes });
  }

  async command(name: string, options: OptionValues = {}): Promise<Answer> {
    return this.#history.settle(this.#client.command(name, options), null);
  }

  async userCommand(name: string, target: User): Promise<Answer> {
    return this.#history.settle(this.#client.userCommand(name, target), null);
  }

  /** Presses a button of this very render, or its row in the overflow menu, even if the message has changed since. */
  async press(on: Shown, button: string | RegExp | ShownButton | undefined): Promise<Answer> {
    const message = hasSections(on) ? await sectionWith(this, on, button) : on;
    if (button === undefined) throw new Error(`No such button under:\n${message.text}`);
    const row = findInOverflow(message, button);
    if (row) return this.choose(message, row);
    const { customId } =
      typeof button === "string" || button instanceof RegExp ? findButton(message, button) : button;
    return this.#history.settle(this.#client.press(rawOf(message), customId), message.raw);
  }

  /** Picks by value or label, in `select` or else in the first select that offers every pick. */
  async choose(on: Shown, wanted: Pick | readonly Pick[], select?: ShownSelect): Promise<Answer> {
    const message = hasSections(on) ? await sectionWith(this, on, wanted) : on;
    const picks = [wanted].flat();
    const target = select ?? message.selects.find((it) => picks.every((pick) => resolve(it, pick)));
    if (!target) throw new Error(`No select offers ${JSON.stringify(wanted)} under:\n${message.text}`);
    const values = picks.map((pick) => resolve(target, pick) ?? pick);
    return this.#history.settle(this.#client.choose(rawOf(message), target.customId, values), message.raw);
  }

  /** Fields go by custom id or label. A lone text goes into the first field. */
  async submit(answer: Answer, fields: string | FieldValues = {}): Promise<Answer> {
    if (!answer.modal) throw new Error(`The answer is no modal, but ${answer.kind}:\n${answer.text}`);
    const labels = labelsOf(answer.modal.form);
    const given = typeof fields === "string" ? { [labels[0]?.label ?? ""]: fields } : fields;
    const idOf = (key: string): string =>
      labels.find(({ label }) => label === key)?.component.custom_id ?? key;
    const values = Object.fromEntries(Object.entries(given).map(([key, value]) => [idOf(key), value]));
    return this.#history.settle(this.#client.submit(answer.modal, values), answer.raw);
  }

  /** Sends what no real client could: nothing is checked. */
  readonly forge = {
    command: (name: string, options: OptionValues = {}): Promise<Answer> =>
      this.#send(commandInput(this.#actor, name, options)),
    press: (message: Shown, customId: string): Promise<Answer> =>
      this.#send(buttonInput(rawOf(message), customId)),
    choose: (message: Shown, customId: string, picks: readonly Pick[]): Promise<Answer> =>
      this.#send(selectInput(this.#actor, rawOf(message), customId, picks)),
    submit: (customId: string, fields: FieldValues, message?: Shown): Promise<Answer> =>
      this.#send(modalInput(this.#actor, customId, fields, message && rawOf(message))),
  };

  /** The channel as it looks to this user now, oldest message first. */
  sees(): Shown[] {
    return this.#client.visibleMessages().map(show);
  }

  /** Every render that ever reached this user: public ones in this channel, and private ones anywhere. */
  received(): Shown[] {
    return this.#history.writes
      .filter(
        ({ message }) => message.privateTo === this.id || isVisible(message, this.id, this.place.channelId),
      )
      .map(({ message }) => show(message));
  }

  dismiss(message: Shown): void {
    this.#client.dismiss(message.id);
  }

  /** Restarts the user's client, which loses the channel's private messages. */
  reload(): void {
    for (const message of this.sees()) if (message.private) this.dismiss(message);
  }

  #send(input: InteractionInput): Promise<Answer> {
    return this.#history.settle(
      this.#history.standIn.interactions.send(this.#actor, input),
      input.message ?? null,
    );
  }
}

function resolve(select: ShownSelect, pick: Pick): Pick | undefined {
  if (typeof pick !== "string") return select.kind === "user" ? pick : undefined;
  const { options } = select;
  return (options.find(({ value }) => value === pick) ?? options.find(({ label }) => label === pick))?.value;
}
