import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { breakMs, eventRules } from "../../src/games/events/game.ts";
import { eventDestination } from "../../src/services/events/destination.ts";
import { type Shown, type TestUser, until } from "../support/discord.ts";
import { handOf, has, playToEnd, playTurn } from "../support/kasino.ts";
import { cellsOf, facesOf, flagAll, type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf, startWorld, type World } from "../support/world.ts";
import { eventOf } from "./support.ts";

const publicMessages = (user: TestUser) => user.sees().filter((message) => !message.private);

async function sweep(world: World) {
  await world.app.sweep();
  await world.app.dispatcher.idle();
}

async function setUp(options: Record<string, string | number>) {
  const world = await startWorld();
  const [ann, bo] = [world.user({ name: "Ann" }), world.user({ name: "Bo" })];
  const lobby = await bo.press(await ann.command("event", options), "Join");
  const saying = (words: string) => world.discord.changed(lobby, ({ text }) => text.includes(words));
  return { world, ann, bo, lobby, saying };
}

test("one public message goes from the lobby to the podium, and the boards stay private", async () => {
  const { world, ann, bo, lobby, saying } = await setUp({ rounds: 1 });
  expect(lobby.text).toMatch(/Minesweeper event.*2 players:\*\* Bo and Ann/s);
  expect((await bo.press(lobby, "Start")).text).toContain("opener or a moderator");
  const round = await ann.press(lobby, "Start");
  expect(round.text).toContain("Round 1");
  const boards = [await ann.press(round, "Play"), await bo.press(round, "Play")];
  expect(boards.map((board) => board.private)).toEqual([true, true]);
  expect((await bo.command("minesweeper hint", { game: "event" })).text).toContain("no hints in an event");
  world.advance(9000);
  expect((await flagAll(world, bo, boards[1], "event")).text).toContain("Victory");
  await sweep(world);
  const lost = await type(ann, (await cellsOf(world, boards[0])).mines[0], "event");
  await sweep(world);
  const end = await saying("Bo wins the event");
  expect(end.text).toMatch(/Champion of the evening.*🥇 Bo · \*\*2 points\*\* · 9\.0 s/s);
  expect(end.pictures.map(({ name }) => name)).toEqual(["podium.png"]);
  expect(publicMessages(ann).map(({ text }) => text)).toEqual([
    end.text,
    `🎪 Time to play! <@${ann.id}> <@${bo.id}>`,
  ]);
  expect((await ann.press(lost, "Standings")).text).toContain("Bo wins");
  expect((await ann.command("leaderboard")).text).toContain("Latest event champion: **Bo** (Minesweeper)");
  const stats = await bo.command("stats");
  expect(stats.text).toMatch(/1 game\b.*1 event · 1 podium · 1 win/s);
  expect((await bo.press(stats, "Achievements")).text).toContain("**Champion of the evening**");
  const moderator = world.user({ permissions: "ManageGuild" });
  const home = await moderator.command("admin");
  const record = await moderator.choose(
    home,
    bo,
    home.selects.findLast(({ kind }) => kind === "user"),
  );
  await moderator.press(await moderator.choose(record, "Event · place 1"), "Strike result");
  expect((await ann.command("leaderboard")).text).not.toContain("champion");
  const next = await ann.press(end, "Again next week");
  expect([next.private, next.text]).toEqual([false, expect.stringMatching(/Starts <t:\d+:F>/)]);
  expect((await bo.press(end, "Again next week")).text).toContain("has an event already");
});

test("an event in which nobody scored ends with no winner, medal or podium", async () => {
  const { world, ann, bo, lobby, saying } = await setUp({ rounds: 1 });
  const round = await ann.press(lobby, "Start");
  for (const player of [ann, bo])
    await type(player, (await cellsOf(world, await player.press(round, "Play"))).mines[0], "event");
  await sweep(world);
  const end = await saying("Ann · **0 points**");
  expect([end.text, end.pictures]).toEqual([expect.stringContaining("The event is over"), []]);
  expect(end.text).not.toMatch(/🏆|🥇|Champion|1\\\./u);
  const moderator = world.user({ permissions: "ManageGuild" });
  const home = await moderator.command("admin");
  const players = home.selects.findLast(({ kind }) => kind === "user");
  await moderator.choose(await moderator.choose(home, bo, players), "Event · no place");
});

test("a crowd's results edit the public message at most once in two seconds", async () => {
  const { world, ann, lobby, saying } = await setUp({ rounds: 1, display: "text" });
  const round = await ann.press(lobby, "Start");
  const edits: number[] = [];
  world.discord.standIn.world.events.on(
    "message",
    ({ id }) => id === lobby.id && edits.push(performance.now()),
  );
  for (const player of Array.from({ length: 5 }, () => world.user())) {
    await flagAll(world, player, await player.press(round, "Play"), "event");
    await world.app.sweep();
  }
  await world.user().press(round, "Join");
  await saying("5 of 8 players done");
  expect(edits.length).toBeGreaterThan(1);
  expect(Math.min(...edits.slice(1).map((at, before) => at - edits[before]))).toBeGreaterThan(1990);
});

