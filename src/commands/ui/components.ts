import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APIContainerComponent,
  type APIFileComponent,
  type APIMediaGalleryComponent,
  type APISelectMenuOption,
  type APISeparatorComponent,
  type APITextDisplayComponent,
  ButtonStyle,
  ComponentType,
} from "discord-api-types/v10";
import { type Maybe, present } from "../../games/lists.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { Upload } from "../contract.ts";
import { shorten } from "./lengths.ts";

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Lets a screen list a part that is there only sometimes: `notice && text(notice)`. */
export { type Maybe, present };

const buttonStyles = {
  blue: ButtonStyle.Primary,
  grey: ButtonStyle.Secondary,
  green: ButtonStyle.Success,
  red: ButtonStyle.Danger,
} as const;

export type ButtonColour = keyof typeof buttonStyles;

interface ButtonLook {
  readonly label?: string;
  readonly emoji?: string;
  readonly colour?: ButtonColour;
  readonly disabled?: boolean;
}

export interface Choice {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly emoji?: string;
  readonly chosen?: boolean;
}

export const mostChoices = 25;
export const longestButtonLabel = 80;
const longestChoiceText = 100;
const longestAltText = 1024;
const brandColour = 0xb5442e;
export const outcomeColours = { won: 0x2e9e5b, lost: 0xd83c3e } as const;

export function text(...lines: readonly Maybe<string>[]): APITextDisplayComponent {
  return { type: ComponentType.TextDisplay, content: present(lines).join("\n") };
}

export function divider(): APISeparatorComponent {
  return { type: ComponentType.Separator };
}

export function button(id: string, { label, emoji, colour = "grey", disabled }: ButtonLook): Button {
  // Without spreads, which are slow, as a board has thirty buttons.
  const made: Button = { type: ComponentType.Button, custom_id: id, style: buttonStyles[colour] };
  if (label) made.label = shorten(label, longestButtonLabel);
  if (emoji) made.emoji = { name: emoji };
  if (disabled) made.disabled = true;
  return made;
}

export function linkButton(url: string, label: string): APIButtonComponentWithURL {
  return { type: ComponentType.Button, style: ButtonStyle.Link, url, label };
}

export function row(...controls: readonly Maybe<APIComponentInMessageActionRow>[]): Row {
  return { type: ComponentType.ActionRow, components: present(controls) };
}

/** Previous and Next, each only if there is such a page. `page` counts from 0. */
export function pagingButtons(
  say: Sentences,
  page: number,
  pageCount: number,
  idOf: (page: number) => string,
): Maybe<Button>[] {
  return [
    page > 0 && button(idOf(page - 1), { label: say.common.previous }),
    page + 1 < pageCount && button(idOf(page + 1), { label: say.common.next, colour: "blue" }),
  ];
}

function selectOption({ value, label, description, emoji, chosen }: Choice): APISelectMenuOption {
  const option: APISelectMenuOption = { value, label: shorten(label, longestChoiceText) };
  if (description) option.description = shorten(description, longestChoiceText);
  if (emoji) option.emoji = { name: emoji };
  if (chosen) option.default = true;
  return option;
}

/** A select in its row. With `many`, any number of the choices can be picked. */
export function select(
  id: string,
  placeholder: string,
  choices: readonly Maybe<Choice>[],
  many = false,
): Row {
  const options = present(choices).map(selectOption);
  const range = many && { min_values: 0, max_values: options.length };
  return row({ type: ComponentType.StringSelect, custom_id: id, placeholder, options, ...range });
}

export function picture(upload: Upload, altText: string): APIMediaGalleryComponent {
  const item = {
    media: { url: `attachment://${upload.name}` },
    description: shorten(altText, longestAltText),
  };
  return { type: ComponentType.MediaGallery, items: [item] };
}

export function download(upload: Upload): APIFileComponent {
  return { type: ComponentType.File, file: { url: `attachment://${upload.name}` } };
}

/** A framed card. It counts as a component, and narrows what is in it, so games in play do without. */
export function panel(
  parts: readonly Maybe<APIComponentInContainer>[],
  colour: number = brandColour,
): APIContainerComponent {
  return { type: ComponentType.Container, accent_color: colour, components: present(parts) };
}
