import { describe, expect, test } from "vitest";
import { ruleOnResult } from "../../src/services/moderation/actions.ts";
import { countChanges } from "../../src/storage/leaderboards/counting.ts";
import { minesweeper, soloBoard } from "../services/support.ts";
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

async function roundTripsOfWin(relay: Relay, world: Services, user: Player, board: Shown, game?: string) {
  await excuse(world, board);
  const { mines } = await cellsOf(world, board);
  return roundTripsOf(relay, async () => {
    expect((await type(user, `f ${mines.join(" ")}`, game)).text).toMatch(/Victory|Cleared/);
  });
}

/** A covered cell that has a button. */
async function coveredIn(world: Services, board: Shown): Promise<string> {
  const { mines, covered } = await cellsOf(world, board);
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
    expect(counts).toEqual(clicks.map(() => 4));
  });

  test("a first win takes at most 20 with its screen and its counting, and is on its own podium", async () => {
    const { relay, world } = await start();
    for (const user of [world.user({ name: "Ann" }), world.user({ name: "Bob", dm: true })]) {
      const board = await user.command("minesweeper start", { size: "medium", display: "text" });
      await type(user, "c3");
      world.advance(user.guildId ? 19_000 : 2000);
      const moves = await lastProvenBatch(world, user, board);
      const count = await roundTripsOf(relay, async () => {
        const { text } = await type(user, moves);
        expect(/🥇.* · ([\d,]+)/.exec(text)?.[1]).toBe(/Score \*\*([\d,]+)/.exec(text)?.[1] ?? "a score");
        await countChanges(world.db);
      });
      expect(count).toBeLessThanOrEqual(20);
    }
  });

  test("a click takes at most 4 and a win 20 in the daily, practice, a challenge and a race", async () => {
    const { relay, world } = await start();
    const [ann, bob] = [world.user(), world.user()];
    const opened = async (pressing: Promise<Answered>) => (await pressing).followUp ?? pressing;
    async function play(user: Player, board: Shown, game?: string) {
      const flagging = await user.press(board, "Flag");
      const covered = await coveredIn(world, flagging);
      expect(await roundTripsOf(relay, () => tap(user, flagging, covered))).toBeLessThanOrEqual(4);
      await type(user, `u ${covered}`, game);
      expect(await roundTripsOfWin(relay, world, user, board, game)).toBeLessThanOrEqual(20);
    }
    const won = await winSolo(world, ann, { size: "medium" });
    await play(ann, await ann.command("minesweeper daily"), "daily");
    await play(ann, await ann.press(won, "Practice"));
    await play(bob, await opened(bob.press(await opened(ann.press(won, "Challenge others")), "Play")));
    const lobby = await ann.command("minesweeper race", { size: "medium" });
    await bob.press(lobby, "Join");
    const race = await ann.press(lobby, "Start");
    for (const user of [ann, bob]) await play(user, await opened(user.press(race, "My board")), "race");
  });

  test("a click on the live board takes at most 4", async () => {
    const { relay, world } = await start();
    const page = await (await startLive(world)).socket(world.user());
    await startLiveSolo(page);
    await playLive(page, "open", 40);
    const covered = page.shown.view.board.faces.indexOf("#");
    expect(await roundTripsOf(relay, () => playLive(page, "flag", covered))).toBeLessThanOrEqual(4);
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
        draft.note({ seen: true });
        return async () => null;
      });
    const [before, , after] = await Promise.all([load(), note(), load()]);
    expect([before.notes.seen, after.notes.seen]).toEqual([undefined, true]);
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
