import { expect, test } from "vitest";
import { Field } from "../../src/games/minesweeper/field.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { analyze, safeCellsOf } from "../../src/games/minesweeper/solver/probabilities.ts";
import { solveDaily } from "../support/daily.ts";
import { click, play, solve, startSolo } from "../support/live/boards.ts";
import { startLive } from "../support/live.ts";
import { flagAll, startDrawn, type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

const game = "minesweeper";

async function start() {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const leaders = async (options) => (await ann.command("leaderboard", { game, ...options })).text;
  return { world, live, ann, bob, leaders, page: await live.socket(ann) };
}

test("a live win has time and score boards of its own, and shares wins and streaks", async () => {
  const { world, ann, bob, page, leaders } = await start();
  await winSolo(world, bob);
  await winSolo(world, ann, {}, 50_000);
  await startSolo(page);
  await solve(page, () => world.advance(1000));
  expect(page.shown.view).toMatchObject({ result: { how: "won" }, isLive: true, isHeld: false });
  expect(page.shown.results).toMatchObject([{ seat: 0, won: true, streak: { current: 2 } }]);

  for (const ranking of ["time", "score"]) {
    expect(await leaders({ ranking, controls: "live" })).toMatch(/🥇 Ann(?!.*Bob)/s);
    expect(await leaders({ ranking })).toMatch(/🥇 Bob.*🥈 Ann/s);
    expect(await leaders({ ranking, controls: "classic" })).toMatch(/🥇 Bob/);
  }
  expect(await leaders({ ranking: "wins" })).toMatch(/🥇 Ann · \*\*2 wins/);
  const { lists } = await page.ask("common/leaderboard", { game: "minesweeper", words: ["score", "live"] });
  const figure = page.shown.view.result.score.toLocaleString("en");
  expect(lists[0].rows).toMatchObject([{ name: "Ann", figure, isViewer: true }]);
});

test("one live move makes a chat game live, and looking at it does not", async () => {
  const { world, ann, page, leaders } = await start();
  const board = await ann.command("minesweeper start");
  await type(ann, "e5");
  await page.ask("common/open", { game });
  expect(await play(page, "open", 40)).toMatchObject([{ type: "skipped" }]);
  expect(page.shown.view.isLive).toBe(false);
  await play(page, "mark", page.shown.view.board.faces.indexOf("#"));
  await flagAll(world, ann, board);
  expect(await leaders({ ranking: "time", controls: "live" })).toContain("Ann");
  expect(await leaders({ ranking: "time", controls: "classic" })).not.toContain("Ann");
});

test("the daily keeps one board, on which a live time is marked", async () => {
  const { world, bob, page, leaders } = await start();
  await solveDaily(world, bob, 1000);
  await page.ask("minesweeper/daily");
  await solve(page, () => world.advance(1000));
  expect(await leaders({ ranking: "daily" })).toMatch(/🥇 Bob [^🖱]*\n🥈 Ann .*🖱️/u);
  const { entries } = await page.ask("minesweeper/times", { id: page.shown.id });
  expect(entries.map(({ isMarked }) => isMarked)).toEqual([false, true]);
  expect(page.shown.results[0].records.server).toBe(false);
  expect(await page.ask("minesweeper/daily")).toEqual([{ type: "finished" }]);
});

test("a lost daily's mines are not sent", async () => {
  const { world, page } = await start();
  await page.ask("minesweeper/daily");
  await play(page, "open", (await world.state(page.shown)).layout.mines[0]);
  const board = { lastCell: null };
  expect(page.shown.view).toMatchObject({ isSealed: true, result: { how: "mine" }, board, flagsLeft: 40 });
  expect(page.received.join()).not.toContain("*");
});

test("a win by clicks that show knowledge of the mines is held", async () => {
  const { world, page, leaders } = await start();
  await startSolo(page, { size: { width: 16, height: 16, mines: 40 } });
  await play(page, "open", 120);
  const { mines } = (await world.state(page.shown)).layout;
  await page.answerTo(mines.map((cell) => click(page, "flag", cell)).at(-1));
  expect(page.shown.view.isHeld).toBe(true);
  expect(await leaders({ ranking: "score", controls: "live" })).not.toContain("Ann");
});

test("clicks are judged from the screen that they were sent from, though each answer would prove the next", async () => {
  const { world, page } = await start();
  await startSolo(page, { size: { width: 16, height: 16, mines: 40 } });
  await play(page, "open", 120);
  const { layout, rules } = await world.state(page.shown);
  const field = new Field(rules, layout.mines, page.shown.view.board.faces);
  const sent = [];
  while (!field.isCleared) {
    const [cell] = safeCellsOf(analyze({ ...rules.size, faces: field.faces }));
    field.perform({ verb: "open", cell });
    sent.push(cell);
  }
  await page.answerTo(sent.map((cell) => click(page, "open", cell)).at(-1));
  expect(page.shown.view).toMatchObject({ result: { how: "won" }, isHeld: true });
});

test("a game under way is only replaced when it is named, and a bad size is refused in words", async () => {
  const { page } = await start();
  const id = await startSolo(page);
  await play(page, "open", 40);
  expect(await page.ask("minesweeper/hint", { id })).toMatchObject([{ hint: { kind: "safe" } }]);
  const rules = { ...usualRules, size: { width: 31, height: 5, mines: 4 } };
  await expect(page.ask("minesweeper/solo", { rules })).rejects.toMatchObject({
    refused: { reason: { code: "width" }, text: expect.stringContaining("31") },
  });
  expect(await page.ask("minesweeper/solo", { rules: usualRules })).toEqual([{ type: "in-the-way" }]);
  await page.ask("minesweeper/solo", { rules: usualRules, replace: { id, seen: 1 } });
  expect(page.shown.id).not.toBe(id);
});

test("in co-op each page sees who made each move, and a rematch takes both along", async () => {
  const { live, bob, page } = await start();
  await page.ask("minesweeper/shared", { mode: "coop", rules: usualRules });
  const { id } = page.shown;
  const other = await live.socket(bob);
  expect((await other.ask("common/list", { game })).joinable).toMatchObject([{ id, seat: null }]);
  await other.ask("common/open", { game, id });
  await play(other, "flag", 3);
  await page.until(({ shown }) => shown.view.movedBy === 1);
  await play(page, "flag", 4);
  await other.until(({ shown }) => shown.view.movedBy === 0);
  expect(other.shown).toMatchObject({ seat: 1, view: { flaggedBy: { 3: 1, 4: 0 } } });

  await expect(other.ask("minesweeper/giveUp", { id, seen: 2 })).rejects.toThrow("may-not-end");
  await page.ask("minesweeper/giveUp", { id, seen: 2 });
  for (const each of [page, other]) await each.ask("common/rematch", { game, id });
  expect(other.shown).toMatchObject({ id: page.shown.id, status: "playing" });
});

test("a race shows the others' progress, and never their boards", async () => {
  const { live, bob, page } = await start();
  await page.ask("minesweeper/shared", { mode: "race", rules: usualRules });
  const race = { game, id: page.shown.id };
  const other = await live.socket(bob);
  await other.ask("common/join", race);
  await page.ask("common/begin", race);
  await page.ask("minesweeper/reveal", race);
  await solve(page);
  await other.until(({ shown }) => shown.view?.racers[0].ending === "won");
  const boards = other.received.flatMap((text) => JSON.parse(text).shown?.view?.board.faces ?? []);
  expect(new Set(boards)).toEqual(new Set(["#".repeat(81)]));
  expect(await play(other, "open", 0)).toEqual([{ type: "unseen" }]);
});

test("the settings are those of chat", async () => {
  const { ann, page } = await start();
  await page.ask("common/settings", { nickname: "Äijä", theme: "light", language: "fi" });
  expect((await ann.press(await ann.command("settings"), "Profiili")).text).toContain("Äijä");
  const refused = page.ask("common/settings", { nickname: "x".repeat(33), theme: "dark" });
  await expect(refused).rejects.toMatchObject({ refused: { text: expect.stringContaining("merkki") } });
  expect(await page.ask("common/settings")).toMatchObject({ nickname: "Äijä", look: { theme: "light" } });
});

test("a co-op game that a page starts keeps its starter's language in chat", async () => {
  const world = await startServices();
  const ann = world.user();
  const page = await (await startLive(world)).socket(ann, { locale: "fi" });
  await page.ask("minesweeper/shared", { mode: "coop", rules: usualRules });
  expect((await ann.command("minesweeper resume", { game: "coop" })).text).toContain("Yhteispeli");
});

test("a click on a hint's cell is not played once a flag from chat has made it unsafe", async () => {
  const { world, ann, page } = await start();
  await startDrawn(world, ann, "..*..*.*", { controls: "swift" });
  await type(ann, "a1 d1");
  await page.ask("common/open", { game });
  const { id, view } = page.shown;
  expect(await page.ask("minesweeper/hint", { id })).toMatchObject([{ marks: { cell: 4, mines: [2] } }]);
  await type(ann, "f g1");
  const open = { id, seen: view.actions, verb: "open", cell: 4, follows: "safe" };
  expect(await page.ask("minesweeper/click", open)).toEqual([{ type: "hint-withdrawn" }]);
  expect(page.shown.view.board.faces).toBe(".1#1##F#");
  await type(ann, "u g1");
  expect(await page.ask("minesweeper/click", open)).toEqual([]);
  expect(page.shown.view.board.faces).toBe(".1#11###");
});

test("a restart on the page takes up the controls that were chosen since, as one in chat does", async () => {
  const { ann, page } = await start();
  const id = await startSolo(page, { kind: "random" });
  await ann.choose(await ann.command("settings"), "Swift controls");
  await page.ask("minesweeper/restart", { id, seen: 0 });
  expect(page.shown.id).not.toBe(id);
  expect(page.shown.view.rules).toMatchObject({ kind: "random", controls: "swift" });
  expect((await page.ask("minesweeper/setup", {})).rules.controls).toBe("swift");
});
