import { describe, expect, test } from "vitest";
import { alwaysIn } from "../../src/games/calendar.ts";
import { dayMs } from "../../src/games/days.ts";
import { breakMs, showUpMs } from "../../src/games/events/game.ts";
import { readAchievements } from "../../src/services/achievements/index.ts";
import { resetServer } from "../../src/services/admin/server-admin.ts";
import * as organising from "../../src/services/events/organising.ts";
import { playRound, setPresence } from "../../src/services/events/playing.ts";
import { readChampion } from "../../src/services/events/reading.ts";
import { inviteGuest } from "../../src/services/guests/invitations.ts";
import { hosted } from "../../src/services/minesweeper/hosted.ts";
import { hint, playTyped } from "../../src/services/minesweeper/playing.ts";
import { practise } from "../../src/services/minesweeper/repeats.ts";
import { review } from "../../src/services/minesweeper/review.ts";
import { hidePlayer, ruleOnResult } from "../../src/services/moderation/actions.ts";
import { readPlayerRecord } from "../../src/services/moderation/reading.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { readStatistics } from "../../src/services/stats/index.ts";
import { refusalOf, startServices } from "../support/services.ts";
import { eventOf, playMatch } from "./support.ts";

const minute = 60_000;

async function setUp(terms: Parameters<typeof eventOf>[2] = {}, count = 3) {
  const world = await startServices();
  const players = ["Ann", "Bo", "Cy", "Di"].map((name) => world.user({ name }));
  const [ann, bo, cy, di] = players;
  const mod = world.user({ name: "Mod", canManageServer: true });
  return { world, ann, bo, cy, di, mod, event: await eventOf(world, players.slice(0, count), terms) };
}

/** A finished event of one round: Ann is fastest, Bo is slower, and Cy hits a mine. */
async function finished({ isAnnHidden = false } = {}) {
  const all = await setUp({ rounds: 1 });
  const { world, ann, bo, cy, event } = all;
  await event.start();
  await event.deal(bo);
  world.advance(1000);
  const annsGame = await event.deal(ann);
  world.advance(5000);
  if (isAnnHidden) await hidePlayer(await all.mod.actor(), ann.id, true);
  await Promise.all([event.finish(ann, "win"), event.finish(bo, "win"), event.finish(cy, "lose")]);
  await world.sweep();
  return { ...all, annsGame };
}

