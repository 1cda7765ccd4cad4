import { PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { appPermissions, ordinaryPermissions, type Place } from "./actor.ts";
import { type ApiError, Impossible, refusal } from "./refusal.ts";
import type { WorldSettings } from "./world.ts";

export interface GuildRole {
  readonly id: string;
  readonly name: string;
  readonly position: number;
  readonly permissions: string;
  readonly mentionable: boolean;
  readonly managed: boolean;
}

/** What a channel allows or denies a role. The role @everyone has the server's id. */
export interface Overwrite {
  readonly roleId: string;
  readonly allow?: bigint;
  readonly deny?: bigint;
}

const usualRoles = [
  { name: "Admins", position: 6, permissions: String(Permission.ManageGuild | Permission.ManageRoles) },
  { name: "Moderators", position: 5, permissions: String(Permission.ModerateMembers) },
  { name: "Elders", position: 4 },
  { name: "Mökki", position: 3, managed: true },
  { name: "Champion", position: 2 },
  { name: "Players", position: 1, mentionable: true },
];

/** One server, as far as it decides what the bot may do there unprompted. Its admins can change all of it. */
export class Guild {
  /** False if it was removed, or if the app was installed without it. Its interactions do not tell. */
  hasBot = true;
  ownerId = "1";
  /** The server requires two-factor authentication for moderation, and the bot's owner has none. */
  demandsTwoFactor = false;
  /** Permissions that the bot has been granted or denied, compared with an ordinary member. */
  granted = 0n;
  denied = 0n;
  roles: GuildRole[];
  readonly deletedChannels = new Set<string>();
  /** By channel id. They are listed, and hide a channel from that list, but have no other effect. */
  readonly overwrites = new Map<string, readonly Overwrite[]>();
  /** Private threads that the bot has not been added to. Its interactions there do not tell. */
  readonly closedThreads = new Set<string>();
  readonly lockedThreads = new Set<string>();
  /** The ids of users who have left. */
  readonly departed = new Set<string>();
  /** By role id. */
  readonly #holders = new Map<string, Set<string>>();

  constructor(readonly id: string) {
    const ordinary = { permissions: "0", mentionable: false, managed: false };
    this.roles = usualRoles.map((role) => ({
      ...ordinary,
      ...role,
      id: String(BigInt(id) + 10n + BigInt(role.position)),
    }));
  }

  /** A bot that was invited with no permissions has none. */
  get botRole(): GuildRole | undefined {
    return this.roles.find(({ managed }) => managed);
  }

  /** As the API lists them, with @everyone. */
  allRoles(): GuildRole[] {
    const everyone = { id: this.id, name: "@everyone", position: 0, mentionable: false, managed: false };
    const ofBot = String(this.granted & ~this.denied);
    return [
      { ...everyone, permissions: String(ordinaryPermissions) },
      ...this.roles.map((role) => (role === this.botRole ? { ...role, permissions: ofBot } : role)),
    ];
  }

  /** Discord leaves out of a server's list the channels that the bot cannot view. */
  listedChannels(): [string, readonly Overwrite[]][] {
    const touchesView = (bits = 0n): boolean => (bits & Permission.ViewChannel) !== 0n;
    return [...this.overwrites].filter(
      ([, overwrites]) =>
        !overwrites.some(({ roleId, deny }) => roleId === this.id && touchesView(deny)) ||
        overwrites.some(({ roleId, allow }) => roleId === this.botRole?.id && touchesView(allow)),
    );
  }

  /** Installs the app by an authorization link, which gives the bot a role with just the permissions that it names. */
  authorize(link: string): void {
    const query = new URL(link).searchParams;
    if ((query.get("guild_id") ?? this.id) !== this.id)
      throw new Impossible("The link is for another server");
    if (!query.get("scope")?.split(" ").includes("bot")) return;
    this.hasBot = true;
    this.granted = BigInt(query.get("permissions") ?? 0);
    this.denied &= ~this.granted;
    if (this.botRole || this.granted === 0n) return;
    // A new role is the lowest.
    const role = { id: String(BigInt(this.id) + 20n), name: "Mökki", position: 1, permissions: "0" };
    const others = this.roles.map((it) => ({ ...it, position: it.position + 1 }));
    this.roles = [...others, { ...role, mentionable: false, managed: true }];
  }

  holdersOf(roleId: string): Set<string> {
    const holders = this.#holders.get(roleId) ?? new Set();
    this.#holders.set(roleId, holders);
    return holders;
  }
}

/** The bot's permissions by server, and the refusals that follow from them. */
export class Guilds {
  readonly #settings: WorldSettings;
  readonly #byId = new Map<string, Guild>();
  readonly #places = new Map<string, Place>();
  /** Refusals that the bot could not have foreseen, as an admin's change reaches it only this way. */
  readonly unforeseen = new WeakSet<ApiError>();

  constructor(settings: WorldSettings) {
    this.#settings = settings;
    for (const { id, channelIds } of settings.guilds)
      for (const channelId of channelIds) this.#places.set(channelId, { guildId: id, channelId });
  }

  get(id: string): Guild {
    const guild = this.#byId.get(id) ?? new Guild(id);
    this.#byId.set(id, guild);
    return guild;
  }

  /** What an interaction from there gives as `app_permissions`. */
  botPermissions(place: Place): bigint {
    const usual = appPermissions(place);
    if (!this.#settings.channelMessages) return usual & ~Permission.ViewChannel;
    if (place.guildId === null) return usual;
    const { guildId, channelId, isThread } = place;
    this.#places.set(channelId, { guildId, channelId, isThread });
    const { granted, denied } = this.get(guildId);
    return (usual | Permission.ReadMessageHistory | Permission.SendMessagesInThreads | granted) & ~denied;
  }

  may(place: Place, permissions: bigint): boolean {
    return (this.botPermissions(place) & permissions) === permissions;
  }

  /** The channel, if the bot can see it. */
  channel(channelId: string): Place {
    const place = this.#places.get(channelId) ?? { channelId, guildId: null };
    const guild = place.guildId === null ? null : this.get(place.guildId);
    if (guild?.deletedChannels.has(channelId)) throw this.#refuse("unknownChannel");
    if (
      guild?.hasBot === false ||
      guild?.closedThreads.has(channelId) ||
      !this.may(place, Permission.ViewChannel)
    )
      throw this.#refuse("missingAccess");
    return place;
  }

  /** The channel, if the bot can post there. In a thread, Send Messages has no effect. */
  channelToPostIn(channelId: string, isUploading: boolean): Place {
    const place = this.channel(channelId);
    const sending = place.isThread ? Permission.SendMessagesInThreads : Permission.SendMessages;
    if (!this.may(place, sending | (isUploading ? Permission.AttachFiles : 0n)))
      throw this.#refuse("missingPermissions");
    if (this.isLocked(place) && !this.may(place, Permission.ManageThreads))
      throw this.#refuse("threadLocked");
    return place;
  }

  isLocked({ guildId, channelId }: Place): boolean {
    return guildId !== null && this.get(guildId).lockedThreads.has(channelId);
  }

  /** Whether a mention of it notifies anyone: a role's does only if the role or the bot's permissions allow. */
  notifies(place: Place, mentioned: string): boolean {
    const role = place.guildId && this.#byId.get(place.guildId)?.roles.find(({ id }) => id === mentioned);
    return !role || role.mentionable || this.may(place, Permission.MentionEveryone);
  }

  /** A server that the bot is in. */
  joined(id: string): Guild {
    if (!this.get(id).hasBot) throw this.#refuse("unknownGuild");
    return this.get(id);
  }

  setRole(guildId: string, userId: string, roleId: string, has: boolean): void {
    const guild = this.joined(guildId);
    const role = guild.roles.find(({ id }) => id === roleId);
    if (!role) throw this.#refuse("unknownRole");
    if (guild.departed.has(userId)) throw this.#refuse("unknownMember");
    const mayManage = (guild.granted & ~guild.denied & Permission.ManageRoles) !== 0n;
    if (!mayManage || role.managed || role.position >= (guild.botRole?.position ?? 0))
      throw this.#refuse("missingPermissions");
    if (guild.demandsTwoFactor) throw this.#refuse("twoFactorRequired");
    guild.holdersOf(roleId)[has ? "add" : "delete"](userId);
  }

  #refuse(name: Parameters<typeof refusal>[0]): ApiError {
    const refused = refusal(name);
    this.unforeseen.add(refused);
    return refused;
  }
}
