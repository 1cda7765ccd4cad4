import { expect, test } from "vitest";
import { play, startSolo } from "../support/live/boards.ts";
import { type PageSocket, startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";

const waysBack = ["minesweeper/review", "minesweeper/replay", "minesweeper/practise"];

async function outcomes(page: PageSocket, id: string): Promise<string[]> {
  const asked = waysBack.map((name) => page.ask(name, { id }));
  return Promise.all(asked.map((answer) => answer.then(() => "answered").catch(({ message }) => message)));
}

test("a page looks back only at its player's own game, once it is over and not sealed", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [await live.socket(world.user()), await live.socket(world.user())];
  const lose = async (page: PageSocket) =>
    play(page, "open", (await world.state(page.shown.id)).layout.mines[0]);

  const solo = await startSolo(ann);
  await play(ann, "open", 40);
  expect(await outcomes(ann, solo)).toEqual(Array(3).fill("not-understood"));
  await lose(ann);
  expect(await outcomes(bob, solo)).toEqual(Array(3).fill("not-seated"));
  expect(await outcomes(ann, solo)).toEqual(Array(3).fill("answered"));

  await bob.ask("minesweeper/daily");
  await lose(bob);
  expect(await outcomes(bob, bob.shown.id)).toEqual(Array(3).fill("sealed"));
  expect((await ann.ask("common/history", { game: "minesweeper" })).games).toMatchObject([{ id: solo }]);
});

test("a page's history goes through every game once, the latest first", async () => {
  const world = await startServices();
  const page = await (await startLive(world)).socket(world.user());
  const played: string[] = [];
  while (played.length < 12) {
    played.unshift(await startSolo(page));
    await play(page, "open", 40);
    await page.ask("minesweeper/giveUp", { id: page.shown.id, seen: page.shown.view.actions });
  }
  const read = (cursor?: object) => page.ask("common/history", { game: "minesweeper", cursor });

  const first = await read();
  const second = await read(first.older);
  expect([...first.games, ...second.games].map(({ id }) => id)).toEqual(played);
  expect([first.newer, second.older]).toEqual([null, null]);
  expect(await read(second.newer)).toEqual(first);
});

test("a board says what its player may do, and which of that needs confirming", async () => {
  const world = await startServices();
  const page = await (await startLive(world)).socket(world.user());
  const id = await startSolo(page);
  const inPlay = { giveUp: true, review: false, repeat: false };
  expect(page.shown.facts.may).toEqual({ ...inPlay, hint: "free", restart: "free", leavingLoses: false });

  await play(page, "open", 40);
  expect(page.shown.facts.may).toEqual({ ...inPlay, hint: "confirm", restart: "free", leavingLoses: true });
  const { mines } = (await world.state(id)).layout;
  for (const mine of mines.slice(1, 4)) await play(page, "flag", mine);
  await page.ask("minesweeper/hint", { id });
  expect(page.shown.facts.may).toMatchObject({ hint: "free", restart: "free" });

  await play(page, "open", mines[0]);
  expect(page.shown.facts.may).toMatchObject({ review: true, repeat: true });
  await page.ask("minesweeper/practise", { id });
  expect(page.shown.facts.may).toEqual({ ...inPlay, hint: "free", restart: "free", leavingLoses: false });
});

test("one request restarts a practice game on the same board, unless its player has moved since", async () => {
  const world = await startServices();
  const page = await (await startLive(world)).socket(world.user());
  const id = await startSolo(page);
  await play(page, "open", 40);
  const { mines } = (await world.state(id)).layout;
  await play(page, "open", mines[0]);
  await page.ask("minesweeper/practise", { id });
  const { id: first, view } = page.shown;
  await play(page, "flag", mines[0]);

  const restart = (seen: number) => page.ask("minesweeper/restart", { id: first, seen });
  expect(await restart(view.actions)).toEqual([{ type: "stale" }]);
  expect(await restart(page.shown.view.actions)).toEqual([{ type: "started" }]);
  expect(page.shown).toMatchObject({ mode: "practice", status: "playing", view: { board: view.board } });
  expect((await world.state(page.shown.id)).layout.mines).toEqual(mines);
  expect((await world.row(first)).status).toBe("finished");
});
