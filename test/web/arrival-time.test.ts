import { expect, test, vi } from "vitest";
import { longestHoldMs } from "../../src/host/pending-requests.ts";
import { ConnectionLost } from "../../src/storage/engine/faults.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import { duel, kasino, minute, race, soloBoard, startWithPlayers } from "../play/support.ts";
import { click, play } from "../support/live/boards.ts";
import { startLive } from "../support/live.ts";
import { excuse } from "../support/minesweeper.ts";
import type { Services } from "../support/services.ts";

/** Holds up the next change to a game, as a slow database would. Resolves, once it is held, to its release. */
function stallNext({ backend: { host } }: Services): Promise<() => void> {
  const change = host.change.bind(host);
  return new Promise((onHeld) => {
    vi.spyOn(host, "change").mockImplementationOnce(async (...asked) => {
      await new Promise<void>((release) => onHeld(release));
      return change(...asked);
    });
  });
}

/** Resolves when the server has read all that the page has sent. */
async function arrived(page): Promise<void> {
  const before = page.received.length;
  page.socket.send(JSON.stringify({ type: "ping" }));
  await page.until(() => page.received.slice(before).some((text) => text.includes('"pong"')));
}

/** A match in which the mover has one second left. */
async function lastSecondOfTurn() {
  const { world, ann, bob } = await startWithPlayers();
  const live = await startLive(world);
  const id = await duel(ann, bob);
  const pages = [await live.socket(ann), await live.socket(bob)];
  for (const page of pages) await page.ask("common/open", { game: "kasino", id });
  const [mover, other] = pages[0].shown.view.turn === 0 ? pages : pages.reverse();
  const turnMs = Number((await world.row(id)).deadline_at) - world.now();
  world.advance(turnMs - 1000);
  const move = { id, seen: mover.shown.version, play: mover.shown.view.hand[0], take: [] };
  const log = async () => {
    const rows = await world.db.selectFrom("moves").select("move").orderBy("version").execute();
    return rows.map((row) => JSON.parse(row.move).type);
  };
  return { world, id, mover, other, move, turnMs, log };
}

test("a card that arrived in time is played, whoever gets to the game first, and the next turn is whole", async () => {
  const { world, id, mover, other, move, turnMs, log } = await lastSecondOfTurn();
  const stalled = stallNext(world);
  const sent = mover.send("kasino/play", move);
  const release = await stalled;
  world.advance(5000);
  await world.sweep();
  await other.ask("common/open", { game: "kasino", id });
  release();
  expect(await mover.answerTo(sent)).toEqual([{ type: "played" }]);
  expect(await log()).toEqual(["play"]);
  expect((await world.row(id)).deadline_at).toBe(world.now() + turnMs);
});

test("a card that the database turned away keeps its time when it is sent again, and another does not", async () => {
  for (const isSame of [true, false]) {
    const { world, mover, move, log } = await lastSecondOfTurn();
    vi.spyOn(world.backend.host, "change").mockRejectedValueOnce(new ConnectionLost("Connection terminated"));
    const n = mover.send("kasino/play", move);
    expect(await mover.closed).toBe(closeCodes.noDatabase);
    expect(world.errors.splice(0)).toHaveLength(1);
    world.advance(5000);
    await world.sweep();
    const again = await mover.reconnect();
    again.send("kasino/play", { ...move, play: mover.shown.view.hand[isSame ? 0 : 1] }, n);
    await arrived(again);
    if (!isSame) world.advance(longestHoldMs - 5000);
    expect(await again.answerTo(n)).toEqual([{ type: isSame ? "played" : "stale" }]);
    expect(await log()).toEqual([isSame ? "play" : "time-out"]);
  }
});

test("a request that is stuck holds a deadline back for a limited time", async () => {
  const { world, id, mover, move, log } = await lastSecondOfTurn();
  const stalled = stallNext(world);
  const sent = mover.send("kasino/play", move);
  const release = await stalled;
  world.advance(longestHoldMs);
  await world.backend.host.load(kasino.rules, id);
  release();
  expect(await mover.answerTo(sent)).toEqual([{ type: "stale" }]);
  expect(await log()).toEqual(["time-out"]);
});

test.each([
  [51_000, "won"],
  [minute, "time-out"],
])("a winning click that arrives %i ms into a minute, behind a slow one, has %s", async (sentAt, how) => {
  const { world, ann } = await startWithPlayers();
  const id = await soloBoard(world, ann, ".*.*.", { timeLimit: 60 });
  await excuse(world, id);
  const page = await (await startLive(world)).socket(ann);
  await page.ask("common/open", { game: "minesweeper", id });
  await play(page, "open", 0);
  const startedAt = world.now();
  world.advance(minute - 10_000);
  const stalled = stallNext(world);
  click(page, "mark", 1);
  const release = await stalled;
  click(page, "open", 2);
  await arrived(page);
  world.advance(startedAt + sentAt - world.now());
  const sent = click(page, "open", 4);
  await arrived(page);
  world.advance(15_000);
  await world.sweep();
  release();
  await page.answerTo(sent);
  await world.sweep();
  const [board] = (await world.state(id)).boards;
  expect(board).toMatchObject({ startedAt, ending: { how, at: startedAt + sentAt } });
  expect(board.faces[2]).toBe("2");
});

test("a racer's late move is not played, and does not cut off another's that came in time", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const live = await startLive(world);
  const id = await race(ann, bob);
  const [early, late] = [await live.socket(ann), await live.socket(bob)];
  for (const page of [early, late]) await page.ask("minesweeper/reveal", { id });
  world.advance(minute - 1000);
  const stalled = stallNext(world);
  const flag = click(early, "flag", early.shown.view.board.faces.indexOf("#"));
  const release = await stalled;
  world.advance(2000);
  const waiting = vi.spyOn(world.backend.host.pending, "untilNoneBefore");
  const giveUp = late.send("minesweeper/giveUp", { id, seen: 0 });
  await vi.waitUntil(() => waiting.mock.calls.length > 0, 30_000);
  release();
  expect([await early.answerTo(flag), await late.answerTo(giveUp)]).toEqual([[], [{ type: "finished" }]]);
  expect((await world.state(id)).boards).toMatchObject([
    { actions: 1, ending: { how: "time-out" } },
    { ending: { how: "time-out" } },
  ]);
});
