import { ComponentType } from "discord-api-types/v10";
import { z } from "zod";
import { parseBody, requireUnique } from "../refusal.ts";
import { stringSelect, text, textDisplay, userSelect } from "./components.ts";

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: text(100),
    style: z.literal([1, 2]),
    label: z.null("A text input takes its label from the Label around it").optional(),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    required: z.boolean().optional(),
    value: text(4000).optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine((it) => it.min_length <= it.max_length, "min_length is above max_length")
  .refine(
    ({ value, min_length, max_length }) =>
      !value || (value.length >= min_length && value.length <= max_length),
    "The value is outside min_length and max_length",
  );

const label = z
  .object({
    type: z.literal(ComponentType.Label),
    label: text(45),
    description: text(100).nullish(),
    component: z.discriminatedUnion("type", [textInput, stringSelect, userSelect]),
  })
  .refine(({ component }) => !("disabled" in component && component.disabled), "A field cannot be disabled")
  .refine(
    ({ component }) =>
      !("min_values" in component) || component.min_values > 0 || component.required === false,
    "A required select needs min_values of at least 1",
  );

const modal = z.object({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(z.discriminatedUnion("type", [label, textDisplay]))
    .min(1)
    .max(5),
});

export type ModalForm = z.infer<typeof modal>;
export type Label = z.infer<typeof label>;
export type TextInput = z.infer<typeof textInput>;

export function labelsOf(form: ModalForm): Label[] {
  return form.components.filter((part) => part.type === ComponentType.Label);
}

export function parseModal(body: unknown): ModalForm {
  const form = parseBody(modal, body);
  const ids = labelsOf(form).map(({ component }) => component.custom_id);
  requireUnique("components", "custom_id", ids);
  return form;
}
