import { expect, test } from "vitest";
import { drawQrCode } from "../../src/render/guests/qr-code.ts";
import type { Shown } from "../support/discord.ts";
import { startBotWithPages, visit } from "../support/guests.ts";
import { has } from "../support/kasino.ts";
import { startServices } from "../support/services.ts";

const linkOn = ({ buttons }: Shown) => buttons.find(({ url }) => url)?.url ?? "";

test("a race's opener gets a private link with its QR code, and can remove a guest and withdraw it", async () => {
  const world = await startBotWithPages();
  const ann = world.user({ name: "Ann" });
  const lobby = await ann.command("minesweeper race");
  expect((await world.user().press(lobby, "Invite a guest")).text).toContain("Only the player who opened");
  const offer = await ann.press(lobby, "Invite a guest");
  const link = linkOn(offer);
  expect(offer.private).toBe(true);
  expect(offer.text).toContain(link);
  expect(offer.pictures[0].bytes.equals(drawQrCode(link))).toBe(true);

  await visit(link, "@everyone **Mummo**");
  const joined = await world.discord.changed(lobby, ({ text }) => text.includes("Mummo"));
  expect(joined.text).toContain(String.raw`\@everyone \*\*Mummo\*\* \(guest\)`);
  const listed = await world.discord.changed(offer, ({ selects }) => selects.length > 0);
  const removed = await ann.choose(listed, "@everyone **Mummo** (guest)");
  await world.discord.changed(lobby, ({ text }) => !text.includes("Mummo"));

  const withdrawn = await ann.press(removed, "Withdraw the link");
  expect([linkOn(withdrawn), withdrawn.pictures]).toEqual(["", []]);
  expect((await visit(link)).form.preview).toBeNull();
  expect((await visit(linkOn(await ann.press(withdrawn, "Make a new link")), "Ukki")).shown.seat).toBe(1);
});

test("a co-op board invites from its menu, and marks the guest in its opener's language", async () => {
  const world = await startBotWithPages();
  const ann = world.user({ name: "Ann", locale: "fi" });
  const offer = await ann.choose(await ann.command("minesweeper coop"), "Kutsu vieras");
  expect((await visit(linkOn(offer), "Mummo")).shown.players[1].name).toBe("Mummo (vieras)");
});

test("a rematch that chat asks of a guest names them, and mentions nobody", async () => {
  const world = await startBotWithPages();
  const ann = world.user({ name: "Ann" });
  const lobby = await ann.choose(await ann.press(await ann.command("casino"), "Play with friends"), "2");
  const guest = await visit(linkOn(await ann.press(lobby, "Invite a guest")), "Mummo");
  const { game, id, version } = guest.shown;
  await guest.ask("kasino/leave", { id, seen: version });
  const next = await ann.press(await world.discord.changed(lobby, (it) => has(it, "Rematch")), "Rematch");
  expect(next.text).toContain("Mummo");
  expect([next.pings, has(next, "Invite a guest")]).toEqual([[], false]);
  await guest.ask("common/rematch", { game, id });
  expect(guest.shown).toMatchObject({ status: "playing", seat: 1 });
  await world.app.sweep();
  await world.discord.idle();
  expect(JSON.stringify(world.discord.requests)).not.toContain("<@guest-");
});

test("an admin switches guests off, which stops links, invitations and a guest's rematch", async () => {
  const world = await startBotWithPages();
  const [ann, admin] = [world.user(), world.user({ permissions: "ManageGuild" })];
  const [board, lobby] = [await ann.command("minesweeper coop"), await ann.command("minesweeper race")];
  const link = linkOn(await ann.choose(board, "Invite a guest"));
  const guest = await visit(link, "Mummo");
  const screen = await admin.press(await admin.command("admin"), "Switch guests off");
  expect((await visit(link, "Ukki")).form.problem).toContain("switched guests off");
  expect((await ann.press(lobby, "Invite a guest")).text).toContain("switched guests off");
  const table = await ann.press(await ann.command("casino"), "Play with friends");
  const opened = [table, await ann.command("event")];
  for (const mode of ["race", "coop"]) opened.push(await world.user().command(`minesweeper ${mode}`));
  expect(JSON.stringify(opened.map(({ buttons, selects }) => [buttons, selects]))).not.toMatch(/guest/i);
  const stillThere = await ann.choose(board, "Invite a guest");
  expect([linkOn(stillThere), stillThere.selects[0].options.length]).toEqual(["", 1]);

  const { game, id } = guest.shown;
  const asked = await ann.choose(board, "give-up");
  await world.discord.idle();
  await ann.press(world.discord.followUps(asked)[0], /^Yes/);
  await expect(guest.ask("common/rematch", { game, id })).rejects.toThrow("guests-off");
  await admin.press(screen, "Switch guests on");
  expect(linkOn(await ann.press(lobby, "Invite a guest"))).toContain("#guest=");
});

test("without the live board, no lobby or board offers it", async () => {
  const ann = (await startServices()).user();
  const table = await ann.press(await ann.command("casino"), "Play with friends");
  const screens = [
    table,
    await ann.command("minesweeper race"),
    await ann.command("minesweeper coop"),
    await ann.in({ canManageServer: true }).command("admin"),
  ];
  expect(JSON.stringify(screens.map(({ buttons, selects }) => [buttons, selects]))).not.toMatch(/guest/i);
});

test("a moderator removes a guest from an event, whom the list of members cannot name", async () => {
  const world = await startBotWithPages();
  const [ann, mod] = [world.user({ name: "Ann" }), world.user({ permissions: "ManageMessages" })];
  const event = await ann.command("event");
  await visit(linkOn(await ann.press(event, "Invite a guest")), "Mummo");
  expect((await ann.press(event, "More")).text).toContain("Mummo");
  await mod.choose(await mod.press(await mod.press(event, "More"), "Invite a guest"), "Mummo (guest)");
  expect((await ann.press(event, "More")).text).not.toContain("Mummo");
});
