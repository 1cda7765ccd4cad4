import { ComponentType, TextInputStyle } from "discord-api-types/v10";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Label, ModalForm, TextInput } from "../discord/rules/modal.ts";
import type { Picks } from "../protocol.ts";
import { Markdown } from "./markdown.tsx";
import { defaultPicks, SelectMenu } from "./select.tsx";
import { useSession } from "./session.ts";
import { Sheet } from "./sheet.tsx";

type Value = string | Picks;

function initialValue({ component }: Label): Value {
  return component.type === ComponentType.TextInput ? (component.value ?? "") : defaultPicks(component);
}

export function Modal({ form }: { form: ModalForm }): VNode {
  const { words, failure, pending, send, dispatch } = useSession();
  const labels = form.components.filter((part) => part.type === ComponentType.Label);
  const [fields, setFields] = useState(
    Object.fromEntries(labels.map((it) => [it.component.custom_id, initialValue(it)])),
  );

  function submit(event: Event): void {
    event.preventDefault();
    send({ kind: "submit", fields });
  }

  return (
    <Sheet title={form.title} onClose={() => dispatch({ kind: "modal-closed" })}>
      <form onSubmit={submit}>
        {form.components.map((part) =>
          part.type === ComponentType.Label ? (
            <Field
              label={part}
              value={fields[part.component.custom_id] ?? ""}
              onChange={(value) => setFields((old) => ({ ...old, [part.component.custom_id]: value }))}
            />
          ) : (
            <Markdown text={part.content} />
          ),
        )}
        {failure?.action.kind === "submit" && (
          <p class="failure" role="alert">
            {failure.reason}
          </p>
        )}
        <button type="submit" class="button primary wide" disabled={pending.length > 0}>
          {words.submit}
        </button>
      </form>
    </Sheet>
  );
}

interface FieldProps {
  readonly label: Label;
  readonly value: Value;
  onChange(value: Value): void;
}

function Field({ label: { label, description, component }, value, onChange }: FieldProps): VNode {
  return (
    <fieldset data-required={component.required !== false}>
      <legend>{label}</legend>
      {description && <small>{description}</small>}
      {component.type === ComponentType.TextInput ? (
        <TextField input={component} label={label} value={String(value)} onChange={onChange} />
      ) : (
        <SelectMenu select={component} picks={typeof value === "string" ? [] : value} onPick={onChange} />
      )}
    </fieldset>
  );
}

interface TextFieldProps {
  readonly input: TextInput;
  readonly label: string;
  readonly value: string;
  onChange(value: string): void;
}

function TextField({ input, label, value, onChange }: TextFieldProps): VNode {
  const attributes = {
    "aria-label": label,
    value,
    placeholder: input.placeholder,
    required: input.required !== false,
    minLength: input.min_length,
    maxLength: input.max_length,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return input.style === TextInputStyle.Paragraph ? (
    <textarea rows={4} {...attributes} />
  ) : (
    <input {...attributes} />
  );
}
