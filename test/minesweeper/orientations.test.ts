import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { cellName, neighbours } from "../../src/games/minesweeper/grid.ts";
import { orientationsOf, orientLayout } from "../../src/games/minesweeper/orientation.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { layoutFor } from "../../src/games/minesweeper/state.ts";
import { postChallenge, takeChallenge } from "../../src/services/minesweeper/challenges.ts";
import { startDaily } from "../../src/services/minesweeper/daily.ts";
import { beginRacing, giveUp } from "../../src/services/minesweeper/playing.ts";
import { practise } from "../../src/services/minesweeper/repeats.ts";
import { replaySteps, review, tryAgain } from "../../src/services/minesweeper/review.ts";
import { openSharedBoard, startSolo } from "../../src/services/minesweeper/starting.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { beginLobby, joinLobby } from "../../src/services/play/lobbies.ts";
import { minesweeper, typed } from "../play/support.ts";
import { type Player, type Services, startServices } from "../support/services.ts";

const wide = { width: 12, height: 8, mines: 16 };

async function startWithCrowd(count: number) {
  const world = await startServices();
  return { world, players: Array.from({ length: count }, (_, index) => world.user({ name: `P${index}` })) };
}

function expectEveryOrientation(size: typeof wide, layouts: ReturnType<typeof orientLayout>[]) {
  const text = ({ mines, start }: (typeof layouts)[0]) => `${start}: ${mines.toSorted((a, b) => a - b)}`;
  const all = orientationsOf(size).map((orientation) => text(orientLayout(size, orientation, layouts[0])));
  expect(new Set(all).size).toBe(size.width === size.height ? 8 : 4);
  expect(new Set(layouts.slice(0, all.length).map(text))).toEqual(new Set(all));
}

/** Loses on a mine beside an open cell, and returns how the board looked before. */
async function hitMine(world: Services, player: Player, id: string, seat = 0) {
  const state = await world.state(id);
  const { size } = state.rules;
  const { faces } = state.boards[seat];
  const mines = layoutFor(state, seat)?.mines ?? [];
  const mine = mines.find((cell) => neighbours(size, cell).some((it) => faces[it] !== "#")) as number;
  const { snapshot } = await typed(player, cellName(size, mine), id);
  expect(snapshot.view.result?.how).toBe("mine");
  return { faces, mine, mines };
}

async function expectOwnBoardAfterwards(
  player: Player,
  id: string,
  { faces, mine, mines }: Awaited<ReturnType<typeof hitMine>>,
) {
  const actor = await player.actor();
  const { board } = (await playerView(actor, minesweeper, id)).view;
  expect([...board.faces].flatMap((face, cell) => ("*X".includes(face) ? [cell] : []))).toEqual(
    mines.toSorted((a, b) => a - b),
  );
  expect((await review(actor, id)).notes.map(({ hit }) => hit)).toEqual([mine]);
  expect((await tryAgain(actor, id, 0, mine)).verdict).not.toBeNull();
  expect((await replaySteps(actor, id)).steps.length).toBeGreaterThan(0);
  expect((await practise(actor, id)).snapshot.view.board.faces).toBe(faces);
}

test("eight players get the daily in eight orientations, and each looks back at their own", async () => {
  const { world, players } = await startWithCrowd(8);
  const [ids, losses] = [[] as string[], []];
  for (const player of players) {
    ids.push((await startDaily(await player.actor())).snapshot.id);
    losses.push(await hitMine(world, player, ids[ids.length - 1]));
  }
  const states = await Promise.all(ids.map((id) => world.state(id)));
  expectEveryOrientation(
    presets.medium,
    states.map(({ layout }) => layout),
  );
  world.advance(dayMs);
  for (const index of [0, 4]) await expectOwnBoardAfterwards(players[index], ids[index], losses[index]);
});

test.each([presets.small, wide])(
  "racers on %j get every orientation before any is repeated",
  async (size) => {
    const { world, players } = await startWithCrowd(8);
    const { id } = await openSharedBoard(await players[0].actor(), "race", { ...usualRules, size });
    for (const player of players.slice(1)) await joinLobby(await player.actor(), minesweeper, id);
    await beginLobby(await players[0].actor(), minesweeper, id);
    const losses = [];
    for (const [seat, player] of players.entries()) {
      await beginRacing(await player.actor(), id);
      losses.push(await hitMine(world, player, id, seat));
    }
    const state = await world.state(id);
    expectEveryOrientation(
      size,
      players.map((_, seat) => layoutFor(state, seat) ?? state.layout),
    );
    for (const seat of [1, 6]) await expectOwnBoardAfterwards(players[seat], id, losses[seat]);
  },
);

test("a race that was saved without orientations goes on with one board for all", async () => {
  const { world, players } = await startWithCrowd(2);
  const { id } = await openSharedBoard(await players[0].actor(), "race", usualRules);
  await joinLobby(await players[1].actor(), minesweeper, id);
  await beginLobby(await players[0].actor(), minesweeper, id);
  await world.rig(id, (state) => delete state.orientation);
  for (const player of players) await beginRacing(await player.actor(), id);
  const { boards } = await world.state(id);
  expect(boards[1].faces).toBe(boards[0].faces);
});

test.each([presets.medium, wide])("a challenge on %j is turned for each who takes it", async (size) => {
  const { world, players } = await startWithCrowd(8);
  const [owner, ...others] = players;
  const { id } = (await startSolo(await owner.actor(), { ...usualRules, size })).snapshot;
  await giveUp(await owner.actor(), id, (await typed(owner, "c3")).snapshot.view.actions);
  await postChallenge(await owner.actor(), id);
  const ids = [id];
  for (const player of others) ids.push((await takeChallenge(await player.actor(), id)).snapshot.id);
  const states = await Promise.all(ids.map((each) => world.state(each)));
  expectEveryOrientation(
    size,
    states.map(({ layout }) => layout),
  );
  await expectOwnBoardAfterwards(others[1], ids[2], await hitMine(world, others[1], ids[2]));
});
