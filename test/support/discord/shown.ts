import { type ButtonStyle, ComponentType } from "discord-api-types/v10";
import { overflowId } from "../../../src/commands/ui/overflow.ts";
import type { Message } from "../../../src/playground/discord/messages.ts";
import {
  type ButtonComponent,
  type Component,
  flatten,
  isSelect,
  pickedIn,
  picturesOf,
  type Select,
  textsOf,
} from "../../../src/playground/discord/rules/components.ts";

export interface ShownButton {
  /** Empty where the button has none, as are `emoji`, `customId` and `url`. */
  readonly label: string;
  readonly emoji: string;
  readonly customId: string;
  readonly url: string;
  readonly style: ButtonStyle;
  readonly disabled: boolean;
}

export interface ShownSelect {
  readonly customId: string;
  readonly kind: "string" | "user" | "role";
  readonly placeholder: string;
  readonly disabled: boolean;
  readonly options: readonly { label: string; value: string; description: string }[];
  readonly picked: readonly string[];
}

/** One render of a message, as a test reads it. It never changes. */
export interface Shown {
  readonly id: string;
  /** All of its text, as markdown. */
  readonly text: string;
  readonly private: boolean;
  /** The action rows that hold buttons. */
  readonly rows: readonly (readonly ShownButton[])[];
  /** Every button, those beside a section included. */
  readonly buttons: readonly ShownButton[];
  readonly selects: readonly ShownSelect[];
  readonly pictures: readonly { name: string; bytes: Buffer; alt: string }[];
  readonly files: readonly { name: string; bytes: Buffer }[];
  /** The ids of those who would be notified, and "everyone" or "here". */
  readonly pings: readonly string[];
  /** Null in the answer to a command that showed no message. */
  readonly raw: Message | null;
}

export function show(message: Message | null): Shown {
  const { id = "", content = "", embeds = [], components = [], attachments = [], pings = [] } = message ?? {};
  const all = flatten(components);
  const embedded = embeds.flatMap(({ title, description }) => [title, description]);
  const pictures = all.flatMap(picturesOf);
  return Object.freeze({
    id,
    text: [content, ...embedded, ...textsOf(components)].filter(Boolean).join("\n"),
    private: Boolean(message?.privateTo),
    rows: all
      .map((it) => (it.type === ComponentType.ActionRow ? buttonsIn(it.components) : []))
      .filter((row) => row.length > 0),
    buttons: buttonsIn(all),
    selects: all.filter(isSelect).map(showSelect),
    pictures: pictures.flatMap(({ media, description }) =>
      attachments
        .filter(({ url }) => url === media.url)
        .map(({ name, bytes }) => ({ name, bytes, alt: description ?? "" })),
    ),
    files: attachments
      .filter(({ url }) => !pictures.some(({ media }) => media.url === url))
      .map(({ name, bytes }) => ({ name, bytes })),
    pings,
    raw: message,
  });
}

function buttonsIn(components: readonly Component[]): ShownButton[] {
  return components.filter((it) => it.type === ComponentType.Button).map(showButton);
}

function showButton(button: ButtonComponent): ShownButton {
  return {
    label: button.label ?? "",
    emoji: button.emoji?.name ?? "",
    customId: button.custom_id ?? "",
    url: button.url ?? "",
    style: button.style,
    disabled: button.disabled ?? false,
  };
}

function showSelect(select: Select): ShownSelect {
  const options = "options" in select ? select.options : [];
  return {
    customId: select.custom_id,
    kind: select.type === ComponentType.UserSelect ? "user" : "options" in select ? "string" : "role",
    placeholder: select.placeholder ?? "",
    disabled: select.disabled ?? false,
    options: options.map(({ label, value, description }) => ({
      label,
      value,
      description: description ?? "",
    })),
    picked: pickedIn(select),
  };
}

/** The first button with this label or emoji, an enabled one if there is any. */
export function findButton(message: Shown, wanted: string | RegExp): ShownButton {
  const matches = message.buttons.filter(({ label, emoji }) =>
    typeof wanted === "string" ? label === wanted || emoji === wanted : wanted.test(label || emoji),
  );
  const button = matches.find(({ disabled }) => !disabled) ?? matches[0];
  if (button) return button;
  const offered = message.buttons.map(({ label, emoji }) => `[${label || emoji}]`).join(" ");
  throw new Error(`No button ${wanted} among ${offered || "none"} under:\n${message.text}`);
}

export function rawOf(message: Shown): Message {
  if (!message.raw) throw new Error("This answer showed no message");
  return message.raw;
}

/** The rows of a message's overflow menu, each of which stands for a button. */
function overflowOf({ selects }: Shown): ShownSelect["options"] {
  return selects.find(({ customId }) => customId === overflowId)?.options ?? [];
}

/** The labels of the buttons, and then of the overflow menu's rows. */
export function labelsOn(message: Shown): string[] {
  return [...message.buttons, ...overflowOf(message)].map(({ label }) => label);
}

/** The value of the overflow menu's row with this label. */
export function findInOverflow(message: Shown, wanted: unknown): string | undefined {
  const matches = (label: string) => (wanted instanceof RegExp ? wanted.test(label) : wanted === label);
  if (message.buttons.some(({ label }) => matches(label))) return undefined;
  return overflowOf(message).find(({ label }) => matches(label))?.value;
}

const isSectionTab = ({ customId }: ShownButton) => customId.startsWith("set.show:");

/** A press on any other message is sent at once, which tests of timing rely on. */
export function hasSections({ buttons }: Shown): boolean {
  return buttons.some(isSectionTab);
}

/** On `/settings`, opens the section that has a button or an option of this name. Any other message stays as it is. */
export async function sectionWith(
  user: { press(message: Shown, button: ShownButton): Promise<Shown> },
  message: Shown,
  wanted: unknown,
): Promise<Shown> {
  if (typeof wanted !== "string" && !(wanted instanceof RegExp)) return message;
  const offers = ({ buttons, selects }: Shown) =>
    [
      ...buttons.map(({ label }) => label),
      ...selects.flatMap(({ options }) => options.flatMap(({ label, value }) => [label, value])),
    ].some((name) => (typeof wanted === "string" ? name === wanted : wanted.test(name)));
  let shown = message;
  for (const tab of message.buttons.filter(isSectionTab))
    if (!offers(shown)) shown = await user.press(message, tab);
  return shown;
}
