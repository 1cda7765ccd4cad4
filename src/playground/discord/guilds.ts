import { PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { appPermissions, type Place } from "./actor.ts";
import { type Refusal, refusal } from "./refusal.ts";
import type { Settings } from "./world.ts";

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly position: number;
  readonly permissions: string;
  readonly mentionable: boolean;
  readonly managed: boolean;
}

const usualRoles = [
  { name: "Moderators", position: 5, permissions: String(Permission.ModerateMembers) },
  { name: "Elders", position: 4 },
  { name: "Mökki", position: 3, managed: true },
  { name: "Champion", position: 2 },
  { name: "Players", position: 1, mentionable: true },
];

/** One server, as far as it decides what the bot may do there unprompted. Its admins can change all of it. */
export class Guild {
  hasBot = true;
  /** For the bot, beyond and short of what an ordinary member may do. */
  granted = 0n;
  denied = 0n;
  roles: Role[];
  readonly deletedChannels = new Set<string>();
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

  get botRole(): Role | undefined {
    return this.roles.find(({ managed }) => managed);
  }

  holdersOf(roleId: string): Set<string> {
    const holders = this.#holders.get(roleId) ?? new Set();
    this.#holders.set(roleId, holders);
    return holders;
  }
}

/** The bot's permissions by server, and the refusals that follow from them. */
export class Guilds {
  readonly #settings: Settings;
  readonly #byId = new Map<string, Guild>();
  readonly #places = new Map<string, Place>();
  /** Refusals that the bot could not have foreseen, as an admin's change reaches it only this way. */
  readonly unforeseen = new WeakSet<Refusal>();

  constructor(settings: Settings) {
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
    if (guild?.hasBot === false || !this.may(place, Permission.ViewChannel))
      throw this.#refuse("missingAccess");
    return place;
  }

  /** The channel, if the bot can post there. In a thread, Send Messages has no effect. */
  channelToPostIn(channelId: string, isUploading: boolean): Place {
    const place = this.channel(channelId);
    const sending = place.isThread ? Permission.SendMessagesInThreads : Permission.SendMessages;
    if (!this.may(place, sending | (isUploading ? Permission.AttachFiles : 0n)))
      throw this.#refuse("missingPermissions");
    return place;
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
    guild.holdersOf(roleId)[has ? "add" : "delete"](userId);
  }

  #refuse(name: Parameters<typeof refusal>[0]): Refusal {
    const refused = refusal(name);
    this.unforeseen.add(refused);
    return refused;
  }
}
