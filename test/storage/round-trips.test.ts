import { describe, expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { ruleOnResult } from "../../src/services/moderation/actions.ts";
import { serverRightMs } from "../../src/services/sign-in/index.ts";
import { minesweeper, soloBoard } from "../play/support.ts";
import { postgresServer } from "../support/database.ts";
import type { Shown } from "../support/discord.ts";
import { startRigged } from "../support/kasino.ts";
import { play as playLive, startSolo as startLiveSolo } from "../support/live/boards.ts";
import { startLive } from "../support/live.ts";
import {
  cellButton,
  cellsOf,
  excuse,
  fourMines,
  lastProvenBatch,
  startDrawn,
  tap,
  type,
  winSolo,
} from "../support/minesweeper.ts";
import type { Relay } from "../support/postgres-relay.ts";
import { type Player, type Services, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";
import { finish, testRelay } from "./support.ts";

type Answered = Awaited<ReturnType<Player["press"]>>;

async function start() {
  const relay = await testRelay();
  return { relay, world: await startServices({ databaseUrl: relay.url }) };
}

async function roundTripsOf(relay: Relay, work: () => Promise<unknown>): Promise<number> {
  const before = relay.roundTrips;
  await work();
  return relay.roundTrips - before;
}

async function roundTripsOfWin(
  relay: Relay,
  world: Services,
  user: Player,
  board: Shown,
  game?: string,
  seat = 0,
) {
  await excuse(world, board);
  const { mines } = await cellsOf(world, board, seat);
  return roundTripsOf(relay, async () => {
    expect((await type(user, `f ${mines.join(" ")}`, game)).text).toMatch(/Victory|Cleared/);
  });
}

/** A covered cell that has a button. */
async function coveredIn(world: Services, board: Shown, seat: number): Promise<string> {
  const { mines, covered } = await cellsOf(world, board, seat);
  return `${[...mines, ...covered].find((cell) => cellButton(board, cell))}`;
}

describe.runIf(postgresServer)("round trips to PostgreSQL", () => {
  test("a click takes at most 4: solo, in co-op, in Kasino, and when it turns to another game", async () => {
    const { relay, world } = await start();
    const [ann, bob] = [world.user(), world.user()];
    const solo = await startDrawn(world, ann, fourMines);
    const coop = await startDrawn(world, ann, fourMines, {}, "coop");
    const match = await startRigged(world, ann, ["2C", "3C"], ["KD"]);
    const clicks = [
      () => tap(ann, solo, "A1"),
      () => tap(ann, solo, "C1"),
      () => ann.press(solo, "Flag"),
      () => tap(ann, coop, "A1"),
      () => tap(bob, coop, "C1"),
      () => ann.press(match, "2♣"),
    ];
    const counts = [];
    for (const click of clicks) counts.push(await roundTripsOf(relay, click));
    // A run of moves in a player's own game does not read it.
    expect(counts).toEqual([4, 3, 3, 4, 4, 4]);
  });

  test("a first win takes at most 20 with its screen, and is on its own podium", async () => {
    const { relay, world } = await start();
    for (const user of [world.user({ name: "Ann" }), world.user({ name: "Bob", dm: true })]) {
      const board = await user.command("minesweeper start", { size: "medium", display: "text" });
      await type(user, "c3");
      world.advance(user.guildId ? 19_000 : 2000);
      const moves = await lastProvenBatch(world, user, board);
      const count = await roundTripsOf(relay, async () => {
        const { text } = await type(user, moves);
        expect(/🥇.* · ([\d,]+)/.exec(text)?.[1]).toBe(/Score \*\*([\d,]+)/.exec(text)?.[1] ?? "a score");
      });
      expect(count).toBeLessThanOrEqual(20);
    }
  });

  test("a click takes at most 4 and a win 20 in the daily, practice, a challenge and a race", async () => {
    const { relay, world } = await start();
    const [ann, bob] = [world.user(), world.user()];
    const opened = async (pressing: Promise<Answered>) => (await pressing).followUp ?? pressing;
    async function play(user: Player, board: Shown, game?: string, seat = 0) {
      const flagging = await user.press(board, "Flag");
      const covered = await coveredIn(world, flagging, seat);
      expect(await roundTripsOf(relay, () => tap(user, flagging, covered))).toBeLessThanOrEqual(4);
      await type(user, `u ${covered}`, game);
      expect(await roundTripsOfWin(relay, world, user, board, game, seat)).toBeLessThanOrEqual(20);
    }
    const won = await winSolo(world, ann, { size: "medium" });
    await play(ann, await ann.command("minesweeper daily"), "daily");
    await play(ann, await ann.press(won, "Practice"));
    await play(bob, await opened(bob.press(await opened(ann.press(won, "Challenge others")), "Play")));
    const lobby = await ann.command("minesweeper race", { size: "medium" });
    await bob.press(lobby, "Join");
    const race = await ann.press(lobby, "Start");
    for (const [seat, user] of [ann, bob].entries())
      await play(user, await opened(user.press(race, "My board")), "race", seat);
  });

  test("a click on the live board takes at most 4", async () => {
    const { relay, world } = await start();
    const page = await (await startLive(world)).socket(world.user());
    await startLiveSolo(page);
    await playLive(page, "open", 40);
    const covered = page.shown.view.board.faces.indexOf("#");
    expect(await roundTripsOf(relay, () => playLive(page, "flag", covered))).toBeLessThanOrEqual(4);
    world.advance(61_000);
    expect(await roundTripsOf(relay, () => playLive(page, "unflag", covered))).toBeLessThanOrEqual(4);
  });

  test("the first click after a pause takes no more, though it confirms the server of the player's page", async () => {
    const { relay, world } = await start();
    const ann = world.user();
    const page = await (await startLive(world)).socket(ann);
    const board = await ann.press(await startDrawn(world, ann, fourMines), "Flag");
    const counts = [];
    for (const [pauseMs, cell] of [
      [61_000, "A1"],
      [serverRightMs - 1, "C1"],
      [dayMs, "E1"],
    ] as const) {
      world.advance(pauseMs);
      counts.push(await roundTripsOf(relay, () => tap(ann, board, cell)));
    }
    expect(counts).toEqual([3, 3, 3]);
    expect((await page.ask("common/settings")).hasLapsed).toBe(false);
  });

  test("a win takes one more for a player with struck wins, on however many servers", async () => {
    const { relay, world } = await start();
    const ann = world.user();
    async function win() {
      const board = await ann.command("minesweeper start", { size: "medium" });
      await type(ann, "c3");
      world.advance(30_000);
      return roundTripsOfWin(relay, world, ann, board);
    }
    const usual = await win();
    for (const guild of ["71", "72", "73"]) {
      const id = gameIdOf(await winSolo(world, ann.in({ guild }), { size: "medium" }));
      await ruleOnResult(await world.user({ guild, canTimeOutMembers: true }).actor(), ann.id, id, false);
    }
    expect(await win()).toBeLessThanOrEqual(usual + 1);
  });

  test("loads of a game that wait together take one, but none skips a change that came before it", async () => {
    const { relay, world } = await start();
    const id = await soloBoard(world, world.user());
    const { host } = world.backend;
    const load = () => host.load(minesweeper.rules, id);
    expect(await roundTripsOf(relay, () => Promise.all([load(), load(), load()]))).toBe(1);
    const note = () =>
      host.change(minesweeper.rules, id, async (draft) => {
        draft.setMetadata({ seen: true });
        return null;
      });
    const [before, , after] = await Promise.all([load(), note(), load()]);
    expect([before.metadata.seen, after.metadata.seen]).toEqual([undefined, true]);
  });

  test("fifty players' results take as many as one's", async () => {
    const { relay, world } = await start();
    const { db } = world;
    const team = (size: number) => Array.from({ length: size }, (_, seat) => ({ userId: `${size}/${seat}` }));
    await finish(db, team(2));
    expect(await roundTripsOf(relay, () => finish(db, team(50)))).toBe(
      await roundTripsOf(relay, () => finish(db, team(1))),
    );
  });
});
