import { InteractionContextType, PermissionFlagsBits as Permission } from "discord-api-types/v10";

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot?: boolean;
}

/** A channel, and the terms on which the app is present in it. */
export interface Place {
  /** Null in a direct message. */
  readonly guildId: string | null;
  readonly channelId: string;
  readonly isThread?: boolean;
  /** The app came with the user and is no member here. Without a server, this is a DM between people. */
  readonly userInstall?: boolean;
  /**
   * The server withholds Use External Apps, so a user-installed app can only answer privately. If that is
   * "unannounced", the interaction's permissions do not tell of it.
   */
  readonly forcePrivate?: boolean | "unannounced";
  /** The member lacks Create Invite. */
  readonly noInvites?: boolean;
  /** The app lacks Attach Files. */
  readonly noUploads?: boolean;
  /** What its interactions give as the largest file, if not the usual. */
  readonly uploadLimit?: number;
  readonly guildLocale?: string;
}

/** Someone using the app, and where. */
export interface ActingUser {
  readonly user: User;
  readonly place: Place;
  readonly locale: string;
  readonly nick?: string;
  /** Permissions beyond those of an ordinary member. */
  readonly permissions?: bigint;
}

export const ordinaryPermissions =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.EmbedLinks |
  Permission.UseApplicationCommands;

export function isForcedPrivate(place: Place): boolean {
  return Boolean(place.userInstall && place.forcePrivate);
}

export function contextOf(place: Place): InteractionContextType {
  if (place.guildId) return InteractionContextType.Guild;
  return place.userInstall ? InteractionContextType.PrivateChannel : InteractionContextType.BotDM;
}

export function appPermissions(place: Place): bigint {
  const uploads = place.noUploads ? 0n : Permission.AttachFiles;
  const isBarred = isForcedPrivate(place) && place.forcePrivate !== "unannounced";
  return ordinaryPermissions | uploads | (isBarred ? 0n : Permission.UseExternalApps);
}

export function memberPermissions({ place, permissions = 0n }: ActingUser): bigint {
  if (permissions & Permission.Administrator)
    return Object.values(Permission).reduce((all, bit) => all | bit);
  return appPermissions(place) | permissions;
}
