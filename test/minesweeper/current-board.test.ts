import { describe, expect, test } from "vitest";
import { startDaily } from "../../src/services/minesweeper/daily.ts";
import { beginRacing, hint, play, resume } from "../../src/services/minesweeper/playing.ts";
import { playerView, publicView } from "../../src/services/play/actions.ts";
import { minesweeper, minute, race, soloBoard, startWithPlayers, teamBoard, typed } from "../play/support.ts";
import { type Player, refusalOf } from "../support/services.ts";

const tap = async (player: Player, id: string, cell: number) =>
  play(await player.actor(), id, [{ verb: "open", cell }], { seen: 0 });

/** Ann has a solo game open, on which `b1` would lose. */
async function withSoloOpen() {
  const cast = await startWithPlayers();
  const solo = await soloBoard(cast.world, cast.ann);
  await typed(cast.ann, "a1");
  const before = await cast.world.row(solo);
  return {
    ...cast,
    solo,
    expectSoloUntouched: async () => expect(await cast.world.row(solo)).toEqual(before),
  };
}

describe("a command that names no board", () => {
  test("moves and hints on the co-op board that was just tapped, and not on the solo game", async () => {
    const { world, ann, bob, expectSoloUntouched } = await withSoloOpen();
    const team = await teamBoard(world, bob, "..*.*.");
    await tap(ann, team, 3);
    expect((await typed(ann, "b1")).snapshot).toMatchObject({
      id: team,
      view: { board: { faces: "#1#2##" } },
    });
    expect((await hint(await ann.actor(), {})).snapshot).toMatchObject({
      id: team,
      view: { assisted: true },
    });
    await expectSoloUntouched();
  });

  test("goes back to the solo game once that is touched, also after a restart", async () => {
    const { world, ann, bob, solo } = await withSoloOpen();
    await tap(ann, await teamBoard(world, bob), 0);
    await resume(await ann.actor(), solo);
    await world.restart();
    expect((await typed(ann, "c1")).snapshot.id).toBe(solo);
  });

  test("goes to the older of two co-op boards if that was the one touched", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const older = await teamBoard(world, bob);
    world.advance(1000);
    await teamBoard(world, bob);
    world.advance(1000);
    await tap(ann, older, 0);
    expect((await typed(ann, "c1")).snapshot.id).toBe(older);
    expect((await typed(ann, "f b1", { mode: "coop" })).snapshot.id).toBe(older);
  });

  test("goes to co-op, and not to the unseen board of a race that has just started", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const team = await teamBoard(world, bob);
    const before = await world.row(await race(bob, ann));
    expect((await typed(ann, "a1")).snapshot).toMatchObject({ id: team, view: { actions: 1 } });
    expect(await world.row(before)).toEqual(before);
  });

  test("shows a race that has just timed out, and plays nothing", async () => {
    const { world, ann, bob, expectSoloUntouched } = await withSoloOpen();
    const id = await race(bob, ann);
    await beginRacing(await ann.actor(), id);
    world.advance(minute);
    expect(await typed(ann, "b1")).toMatchObject({
      snapshot: { id, view: { result: { how: "time-out" } } },
      events: [{ type: "finished" }],
    });
    await expectSoloUntouched();
  });

  test("shows a co-op game that the others have finished, and plays nothing", async () => {
    const { world, ann, bob, expectSoloUntouched } = await withSoloOpen();
    const team = await teamBoard(world, bob);
    await tap(ann, team, 0);
    await typed(bob, "c1 e1");
    expect(await typed(ann, "b1")).toMatchObject({ snapshot: { id: team }, events: [{ type: "finished" }] });
    await expectSoloUntouched();
  });

  test("plays nothing on another board when the last one has been damaged", async () => {
    const { world, ann, solo, expectSoloUntouched } = await withSoloOpen();
    const daily = (await startDaily(await ann.actor())).snapshot;
    await world.db.updateTable("games").set({ status: "damaged" }).where("id", "=", daily.id).execute();
    expect(await refusalOf(typed(ann, "b1"))).toBe("which-board");
    await expectSoloUntouched();
    await resume(await ann.actor(), solo);
    expect((await typed(ann, "c1")).events).toEqual([]);
  });

  test("plays nothing on another board when the last one is out of reach from here", async () => {
    const { world, ann, bob, expectSoloUntouched } = await withSoloOpen();
    await resume(await ann.actor(), await teamBoard(world, bob));
    expect(await refusalOf(typed(ann.in({ dm: true }), "b1"))).toBe("which-board");
    await expectSoloUntouched();
  });

  test("never goes back to a board that a new one replaced", async () => {
    const { world, ann } = await startWithPlayers();
    await soloBoard(world, ann);
    await soloBoard(world, ann);
    await typed(ann, "a1 c1 e1");
    expect(await refusalOf(resume(await ann.actor(), {}))).toBe("no-game");
  });

  test("asks first where games from before this was recorded leave a doubt", async () => {
    const { world, ann, bob } = await withSoloOpen();
    await tap(ann, await teamBoard(world, bob), 0);
    await world.db.updateTable("players").set({ preferences: "{}" }).execute();
    expect(await refusalOf(typed(ann, "b1"))).toBe("which-board");
  });
});

test("looking never starts a race's clock, and nor does a move or a hint", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const id = await race(bob, ann);
  const before = await world.row(id);
  await playerView(await ann.actor(), minesweeper, id);
  await publicView(await ann.actor(), minesweeper, id);
  for (const target of [{}, { mode: "race" }, id] as const) {
    await resume(await ann.actor(), target);
    expect((await hint(await ann.actor(), target)).events).toEqual([{ type: "unseen" }]);
    expect((await typed(ann, "a1", target)).snapshot.view.board.faces).toBe("#".repeat(81));
  }
  expect(await world.row(id)).toEqual(before);
  expect((await beginRacing(await ann.actor(), id)).snapshot.view.startedAt).toBe(world.now());
});
