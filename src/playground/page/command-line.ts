import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import type { CommandOption, NamedPart } from "../discord/rules/command.ts";
import type { Room, VisitorAction } from "../protocol.ts";

// Reads and completes a line such as `/minesweeper start size:medium`, in any language of the command.

/** Something that can be typed: it is shown as `label`, and known by any of its `spellings`. */
interface Term {
  readonly label: string;
  readonly description: string;
  readonly spellings: readonly string[];
}

/** A command or subcommand that can be run. */
export interface RunnableCommand extends Term {
  readonly name: string;
  readonly options: readonly CommandOption[];
}

export interface Suggestion {
  readonly label: string;
  readonly description: string;
  readonly isRequired?: boolean;
  /** The whole line once the suggestion is taken. */
  readonly line: string;
}

interface Problem {
  readonly kind: "unknownCommand" | "unknownOption" | "invalidValue";
  readonly text: string;
}

type Values = Extract<VisitorAction, { kind: "command" }>["values"];
type Context = Pick<Room, "commands" | "people" | "seat">;
type Argument = { readonly option: CommandOption | undefined; text: string };

function termOf(path: readonly NamedPart[], locale: string): Term {
  const nameIn = (language: string): string =>
    path.map((it) => it.name_localizations?.[language] ?? it.name).join(" ");
  const last = path.at(-1);
  const languages = ["default", ...path.flatMap((it) => Object.keys(it.name_localizations ?? {}))];
  return {
    label: nameIn(locale),
    description: last?.description_localizations?.[locale] ?? last?.description ?? "",
    spellings: languages.map((language) => nameIn(language).toLowerCase()),
  };
}

export function entriesOf(
  nodes: readonly (NamedPart & { options?: CommandOption[] })[],
  locale: string,
  parents: readonly NamedPart[] = [],
): RunnableCommand[] {
  return nodes.flatMap((node) => {
    const path = [...parents, node];
    const { options = [] } = node;
    if (options.some(({ type }) => type <= OptionType.SubcommandGroup))
      return entriesOf(options, locale, path);
    return [{ ...termOf(path, locale), name: path.map(({ name }) => name).join(" "), options }];
  });
}

/** The values that an option offers, or null if it takes free text or a number. */
function choicesOf(
  option: CommandOption,
  { people, seat }: Context,
): (Term & { value: Values[string] })[] | null {
  const plain = (label: string, value: Values[string]): Term & { value: Values[string] } => ({
    label,
    description: "",
    spellings: [label.toLowerCase(), label.toLowerCase().replace("@", "")],
    value,
  });
  if (option.type === OptionType.Boolean) return [plain("True", true), plain("False", false)];
  if (option.type === OptionType.User) return people.map(({ id, name }) => plain(`@${name}`, { id }));
  if (!option.choices?.length) return null;
  return option.choices.map(({ value, ...names }) => {
    const { label, spellings } = termOf([names], seat.locale);
    return {
      label: String(value),
      description: label,
      spellings: [String(value).toLowerCase(), ...spellings],
      value,
    };
  });
}

function split(
  line: string,
  { commands, seat }: Context,
): { entry: RunnableCommand; given: Argument[] } | null {
  const typed = line.replace(/^\s*\/?/, "").replace(/\s+/g, " ");
  for (const entry of entriesOf(commands, seat.locale)) {
    const name = entry.spellings.find((spelling) => `${typed.toLowerCase()} `.startsWith(`${spelling} `));
    if (name !== undefined) return { entry, given: argumentsIn(typed.slice(name.length), entry) };
  }
  return null;
}

/** Text runs on until the next option's name. Text before the first belongs to a required option. */
function argumentsIn(text: string, { options }: RunnableCommand): Argument[] {
  const named = options.flatMap((option) => termOf([option], "").spellings.map((name) => ({ name, option })));
  const required = options.find((option) => option.required);
  const given: Argument[] = [];
  for (const piece of text.split(/(?= [^\s:]+:)/)) {
    const match = named.find(({ name }) => piece.toLowerCase().startsWith(` ${name}:`));
    const last = given.at(-1);
    if (match) given.push({ option: match.option, text: piece.slice(` ${match.name}:`.length) });
    else if (last?.option?.type === OptionType.String && !last.option.choices) last.text += piece;
    else if (piece.trim()) given.push({ option: last ? undefined : required, text: piece });
  }
  return given;
}

function readValue(option: CommandOption, text: string, context: Context): Values[string] | undefined {
  const choices = choicesOf(option, context);
  if (choices) return choices.find(({ spellings }) => spellings.includes(text.toLowerCase()))?.value;
  if (text === "") return undefined;
  if (option.type === OptionType.String) return text;
  return Number.isFinite(Number(text)) ? Number(text) : undefined;
}

export function readLine(line: string, context: Context): VisitorAction | Problem {
  const parts = split(line, context);
  if (!parts) return { kind: "unknownCommand", text: "" };
  const values: Values = {};
  for (const { option, text } of parts.given) {
    if (!option) return { kind: "unknownOption", text: text.trim() };
    const value = readValue(option, text.trim(), context);
    if (value === undefined) {
      return { kind: "invalidValue", text: `${termOf([option], context.seat.locale).label}:${text.trim()}` };
    }
    values[option.name] = value;
  }
  return { kind: "command", name: parts.entry.name, values };
}

export function suggest(line: string, context: Context): Suggestion[] {
  if (line.trim() === "") return [];
  const { locale } = context.seat;
  const parts = split(line, context);
  if (!parts) {
    const typed = line.trim().replace("/", "").toLowerCase();
    return entriesOf(context.commands, locale)
      .filter(({ spellings }) => spellings.some((spelling) => spelling.includes(typed)))
      .map(({ label, description }) => ({ label: `/${label}`, description, line: `/${label} ` }));
  }
  const last = parts.given.at(-1);
  if (last?.option && !/\S /.test(last.text)) {
    const start = line.slice(0, line.lastIndexOf(":") + 1);
    return (choicesOf(last.option, context) ?? [])
      .filter((choice) => begins(choice, last.text.trim()))
      .map(({ label, description }) => ({ label, description, line: `${start}${label} ` }));
  }
  const word = last ? (/\S*$/.exec(line)?.[0] ?? "") : "";
  const start = line.slice(0, line.length - word.length).trimEnd();
  return parts.entry.options
    .filter((option) => !parts.given.some((argument) => argument.option === option))
    .map((option) => ({ ...termOf([option], locale), isRequired: option.required }))
    .filter((term) => begins(term, word))
    .map((term) => ({ ...term, line: `${start} ${term.label}:` }));
}

function begins({ spellings }: Term, typed: string): boolean {
  return spellings.some((spelling) => spelling.startsWith(typed.toLowerCase()));
}