describe("opening", () => {
  test("a channel has one event at a time, whichever process is asked", async () => {
    const world = await startServices();
    const users = [world.user(), world.user().in({ backend: await world.secondBackend() })];
    const open = async (at: number) => organising.openEvent(await users[at].actor(), { game: "kasino" }, {});
    const { id } = await open(0);
    expect(await refusalOf(open(1))).toBe("one-at-a-time");
    expect((await organising.endEvent(await users[0].actor(), id)).phase).toBe("called-off");
    expect((await open(1)).phase).toBe("lobby");
  });

  test.each([
    { rounds: 0 },
    { rounds: 11 },
    { startsInMs: 7 * dayMs + 1 },
    { variant: "huge" },
    { game: "event" },
  ])("%j is refused", async (terms) => {
    const actor = await (await startServices()).user().actor();
    const opening = organising.openEvent(actor, { game: "minesweeper", ...terms }, {});
    expect(await refusalOf(opening)).toBe("not-understood");
  });

  test("only the opener or a moderator starts, removes and ends", async () => {
    const { bo, cy, mod, event } = await setUp();
    const actor = await bo.actor();
    for (const call of [
      () => organising.startRound(actor, event.id, 1),
      () => organising.removePlayer(actor, event.id, cy.id),
      () => organising.endRound(actor, event.id, 1),
      () => organising.endEvent(actor, event.id),
    ])
      expect(await refusalOf(call)).toBe("organisers-only");
    await organising.removePlayer(await mod.actor(), event.id, cy.id);
    expect(await refusalOf(setPresence(await cy.actor(), event.id, "in"))).toBe("removed");
    expect(await refusalOf(event.deal(cy))).toBe("removed");
    expect(await refusalOf(event.read(mod.in({ channel: "7" })))).toBe("gone");
  });

  test.each(["is removed", "deletes their data"])("an opener who %s hands the event on", async (how) => {
    const { ann, bo, cy, mod, event } = await setUp();
    if (how === "is removed") await organising.removePlayer(await mod.actor(), event.id, ann.id);
    else await eraseData(await ann.actor());
    const invite = async (by: typeof ann) =>
      inviteGuest(await by.actor(), { kind: "event", id: event.id }, "en");
    for (const other of [ann, cy]) {
      expect(await refusalOf(organising.endEvent(await other.actor(), event.id))).toBe("organisers-only");
      expect(await refusalOf(invite(other))).toBe("inviter-only");
      expect((await event.read(other)).may.inviteGuests).toBe(false);
    }
    expect((await event.read(bo)).may.inviteGuests).toBe(true);
    expect((await invite(bo)).secret).not.toBeNull();
    expect((await event.read(cy)).opener).toBe("Bo");
    expect((await organising.startRound(await bo.actor(), event.id, 1)).phase).toBe("round");
  });

  test("an opener whose page has lost its right to the server runs nothing from there", async () => {
    const { ann, bo, event } = await setUp();
    const own = await ann.actor();
    const actor = { ...own, guildId: null, channelId: null, lapsedGuildId: `${own.guildId}` };
    for (const call of [
      () => organising.startRound(actor, event.id, 1),
      () => organising.removePlayer(actor, event.id, bo.id),
      () => organising.endEvent(actor, event.id),
      () => inviteGuest(actor, { kind: "event", id: event.id }, "en"),
    ])
      expect(await refusalOf(call)).toBe("server-lapsed");
  });

  test("the 201st player is refused, until someone leaves", async () => {
    const { world, bo, di, event } = await setUp();
    await world.rig(event.id, (state) => state.players.push(...Array(197).fill("in")));
    expect(await refusalOf(setPresence(await di.actor(), event.id, "in"))).toBe("full");
    await setPresence(await bo.actor(), event.id, "left");
    expect((await setPresence(await di.actor(), event.id, "in")).presence).toBe("in");
  });

  test("Again next week keeps the terms and the hour", async () => {
    const { world, bo, event } = await finished();
    const beganAt = world.now() - 6000;
    const next = await organising.openNextWeek(await bo.actor(), event.id, {});
    expect(next.setup).toEqual({ ...(await event.read()).setup, startsAt: beganAt + 7 * dayMs });
  });
});

test("Again next week keeps the hour when summer time ends", async () => {
  const world = await startServices();
  const ann = world.user();
  world.backend.calendar.changes = alwaysIn("Europe/Helsinki");
  world.advance(Date.parse("2099-10-23T19:00+03:00") - world.now());
  const { id } = await eventOf(world, [ann]);
  await organising.endEvent(await ann.actor(), id);
  const { setup } = await organising.openNextWeek(await ann.actor(), id, {});
  expect(setup.startsAt).toBe(Date.parse("2099-10-30T19:00+02:00"));
});

test.each(["minesweeper", "kasino"])(
  "ending a round of %s ends the games that are still in play",
  async (game) => {
    const { world, ann, bo, event } = await setUp({ game }, 2);
    await event.start();
    const games = [await event.deal(ann), await event.deal(bo)];
    world.advance(7000);
    await organising.endRound(await ann.actor(), event.id, 1);
    const results = world.db.selectFrom("results").select("won").where("game_id", "in", games);
    const wins = game === "kasino" ? [1, 0] : [0, 0];
    expect((await results.orderBy("won", "desc").execute()).map(({ won }) => won)).toEqual(wins);
    expect((await event.read()).standings.map(({ points }) => points)).toEqual(wins);
  },
);

