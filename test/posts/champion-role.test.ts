import { PermissionFlagsBits as Permission } from "discord-api-types/v10";
import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { ordinaryPermissions } from "../../src/playground/discord/actor.ts";
import type { Overwrite } from "../../src/playground/discord/guilds.ts";
import { solveDaily } from "../support/daily.ts";
import { homeChannelId } from "../support/discord.ts";
import { linkOn, setUp } from "./support.ts";

const accepted = "champion holds";

async function setUpRole() {
  const server = await setUp();
  const { world, guild, role, pick, postHere } = server;
  guild.granted = Permission.ManageRoles;
  let screen = await postHere();
  return {
    ...server,
    allow(name: string, permissions: bigint) {
      guild.roles = guild.roles.map((it) =>
        it.name === name ? { ...it, permissions: `${permissions}` } : it,
      );
    },
    async pickChampion() {
      // The stand-in's limit of 50 requests a second goes by the test's clock.
      await world.jump(1000);
      screen = await pick(screen, /champion/, "Champion");
      return screen.text;
    },
    async holdersAfter(ms: number) {
      await world.jump(ms);
      await world.app.poster.run();
      return [...guild.holdersOf(role("Champion"))];
    },
  };
}

test("a role with any permission beyond everyone's is refused, one that Discord adds later too", async () => {
  const { allow, pickChampion } = await setUpRole();
  const { ManageThreads, MentionEveryone, ViewAuditLog, Administrator, MoveMembers } = Permission;
  for (const bit of [ManageThreads, MentionEveryone, ViewAuditLog, Administrator, MoveMembers, 1n << 62n]) {
    allow("Champion", ordinaryPermissions | bit);
    expect(await pickChampion()).toMatch(/too much for a prize.*gets no role/s);
  }
  allow("Champion", ordinaryPermissions);
  expect(await pickChampion()).toContain(accepted);
});

test("so is a role that a channel allows more than everyone", async () => {
  const { guild, role, pickChampion } = await setUpRole();
  const { ViewChannel, SendMessages, ManageMessages } = Permission;
  const [roleId, everyone] = [role("Champion"), guild.id];
  const withOverwrites = (...overwrites: Overwrite[]) => {
    guild.overwrites.set(homeChannelId, overwrites);
    return pickChampion();
  };
  const refused = "too much for a prize";
  expect(await withOverwrites({ roleId, allow: ManageMessages })).toContain(refused);
  const readOnly = { roleId: everyone, deny: SendMessages };
  expect(await withOverwrites(readOnly, { roleId, allow: SendMessages })).toContain(refused);
  const forStaff = [
    { roleId: everyone, deny: ViewChannel },
    { roleId: role("Mökki"), allow: ViewChannel },
  ];
  expect(await withOverwrites(...forStaff, { roleId, allow: ViewChannel })).toContain(refused);
  expect(await withOverwrites(readOnly, { roleId, allow: ViewChannel, deny: SendMessages })).toContain(
    accepted,
  );
});

test("only someone who could give the role can pick it", async () => {
  const { guild, admin, role, allow, pickChampion } = await setUpRole();
  const holdOnly = (name: string) => {
    for (const { id } of guild.roles) guild.holdersOf(id).delete(admin.id);
    guild.holdersOf(role(name)).add(admin.id);
  };
  holdOnly("Elders");
  expect(await pickChampion()).toMatch(/could give yourself.*gets no role/s);
  holdOnly("Players");
  allow("Players", Permission.Administrator);
  expect(await pickChampion()).toMatch(/could give yourself.*gets no role/s);
  guild.ownerId = admin.id;
  expect(await pickChampion()).toContain(accepted);
});

test("a role that cannot be checked is neither picked nor given until it can", async () => {
  const { world, admin, pickChampion, holdersAfter } = await setUpRole();
  const fail = () => world.discord.failNext({ error: 503, on: "role", times: 4 });
  fail();
  expect(await pickChampion()).toMatch(/nothing was changed.*gets no role/s);
  await pickChampion();
  await solveDaily(world, admin);
  await holdersAfter(6 * dayMs);
  fail();
  expect(await holdersAfter(dayMs)).toEqual([]);
  expect(world.discord.requests.filter(({ path }) => path.includes("/roles/"))).toEqual([]);
  expect(await holdersAfter(60_000)).toEqual([admin.id]);
});

test("a role that gains powers after it was picked is not given, and is taken back", async () => {
  const { world, guild, admin, role, allow, pickChampion, holdersAfter } = await setUpRole();
  await pickChampion();
  await solveDaily(world, admin);
  allow("Champion", Permission.ManageThreads);
  expect(await holdersAfter(7 * dayMs)).toEqual([]);
  expect((await admin.command("admin")).text).toContain("gives it to nobody");
  allow("Champion", 0n);
  expect(await holdersAfter(dayMs)).toEqual([admin.id]);
  expect((await admin.command("admin")).text).not.toContain("⚠️");
  guild.overwrites.set(homeChannelId, [{ roleId: role("Champion"), allow: Permission.ManageMessages }]);
  expect(await holdersAfter(dayMs)).toEqual([]);
});

test("where a server demands two-factor authentication, /admin says so, and giving and taking wait", async () => {
  const { world, guild, admin, pickChampion, holdersAfter } = await setUpRole();
  await pickChampion();
  await solveDaily(world, admin);
  guild.demandsTwoFactor = true;
  expect(await holdersAfter(7 * dayMs)).toEqual([]);
  const home = await admin.command("admin");
  expect(home.text).toContain("two-factor authentication");
  expect([home.text.includes("Manage Roles"), linkOn(home)]).toEqual([false, ""]);
  guild.demandsTwoFactor = false;
  expect(await holdersAfter(dayMs)).toEqual([admin.id]);
  guild.demandsTwoFactor = true;
  expect(await holdersAfter(6 * dayMs)).toEqual([admin.id]);
  guild.demandsTwoFactor = false;
  expect(await holdersAfter(dayMs)).toEqual([]);
});
