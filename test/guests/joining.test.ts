import { expect, test } from "vitest";
import { hideSecrets } from "../../src/common/secrets.ts";
import { dayMs } from "../../src/games/days.ts";
import { mostGuestsOfALink } from "../../src/services/guests/joining.ts";
import { turnAllNicknamesOff } from "../../src/services/moderation/actions.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { setSwitch } from "../../src/storage/admin/servers.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import { playOnPage } from "../notices/support.ts";
import { everyRow } from "../support/database.ts";
import { startInvited, visit } from "../support/guests.ts";

const namesOn = ({ shown }) => shown.players.map(({ name }) => name);
const dead = { preview: null, problem: expect.stringContaining("withdrawn") };

async function startMatch() {
  const invited = await startInvited();
  await invited.opener.ask("kasino/arrange", { id: invited.id, change: { seats: 2 } });
  return { ...invited, guest: await visit(invited.link, "Mummo") };
}

test("a link shows who invites, and each person who gives a name gets a seat of their own", async () => {
  const { link, opener, target, world } = await startInvited();
  expect((await visit(link)).form).toMatchObject({
    preview: { kind: "kasino", inviter: "Ann" },
    problem: null,
  });
  const [first, second] = [await visit(link, " Mummo "), await visit(link, "Ukki")];
  expect([first.shown.seat, second.shown.seat]).toEqual([1, 2]);
  expect(namesOn(second)).toEqual(["Ann", "Mummo (guest)", "Ukki (guest)"]);
  expect((await opener.ask("guests/invite", target)).link.url).toBe(link);
  const secret = link.split("=")[1];
  expect(await everyRow(world.db)).not.toContain(secret);
  expect(hideSecrets(link)).not.toContain(secret);
});

test("the last seat goes to one of two who ask at once, and nothing is kept of the other", async () => {
  const { link, opener, id, world } = await startInvited();
  await opener.ask("kasino/arrange", { id, change: { seats: 2 } });
  const both = await Promise.all([visit(link, "Mummo"), visit(link, "Ukki")]);
  expect(both.filter(({ welcome }) => welcome)).toHaveLength(1);
  expect(await everyRow(world.db)).not.toContain(both[0].welcome ? "Ukki" : "Mummo");
});

test("a full race turns a guest away, and keeps nothing of them", async () => {
  const { link, world } = await startInvited("race");
  for (let count = 1; count < 8; count++) await visit(link, `Racer ${count}`);
  expect((await visit(link, "Late")).form.problem).toContain("every seat is taken");
  expect(await everyRow(world.db)).not.toContain("Late");
});

test("the link leads its browser back to the same seat after a double press, a restart and the link's end", async () => {
  const { link, guest, live } = await startMatch();
  const { hand } = guest.shown.view;
  expect(hand).toHaveLength(4);
  expect((await visit(link, "Mummo", guest.key)).shown.seat).toBe(1);
  await live.restart();
  expect((await visit(link, undefined, guest.key)).shown.view.hand).toEqual(hand);
  expect((await visit(link, "Mummo")).form).toMatchObject(dead);
});

test.each([
  ["", /1 to 32 visible/],
  ["\u200b", /1 to 32 visible/],
  ["a\nb", /one line/],
  ["x".repeat(33), /limit is 32/],
  ["discord.gg/xyz", /web address/],
  ["MUMMO", /already has that name/],
])("the name %j is refused, and the form stays", async (name, problem) => {
  const { link } = await startInvited();
  await visit(link, "Mummo");
  expect((await visit(link, name)).form).toMatchObject({
    preview: {},
    problem: expect.stringMatching(problem),
  });
});

