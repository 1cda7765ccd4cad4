import {
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from "discord-api-types/v10";
import type { Answer } from "../contract.ts";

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

export function form(id: string, title: string, fields: readonly TextField[]): Answer {
  return { kind: "form", form: formOf(id, title, fields) };
}
