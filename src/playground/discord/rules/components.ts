import { ButtonStyle, ComponentType } from "discord-api-types/v10";
import { z } from "zod";

export const text = (most: number): z.ZodString => z.string().min(1).max(most);

const id = z.int().min(0).optional();
const customId = text(100);

/** Matches only some emoji: the pattern for all of them takes 50 ms to compile and would hold up every request meanwhile. */
const simpleEmoji = /^[\p{Basic_Emoji}\p{Emoji_Keycap_Sequence}]$/v;
const anyEmoji = /^\p{RGI_Emoji}$/v;

function isEmoji(name: string): boolean {
  return simpleEmoji.test(name) || anyEmoji.test(name);
}

const emoji = z.object({
  id: z.null("The application has no custom emoji").optional(),
  name: z.string().refine(isEmoji, "Invalid emoji"),
});

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    id,
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: text(80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label?.trim() || it.emoji, "A button needs a label or an emoji")
  .refine(
    (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
    "A link button has only a url, and any other button only a custom_id",
  );

const selectFields = {
  id,
  custom_id: customId,
  placeholder: z.string().max(150).nullish(),
  min_values: z.int().min(0).max(25).default(1),
  max_values: z.int().min(1).max(25).default(1),
  disabled: z.boolean().optional(),
  required: z.boolean().optional(),
};

const option = z.object({
  label: text(100),
  value: text(100),
  description: z.string().max(100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().optional(),
});

export const stringSelect = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    ...selectFields,
    options: z.array(option).min(1).max(25),
  })
  .refine((it) => it.min_values <= it.max_values, "min_values is above max_values")
  .refine((it) => it.max_values <= it.options.length, "max_values is above the number of options")
  .refine(
    (it) => new Set(it.options.map(({ value }) => value)).size === it.options.length,
    "Two options have the same value",
  )
  .refine(
    (it) => it.options.filter((each) => each.default).length <= it.max_values,
    "More options are picked by default than max_values allows",
  );

export const userSelect = z
  .object({
    type: z.literal(ComponentType.UserSelect),
    ...selectFields,
    default_values: z.array(z.object({ id: z.string(), type: z.literal("user") })).optional(),
  })
  .refine((it) => it.min_values <= it.max_values, "min_values is above max_values");

const roleSelect = z
  .object({
    type: z.literal(ComponentType.RoleSelect),
    ...selectFields,
    default_values: z.array(z.object({ id: z.string(), type: z.literal("role") })).optional(),
  })
  .refine((it) => it.min_values <= it.max_values, "min_values is above max_values");

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow),
    id,
    components: z
      .array(z.discriminatedUnion("type", [button, stringSelect, userSelect, roleSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    (it) => it.components.length === 1 || it.components.every(({ type }) => type === ComponentType.Button),
    "A select needs a row of its own",
  );

export const textDisplay = z.object({
  type: z.literal(ComponentType.TextDisplay),
  id,
  content: text(4000).regex(/\S/, "A text display cannot be blank"),
});

const media = z.object({
  url: z
    .string()
    .max(2048)
    .regex(/^(https?|attachment):\/\/./, "Invalid URL"),
});
const picture = z.object({ media, description: text(1024).nullish(), spoiler: z.boolean().optional() });
const thumbnail = picture.extend({ type: z.literal(ComponentType.Thumbnail), id });

const nestable = [
  row,
  textDisplay,
  z.object({
    type: z.literal(ComponentType.Section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, thumbnail]),
  }),
  z.object({ type: z.literal(ComponentType.MediaGallery), id, items: z.array(picture).min(1).max(10) }),
  z.object({
    type: z.literal(ComponentType.File),
    id,
    file: z.object({ url: z.string().startsWith("attachment://") }),
  }),
  z.object({
    type: z.literal(ComponentType.Separator),
    id,
    divider: z.boolean().default(true),
    spacing: z.literal([1, 2]).default(1),
  }),
] as const;

const container = z.object({
  type: z.literal(ComponentType.Container),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion("type", nestable)).min(1),
});

export const topLevelComponent = z.discriminatedUnion("type", [...nestable, container]);

export type ButtonComponent = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect> | z.infer<typeof userSelect> | z.infer<typeof roleSelect>;
export type Picture = z.infer<typeof picture>;
export type Component =
  z.infer<typeof topLevelComponent> | ButtonComponent | Select | z.infer<typeof thumbnail>;

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[], found: Component[] = []): Component[] {
  for (const component of components) {
    found.push(component);
    if ("components" in component) flatten(component.components, found);
    if ("accessory" in component) found.push(component.accessory);
  }
  return found;
}

export function picturesOf(component: Component): Picture[] {
  if (component.type === ComponentType.MediaGallery) return component.items;
  return component.type === ComponentType.Thumbnail ? [component] : [];
}

export function textsOf(components: readonly Component[]): string[] {
  return flatten(components).flatMap((it) => (it.type === ComponentType.TextDisplay ? [it.content] : []));
}

export function isSelect(component: Component): component is Select {
  return [ComponentType.StringSelect, ComponentType.UserSelect, ComponentType.RoleSelect].includes(
    component.type,
  );
}

export function pickedIn(select: Select): string[] {
  return select.type === ComponentType.StringSelect
    ? select.options.filter((each) => each.default).map(({ value }) => value)
    : (select.default_values ?? []).map((user) => user.id);
}