describe("Minesweeper", () => {
  test("everyone has the same mines in their own orientation, with no hints and what is left of the limit", async () => {
    const { world, ann, bo, event } = await setUp();
    await event.start();
    const first = await event.deal(ann);
    world.advance(minute);
    const [second, again] = await Promise.all([event.deal(bo), event.deal(bo)]);
    const [one, other] = [await world.state(first), await world.state(second)];
    const mirrored = one.layout.mines.map((cell: number) => cell + 8 - 2 * (cell % 9));
    expect(again).toBe(second);
    expect(new Set(other.layout.mines)).toEqual(new Set(mirrored));
    expect([one.rules.timeLimit, other.rules.timeLimit]).toEqual([300, 240]);
    expect(other.boards[0].startedAt).toBe(world.now());
    expect((await hint(await bo.actor(), second)).events).toEqual([{ type: "no-hints-left", most: 0 }]);
  });

  test("nobody sees the mines until the round ends", async () => {
    const { world, ann, bo, cy, event } = await setUp();
    await event.start();
    const lost = (await event.finish(ann, "lose")).snapshot;
    const won = (await event.finish(bo, "win")).snapshot;
    await world.sweep();
    expect(lost.view.board.faces).not.toMatch(/[*X]/);
    expect(await refusalOf(review(await ann.actor(), lost.id))).toBe("sealed");
    expect(await refusalOf(practise(await bo.actor(), won.id))).toBe("still-open");
    await event.finish(cy, "lose");
    await world.sweep();
    expect((await playerView(await ann.actor(), hosted, lost.id)).view.board.faces).toContain("X");
  });

  test("a held win earns nothing until it is restored", async () => {
    const { world, ann, bo, mod, event } = await setUp({ variant: "medium" }, 2);
    await event.start();
    const { snapshot } = await event.finish(ann, "held");
    await event.finish(bo, "lose");
    await world.sweep();
    expect([snapshot.view.isHeld, await event.table()]).toEqual([true, ["Ann 0", "Bo 0"]]);
    await ruleOnResult(await mod.actor(), ann.id, snapshot.id, true);
    expect(await event.table()).toEqual(["Ann 2", "Bo 0"]);
  });

  test.each([
    ["chat", "live"],
    ["live", "chat"],
  ] as const)("%s only refuses Play and a move from %s", async (frontEnds, other) => {
    const { ann, event } = await setUp({ frontEnds });
    await event.start();
    const actor = { ...(await ann.actor()), frontEnd: other };
    expect(await refusalOf(playRound(actor, event.id))).toBe(`${frontEnds}-only`);
    expect(await refusalOf(playTyped(actor, await event.deal(ann, frontEnds), "f a1"))).toBe(
      `${frontEnds}-only`,
    );
    expect((await event.finish(ann, "win", frontEnds)).snapshot.status).toBe("finished");
  });

  test("someone who never comes is waited for once, and Play brings them back", async () => {
    const { world, ann, bo, cy, event } = await setUp();
    await event.start();
    await Promise.all([event.finish(ann, "win"), event.finish(bo, "lose")]);
    await world.sweep();
    expect((await event.read()).phase).toBe("round");
    world.advance(showUpMs);
    await event.afterBreak();
    await Promise.all([event.finish(ann, "win"), event.finish(bo, "lose")]);
    await event.afterBreak();
    expect(await event.read(cy)).toMatchObject({ round: 3, presence: "away" });
    await event.deal(cy);
    expect((await event.read(cy)).presence).toBe("in");
  });

  test("someone who sits out in mid-board is not waited for, and their board counts as it stands", async () => {
    const { world, ann, bo, event } = await setUp({}, 2);
    await event.start();
    const board = await event.deal(bo);
    await setPresence(await bo.actor(), event.id, "away");
    await world.sweep();
    expect((await world.row(board)).status).toBe("playing");
    await event.finish(ann, "win");
    await world.sweep();
    expect([(await event.read()).phase, await event.table()]).toEqual(["break", ["Ann 2", "Bo 0"]]);
    expect((await world.row(board)).status).toBe("finished");
  });
});

