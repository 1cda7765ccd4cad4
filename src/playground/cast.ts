import { PermissionFlagsBits } from "discord-api-types/v10";
import type { ActingUser, User } from "./discord/actor.ts";
import { Impossible } from "./discord/refusal.ts";
import { botUser } from "./discord/world.ts";
import type { CastMember, Vantage } from "./protocol.ts";

// The ids never change, so that saved games and records keep their owners from one run to the next.
const homeChannelId = "1210000000000000001";

export const homeServer = { id: "1210000000000000000", channelIds: [homeChannelId] };

export const homeOwnerId = "1220000000000000010";

export const cast: readonly CastMember[] = [
  { id: homeOwnerId, name: "Aino", managesServer: true },
  { id: "1220000000000000020", name: "Eero" },
  { id: "1220000000000000030", name: "Liisa" },
  { id: "1220000000000000040", name: "Otso" },
  botUser,
];

export function personOf(id: string): CastMember & User {
  const person = cast.find((it) => it.id === id);
  if (!person) throw new Impossible(`There is no user ${id}`);
  return person;
}

export function actorAt({ userId, dm, locale }: Vantage): ActingUser {
  const user = personOf(userId);
  return {
    user,
    locale,
    permissions: user.managesServer ? PermissionFlagsBits.ManageGuild : 0n,
    place: dm
      ? { guildId: null, channelId: String(BigInt(user.id) + 1n) }
      : { guildId: homeServer.id, channelId: homeChannelId, guildLocale: locale },
  };
}
