import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  type APIMessageTopLevelComponent as Component,
  ComponentType,
  type LocalizationMap,
  type REST,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import type { Registration } from "../gateway/registration.ts";

// A sentence names a command as inline code, in its own language: `/history` or `/historia`. On its way to Discord
// that becomes a mention, which can be tapped. Only the bot knows the ids that mentions need.

interface Named {
  readonly name: string;
  readonly name_localizations?: LocalizationMap | null;
}

/** For each login, the mention of each command, by its name in every language. */
const mentionsByLogin = new WeakMap<REST, ReadonlyMap<string, string>>();

const relearnAfterMs = 60_000;

/** A code block is matched too, so that nothing inside it is changed. */
const namedCommand = /```.*?```|`\/([^`\n]+)`/gs;

function mentionsOf(command: APIApplicationCommand): [string, string][] {
  const subcommands = (command.options ?? []).filter(
    ({ type }) => type === ApplicationCommandOptionType.Subcommand,
  );
  const paths: Named[][] = subcommands.length > 0 ? subcommands.map((it) => [command, it]) : [[command]];
  return paths.flatMap((path): [string, string][] => {
    const english = path.map(({ name }) => name).join(" ");
    const finnish = path.map(({ name, name_localizations: names }) => names?.fi ?? name).join(" ");
    return [english, finnish].map((name) => [name, `</${english}:${command.id}>`]);
  });
}

/** Says whether every command was found. */
async function learnCommandIds(
  rest: REST,
  { applicationId, guildId, definitions }: Registration,
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const query = new URLSearchParams({ with_localizations: "true" });
  const commands = (await rest.get(route, { query })) as APIApplicationCommand[];
  const typed = commands.filter(({ type }) => type === ApplicationCommandType.ChatInput);
  mentionsByLogin.set(rest, new Map(typed.flatMap(mentionsOf)));
  return definitions.every(({ name }) => commands.some((command) => command.name === name));
}

/**
 * Gives a function to call often. It reads the ids, and again each minute while some are missing, since another
 * process may have yet to register them. Until then those commands are shown as code. It says whether
 * it has found them all.
 */
export function commandIdLearner(
  rest: REST,
  registration: Registration,
  now: () => number,
  logger: Logger,
): () => Promise<boolean> {
  let dueAt = Number.NEGATIVE_INFINITY;
  let hasAll = false;
  return async () => {
    if (hasAll || now() < dueAt) return hasAll;
    dueAt = now() + relearnAfterMs;
    try {
      hasAll = await learnCommandIds(rest, registration);
    } catch (error) {
      logger.warn({ err: error }, "The commands' ids could not be read, so messages name them in plain text");
    }
    return hasAll;
  };
}

/** A mention holds no options, so those stay after it as code. */
function mentioned(line: string, mentions: ReadonlyMap<string, string>): string | null {
  const words = line.split(" ");
  for (const length of [2, 1]) {
    const mention = mentions.get(words.slice(0, length).join(" "));
    const options = words.slice(length).join(" ");
    if (mention) return options ? `${mention} \`${options}\`` : mention;
  }
  return null;
}

export function withCommandMentions<Part extends Component>(parts: readonly Part[], login: REST): Part[] {
  const mentions = mentionsByLogin.get(login);
  return parts.map((part) => {
    if (part.type === ComponentType.Container || part.type === ComponentType.Section)
      return { ...part, components: withCommandMentions<Component>(part.components, login) };
    if (part.type !== ComponentType.TextDisplay || !mentions) return part;
    const content = part.content.replace(
      namedCommand,
      (code, line?: string) => (line && mentioned(line, mentions)) || code,
    );
    return { ...part, content };
  });
}