describe("Kasino", () => {
  test("sitting out before one has come gives the opponent the match at once", async () => {
    const { world, ann, bo, cy, di, event } = await setUp({ game: "kasino" }, 4);
    await event.start();
    for (const player of [ann, cy, di]) await event.deal(player);
    for (const player of [bo, di]) await setPresence(await player.actor(), event.id, "away");
    await world.sweep();
    expect([(await event.read()).phase, await event.table()]).toEqual(["round", ["Ann 1"]]);
  });

  test("a pair shares one match across processes, and the odd one meets the hard computer", async () => {
    const { world, ann, bo, cy, di, event } = await setUp({ game: "kasino", variant: "laisto" });
    await event.start();
    const elsewhere = bo.in({ backend: await world.secondBackend() });
    const [anns, bos] = await Promise.all([event.deal(ann), event.deal(elsewhere)]);
    expect(bos).toBe(anns);
    expect(JSON.parse((await world.row(await event.deal(cy))).setup)).toMatchObject({
      players: [null, "hard"],
      turnSeconds: 60,
      rules: { target: "one-round", variant: "laisto" },
    });
    expect(await refusalOf(event.deal(di))).toBe("not-paired");
    await playMatch(anns, [ann, bo]);
    await world.sweep();
    const [winner, loser] = (await event.read()).standings;
    expect([winner.points, loser.points, loser.opponentWins]).toEqual([1, 0, 1]);
    expect(winner.score).toBeGreaterThan(loser.score);
    expect(
      await world.db.selectFrom("notices").select("kind").where("kind", "like", "kasino%").execute(),
    ).toEqual([]);
  });

  test("those who never show up forfeit, and are not paired again until they press Play", async () => {
    const { world, ann, bo, cy, event } = await setUp({ game: "kasino" }, 4);
    await event.start();
    await event.deal(ann);
    world.advance(showUpMs);
    await world.sweep();
    expect(await event.table()).toEqual(["Ann 1"]);
    expect(await refusalOf(event.deal(cy))).toBe("no-round");
    await event.afterBreak();
    expect((await world.state(event.id)).rounds[1].pairings).toEqual([[0, 2]]);
    expect(await refusalOf(event.deal(bo))).toBe("not-paired");
  });

  test("an outage makes nobody forfeit, as the time to show up begins again", async () => {
    const { world, ann, bo, event } = await setUp({ game: "kasino" }, 4);
    await event.start();
    await event.deal(ann);
    await world.restart(showUpMs + minute);
    await world.sweep();
    expect([(await event.read()).phase, await event.table()]).toEqual(["round", []]);
    await event.deal(bo);
    world.advance(showUpMs);
    await world.sweep();
    expect((await world.state(event.id)).players).toEqual(["in", "in", "away", "away"]);
  });

  test("leaving or deleting one's data gives the opponent the match", async () => {
    const { world, bo, cy, di, event } = await setUp({ game: "kasino" }, 4);
    await event.start();
    await event.deal(cy);
    await setPresence(await bo.actor(), event.id, "left");
    await eraseData(await di.actor());
    await world.sweep();
    expect([(await event.read()).phase, await event.table()]).toEqual(["break", ["Ann 1", "Cy 1"]]);
  });
});

