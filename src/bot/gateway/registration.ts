import { isDeepStrictEqual } from "node:util";
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  Routes,
} from "discord.js";
import type { CommandDefinition as Definition } from "../../commands/contract.ts";
import { Failure } from "../../common/failure.ts";
import { isInvalidBody, isOutsideServer } from "../delivery/errors.ts";
import { readApplication } from "./application.ts";
import { inviteLink } from "./invite.ts";

export interface Registration {
  readonly applicationId: string;
  /** Registers in this one server, and not everywhere. */
  readonly guildId: string | null;
  readonly definitions: readonly Definition[];
}

/** Names of commands. All three are empty when Discord has just what is wanted. */
export interface Comparison {
  readonly missing: readonly string[];
  readonly outdated: readonly string[];
  readonly extra: readonly string[];
}

/** The keys of a command that are compared, at every depth: `fi` is a key of the localizations. */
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
function comparable({ type: _, ...command }: Definition): unknown {
  const listed = JSON.stringify(command, comparedKeys);
  const isEmpty = (value: unknown): boolean =>
    value === null || value === false || value === "" || isDeepStrictEqual(value, []);
  return JSON.parse(listed, (_key, value: unknown) => (isEmpty(value) ? undefined : value));
}

function withContexts(definitions: readonly Definition[], withUserInstall: boolean): Definition[] {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const contexts = withUserInstall ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
  const integration_types = withUserInstall ? [GuildInstall, UserInstall] : [GuildInstall];
  return definitions.map((definition) => ({ contexts, integration_types, ...definition }));
}

/** If the application cannot be read, user install is tried, and dropped if Discord refuses it. */
async function mayAllowUserInstall(rest: REST): Promise<boolean> {
  const application = await readApplication(rest).catch(() => null);
  const config = application?.integration_types_config;
  return config === undefined || ApplicationIntegrationType.UserInstall in config;
}

function withoutContexts(commands: readonly Definition[]): Definition[] {
  return commands.map(({ contexts: _, integration_types: __, ...command }) => command);
}

/** The command that launches an Activity. Discord creates it, and refuses a list that leaves it out. */
function isEntryPoint({ type }: { readonly type?: number }): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

function routeOf(applicationId: string, guildId: string | null): `/${string}` {
  return guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
}

async function readList(rest: REST, applicationId: string, guildId: string | null): Promise<Definition[]> {
  const query = new URLSearchParams({ with_localizations: "true" });
  return (await rest.get(routeOf(applicationId, guildId), { query })) as Definition[];
}

function explainFor({ applicationId, guildId }: Registration): (error: unknown) => never {
  return (error) => {
    if (!guildId || !isOutsideServer(error)) throw error;
    throw new Failure(
      `DISCORD_GUILD_ID names a server that the bot is not in. Empty it, or invite the bot: ${inviteLink(applicationId, { guildId })}`,
    );
  };
}

async function wantedBy(rest: REST, { guildId, definitions }: Registration): Promise<Definition[]> {
  return guildId ? withoutContexts(definitions) : withContexts(definitions, await mayAllowUserInstall(rest));
}

function difference(wanted: Definition[], list: Definition[], { guildId }: Registration): Comparison {
  const registered = (guildId ? withoutContexts(list) : list).filter((command) => !isEntryPoint(command));
  const namesOf = (commands: Definition[]): string[] => commands.map(({ name }) => name);
  const outdated = wanted.filter((command) =>
    registered.some(
      (old) => old.name === command.name && !isDeepStrictEqual(comparable(old), comparable(command)),
    ),
  );
  return {
    missing: namesOf(wanted).filter((name) => !namesOf(registered).includes(name)),
    outdated: namesOf(outdated),
    extra: namesOf(registered).filter((name) => !namesOf(wanted).includes(name)),
  };
}

/** What a start would change. It only reads, and needs no login. Throws a `Failure` if the bot is not in the server. */
export async function compareCommands(rest: REST, registration: Registration): Promise<Comparison> {
  const { applicationId, guildId } = registration;
  const registered = await readList(rest, applicationId, guildId).catch(explainFor(registration));
  return difference(await wantedBy(rest, registration), registered, registration);
}

/** Discord allows only so many new commands a day, so they are sent only if they differ. Says whether they did. */
export async function registerCommands(rest: REST, registration: Registration): Promise<boolean> {
  const { applicationId, guildId, definitions } = registration;
  const explain = explainFor(registration);
  const registered = await readList(rest, applicationId, guildId).catch(explain);

  async function put(wanted: Definition[]): Promise<boolean> {
    if (Object.values(difference(wanted, registered, registration)).flat().length === 0) return false;
    const body = [...wanted, ...registered.filter(isEntryPoint)];
    await rest.put(routeOf(applicationId, guildId), { body }).catch(explain);
    return true;
  }

  const wanted = await wantedBy(rest, registration);
  return put(wanted).catch((error: unknown) => {
    const withoutUserInstall = withContexts(definitions, false);
    if (guildId || !isInvalidBody(error) || isDeepStrictEqual(wanted, withoutUserInstall)) throw error;
    return put(withoutUserInstall);
  });
}

function isAmong(definitions: readonly Definition[], command: Definition): boolean {
  return !isEntryPoint(command) && definitions.some(({ name }) => name === command.name);
}

export const shownTwice =
  "The server in DISCORD_GUILD_ID shows each command twice, as they are registered globally too. Other servers may " +
  "rely on those, so a start removes them only if this database registered them. Empty DISCORD_GUILD_ID and " +
  "restart, or develop with an application of its own.";

/** Whether the one server that the commands are meant for gets them from the global list as well. */
export async function hasGlobalCopies(rest: REST, registration: Registration): Promise<boolean> {
  const { applicationId, guildId, definitions } = registration;
  if (guildId === null) return false;
  return (await readList(rest, applicationId, null)).some((command) => isAmong(definitions, command));
}

/**
 * A server shows its own list beside the global one (null), so the commands are taken off each of the `lists` that
 * is not theirs now. Gives those that had copies.
 */
export async function removeCopies(
  rest: REST,
  { applicationId, guildId, definitions }: Registration,
  lists: readonly (string | null)[],
): Promise<(string | null)[]> {
  const isCopy = (command: Definition): boolean => isAmong(definitions, command);

  async function clear(list: string | null): Promise<(string | null)[]> {
    const registered = await readList(rest, applicationId, list).catch((error: unknown) => {
      if (isOutsideServer(error)) return [];
      throw error;
    });
    if (!registered.some(isCopy)) return [];
    await rest.put(routeOf(applicationId, list), { body: registered.filter((command) => !isCopy(command)) });
    return [list];
  }

  return (await Promise.all([...new Set(lists)].filter((list) => list !== guildId).map(clear))).flat();
}
