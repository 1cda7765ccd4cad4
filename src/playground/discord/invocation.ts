import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import type { User } from "./actor.ts";
import { Impossible } from "./refusal.ts";
import { type CommandOption, isSubcommand } from "./rules/command.ts";

type OptionValue = string | number | boolean | User;
export type OptionValues = Readonly<Partial<Record<string, OptionValue>>>;

const longestText = 6000;

/** The options that the subcommand at `path` takes. */
export function optionsAt(
  options: readonly CommandOption[],
  path: readonly string[],
): readonly CommandOption[] {
  const [name, ...rest] = path;
  if (name === undefined) {
    if (options.some(isSubcommand)) throw new Impossible("This command needs a subcommand");
    return options;
  }
  const subcommand = options.find((option) => option.name === name && isSubcommand(option));
  if (!subcommand) throw new Impossible(`There is no subcommand "${name}"`);
  return optionsAt(subcommand.options ?? [], rest);
}

export function checkValues(options: readonly CommandOption[], values: OptionValues): void {
  const missing = options.find(({ name, required }) => required && values[name] === undefined);
  if (missing) throw new Impossible(`The option "${missing.name}" is required`);
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const option = options.find((it) => it.name === name);
    if (!option) throw new Impossible(`There is no option "${name}"`);
    const wanted = unmetDemand(option, value);
    if (wanted) throw new Impossible(`The option "${name}" takes ${wanted}, not ${JSON.stringify(value)}`);
  }
}

function unmetDemand(option: CommandOption, value: OptionValue): string | null {
  if (option.choices?.length) {
    const choices = option.choices.map((choice) => choice.value);
    return choices.some((choice) => choice === value) ? null : `one of ${choices.join(", ")}`;
  }
  switch (option.type) {
    case OptionType.String: {
      const { min_length: least = 1, max_length: most = longestText } = option;
      const fits = typeof value === "string" && value.length >= least && value.length <= most;
      return fits ? null : `text of ${least} to ${most} characters`;
    }
    case OptionType.Integer:
    case OptionType.Number: {
      const { min_value: least = Number.MIN_SAFE_INTEGER, max_value: most = Number.MAX_SAFE_INTEGER } =
        option;
      if (typeof value !== "number") return "a number";
      if (option.type === OptionType.Integer && !Number.isInteger(value)) return "a whole number";
      return value >= least && value <= most ? null : `a number from ${least} to ${most}`;
    }
    case OptionType.Boolean:
      return typeof value === "boolean" ? null : "true or false";
    case OptionType.User:
      return typeof value === "object" ? null : "a user";
    default:
      return "a kind of value that the stand-in cannot send";
  }
}

/** The values as Discord sends them, nested in their subcommands. */
export function optionsJson(
  path: readonly string[],
  values: OptionValues,
  declared: readonly CommandOption[],
): object[] {
  const [name, ...rest] = path;
  if (name !== undefined) {
    const type = rest.length > 0 ? OptionType.SubcommandGroup : OptionType.Subcommand;
    return [{ type, name, options: optionsJson(rest, values, declared) }];
  }
  return Object.entries(values).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const type = declared.find((option) => option.name === key)?.type ?? typeOf(value);
    return [{ type, name: key, value: typeof value === "object" ? value.id : value }];
  });
}

function typeOf(value: OptionValue): OptionType {
  if (typeof value === "string") return OptionType.String;
  if (typeof value === "number") return Number.isInteger(value) ? OptionType.Integer : OptionType.Number;
  return typeof value === "boolean" ? OptionType.Boolean : OptionType.User;
}
