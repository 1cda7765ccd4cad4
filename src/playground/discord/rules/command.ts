import {
  ApplicationCommandType as CommandType,
  Locale,
  ApplicationCommandOptionType as OptionType,
} from "discord-api-types/v10";
import { z } from "zod";
import { invalidBody, parseBody, requireUnique } from "../refusal.ts";
import { text } from "./components.ts";

const mostCharacters = 8000;
const mostOfType = [
  [CommandType.ChatInput, 100],
  [CommandType.User, 15],
  [CommandType.PrimaryEntryPoint, 1],
] as const;

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}]{1,32}$/u, "A name is 1–32 letters, digits, hyphens or underscores")
  .refine((it) => it === it.toLowerCase(), "A name is in lower case");

const localized = (value: z.ZodString): z.ZodType<Translations | null | undefined> =>
  z.partialRecord(z.enum(Locale), value).nullish();

const naming = {
  name,
  name_localizations: localized(name),
  description: text(100),
  description_localizations: localized(text(100)),
};

const choice = z.object({
  name: text(100),
  name_localizations: localized(text(100)),
  value: z.union([text(100), z.number()]),
});

const option: z.ZodType<CommandOption> = z.object({
  type: z.enum(OptionType),
  ...naming,
  // Discord leaves a false `required` out of what it stores.
  required: z
    .boolean()
    .optional()
    .transform((it) => it || undefined),
  choices: z.array(choice).max(25).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
  options: z.lazy(() => z.array(option).max(25).optional()),
});

const access = {
  default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
  contexts: z
    .array(z.literal([0, 1, 2]))
    .min(1)
    .nullish(),
  integration_types: z
    .array(z.literal([0, 1]))
    .min(1)
    .nullish(),
  nsfw: z.boolean().default(false),
};

const slashCommand = z.object({
  type: z.literal([CommandType.ChatInput, CommandType.PrimaryEntryPoint]).default(CommandType.ChatInput),
  handler: z.literal([1, 2]).optional(),
  ...naming,
  options: z.array(option).max(25).optional(),
  ...access,
});

/** Its name may have capitals and spaces. */
const userCommand = z.object({
  type: z.literal(CommandType.User),
  handler: z.never().optional(),
  name: text(32),
  name_localizations: localized(text(32)),
  description: z.literal("", "A context menu's command cannot have a description").default(""),
  description_localizations: z.null().optional(),
  options: z.array(option).max(0, "A context menu's command cannot have options").optional(),
  ...access,
});

const command = z.discriminatedUnion("type", [slashCommand, userCommand]);

type Translations = Partial<Record<string, string>>;

export interface NamedPart {
  name: string;
  name_localizations?: Translations | null;
  description?: string;
  description_localizations?: Translations | null;
}

export interface CommandOption extends NamedPart {
  type: OptionType;
  required?: boolean;
  choices?: (NamedPart & { value: string | number })[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
  options?: CommandOption[];
}

export type Command = z.infer<typeof command>;

export function isSubcommand({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

export function parseCommands(body: unknown): Command[] {
  const commands = parseBody(z.array(command), body);
  for (const [type, most] of mostOfType) {
    const ofType = commands.filter((each) => each.type === type);
    if (ofType.length > most) throw invalidBody("commands", `There can be at most ${most} of type ${type}`);
    checkNames("commands", ofType);
  }
  for (const each of commands) {
    checkOptions(each.name, each.options ?? [], null);
    if (lengthOf(each) > mostCharacters) {
      throw invalidBody(each.name, `A command holds at most ${mostCharacters} characters`);
    }
  }
  return commands;
}

function checkNames(field: string, siblings: readonly NamedPart[]): void {
  const locales = new Set(siblings.flatMap((it) => Object.keys(it.name_localizations ?? {})));
  for (const locale of ["default", ...locales]) {
    const names = siblings.map((it) => it.name_localizations?.[locale] ?? it.name);
    requireUnique(field, `${locale} name`, names);
  }
}

function checkOptions(field: string, options: readonly CommandOption[], parent: OptionType | null): void {
  checkNames(field, options);
  if (!options.every((each) => mayNest(each, parent))) throw invalidBody(field, "These options cannot nest");
  if (options.some(isSubcommand) && !options.every(isSubcommand)) {
    throw invalidBody(field, "Subcommands and other options cannot be mixed");
  }
  if (options.some((each, index) => index > 0 && each.required && !options[index - 1]?.required)) {
    throw invalidBody(field, "Required options come first");
  }
  for (const each of options) {
    const path = `${field}.${each.name}`;
    if (each.choices?.some(({ value }) => !isChoiceOf(each.type, value))) {
      throw invalidBody(path, "A choice is not of its option's type");
    }
    checkOptions(path, each.options ?? [], each.type);
  }
}

function mayNest(child: CommandOption, parent: OptionType | null): boolean {
  if (parent === OptionType.SubcommandGroup) return child.type === OptionType.Subcommand;
  return parent === null || (parent === OptionType.Subcommand && !isSubcommand(child));
}

function isChoiceOf(type: OptionType, value: string | number): boolean {
  if (typeof value === "string") return type === OptionType.String;
  return type === OptionType.Number || (type === OptionType.Integer && Number.isInteger(value));
}

/** Of each field, only the longest translation counts. */
function lengthOf(
  node: NamedPart & Pick<CommandOption, "options" | "choices"> & { value?: unknown },
): number {
  const longest = (original = "", translations?: Translations | null): number =>
    Math.max(original.length, ...Object.values(translations ?? {}).map((it) => it?.length ?? 0));
  const own =
    longest(node.name, node.name_localizations) +
    longest(node.description, node.description_localizations) +
    String(node.value ?? "").length;
  return [...(node.options ?? []), ...(node.choices ?? [])].reduce(
    (sum, child) => sum + lengthOf(child),
    own,
  );
}