test("no name loses its mark, and none is shown where nicknames are off", async () => {
  const { link, ann } = await startInvited();
  const guest = await visit(link, "x".repeat(32));
  expect(namesOn(guest)[1]).toBe(`${"x".repeat(24)} (guest)`);
  await expect(guest.ask("common/settings", { nickname: "Ann" })).rejects.toThrow("not-for-guests");
  await turnAllNicknamesOff(await ann.in({ canManageServer: true }).actor(), true);
  expect(namesOn(await visit(link, "Rude"))[2]).toMatch(/^#\w{4} \(guest\)$/);
});

test("a forged or withdrawn link is dead, and a new link is another", async () => {
  const { link, opener, target } = await startInvited();
  const seated = await visit(link, "Mummo");
  expect((await visit(`${link}x`, "Eve")).form).toMatchObject(dead);
  expect((await opener.ask("guests/withdraw", target)).link).toBeNull();
  const renewed = (await opener.ask("guests/invite", target)).link.url;
  expect((await visit(link, "Eve")).form).toMatchObject(dead);
  expect(namesOn(await visit(renewed, "Ukki"))).toEqual(["Ann", "Mummo (guest)", "Ukki (guest)"]);
  expect((await visit(link, undefined, seated.key)).shown.seat).toBe(1);
});

type Invited = Awaited<ReturnType<typeof startInvited>>;

test.each<[string, "table" | "coop", (invited: Invited) => unknown]>([
  ["its lobby expires", "table", ({ world }) => world.advance(dayMs + 1)],
  ["its lobby is closed", "table", ({ opener, game, id }) => opener.ask("common/leave", { game, id })],
  ["its match begins", "table", ({ opener, game, id }) => opener.ask("common/begin", { game, id })],
  ["its board ends", "coop", ({ opener, id }) => opener.ask("minesweeper/giveUp", { id, seen: 0 })],
  ["a week passes", "coop", ({ world }) => world.advance(7 * dayMs)],
  ["its maker deletes their data", "coop", async ({ ann }) => eraseData(await ann.actor())],
  [
    "it has been used too often",
    "coop",
    ({ world }) => world.db.updateTable("guest_links").set({ uses: mostGuestsOfALink }).execute(),
  ],
])("a link ends when %s", async (_, mode, end) => {
  const invited = await startInvited(mode);
  expect((await visit(invited.link)).form.problem).toBeNull();
  await end(invited);
  expect((await visit(invited.link, "Late")).form).toMatchObject(dead);
  invited.world.advance(7 * dayMs);
  await invited.world.tidy();
  expect(await invited.world.db.selectFrom("guest_links").selectAll().execute()).toEqual([]);
});

test("only the opener invites and removes, and only this game's guests", async () => {
  const { world, live, link, opener, target, game, id } = await startInvited();
  const bob = world.user({ name: "Bob" });
  const page = await live.socket(bob);
  await page.ask("common/join", { game, id });
  const guest = await visit(link, "Mummo");
  const [{ id: guestId }] = (await opener.ask("guests/read", target)).guests;
  for (const name of ["invite", "read", "withdraw", "remove"])
    await expect(page.ask(`guests/${name}`, { ...target, guest: guestId })).rejects.toThrow("inviter-only");
  await page.ask("kasino/table", { variant: "standard", inPairs: false });
  await page.ask("guests/remove", { kind: game, id: page.shown.id, guest: guestId });
  expect((await opener.ask("guests/remove", { ...target, guest: bob.id })).guests).toHaveLength(1);

  expect((await opener.ask("guests/remove", { ...target, guest: guestId })).guests).toEqual([]);
  await live.sweep();
  expect(await guest.closed).toBe(closeCodes.signedOut);
  await opener.ask("common/open", { game, id });
  expect(namesOn(opener)).toEqual(["Ann", "Bob"]);
  expect(await everyRow(world.db)).not.toMatch(/Mummo|guest-[\da-f]{20}/);
});

test("a guest takes the turn limit away, unless the opener has set one", async () => {
  expect((await startMatch()).guest.shown).toMatchObject({ setup: { turnSeconds: null }, deadlineAt: null });
  const { opener, id, link } = await startInvited();
  await opener.ask("kasino/arrange", { id, change: { minutes: 3 } });
  expect((await visit(link, "Mummo")).shown.setup.turnSeconds).toBe(180);
});

test("a timed match against a guest is unrated, and the guest is on no leaderboard", async () => {
  const { world, opener, id, link } = await startInvited();
  for (const change of [{ minutes: 5 }, { seats: 2 }]) await opener.ask("kasino/arrange", { id, change });
  expect(opener.shown.facts.rating).toBe("rated");
  const guest = await visit(link, "Mummo");
  expect(guest.shown.facts.rating).toBe("unrated");
  await opener.ask("kasino/leave", { id, seen: guest.shown.version });
  await guest.until(({ shown }) => shown.status === "finished");
  expect(guest.shown.results).toContainEqual(expect.objectContaining({ seat: 1, won: true, rating: null }));
  for (const table of ["ratings", "standings", "achievements"] as const)
    expect(await world.db.selectFrom(table).selectAll().execute()).toEqual([]);
  expect(await world.db.selectFrom("members").select("name").execute()).toEqual([{ name: "Ann" }]);
});

test("a guest's rematch is in the first match's channel, and their link leads on to it", async () => {
  const { world, opener, guest, game, id, link } = await startMatch();
  await guest.ask("kasino/leave", { id, seen: guest.shown.version });
  await guest.ask("common/rematch", { game, id });
  await opener.ask("common/rematch", { game, id });
  const next = opener.shown.id;
  expect((await world.row(next)).channel_id).toBe((await world.row(id)).channel_id);
  await opener.ask("kasino/leave", { id: next, seen: opener.shown.version });
  const back = await visit(link, undefined, guest.key);
  expect(back.shown).toMatchObject({ id: next, seat: 0, status: "finished", setup: { turnSeconds: null } });
});

test("guests who stayed keep their seats and sides in a larger table's rematch", async () => {
  const { world, opener, game, id, link } = await startInvited();
  await opener.ask("kasino/arrange", { id, change: { seats: "pairs" } });
  const [gone, mummo] = [await visit(link, "Ukki"), await visit(link, "Mummo")];
  await opener.ask("common/begin", { game, id });
  const { sides } = opener.shown.setup;
  await gone.ask("kasino/leave", { id, seen: 0 });
  await world.rig(id, ({ match }) => Object.assign(match.rules, { target: "one-round" }));
  const pages = [opener, gone, mummo];
  await opener.ask("common/open", { game, id });
  while (opener.shown.status === "playing") {
    await playOnPage(pages[opener.shown.view.turn ?? 0], id);
    await opener.ask("common/open", { game, id });
  }
  await opener.ask("common/rematch", { game, id });
  expect(namesOn(opener)).toEqual(["Ann", "Mummo (guest)"]);
  expect(opener.shown.setup.sides.slice(0, 2)).toEqual([sides[0], sides[2]]);
  await mummo.ask("common/rematch", { game, id });
  expect(mummo.shown).toMatchObject({ id: opener.shown.id, seat: 1, status: "lobby" });

  // With no clock, a guest who has waited long is not asked whether they are there.
  world.advance(10 * 60_000);
  await opener.ask("common/begin", { game, id: opener.shown.id });
  expect(opener.shown.view.seats[1].away).toBeUndefined();
});

test.each([false, true])(
  "the next race seats the guest who raced, unless guests are off (%s)",
  async (areOff) => {
    const { world, ann, opener, game, id, link } = await startInvited("race");
    const [guest] = [await visit(link, "Mummo"), await visit(link, "Absent")];
    await opener.ask("common/begin", { game, id });
    await guest.ask("minesweeper/reveal", { id });
    world.advance(11 * 60_000);
    await world.sweep();
    await setSwitch(world.db, `${ann.guildId}`, "guests_off", areOff);
    await opener.ask("common/rematch", { game, id });
    expect(namesOn(opener)).toEqual(areOff ? ["Ann"] : ["Ann", "Mummo (guest)"]);
    expect(opener.shown.guestRights).toBe(areOff ? null : "invite");
    if (areOff) await expect(guest.ask("common/join", { game, id: opener.shown.id })).rejects.toThrow("gone");
  },
);

test("where guests are off, a member's rematch does not invite one", async () => {
  const { world, ann, opener, guest, game, id } = await startMatch();
  await guest.ask("kasino/leave", { id, seen: guest.shown.version });
  await setSwitch(world.db, `${ann.guildId}`, "guests_off", true);
  await opener.ask("common/rematch", { game, id });
  expect(namesOn(opener)).toEqual(["Ann"]);
  await expect(guest.ask("common/join", { game, id: opener.shown.id })).rejects.toThrow("gone");
});

test("a guest plays on a team's next board, days later, but guests do not go on by themselves", async () => {
  const { world, opener, game, id, link } = await startInvited("coop");
  const guest = await visit(link, "Mummo");
  await opener.ask("minesweeper/giveUp", { id, seen: 0 });
  await opener.ask("common/rematch", { game, id });
  world.advance(2 * dayMs);
  await guest.ask("common/rematch", { game, id });
  await guest.ask("minesweeper/click", { id: opener.shown.id, seen: 0, verb: "open", cell: 40 });
  expect(namesOn(guest)).toEqual(["Ann", "Mummo (guest)"]);

  const alone = await startInvited("coop");
  const other = await visit(alone.link, "Ukki");
  await alone.opener.ask("minesweeper/giveUp", { id: alone.id, seen: 0 });
  await other.ask("common/rematch", { game, id: alone.id });
  await other.ask("minesweeper/giveUp", { id: other.shown.id, seen: 0 });
  await expect(other.ask("common/rematch", { game, id: other.shown.id })).rejects.toThrow("guests-alone");
});

test("a guest is erased a week after they last played, and looking is not playing", async () => {
  const { world, link, id, game } = await startInvited("coop");
  const guest = await visit(link, "Mummo");
  world.advance(3 * dayMs);
  await guest.ask("minesweeper/click", { id, seen: 0, verb: "open", cell: 40 });
  world.advance(7 * dayMs - 1);
  await guest.ask("common/open", { game, id });
  await world.tidy();
  expect(await everyRow(world.db)).toContain("Mummo");
  world.advance(1);
  await world.tidy();
  expect(await everyRow(world.db)).not.toMatch(/Mummo|guest-[\da-f]{20}/);
  expect((await world.row(id)).status).toBe("playing");
});

test("a guest who signs out is erased at once, and leaves nobody waiting", async () => {
  const { world, opener, guest } = await startMatch();
  await guest.ask("common/signOut");
  await opener.until(({ shown }) => shown.status === "finished");
  expect(namesOn(opener)).toEqual(["Ann", null]);
  expect(await everyRow(world.db)).not.toMatch(/Mummo|guest-[\da-f]{20}/);
});

test("a guest who leaves the lobby cannot look on, and needs the link to come back", async () => {
  const { world, link, game, id } = await startInvited();
  const guest = await visit(link, "Mummo");
  await guest.ask("common/leave", { game, id });
  await expect(guest.ask("common/open", { game, id })).rejects.toThrow(`${closeCodes.signedOut}`);
  expect(await everyRow(world.db)).not.toContain("Mummo");
  expect((await visit(link, "Mummo", guest.key)).shown.seat).toBe(1);
});
