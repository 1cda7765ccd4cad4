import {
  type APIGuild,
  type APIGuildChannel,
  type APIGuildMember,
  type APIRole,
  type GuildChannelType,
  PermissionFlagsBits as Permission,
  PermissionsBitField,
  type REST,
  Routes,
} from "discord.js";
import type { NextTurn } from "../../services/posts/messenger.ts";
import type { Giver } from "../../services/posts/settings.ts";

type Channel = APIGuildChannel<GuildChannelType>;

/** A server's roles as they are now. With no intents, the library caches none of them. */
export class ServerRoles {
  readonly #rest: REST;
  readonly #guildId: string;
  readonly #highestFirst: readonly APIRole[];

  private constructor(rest: REST, guildId: string, roles: readonly APIRole[]) {
    this.#rest = rest;
    this.#guildId = guildId;
    // Of two roles in one position, the older is higher.
    this.#highestFirst = roles.toSorted(
      (a, b) => b.position - a.position || Number(BigInt(a.id) - BigInt(b.id)),
    );
  }

  static async read(rest: REST, guildId: string): Promise<ServerRoles> {
    return new ServerRoles(rest, guildId, (await rest.get(Routes.guildRoles(guildId))) as APIRole[]);
  }

  has(roleId: string): boolean {
    return this.#highestFirst.some(({ id }) => id === roleId);
  }

  /**
   * Whether the role allows anything that @everyone may not do, on the server or in a channel. Discord lists only the
   * channels that the bot can view.
   */
  async givesPowers(roleId: string, nextTurn?: NextTurn): Promise<boolean> {
    const everyone = this.#permissionsOf(this.#guildId);
    if (this.#permissionsOf(roleId) & ~everyone) return true;
    await nextTurn?.();
    const channels = (await this.#rest.get(Routes.guildChannels(this.#guildId))) as Channel[];
    return channels.some(({ permission_overwrites: overwrites = [] }) => {
      const overwrite = (id: string, kind: "allow" | "deny"): bigint =>
        BigInt(overwrites.find((it) => it.id === id)?.[kind] ?? 0);
      const everyoneHere = (everyone & ~overwrite(this.#guildId, "deny")) | overwrite(this.#guildId, "allow");
      return (overwrite(roleId, "allow") & ~everyoneHere) !== 0n;
    });
  }

  /** Goes by the member's roles: an interaction's permissions are one channel's, and may have Manage Roles only there. */
  async giver(userId: string, roleId: string): Promise<Giver> {
    const { roles } = (await this.#rest.get(Routes.guildMember(this.#guildId, userId))) as APIGuildMember;
    const permissions = new PermissionsBitField(
      [this.#guildId, ...roles].map((id) => this.#permissionsOf(id)),
    );
    // A member with no role is above none, and an admin has nothing to drag higher.
    if (roles.length === 0 || !permissions.has(Permission.ManageRoles)) return "lacks-permission";
    const highest = this.#highestFirst.find(({ id }) => id === roleId || roles.includes(id));
    return highest?.id === roleId ? "too-low" : "able";
  }

  /** The server's owner can give any role. */
  async isOwner(userId: string): Promise<boolean> {
    return ((await this.#rest.get(Routes.guild(this.#guildId))) as APIGuild).owner_id === userId;
  }

  #permissionsOf(roleId: string): bigint {
    return BigInt(this.#highestFirst.find(({ id }) => id === roleId)?.permissions ?? 0);
  }
}