describe("what counts", () => {
  test("the winner is champion with an achievement, and the podium is counted", async () => {
    const { ann, bo, event } = await finished();
    expect(await event.table()).toEqual(["Ann 3", "Bo 2", "Cy 0"]);
    expect(await readChampion(await bo.actor())).toMatchObject({ names: ["Ann"], game: "minesweeper" });
    expect((await readStatistics(await ann.actor(), bo.id)).events).toEqual({
      events: 1,
      podiums: 1,
      wins: 0,
    });
    const { earned } = await readAchievements(await ann.actor(), ann.id);
    expect(earned).toContainEqual(expect.objectContaining({ game: "event", name: "champion" }));
  });

  test("no points earn no place, so the champion of the event before stays", async () => {
    const { world, ann, bo, cy } = await finished();
    const event = await eventOf(world, [bo, cy], { rounds: 1 });
    world.advance(minute);
    await event.start();
    for (const player of [bo, cy]) await event.finish(player, "lose");
    await world.sweep();
    const { phase, standings } = await event.read();
    expect([phase, standings.map(({ place }) => place)]).toEqual(["finished", [null, null]]);
    expect((await readChampion(await ann.actor()))?.names).toEqual(["Ann"]);
    expect((await readStatistics(await cy.actor(), cy.id)).events).toEqual({
      events: 2,
      podiums: 0,
      wins: 0,
    });
    const { earned } = await readAchievements(await cy.actor(), cy.id);
    expect(earned.filter(({ game }) => game === "event")).toEqual([]);
  });

  test("a winner whose only points are struck leaves nobody as champion, until they are restored", async () => {
    const { world, ann, bo, mod, event } = await setUp({ rounds: 1 }, 2);
    await event.start();
    const { snapshot } = await event.finish(ann, "win");
    await event.finish(bo, "lose");
    await world.sweep();
    async function honoursIf(counts: boolean) {
      await ruleOnResult(await mod.actor(), ann.id, snapshot.id, counts);
      const actor = await bo.actor();
      const tallies = await Promise.all([ann, bo].map(({ id }) => readStatistics(actor, id)));
      return [(await readChampion(actor))?.names, tallies.map(({ events }) => events.podiums)];
    }
    expect(await honoursIf(false)).toEqual([undefined, [0, 0]]);
    expect(await honoursIf(true)).toEqual([["Ann"], [1, 0]]);
  });

  test("playing alone earns nothing", async () => {
    const { world, ann, event } = await setUp({ rounds: 1 }, 1);
    await event.start();
    await event.finish(ann, "win");
    await world.sweep();
    expect((await event.read()).phase).toBe("finished");
    expect(await readChampion(await ann.actor())).toBeNull();
  });

  test.each(["hidden", "struck", "struck in a round", "deleted"])(
    "a champion who is %s gives way",
    async (how) => {
      const { ann, bo, mod, event, annsGame } = await finished();
      if (how === "hidden") await hidePlayer(await mod.actor(), ann.id, true);
      else if (how === "deleted") await eraseData(await ann.actor());
      else await ruleOnResult(await mod.actor(), ann.id, how === "struck" ? event.id : annsGame, false);
      expect((await readChampion(await bo.actor()))?.names).toEqual(["Bo"]);
      expect(JSON.stringify(await event.read(bo)).includes("Ann")).toBe(how === "struck in a round");
    },
  );

  test.each(["hidden", "struck", "struck in a round"])(
    "the win and its achievement pass on from a champion who is %s, and come back",
    async (how) => {
      const { ann, bo, cy, mod, event, annsGame } = await finished();
      const rule = async (counts: boolean) =>
        how === "hidden"
          ? hidePlayer(await mod.actor(), ann.id, !counts)
          : ruleOnResult(await mod.actor(), ann.id, how === "struck" ? event.id : annsGame, counts);
      async function honours(player: typeof ann) {
        const { earned } = await readAchievements(await player.actor(), player.id);
        const { wins } = (await readStatistics(await cy.actor(), player.id)).events;
        return [wins, earned.some(({ game }) => game === "event")];
      }
      await rule(false);
      expect(await honours(bo)).toEqual([1, true]);
      if (how !== "hidden") expect(await honours(ann)).toEqual([0, false]);
      await rule(true);
      expect([await honours(ann), await honours(bo)]).toEqual([
        [1, true],
        [0, false],
      ]);
    },
  );

  test("the win and its achievement pass on from a champion who deletes their data", async () => {
    const { ann, bo } = await finished();
    await eraseData(await ann.actor());
    expect((await readStatistics(await bo.actor(), bo.id)).events.wins).toBe(1);
    const { earned } = await readAchievements(await bo.actor(), bo.id);
    expect(earned).toContainEqual(expect.objectContaining({ game: "event", name: "champion" }));
  });

  test("a player who was hidden when it ended has their place once they are brought back", async () => {
    const { ann, bo, cy, mod, event } = await finished({ isAnnHidden: true });
    const wins = async (player: typeof ann) =>
      (await readStatistics(await cy.actor(), player.id)).events.wins;
    const hasTitle = async (player: typeof ann) =>
      (await readAchievements(await player.actor(), player.id)).earned.some(({ game }) => game === "event");
    expect(JSON.stringify(await event.read(bo))).not.toContain("Ann");
    expect([(await readChampion(await cy.actor()))?.names, await wins(bo)]).toEqual([["Bo"], 1]);
    await hidePlayer(await mod.actor(), ann.id, false);
    expect([await wins(ann), await hasTitle(ann)]).toEqual([1, true]);
    expect([await wins(bo), await hasTitle(bo)]).toEqual([0, false]);
  });

  test("a moderator finds and strikes a Kasino match, which was on no rating or streak", async () => {
    const { world, ann, bo, cy, mod, event } = await setUp({ game: "kasino" });
    await event.start();
    const match = await event.deal(ann);
    await playMatch(match, [ann, bo]);
    await playMatch(await event.deal(cy), [cy]);
    await world.sweep();
    for (const table of ["ratings", "streaks", "standings"] as const)
      expect(await world.db.selectFrom(table).selectAll().execute()).toEqual([]);
    const winner = (await event.table()).includes("Ann 1") ? ann : bo;
    const { latest } = await readPlayerRecord(await mod.actor(), winner.id);
    expect(latest).toMatchObject([{ gameId: match, status: "counts" }]);
    await ruleOnResult(await mod.actor(), winner.id, match, false);
    expect(await event.table()).toEqual(expect.arrayContaining(["Ann 0", "Bo 0"]));
  });

  test("a struck win is no podium for others, and a reset ends the title", async () => {
    const { ann, bo, mod, event } = await finished();
    await ruleOnResult(await mod.actor(), ann.id, event.id, false);
    expect((await readStatistics(await bo.actor(), ann.id)).events).toEqual({
      events: 1,
      podiums: 0,
      wins: 0,
    });
    await resetServer(await mod.actor());
    expect(await readChampion(await bo.actor())).toBeNull();
  });

  test("deleting one's data gives no second try at the round", async () => {
    const { ann, bo, cy, event } = await setUp();
    await event.start();
    await event.finish(bo, "lose");
    await eraseData(await bo.actor());
    expect(await refusalOf(playRound(await bo.actor(), event.id))).toBe("try-spent");
    await Promise.all([event.finish(ann, "win"), event.finish(cy, "lose")]);
    await organising.endRound(await ann.actor(), event.id, 1);
    await event.afterBreak();
    expect(await event.deal(bo)).toContain(`${event.id}-2-`);
  });
});

