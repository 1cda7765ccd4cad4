import {
  type APIApplicationCommandSubcommandOption,
  type LocalizationMap,
  type APIApplicationCommandBasicOption as Option,
  ApplicationCommandOptionType as OptionType,
} from "discord-api-types/v10";
import { z } from "zod";
import { type Sentences, sentences } from "../../i18n/index.ts";
import type { NamedUser } from "../contract.ts";

/** Picks a command's or an option's name and description from a language. Payloads carry the English name. */
export type Wording = (say: Sentences) => { readonly name: string; readonly description: string };

interface Described {
  name: string;
  description: string;
  name_localizations: LocalizationMap;
  description_localizations: LocalizationMap;
}

export function described(wording: Wording): Described {
  const finnish = wording(sentences.fi);
  const { name, description } = wording(sentences.en);
  return {
    name,
    description,
    name_localizations: { fi: finnish.name },
    description_localizations: { fi: finnish.description },
  };
}

export function subcommand(wording: Wording, options: Option[]): APIApplicationCommandSubcommandOption {
  return { type: OptionType.Subcommand, ...described(wording), options };
}

export function choiceOption<Value extends string>(
  wording: Wording,
  values: readonly Value[],
  label: (say: Sentences, value: Value) => string,
): Option {
  const choices = values.map((value) => ({
    value,
    name: label(sentences.en, value),
    name_localizations: { fi: label(sentences.fi, value) },
  }));
  return { type: OptionType.String, ...described(wording), choices };
}

export function integerOption(wording: Wording, least: number, most: number): Option {
  return { type: OptionType.Integer, ...described(wording), min_value: least, max_value: most };
}

export function requiredTextOption(wording: Wording, longest: number): Option {
  return { type: OptionType.String, ...described(wording), required: true, max_length: longest };
}

export function booleanOption(wording: Wording): Option {
  return { type: OptionType.Boolean, ...described(wording) };
}

export function userOption(wording: Wording): Option {
  return { type: OptionType.User, ...described(wording) };
}

export const namedUserSchema: z.ZodType<NamedUser> = z.object({
  userId: z.string(),
  name: z.string(),
  isBot: z.boolean(),
});
