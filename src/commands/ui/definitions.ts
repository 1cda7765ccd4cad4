import {
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandType,
  type LocalizationMap,
  type APIApplicationCommandBasicOption as Option,
  ApplicationCommandOptionType as OptionType,
} from "discord-api-types/v10";
import { z } from "zod";
import { type Sentences, sentences } from "../../i18n/index.ts";
import type { RankedGame } from "../../presenters/leaderboards/contract.ts";
import { displays } from "../../services/preferences/general.ts";
import type { Answer, Context, NamedUser, SlashCommand } from "../contract.ts";
import { parseInput } from "./controls.ts";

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

/** The `game` option of a command that serves several games. */
export function gameOption(wording: Wording, games: readonly Pick<RankedGame, "word" | "title">[]): Option {
  const title = (say: Sentences, word: string): string =>
    games.find((game) => game.word === word)?.title(say) ?? word;
  return choiceOption(
    wording,
    games.map(({ word }) => word),
    title,
  );
}

export function integerOption(wording: Wording, least: number, most: number): Option {
  return { type: OptionType.Integer, ...described(wording), min_value: least, max_value: most };
}

export function requiredTextOption(wording: Wording, longest: number): Option {
  return { type: OptionType.String, ...described(wording), required: true, max_length: longest };
}

function booleanOption(wording: Wording): Option {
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

/** A command in a user's context menu. It has a name alone: Discord refuses a description. */
export function userCommand(
  name: (say: Sentences) => string,
  run: (context: Context, target: NamedUser) => Promise<Answer>,
): SlashCommand {
  return {
    definition: {
      type: ApplicationCommandType.User,
      name: name(sentences.en),
      name_localizations: { fi: name(sentences.fi) },
    },
    run: (context, { target }) => run(context, parseInput(namedUserSchema, target)),
  };
}

export const displayOption = choiceOption(
  (say) => say.common.displayOption,
  displays,
  (say, display) => say.common.displays[display],
);
export const privateOption = booleanOption((say) => say.common.privateOption);
