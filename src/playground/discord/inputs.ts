import { ApplicationCommandType, ComponentType, InteractionType } from "discord-api-types/v10";
import type { ActingUser, User } from "./actor.ts";
import type { GuildRole } from "./guilds.ts";
import type { InteractionInput } from "./interactions.ts";
import { type OptionValues, optionsJson } from "./invocation.ts";
import type { Message } from "./messages.ts";
import type { CommandOption } from "./rules/command.ts";
import { resolvedJson } from "./wire.ts";
import { botUser } from "./world.ts";

// Nothing here is checked: `Client` checks first, and a fuzzer calls these directly.

/** An option's value in a string select, a role's id, or a user in a user select. */
export type Pick = string | User;

/** By custom id: the text of an input, or the picks of a select. */
export type FieldValues = Readonly<Record<string, string | readonly Pick[]>>;

const isUser = (value: unknown): value is User => typeof value === "object";

export const pickValue = (pick: Pick): string => (isUser(pick) ? pick.id : pick);

function resolving(values: readonly unknown[], actor: ActingUser): object {
  const users = values.filter(isUser);
  return users.length > 0 ? { resolved: resolvedJson(users, actor) } : {};
}

function selectType(picks: readonly Pick[]): ComponentType {
  return picks.some(isUser) ? ComponentType.UserSelect : ComponentType.StringSelect;
}

export function commandInput(
  actor: ActingUser,
  command: string,
  values: OptionValues,
  declared: { id: string; options: readonly CommandOption[] } = { id: botUser.id, options: [] },
): InteractionInput {
  const [name, ...path] = command.split(" ");
  const options = optionsJson(path, values, declared.options);
  const data = { id: declared.id, type: 1, name, options, ...resolving(Object.values(values), actor) };
  return { type: InteractionType.ApplicationCommand, command, data };
}

export function userCommandInput(
  actor: ActingUser,
  { id, name }: { readonly id: string; readonly name: string },
  target: User,
): InteractionInput {
  const data = {
    id,
    type: ApplicationCommandType.User,
    name,
    target_id: target.id,
    ...resolving([target], actor),
  };
  return { type: InteractionType.ApplicationCommand, command: name, isFromMenu: true, data };
}

export function buttonInput(message: Message, customId: string): InteractionInput {
  const data = { component_type: ComponentType.Button, custom_id: customId };
  return { type: InteractionType.MessageComponent, message, data };
}

export function selectInput(
  actor: ActingUser,
  message: Message,
  customId: string,
  picks: readonly Pick[],
  type: ComponentType = selectType(picks),
  roles: readonly GuildRole[] = [],
): InteractionInput {
  const data = { component_type: type, custom_id: customId, values: picks.map(pickValue) };
  const resolved =
    roles.length > 0
      ? { resolved: { roles: Object.fromEntries(roles.map((role) => [role.id, role])) } }
      : resolving(picks, actor);
  return { type: InteractionType.MessageComponent, message, data: { ...data, ...resolved } };
}

export function modalInput(
  actor: ActingUser,
  customId: string,
  fields: FieldValues,
  message?: Message,
): InteractionInput {
  const components = Object.entries(fields).map(([field, value]) => ({
    type: ComponentType.Label,
    component:
      typeof value === "string"
        ? { type: ComponentType.TextInput, custom_id: field, value }
        : { type: selectType(value), custom_id: field, values: value.map(pickValue) },
  }));
  const data = { custom_id: customId, components, ...resolving(Object.values(fields).flat(), actor) };
  return { type: InteractionType.ModalSubmit, message, data };
}
