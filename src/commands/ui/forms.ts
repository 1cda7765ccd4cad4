import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from "discord-api-types/v10";
import { z } from "zod";
import { preferences } from "../../services/preferences/index.ts";
import type { Answer, Context, Press } from "../contract.ts";

/** Discord closes a form whatever the answer, so the latest refused one is kept, to be opened as it was left. */
const refusedForm = preferences(
  "refusedForm",
  z.object({ id: z.string().default(""), fields: z.record(z.string(), z.string()).default({}) }),
);

export async function noteSubmitted(
  context: Context,
  { id, fields }: Press & { readonly id: string },
  isRefused = false,
): Promise<void> {
  if (isRefused ? Object.keys(fields).length === 0 : refusedForm.of(context).id !== id) return;
  // The player's answer matters more than their draft.
  await refusedForm
    .change(context, isRefused ? { id, fields } : { id: "", fields: {} })
    .catch((error: unknown) => context.logger.debug({ err: error }, "A form's text was not kept"));
}

interface TextField {
  readonly id: string;
  readonly label: string;
  readonly help?: string;
  readonly example?: string;
  readonly value?: string | null;
  readonly longest: number;
  readonly optional?: boolean;
}

function labelled({ id, label, help, example, value, longest, optional }: TextField): APILabelComponent {
  return {
    type: ComponentType.Label,
    label,
    ...(help && { description: help }),
    component: {
      type: ComponentType.TextInput,
      custom_id: id,
      style: TextInputStyle.Short,
      max_length: longest,
      required: !optional,
      ...(example && { placeholder: example }),
      ...(value && { value }),
    },
  };
}

export function formOf(
  id: string,
  title: string,
  fields: readonly TextField[],
): APIModalInteractionResponseCallbackData {
  return { custom_id: id, title, components: fields.map(labelled) };
}

export function form(context: Context, id: string, title: string, fields: readonly TextField[]): Answer {
  const refused = refusedForm.of(context);
  const typed = refused.id === id ? refused.fields : {};
  const filled = fields.map((it) => ({ ...it, value: typed[it.id]?.slice(0, it.longest) ?? it.value }));
  return { kind: "form", form: formOf(id, title, filled) };
}
