import type { Sentences } from "../../i18n/index.ts";
import type { Input } from "../contract.ts";
import { type Button, button, type Maybe, present, type Row, row, select } from "./components.ts";

// An overflow menu is a select that stands in for buttons. Each row's value is a button's id, so it needs no handler.

export const overflowId = "more";

/** A button, with the explanation that it gets if it lands in the menu. */
export type OverflowButton = Button & { readonly description?: string };

export function action(id: string, label: string, description: string): OverflowButton {
  return { ...button(id, { label }), description };
}

/** A message has at most one, as its id is always the same. */
export function overflowMenu(actions: readonly OverflowButton[], placeholder: string): Row {
  const choices = actions.map(({ custom_id: value, label = "", emoji, description }) => ({
    value,
    label,
    description,
    emoji: emoji?.name,
  }));
  return select(overflowId, placeholder, choices);
}

/** Three labels fit side by side on a phone. */
const mostButtons = 3;

/** The first three actions as buttons, and any others in one menu. */
export function withOverflow(actions: readonly Maybe<OverflowButton>[], say: Sentences): Row[] {
  const all = present(actions);
  const buttons = all.slice(0, mostButtons).map(({ description: _, ...shown }) => shown);
  const rest = all.slice(mostButtons);
  return present([row(...buttons), rest.length > 0 && overflowMenu(rest, say.common.more)]);
}

/** Turns a pick from an overflow menu into the press of its button, and leaves any other input alone. */
export function asPress(input: Input): Input {
  if (input.kind !== "control" || input.id !== overflowId) return input;
  const [id = ""] = input.values;
  return { ...input, id, values: [], request: `${input.request}/${id}` };
}
