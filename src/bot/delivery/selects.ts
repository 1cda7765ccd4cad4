import { ComponentType, MessageFlags } from "discord.js";
import { nextUserSelectId } from "../../commands/ui/controls.ts";
import type { Answerable } from "../gateway/input.ts";

// A select keeps its choice until its message is updated, and picking that choice again sends nothing.

function hasSelect(part: { readonly type: ComponentType; readonly components?: unknown }): boolean {
  const inner = Array.isArray(part.components) ? part.components : [];
  return part.type === ComponentType.StringSelect || inner.some(hasSelect);
}

/** A form counts too, as a select may have opened it. */
export function holdsChoice(interaction: Answerable): boolean {
  if (interaction.isModalSubmit()) return interaction.message?.components.some(hasSelect) ?? false;
  return interaction.isAnySelectMenu();
}

/** An update that leaves the message as it is, so it cannot put an older screen back. A user select needs a new id. */
export function clearingUpdate(interaction: Answerable): object {
  const unchanged = { flags: MessageFlags.IsComponentsV2, allowed_mentions: { parse: [] } };
  if (!interaction.isUserSelectMenu()) return unchanged;
  const { customId, message } = interaction;
  const components: unknown = JSON.parse(JSON.stringify(message.components), (key, value: unknown) =>
    key === "custom_id" && value === customId ? nextUserSelectId(customId) : value,
  );
  return { ...unchanged, components };
}
