import { hourMs } from "../../src/games/days.ts";
import { homeGuildId, type Shown } from "../support/discord.ts";
import { startWorld } from "../support/world.ts";

export const monday = Date.UTC(2027, 0, 11);

/** A server on Monday at noon, where Ann holds the highest role. */
export async function setUp({ sweepsByItself = false } = {}) {
  const world = await startWorld({ startAt: monday + 12 * hourMs, channelMessages: true, sweepsByItself });
  const guild = world.discord.standIn.world.guilds.get(homeGuildId);
  const admin = world.user({ name: "Ann", permissions: "ManageGuild" });
  const role = (name: string) => `${guild.roles.find((it) => it.name === name)?.id}`;
  guild.holdersOf(role("Admins")).add(admin.id);
  const pick = (screen: Shown, use: RegExp, name: string) =>
    admin.choose(
      screen,
      role(name),
      screen.selects.find(({ placeholder }) => use.test(placeholder)),
    );
  const postHere = async (by = admin) => by.press(await by.command("admin"), "Post here");
  return { world, guild, admin, role, pick, postHere };
}

export function linkOn({ buttons }: Shown): string {
  return buttons.find(({ url }) => url)?.url ?? "";
}
