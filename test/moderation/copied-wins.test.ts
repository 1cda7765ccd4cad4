import { expect, test } from "vitest";
import type { Action } from "../../src/games/minesweeper/actions.ts";
import { playBatch } from "../../src/games/minesweeper/board.ts";
import { cellName } from "../../src/games/minesweeper/grid.ts";
import { orientationsOf, orientCell, orientLayout } from "../../src/games/minesweeper/orientation.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { analyze, safeCellsOf } from "../../src/games/minesweeper/solver/probabilities.ts";
import { layoutFor } from "../../src/games/minesweeper/state.ts";
import { seededRandom, shuffled } from "../../src/games/random.ts";
import { postChallenge, takeChallenge } from "../../src/services/minesweeper/challenges.ts";
import { startDaily } from "../../src/services/minesweeper/daily.ts";
import { beginRacing, giveUp, hint } from "../../src/services/minesweeper/playing.ts";
import { boardsIn } from "../../src/services/minesweeper/recording.ts";
import { openSharedBoard, startSolo } from "../../src/services/minesweeper/starting.ts";
import { watchBoard } from "../../src/services/minesweeper/watching.ts";
import { moderatedResult } from "../../src/services/moderation/access.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { beginLobby, joinLobby } from "../../src/services/play/lobbies.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { minesweeper, startWithPlayers, typed } from "../play/support.ts";
import { solveDaily } from "../support/daily.ts";
import type { Player, Services } from "../support/services.ts";

const medium = { ...usualRules, size: presets.medium };

interface Try {
  readonly world: Services;
  readonly player: Player;
  readonly id: string;
  readonly seat?: number;
}

/** Lines of cells that clear a board, each proved by the screen before it, in an order that the seed picks. */
async function solution({ world, id, seat = 0 }: Try, seed = "order"): Promise<number[][]> {
  const state = await world.state(id);
  const random = seededRandom(seed);
  const lines = [];
  for (let board = state.boards[seat]; !board.ending; ) {
    const analysis = analyze({ ...state.rules.size, faces: board.faces });
    const line = shuffled(analysis ? safeCellsOf(analysis) : [], random).slice(0, 8);
    expect(line).not.toEqual([]);
    const opens = line.map((cell): Action => ({ verb: "open", cell }));
    board = playBatch(state.rules, layoutFor(state, seat)?.mines ?? [], board, opens, 0).board;
    lines.push(line);
  }
  return lines;
}

/** One try's lines, turned to fit another's board. */
async function turned(lines: number[][], from: Try, to: Try): Promise<number[][]> {
  const [source, target] = [await from.world.state(from.id), await to.world.state(to.id)];
  const { size } = source.rules;
  const mines = new Set(layoutFor(target, to.seat ?? 0)?.mines);
  const layout = layoutFor(source, from.seat ?? 0) ?? source.layout;
  const turn = orientationsOf(size).find((each) =>
    orientLayout(size, each, layout).mines.every((mine) => mines.has(mine)),
  ) as number;
  expect(turn).toBeGreaterThan(0);
  return lines.map((line) => line.map((cell) => orientCell(size, turn, cell)));
}

const textOf = (line: number[]) => line.map((cell) => cellName(presets.medium, cell)).join(" ");

async function paste({ world, player, id }: Try, lines: number[][]) {
  for (const line of lines) {
    world.advance(1000);
    await typed(player, textOf(line), id);
  }
  return (await playerView(await player.actor(), minesweeper, id)).view;
}

async function daily(world: Services, player: Player): Promise<Try> {
  return { world, player, id: (await startDaily(await player.actor())).snapshot.id };
}

const heldAsCopy = { result: { how: "won" }, isHeld: true, isCopy: true };
const standing = { result: { how: "won" }, isHeld: false };

test.each(["won", "assisted", "unfinished", "given up"])(
  "a daily that repeats a try that was %s is held, and one in an order of its own is not",
  async (how) => {
    const { world, ann, bob, cat } = await startWithPlayers();
    const scout = await daily(world, bob);
    const lines = await solution(scout);
    if (how === "assisted") await hint(await bob.actor(), scout.id);
    const { actions } = await paste(scout, how === "won" || how === "assisted" ? lines : lines.slice(0, -1));
    if (how === "given up") await giveUp(await bob.actor(), scout.id, actions);
    await world.tidy();
    await world.restart();

    const copy = await daily(world, ann);
    expect(await paste(copy, await turned(lines, scout, copy))).toMatchObject(heldAsCopy);
    expect((await ann.command("minesweeper daily")).text).toContain("repeats another account's earlier try");
    const own = await daily(world, cat);
    expect(await paste(own, await solution(own, "another order"))).toMatchObject(standing);
    const { text } = await cat.command("leaderboard", { ranking: "daily" });
    expect([text.includes("Ann"), text.includes("Cat")]).toEqual([false, true]);
  },
);

test("flags, other line breaks and a changed start do not disguise a copy", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const scout = await daily(world, bob);
  const lines = await solution(scout);
  await paste(scout, lines);
  const copy = await daily(world, ann);
  const [first, ...rest] = await turned(lines, scout, copy);
  const mine = textOf((await world.state(copy.id)).layout.mines.slice(0, 1));
  for (const cell of [...first.toReversed(), ...rest.flat()])
    await typed(ann, `f ${mine} u ${mine} o ${textOf([cell])}`, copy.id);
  expect(await paste(copy, [])).toMatchObject(heldAsCopy);
});