describe("time", () => {
  test("a restart in mid-round loses nothing, and two processes begin each round once", async () => {
    const { world, ann, bo, event } = await setUp({ startsInMs: minute }, 2);
    const second = await world.secondBackend();
    const sweepBoth = () => Promise.all([world.sweep(), world.sweep(second)]);
    world.advance(minute);
    await sweepBoth();
    await event.finish(ann, "win");
    const board = await event.deal(bo);
    await world.restart(20_000);
    expect((await event.finish(bo, "win")).snapshot.id).toBe(board);
    await sweepBoth();
    world.advance(breakMs);
    await sweepBoth();
    expect([(await event.read()).round, await event.table()]).toEqual([2, ["Ann 2", "Bo 1"]]);
  });

  test("a round ends at its limit", async () => {
    const { world, ann, bo, event } = await setUp({}, 2);
    await event.start();
    await event.deal(ann);
    world.advance(5 * minute - 5000);
    expect(await refusalOf(event.deal(bo))).toBe("round-closing");
    world.advance(5000);
    await world.sweep();
    expect([(await event.read()).phase, await event.table()]).toEqual(["break", ["Ann 0"]]);
  });

  test.each(["its start", "a round", "a break"])(
    "after an outage over %s it waits, and any player goes on",
    async (over) => {
      const { world, ann, bo, di, event } = await setUp({ startsInMs: minute }, 2);
      if (over !== "its start") await event.start().then(() => event.finish(ann, "win"));
      if (over === "a break") await event.finish(bo, "lose").then(() => world.sweep());
      await world.restart(60 * minute);
      await world.sweep();
      const round = over === "its start" ? 0 : 1;
      expect(await event.read()).toMatchObject({ phase: "paused", reason: "outage", round });
      expect(await refusalOf(organising.resumeEvent(await di.actor(), event.id))).toBe("organisers-only");
      await organising.resumeEvent(await bo.actor(), event.id);
      await event.afterBreak();
      expect(await event.read()).toMatchObject({ phase: "round", round: round + 1 });
    },
  );

  test("Continue is offered to those who may press it, such as one who sits out", async () => {
    const { world, bo, cy, di, event } = await setUp();
    await event.start();
    world.advance(5 * minute);
    await world.sweep();
    await setPresence(await bo.actor(), event.id, "away");
    await setPresence(await cy.actor(), event.id, "left");
    const seen = await Promise.all([bo, cy, di].map((player) => event.read(player)));
    expect(seen.map(({ may }) => may.moveOn)).toEqual([true, false, false]);
    expect(await organising.resumeEvent(await bo.actor(), event.id)).toMatchObject({ phase: "break" });
  });

  test.each(["minesweeper", "kasino"])(
    "if nobody plays %s, it waits a day and is called off",
    async (game) => {
      const { world, event } = await setUp({ game });
      await event.start();
      world.advance(5 * minute);
      await world.sweep();
      expect(await event.read()).toMatchObject({ phase: "paused", reason: "nobody-played", round: 0 });
      world.advance(dayMs);
      await world.sweep();
      await world.tidy();
      expect(await event.read()).toMatchObject({ phase: "called-off", reason: "expired" });
    },
  );
});
