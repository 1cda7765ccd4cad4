import { expect, test } from "vitest";
import { showUpMs } from "../../src/games/events/game.ts";
import { hidePlayer } from "../../src/services/moderation/actions.ts";
import { minutes, publicIn, startBoth } from "../notices/support.ts";
import { visit } from "../support/guests.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { eventOf, playMatch } from "./support.ts";

async function setUp(terms: Parameters<typeof eventOf>[2] = {}) {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => world.user({ name }));
  const event = await eventOf(world, [ann, bo, cy], terms);
  await event.start();
  return { world, live, ann, bo, cy, event, id: event.id };
}

test("only someone who is done watches a board, and sees no cleared one while the round is on", async () => {
  const { world, live, ann, bo, event } = await setUp();
  const [page, outsider] = [await live.socket(ann), await live.socket(world.user())];
  const board = { game: "minesweeper", id: await event.deal(bo) };
  for (const early of [page, outsider]) await expect(early.ask("common/open", board)).rejects.toThrow();
  await event.finish(ann, "lose");
  await world.sweep();
  await page.ask("common/open", board);
  expect(page.shown.view.board.faces).toBe((await world.state(board.id)).boards[0].faces);
  await event.finish(bo, "win");
  await page.until(({ shown }) => shown.status === "finished");
  expect(page.shown.view.board.faces).toMatch(/^#+$/);
});

test("a page gets everyone's progress, with no Discord id and no hidden player, and only in the event's channel", async () => {
  const { world, live, ann, bo, cy, event, id } = await setUp({ game: "kasino" });
  await hidePlayer(await world.user({ canManageServer: true }).actor(), cy.id, true);
  const gameId = await event.deal(bo);
  const page = await live.socket(ann);
  const { players } = await page.ask("event/read", { id });
  expect(players).toEqual(
    ["Ann", "Bo"].map((name, seat) => ({ seat, name, standing: null, game: { gameId, progress: 0 } })),
  );
  expect(await page.ask("event/play", { id })).toEqual({ game: "kasino", id: gameId });
  expect(page.received.join()).not.toContain(bo.id);
  const elsewhere = await live.socket(world.user({ channel: "7" }));
  for (const name of ["read", "status", "play"])
    await expect(elsewhere.ask(`event/${name}`, { id })).rejects.toThrow();
});

test("an event for chat only deals no board to a page, and offers no guest link", async () => {
  const { live, ann, id } = await setUp({ frontEnds: "chat" });
  const page = await live.socket(ann);
  await expect(page.ask("event/play", { id })).rejects.toThrow("chat-only");
  expect((await page.ask("event/read", { id })).may.inviteGuests).toBe(false);
});

test("a Kasino match is closed to the channel, and opens to a player who is done", async () => {
  const { world, live, ann, cy, event } = await setUp({ game: "kasino" });
  const match = { game: "kasino", id: await event.deal(ann) };
  const [page, outsider] = [await live.socket(cy), await live.socket(world.user())];
  for (const early of [page, outsider]) await expect(early.ask("common/open", match)).rejects.toThrow("gone");
  await playMatch(await event.deal(cy), [cy]);
  await world.sweep();
  await page.ask("common/open", match);
  expect(page.shown).toMatchObject({ id: match.id, seat: null });
});

test("a page shows the champion and their events, and opens next week's event once", async () => {
  const { world, live, ann, bo, cy, event, id } = await setUp({ rounds: 1 });
  await Promise.all([event.finish(ann, "win"), event.finish(bo, "lose"), event.finish(cy, "lose")]);
  await world.sweep();
  const page = await live.socket(ann);
  const { events, achievements } = await page.ask("common/stats", { game: "minesweeper" });
  expect(events).toEqual({ events: 1, podiums: 1, wins: 1 });
  expect(achievements.at(-1)).toMatchObject({ title: "Champion of the evening", day: expect.any(Number) });
  const { lists } = await page.ask("common/leaderboard", { game: "minesweeper", words: ["overview"] });
  expect(lists).toMatchObject([{ title: "Latest event champion", rows: [{ name: "Ann" }] }]);
  const next = await page.ask("event/again", { id });
  expect(next).toMatchObject({ phase: "lobby", opener: "Ann", setup: { startsAt: expect.any(Number) } });
  expect((await page.ask("event/again", { id })).id).toBe(next.id);
  const notices = world.db.selectFrom("notices").select("kind").where("subject", "=", next.id);
  expect(await notices.execute()).toEqual([{ kind: "event/message" }]);
});

test.each(["play", "event"])(
  "the opener is told that an event from the page could not be posted, until /%s posts it",
  async (command) => {
    const { ann, bob, openPage, pass } = await startBoth();
    await ann.command("event");
    const page = await openPage(ann);
    const { id: ended } = await page.ask("event/end", { id: page.welcome.destination.id });
    await pass(20 * minutes);
    const { id } = await page.ask("event/again", { id: ended });
    await pass();
    // A change is answered from a fresh read, where `event/read` may share an older one.
    const isUnposted = async () => (await page.ask("event/presence", { id, to: "in" })).isUnposted;
    expect([await isUnposted(), publicIn(ann, /Starts/).length]).toEqual([true, 0]);
    await bob.command(command);
    await pass();
    expect([await isUnposted(), publicIn(ann, /Starts/).length]).toEqual([false, 1]);
  },
);

test("a guest's opponent cannot remove them, and their match has no rematch outside the event", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name) => world.user({ name }));
  const { id, start } = await eventOf(world, [ann, bo, cy], { game: "kasino" });
  const [opener, opponent] = [await live.socket(ann), await live.socket(cy)];
  const target = { kind: "event", id };
  const guest = await visit((await opener.ask("guests/invite", target)).link.url, "Mummo");
  const { guests } = await opener.ask("guests/read", target);
  await start();
  const match = await guest.ask("event/play", { id });
  await opponent.ask("common/open", match);
  const removal = { kind: "kasino", id: match.id, guest: guests[0].id };
  await expect(opponent.ask("guests/remove", removal)).rejects.toThrow("inviter-only");
  expect(opponent.shown.guestRights).toBeNull();
  await opener.ask("event/endRound", { id, round: 1 });
  for (const page of [guest, opponent])
    await expect(page.ask("common/rematch", match)).rejects.toThrow("not-understood");
});

test.each(["on the page", "from the Kasino menu"])("opening one's match %s is showing up", async (where) => {
  const { world, live, ann, bo, event } = await setUp({ game: "kasino" });
  world.advance(showUpMs - 10_000);
  const id = await event.deal(ann);
  if (where === "on the page") await (await live.socket(bo)).ask("common/open", { game: "kasino", id });
  else await bo.press(await bo.command("casino"), "Back to your table");
  world.advance(10_000);
  await world.sweep();
  expect([(await world.row(id)).status, (await event.read(bo)).presence]).toEqual(["playing", "in"]);
});
