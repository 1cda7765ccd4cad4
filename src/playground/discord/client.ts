import { ApplicationCommandType, ComponentType } from "discord-api-types/v10";
import type { ActingUser, User } from "./actor.ts";
import type { GuildRole } from "./guilds.ts";
import {
  buttonInput,
  commandInput,
  type FieldValues,
  modalInput,
  type Pick,
  pickValue,
  selectInput,
  userCommandInput,
} from "./inputs.ts";
import type { FirstResponse, Modal } from "./interactions.ts";
import { checkValues, type OptionValues, optionsAt } from "./invocation.ts";
import { isVisible, type Message } from "./messages.ts";
import { Impossible } from "./refusal.ts";
import type { Parts } from "./routes.ts";
import { type ButtonComponent, flatten, isSelect, pickedIn, type Select } from "./rules/components.ts";
import { type Label, labelsOf } from "./rules/modal.ts";

/**
 * What a user can do in Discord's own client; anything else throws `Impossible`.
 * A `render` may be older than the message's latest, as it is on a slow connection.
 */
export class Client {
  readonly #parts: Parts;
  readonly #actor: ActingUser;

  constructor(parts: Parts, actor: ActingUser) {
    this.#parts = parts;
    this.#actor = actor;
  }

  /** `command` is the default name with any subcommand, such as "minesweeper start". */
  command(command: string, values: OptionValues = {}): Promise<FirstResponse> {
    const [name, ...path] = command.split(" ");
    const offered = this.#parts.commands.offeredTo(this.#actor).find((it) => it.name === name);
    if (!offered) throw new Impossible(`/${name} is not offered to ${this.#actor.user.name} here`);
    const options = optionsAt(offered.options ?? [], path);
    checkValues(options, values);
    const input = commandInput(this.#actor, command, values, { id: offered.id, options });
    return this.#parts.interactions.send(this.#actor, input);
  }

  /** Picks a command, by its default name, under Apps in the context menu of `target`. */
  userCommand(name: string, target: User): Promise<FirstResponse> {
    const offered = this.#parts.commands.offeredTo(this.#actor, ApplicationCommandType.User);
    const command = offered.find((it) => it.name === name);
    if (!command) throw new Impossible(`A user's menu has no "${name}" for ${this.#actor.user.name} here`);
    return this.#parts.interactions.send(this.#actor, userCommandInput(this.#actor, command, target));
  }

  press(render: Message, customId: string): Promise<FirstResponse> {
    if (controlOf(render, customId).type !== ComponentType.Button)
      throw new Impossible(`${customId} is no button`);
    return this.#parts.interactions.send(this.#actor, buttonInput(this.#latest(render.id), customId));
  }

  choose(render: Message, customId: string, picks: readonly Pick[]): Promise<FirstResponse> {
    const select = controlOf(render, customId);
    if (!isSelect(select)) throw new Impossible(`${customId} is no select`);
    const roles = select.type === ComponentType.RoleSelect ? this.roles() : [];
    checkPicks(select, picks, roles);
    const { user } = this.#actor;
    const key = `${user.id}/${render.id}/${customId}`;
    const picked = this.#parts.leftPicks.in(key, this.#latest(render.id)) ?? pickedIn(select);
    if (picked.length === picks.length && picks.every((pick) => picked.includes(pickValue(pick)))) {
      throw new Impossible("Picking what is already picked sends nothing");
    }
    const input = selectInput(
      this.#actor,
      this.#latest(render.id),
      customId,
      picks,
      select.type,
      roles.filter(({ id }) => picks.includes(id)),
    );
    const before = this.#latest(render.id);
    return this.#parts.interactions.send(this.#actor, input).then((answer) => {
      const after = this.#parts.messages.find(render.id);
      if (after) this.#parts.leftPicks.note(key, { select, before, after, answer }, picks.map(pickValue));
      return answer;
    });
  }

  /** A field that is left out keeps what the modal put in it. */
  submit({ form, userId, messageId }: Modal, values: FieldValues): Promise<FirstResponse> {
    if (userId !== this.#actor.user.id) throw new Impossible("The modal was shown to someone else");
    const fields = Object.fromEntries(
      labelsOf(form).map((label) => [
        label.component.custom_id,
        fill(label, values[label.component.custom_id]),
      ]),
    );
    const unknown = Object.keys(values).find((id) => !Object.hasOwn(fields, id));
    if (unknown !== undefined) throw new Impossible(`The modal has no field "${unknown}"`);
    const message = messageId === null ? undefined : this.#latest(messageId);
    return this.#parts.interactions.send(
      this.#actor,
      modalInput(this.#actor, form.custom_id, fields, message),
    );
  }

  dismiss(messageId: string): void {
    if (!this.#latest(messageId).privateTo) throw new Impossible("Only a private message can be dismissed");
    this.#parts.messages.delete(messageId);
  }

  roles(): readonly GuildRole[] {
    const { guildId } = this.#actor.place;
    return guildId === null ? [] : this.#parts.world.guilds.get(guildId).roles;
  }

  visibleMessages(): Message[] {
    return this.#parts.messages.visibleTo(this.#actor.user.id, this.#actor.place.channelId);
  }

  #latest(messageId: string): Message {
    const { user, place } = this.#actor;
    const message = this.#parts.messages.find(messageId);
    if (!message) throw new Impossible("The message is gone");
    if (!isVisible(message, user.id, place.channelId))
      throw new Impossible(`${user.name} cannot see the message`);
    return message;
  }
}

function controlOf(render: Message, customId: string): ButtonComponent | Select {
  const control = flatten(render.components)
    .filter((it) => it.type === ComponentType.Button || isSelect(it))
    .find((it) => it.custom_id === customId);
  if (!control) throw new Impossible(`The message has no control ${customId}`);
  if (control.disabled) throw new Impossible(`The control ${customId} is disabled`);
  return control;
}

function checkPicks(select: Select, picks: readonly Pick[], roles: readonly GuildRole[] = []): void {
  const { min_values: least, max_values: most } = select;
  if (new Set(picks.map(pickValue)).size !== picks.length || picks.length < least || picks.length > most) {
    throw new Impossible(`The select takes ${least} to ${most} different picks`);
  }
  const offered = "options" in select ? select.options.map(({ value }) => value) : roles.map(({ id }) => id);
  const stray = picks.find((pick) =>
    select.type === ComponentType.UserSelect
      ? typeof pick === "string"
      : !offered.some((value) => value === pick),
  );
  if (stray !== undefined) throw new Impossible(`The select does not offer ${JSON.stringify(stray)}`);
}

function fill({ label, component }: Label, given: FieldValues[string] | undefined): FieldValues[string] {
  const value =
    given ?? (component.type === ComponentType.TextInput ? (component.value ?? "") : pickedIn(component));
  if (value.length === 0 && component.required !== false) throw new Impossible(`"${label}" is required`);
  if (component.type !== ComponentType.TextInput) {
    const picks = typeof value === "string" ? [value] : value;
    if (picks.length > 0) checkPicks(component, picks);
    return picks;
  }
  const { min_length: least, max_length: most } = component;
  if (typeof value !== "string" || value.length > most || (value !== "" && value.length < least)) {
    throw new Impossible(`"${label}" takes text of ${least} to ${most} characters`);
  }
  return value;
}
