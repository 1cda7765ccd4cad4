import { ComponentType } from "discord-api-types/v10";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Select } from "../discord/rules/components.ts";
import type { Picks, Room } from "../protocol.ts";
import { Emoji } from "./emoji.tsx";
import { useSession } from "./session.ts";
import { Sheet } from "./sheet.tsx";

interface Option {
  readonly value: string;
  readonly label: string;
  readonly description?: string | null;
  readonly emoji?: { readonly name: string } | null;
}

interface Props {
  readonly select: Select;
  readonly picks: Picks;
  onPick(picks: Picks): void;
}

export function defaultPicks(select: Select): Picks {
  return select.type === ComponentType.StringSelect
    ? select.options.filter((option) => option.default).map(({ value }) => value)
    : (select.default_values ?? []);
}

function optionsOf(select: Select, { people, roles }: Room): readonly Option[] {
  const named = select.type === ComponentType.RoleSelect ? roles : people;
  return "options" in select ? select.options : named.map(({ id, name }) => ({ value: id, label: name }));
}

export function SelectMenu({ select, picks, onPick }: Props): VNode {
  const { room, words } = useSession();
  const [isOpen, setOpen] = useState(false);
  const options = optionsOf(select, room);
  const values = picks.map((pick) => (typeof pick === "string" ? pick : pick.id));
  const title = select.placeholder || words.makeSelection;
  const summary = options
    .filter(({ value }) => values.includes(value))
    .map(({ emoji, label }) => (emoji ? `${emoji.name} ${label}` : label))
    .join(", ");

  function finish(chosen: string[]): void {
    setOpen(false);
    // Discord's client sends nothing when the picks stay as they were.
    if (chosen.length === values.length && chosen.every((value) => values.includes(value))) return;
    onPick(select.type === ComponentType.UserSelect ? chosen.map((id) => ({ id })) : chosen);
  }

  return (
    <>
      <button
        type="button"
        class="select"
        aria-haspopup="listbox"
        disabled={select.disabled}
        onClick={() => setOpen(true)}
      >
        <span class={summary ? "" : "muted"}>{summary || title}</span>
      </button>
      {isOpen && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <Options select={select} options={options} initial={values} onDone={finish} />
        </Sheet>
      )}
    </>
  );
}

interface OptionsProps {
  readonly select: Select;
  readonly options: readonly Option[];
  readonly initial: string[];
  onDone(values: string[]): void;
}

function Options({ select, options, initial, onDone }: OptionsProps): VNode {
  const { words } = useSession();
  const [chosen, setChosen] = useState(initial);
  const isMultiple = select.max_values > 1;
  const isAllowed = chosen.length >= select.min_values && chosen.length <= select.max_values;

  function toggle(value: string): void {
    const others = chosen.filter((it) => it !== value);
    if (isMultiple) setChosen(chosen.includes(value) ? others : [...chosen, value]);
    else onDone(chosen.includes(value) && select.min_values === 0 ? [] : [value]);
  }

  return (
    <>
      <div class="options" role="listbox" aria-multiselectable={isMultiple}>
        {options.map(({ value, label, description, emoji }) => (
          <button
            key={value}
            type="button"
            role="option"
            aria-selected={chosen.includes(value)}
            onClick={() => toggle(value)}
          >
            {emoji && <Emoji name={emoji.name} />}
            <span>
              <b>{label}</b>
              {description && <small>{description}</small>}
            </span>
          </button>
        ))}
      </div>
      {isMultiple && (
        <button
          type="button"
          class="button primary wide"
          disabled={!isAllowed}
          onClick={() => onDone(chosen)}
        >
          {words.done}
        </button>
      )}
    </>
  );
}
