import { expect, test, vi } from "vitest";
import { askToGiveUp, giveUp, playClicks } from "../../src/services/minesweeper/playing.ts";
import { setNickname } from "../../src/services/preferences/profile.ts";
import { minesweeper, soloBoard, startWithPlayers, teamBoard, typed } from "../play/support.ts";
import { refusalOf } from "../support/services.ts";

// A process plays a player's own game on the copy that it last saved. Nobody may be able to tell.

/** Ann has just flagged A1, so this process has a copy. */
async function start() {
  const { world, ann, bob } = await startWithPlayers();
  const id = await soloBoard(world, ann, ".*.*.*.");
  await typed(ann, "f a1", id);
  return { world, ann, bob, id, elsewhere: ann.in({ backend: await world.secondBackend() }) };
}

const facesOf = async (answer) => (await answer).snapshot.view.board.faces;

test("a move is played after another process's, and loses neither", async () => {
  const { ann, id, elsewhere } = await start();
  await typed(elsewhere, "f b1", id);
  expect(await facesOf(typed(ann, "u a1", id))).toBe("#F#####");
  expect(await facesOf(typed(elsewhere, "f c1", id))).toBe("#FF####");
});

test("a move that only the old copy would skip is played", async () => {
  const { ann, id, elsewhere } = await start();
  await typed(elsewhere, "u a1", id);
  expect((await typed(ann, "f a1", id)).events).toEqual([]);
});

test("a click that is sent again is not answered with what the old copy made of it", async () => {
  const { ann, id, elsewhere } = await start();
  await typed(elsewhere, "u a1", id);
  for (const player of [elsewhere, ann]) {
    const actor = { ...(await player.actor()), requestId: { tab: "tab", n: 1 } };
    const click = { n: 1, verb: "flag", cell: 0, seen: 2, arrivedAt: actor.backend.now() } as const;
    expect((await playClicks(actor, id, [click])).events).toEqual([[]]);
  }
});

test("an answer that saves nothing shows the game as it is stored", async () => {
  const { ann, id, elsewhere } = await start();
  await giveUp(await elsewhere.actor(), id, 1);
  expect((await askToGiveUp(await ann.actor(), id)).events).toEqual([{ type: "finished" }]);
});

test("a change that saves nothing is not worked out twice on a current copy", async () => {
  const { world, id } = await start();
  const edit = vi.fn();
  await world.backend.host.change(minesweeper.rules, id, edit);
  expect(edit).toHaveBeenCalledOnce();
});

test("a game that has been deleted is gone, also for someone whom the old copy would refuse", async () => {
  for (const who of ["ann", "bob"]) {
    const { world, id, ...players } = await start();
    await world.db.deleteFrom("games").execute();
    expect(await refusalOf(typed(players[who], "f b1", id))).toBe("gone");
  }
});

test.each([
  [{ format: 99 }, "newer-format"],
  [{ status: "damaged" }, "damaged"],
  [{ state: "{" }, "damaged"],
])("a game that has got %o with no new version is not written over", async (change, code) => {
  const { world, ann, id } = await start();
  await world.db.updateTable("games").set(change).execute();
  expect(await refusalOf(typed(ann, "f b1", id))).toBe(code);
  expect(await world.row(id)).toMatchObject(change);
  expect(world.errors.splice(0)).toHaveLength("state" in change ? 1 : 0);
});

test("a game's end does not bring back the name that its player had on its server", async () => {
  const { world, ann, id } = await start();
  await typed(ann, "c1", id);
  await ann.in({ nick: "Annie" }).actor();
  await giveUp(await ann.in({ dm: true }).actor(), id, 2);
  expect(await world.db.selectFrom("members").select("name").execute()).toEqual([{ name: "Annie" }]);
});

test("a shared game shows a nickname that was chosen between two moves", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const id = await teamBoard(world, ann);
  await typed(bob, "f a1", id);
  await typed(bob, "u a1", id);
  await setNickname(await ann.actor(), "Sweeper");
  expect((await typed(bob, "f a1", id)).snapshot.participants[0].name).toBe("Sweeper");
});
