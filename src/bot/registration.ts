import { isDeepStrictEqual } from "node:util";
import {
  type APIApplication,
  ApplicationIntegrationType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  InteractionContextType,
  type REST,
  Routes,
} from "discord.js";
import { Failure } from "../failure.ts";
import { isInvalidBody, isOutsideServer } from "./errors.ts";

interface Registration {
  readonly applicationId: string;
  /** Registers in this one server, and not everywhere. */
  readonly guildId: string | null;
  readonly definitions: readonly Definition[];
}

/** At every depth, so `fi` is here for the localizations. */
const comparedKeys = [
  "name",
  "name_localizations",
  "description",
  "description_localizations",
  "fi",
  "options",
  "type",
  "required",
  "choices",
  "value",
  "min_value",
  "max_value",
  "max_length",
  "contexts",
  "integration_types",
  "default_member_permissions",
];

/** Discord adds ids and defaults to what it is given, and leaves out what is empty. */
function essence(commands: readonly Definition[]): unknown {
  const sorted = commands.toSorted((one, other) => one.name.localeCompare(other.name));
  const listed = JSON.stringify(
    sorted.map(({ type: _, ...command }) => command),
    comparedKeys,
  );
  const isEmpty = (value: unknown): boolean =>
    value === null || value === false || isDeepStrictEqual(value, []);
  return JSON.parse(listed, (_key, value: unknown) => (isEmpty(value) ? undefined : value));
}

function placed(definitions: readonly Definition[], withUserInstall: boolean): Definition[] {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const contexts = withUserInstall ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
  const integration_types = withUserInstall ? [GuildInstall, UserInstall] : [GuildInstall];
  return definitions.map((definition) => ({ contexts, integration_types, ...definition }));
}

/** When the application cannot be read, the registration itself will tell. */
async function mayAllowUserInstall(rest: REST): Promise<boolean> {
  const application = (await rest
    .get(Routes.currentApplication())
    .catch(() => null)) as APIApplication | null;
  const config = application?.integration_types_config;
  return config === undefined || ApplicationIntegrationType.UserInstall in config;
}

/** Discord allows only so many new commands a day, so they are sent only if they differ. Says whether they did. */
export async function registerCommands(
  rest: REST,
  { applicationId, guildId, definitions }: Registration,
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const query = new URLSearchParams({ with_localizations: "true" });
  const explain = (error: unknown): never => {
    if (!guildId || !isOutsideServer(error)) throw error;
    throw new Failure(
      `DISCORD_GUILD_ID names a server that the bot is not in. Empty it, or invite the bot: ${inviteLink(applicationId)}`,
    );
  };
  const registered = (await rest.get(route, { query }).catch(explain)) as Definition[];
  const unplaced = (commands: readonly Definition[]): Definition[] =>
    commands.map(({ contexts: _, integration_types: __, ...command }) => command);

  async function put(wanted: readonly Definition[]): Promise<boolean> {
    if (isDeepStrictEqual(essence(wanted), essence(guildId ? unplaced(registered) : registered)))
      return false;
    await rest.put(route, { body: wanted }).catch(explain);
    return true;
  }

  if (guildId) return put(unplaced(definitions));
  if (!(await mayAllowUserInstall(rest))) return put(placed(definitions, false));
  return put(placed(definitions, true)).catch((error: unknown) => {
    if (!isInvalidBody(error)) throw error;
    return put(placed(definitions, false));
  });
}

/** Asks for no permissions: every answer travels on its own interaction's token. */
export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;
}