test("a set start mentions those who joined once, and a message that cannot be edited is posted anew", async () => {
  const { world, ann, bo } = await setUp({ "starts-in": 60, rounds: 2 });
  await world.restart(59 * 60_000);
  await bo.press(publicMessages(bo)[0], "More");
  await world.jump(60_000);
  await sweep(world);
  const inRound = () => publicMessages(ann).findLast(({ text }) => text.includes("Round 1"));
  const round = await until(inRound);
  for (const player of [ann, bo]) await flagAll(world, player, await player.press(round, "Play"), "event");
  await sweep(world);
  await world.jump(breakMs);
  await sweep(world);
  await world.discord.changed(round, ({ text }) => text.includes("Round 2"));
  expect(publicMessages(ann).filter(({ text }) => text.includes(`<@${bo.id}>`))).toHaveLength(1);
});

test("a crowd whose presses of Play are held up gets its boards late, and is not turned away", async () => {
  const world = await startWorld({ editWithinMs: 0 });
  const ann = world.user();
  const round = await ann.press(await ann.command("event", { display: "text" }), "Start");
  const crowd = Array.from({ length: 10 }, () => world.user());
  const holdUp = world.app.backend.host.change(eventRules, gameIdOf(round), () => sleep(2400));
  await Promise.all([holdUp, ...crowd.map((player) => player.press(round, "Play"))]);
  await world.app.dispatcher.idle();
  for (const player of crowd) expect(player.sees().findLast((it) => it.private)?.text).toContain("A B C D");
});

test("a lost board shows its mines and its review once the round has ended", async () => {
  const { world, ann, bo, lobby } = await setUp({ display: "text" });
  const round = await ann.press(lobby, "Start");
  const boards = [await ann.press(round, "Play"), await bo.press(round, "Play")];
  const lost = await type(ann, (await cellsOf(world, boards[0])).mines[0], "event");
  expect([/[*X]/.test(facesOf(lost)), has(lost, "Review")]).toEqual([false, false]);
  await flagAll(world, bo, boards[1], "event");
  await sweep(world);
  const unsealed = await world.discord.changed(lost, (shown) => has(shown, "Review"));
  expect(facesOf(unsealed)).toContain("X");
});

test("three people play a Kasino evening to its end with buttons alone", async () => {
  const { world, ann, bo, lobby, saying } = await setUp({ game: "casino", rounds: 1, display: "text" });
  const cy = world.user({ name: "Cy" });
  const round = await ann.press(await cy.press(lobby, "Join"), "Start");
  const players = [ann, bo, cy];
  const ids: string[] = [];
  for (const player of players) ids.push((await player.press(round, "Play")).id);
  for (let isOn = true; isOn; ) {
    isOn = false;
    for (const [at, player] of players.entries()) {
      await world.app.dispatcher.idle();
      const hand = player.sees().find(({ id }) => id === ids[at]) as Shown;
      if (!handOf(hand).some(({ disabled }) => !disabled)) continue;
      isOn = true;
      await playTurn(player, hand);
    }
  }
  await sweep(world);
  expect((await saying("🥇")).text.match(/\*\*\d wins?\*\*/g)).toHaveLength(3);
});

test("a deleted message is posted anew when the round ends, with no press", async () => {
  const { world, ann, bo, lobby } = await setUp({});
  const round = await ann.press(lobby, "Start");
  const boards = [await ann.press(round, "Play"), await bo.press(round, "Play")];
  await sweep(world);
  world.discord.deleteMessage(round);
  for (const [at, player] of [ann, bo].entries()) await flagAll(world, player, boards[at], "event");
  await sweep(world);
  expect(publicMessages(ann).filter(({ text }) => text.includes("next round begins"))).toHaveLength(1);
});

test("after a restart, any press on the old message brings it up to date", async () => {
  const { world, ann, bo, lobby } = await setUp({ "starts-in": 60 });
  await world.restart(60 * 60_000);
  const round = await bo.press(lobby, "Start");
  expect([round.id, round.text]).toEqual([lobby.id, expect.stringContaining("Round 1")]);
  await ann.press(round, "Play");
  await world.restart(5 * 60_000);
  await sweep(world);
  await bo.press(round, "Play");
  await world.discord.changed(lobby, ({ text }) => text.includes("next round begins"));
});

test.each(["minesweeper", "casino"])(
  "in %s, Play again waits for the next round, and then plays it",
  async (game) => {
    const world = await startServices();
    const ann = world.user();
    const round = await ann.press(await ann.command("event", { game, display: "text" }), "Start");
    await ann.press(round, "Play");
    const first = await ann.press(round, "Play");
    const result =
      game === "casino" ? (await playToEnd(ann, first)).at(-1) : await flagAll(world, ann, first, "event");
    const waiting = await ann.press(result, "Play again");
    expect(waiting.text).toContain("appears here when the next round begins");
    await world.sweep();
    world.advance(breakMs);
    await world.sweep();
    expect(gameIdOf(await ann.press(result, "Play again"))).toBe(`${gameIdOf(round)}-2-0`);
  },
);

