import { ApplicationCommandType, ApplicationIntegrationType as Install } from "discord-api-types/v10";
import { type ActingUser, contextOf, memberPermissions } from "./actor.ts";
import { invalidBody, refusal } from "./refusal.ts";
import { type Command, parseCommands } from "./rules/command.ts";
import { botUser, type World } from "./world.ts";

type RegisteredCommand = Command & {
  id: string;
  application_id: string;
  version: string;
  guild_id?: string;
  dm_permission?: boolean;
};

const newCommandsADay = 200;
const dayMs = 86_400_000;
/** Discord makes it when Activities are switched on. */
const entryPoint = { type: 4, name: "launch", description: "Launch an activity", handler: 2 };

/** The registered commands: global ones under the server id null. */
export class Commands {
  readonly #world: World;
  readonly #byGuild = new Map<string | null, RegisteredCommand[]>();
  #creationTimes: number[] = [];

  constructor(world: World) {
    this.#world = world;
    if (world.settings.activities) this.replace(null, [entryPoint]);
  }

  list(guildId: string | null = null): RegisteredCommand[] {
    return this.#byGuild.get(guildId) ?? [];
  }

  /** As `list`, but without the translations, which Discord sends only on request. */
  listUntranslated(guildId: string | null): unknown {
    const text = JSON.stringify(this.list(guildId));
    return JSON.parse(text, (key, value) => (key.endsWith("_localizations") ? undefined : value));
  }

  replace(guildId: string | null, body: unknown): RegisteredCommand[] {
    const commands = parseCommands(body);
    if (!this.#world.settings.userInstall && commands.some((it) => isInstalledBy(it, Install.UserInstall))) {
      throw invalidBody("integration_types", "User install is not switched on for this application");
    }
    if (this.list(guildId).some(isEntryPoint) && !commands.some(isEntryPoint))
      throw refusal("entryPointLeftOut");
    const idOf = ({ type, name }: Command): string | undefined =>
      this.list(guildId).find((old) => old.type === type && old.name === name)?.id;
    this.#countCreations(commands.filter((command) => !idOf(command)).length);
    const registered = commands.map((command) => this.#register(command, guildId, idOf(command)));
    this.#byGuild.set(guildId, registered);
    this.#world.events.emit("status");
    return registered;
  }

  /** The commands that Discord's client would offer to this user in this place: by default, slash commands. */
  offeredTo(actor: ActingUser, type = ApplicationCommandType.ChatInput): RegisteredCommand[] {
    const { guildId, userInstall } = actor.place;
    const local = guildId && !userInstall ? this.list(guildId) : [];
    const global = this.list().filter(
      (command) =>
        isInstalledBy(command, userInstall ? Install.UserInstall : Install.GuildInstall) &&
        (command.contexts?.some((context) => context === contextOf(actor.place)) ?? true),
    );
    return [...local, ...global].filter((command) => {
      const needed = BigInt(command.default_member_permissions ?? 0);
      return command.type === type && (!guildId || (memberPermissions(actor) & needed) === needed);
    });
  }

  #register(command: Command, guildId: string | null, id = this.#world.newId()): RegisteredCommand {
    const { contexts = null, integration_types, options, ...rest } = command;
    return {
      id,
      application_id: botUser.id,
      version: this.#world.newId(),
      ...rest,
      name_localizations: command.name_localizations ?? null,
      description_localizations: command.description_localizations ?? null,
      options: options?.length ? options : undefined,
      ...(guildId
        ? { guild_id: guildId }
        : { dm_permission: true, contexts, integration_types: integration_types ?? [Install.GuildInstall] }),
    } as RegisteredCommand;
  }

  #countCreations(count: number): void {
    const now = this.#world.settings.now();
    const today = this.#creationTimes.filter((time) => now - time < dayMs);
    if (today.length + count > newCommandsADay) throw refusal("tooManyCommands");
    this.#creationTimes = [...today, ...Array<number>(count).fill(now)];
  }
}

function isEntryPoint({ type }: Command): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

function isInstalledBy(command: Command, install: Install): boolean {
  return command.integration_types?.some((type) => type === install) ?? false;
}