test.each([false, true])(
  "of two racers only the one who follows is held (a move apart: %s)",
  async (isOffset) => {
    const { world, ann, bob } = await startWithPlayers();
    const { id } = await openSharedBoard(await ann.actor(), "race", medium);
    await joinLobby(await bob.actor(), minesweeper, id);
    await beginLobby(await ann.actor(), minesweeper, id);
    // The follower's clock starts first, so it is the moves that tell who led.
    for (const racer of [bob, ann]) {
      await beginRacing(await racer.actor(), id);
      world.advance(1000);
    }
    const [leader, follower] = [ann, bob].map((player, seat) => ({ world, player, id, seat }));
    const lines = await solution(leader);
    const copied = await turned(lines, leader, follower);
    if (isOffset) {
      const mines = layoutFor(await world.state(id), 1)?.mines ?? [];
      const last = copied.flat().findLast((cell) => mines.includes(cell + 1)) as number;
      await paste(follower, [[last]]);
    }
    for (const [place, line] of lines.entries()) {
      await paste(leader, [line]);
      await paste(follower, [copied[place]]);
    }
    expect(await paste(leader, [])).toMatchObject(standing);
    expect(await paste(follower, [])).toMatchObject(heldAsCopy);
  },
);

test("a racer's fingerprints go with their data, and none is stored for their empty seat", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const { id } = await openSharedBoard(await ann.actor(), "race", medium);
  await joinLobby(await bob.actor(), minesweeper, id);
  await beginLobby(await ann.actor(), minesweeper, id);
  for (const racer of [ann, bob]) await beginRacing(await racer.actor(), id);
  for (const [seat, player] of [ann, bob].entries()) {
    const racer = { world, player, id, seat };
    await paste(racer, await solution(racer));
  }
  const seats = () => world.db.selectFrom("fingerprints").select("seat").distinct().execute();
  expect(await seats()).toHaveLength(2);
  await eraseData(await bob.actor());
  expect(await seats()).toEqual([{ seat: 0 }]);
  await postChallenge(await ann.actor(), id);
  expect(await seats()).toEqual([{ seat: 0 }]);
});

test("a challenge cannot be won with the moves that set it, though its own player may repeat them", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const { id } = (await startSolo(await ann.actor(), medium)).snapshot;
  await typed(ann, "h8", id);
  const source = { world, player: ann, id };
  const lines = await solution(source);
  await paste(source, lines);
  await world.tidy();
  await postChallenge(await ann.actor(), id);
  for (const [player, verdict] of [
    [ann, standing],
    [bob, heldAsCopy],
  ] as const) {
    const again = { world, player, id: (await takeChallenge(await player.actor(), id)).snapshot.id };
    expect(await paste(again, await turned(lines, source, again))).toMatchObject(verdict);
  }
});

async function copiedDaily(place: { guild?: string } = {}) {
  const { world, ann, bob } = await startWithPlayers();
  const scout = await daily(world, bob.in(place));
  const lines = await solution(scout);
  await hint(await scout.player.actor(), scout.id);
  await paste(scout, lines.slice(0, -1));
  const copy = await daily(world, ann);
  await paste(copy, await turned(lines, scout, copy));
  const mod = world.user({ name: "Mod", canTimeOutMembers: true });
  const list = await mod.press(await mod.command("admin"), "Held and struck");
  const held = await mod.choose(list, `${ann.id}/${copy.id}`);
  async function watch() {
    const { text, answer } = await mod.press(held, /Watch/);
    return { text, replays: (answer as { screen: { uploads: [] } }).screen.uploads.length };
  }
  return { world, ann, bob, mod, copy, held, watch };
}

test("a moderator sees the two tries together, the same way round, and can restore the win", async () => {
  const { world, ann, bob, mod, copy, held, watch } = await copiedDaily();
  const about = new RegExp(`At least \\d+ moves repeat.*\n<@${bob.id}> · Assisted · Unfinished`);
  expect(await watch()).toEqual({ text: expect.stringMatching(about), replays: 0 });
  await solveDaily(world, mod);
  expect(await watch()).toEqual({ text: expect.stringMatching(about), replays: 2 });

  const actor = await mod.actor();
  const { recording, repeats } = await watchBoard(actor, await moderatedResult(actor, ann.id, copy.id));
  const [own, earlier] = [recording, repeats !== "deleted" && repeats?.recording].map((each) =>
    each ? boardsIn(each).map(({ faces }) => faces) : [],
  );
  expect(earlier).toEqual(own.slice(0, -1));

  await mod.press(held, "Restore result");
  expect((await mod.command("leaderboard", { ranking: "daily" })).text).toContain("Ann");
});

test("a moderator is not told who played elsewhere, and a deleted try is gone", async () => {
  const { world, bob, mod, watch } = await copiedDaily({ guild: "1300000000000000900" });
  await solveDaily(world, mod);
  const { text } = await watch();
  expect([text.includes(bob.id), text.includes("has not played on this server")]).toEqual([false, true]);

  const tries = () => world.db.selectFrom("fingerprints").select("game_id").distinct().execute();
  expect(await tries()).toHaveLength(2);
  await eraseData(await bob.actor());
  expect(await tries()).toHaveLength(1);
  expect(await watch()).toEqual({ text: expect.stringContaining("deleted their data"), replays: 1 });
});