test("a Kasino round deals hands in the event's display, and posts no table", async () => {
  const { world, ann, bo, lobby } = await setUp({ variant: "standard", display: "text" });
  const round = await ann.press(lobby, "Start");
  const hands = [await ann.press(round, "Play"), await bo.press(round, "Play")];
  expect(hands.map(({ text }) => /Hand:/.test(text))).toEqual([true, true]);
  const mover = hands.findIndex((hand) => !handOf(hand)[0].disabled);
  await playTurn([ann, bo][mover], hands[mover]);
  await world.jump(40_000);
  await sweep(world);
  expect(publicMessages(ann)).toHaveLength(2);
});

test("someone who joins after Kasino's pairs are made is not counted among the round's players", async () => {
  const { world, ann, lobby } = await setUp({ game: "casino" });
  const joined = await world.user({ name: "Cy" }).press(await ann.press(lobby, "Start"), "Join");
  expect(joined.text).toMatch(/0 of 2 players done.*Cy, Bo and Ann/s);
});

test("a player sits out and leaves, and the opener removes a player and ends it after a question", async () => {
  const { world, ann, bo, lobby, saying } = await setUp({});
  const cy = world.user({ name: "Cy" });
  const round = await cy.press(await ann.press(lobby, "Start"), "Join");
  const away = await bo.press(await bo.press(round, "More"), "Sit out");
  expect([away.text.includes("You sit out"), has(away, "End event")]).toEqual([true, false]);
  expect((await bo.press(away, "Leave")).text).toContain("You have left");
  const panel: Shown = await ann.choose(await ann.press(round, "More"), cy);
  expect(panel.text).toContain("1 player:** Ann");
  await ann.press(await ann.press(panel, "End event"), "End it for everyone");
  await saying("called off");
});

test.each(["_", "🎉"])("a crowd whose names are all %s fits in one message", async (mark) => {
  const world = await startServices();
  const players = Array.from({ length: 22 }, () => world.user({ name: mark.repeat(32) }));
  const event = await eventOf(world, players);
  const shown = () => players[21].command("event");
  expect((await shown()).text).toContain("2 more");
  await event.start();
  for (const player of players) await event.finish(player, "win");
  await world.sweep();
  expect((await shown()).text).toContain("11 more");
});

test("an event for the live board only answers Play with a link, and so does /play", async () => {
  const world = await startWorld({ live: { url: "https://mokki.example/", serve: () => {} } });
  const ann = world.user();
  const round = await ann.press(await ann.command("event", { "play-in": "live" }), "Start");
  await ann.press(round, "Play");
  await ann.command("play");
  const link = { game: "event", game_id: gameIdOf(round) };
  expect(await world.db.selectFrom("sign_ins").select(["game", "game_id"]).execute()).toEqual([link, link]);
  expect(await world.db.selectFrom("games").select("game").execute()).toEqual([{ game: "event" }]);
});

test("/play leads to the game that a player took up after joining, and in a round to their board", async () => {
  const world = await startServices();
  const ann = world.user();
  const event = await eventOf(world, [ann]);
  const destination = async () => eventDestination(await ann.actor(), undefined);
  expect(await destination()).toEqual({ game: "event", id: event.id });
  world.advance(1000);
  await ann.command("minesweeper start");
  expect(await destination()).toBeNull();
  await event.start();
  expect(await destination()).toEqual({ game: "event", id: event.id });
  const id = await event.deal(ann);
  expect(await destination()).toEqual({ game: "minesweeper", id });
});

test("typed moves go to the round's board, and leave a solo game and its streak alone", async () => {
  const world = await startServices();
  const ann = world.user();
  await winSolo(world, ann);
  const solo = gameIdOf(await ann.command("minesweeper start"));
  const stored = () => Promise.all([world.row(solo), world.db.selectFrom("streaks").selectAll().execute()]);
  const before = await stored();
  const board = await ann.press(await ann.press(await ann.command("event"), "Start"), "Play");
  expect(board.selects[0].placeholder).not.toContain("hint");
  expect((await type(ann, (await cellsOf(world, board)).mines[0])).text).toContain("Game over");
  expect(await stored()).toEqual(before);
});

test("an admin keeps opening events to moderators", async () => {
  const world = await startServices();
  const admin = world.user({ canManageServer: true });
  await admin.press(await admin.command("admin"), "Keep events to moderators");
  expect((await world.user().command("event")).text).toContain("only moderators can open");
  expect((await world.user({ canModerate: true }).command("event")).private).toBe(false);
});

test.each([
  [{ game: "casino", size: "small" }, "`size` is not an option of Kasino events."],
  [{ game: "minesweeper", variant: "laisto" }, "`variant` is not an option of Minesweeper events."],
  [{ game: "casino", "play-in": "chat" }, "`play-in` is not an option of Kasino events."],
  [{ "play-in": "live" }, "PUBLIC_URL"],
])("%j is refused with its cause", async (options, cause) => {
  const world = await startServices();
  expect((await world.user().command("event", options)).text).toContain(cause);
});
