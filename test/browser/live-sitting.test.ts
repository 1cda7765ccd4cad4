import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { duel, startWithPlayers } from "../play/support.ts";
import { solveDaily } from "../support/daily.ts";
import { startLive } from "../support/live.ts";
import { fourMines } from "../support/minesweeper.ts";
import { type Services, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";
import {
  button,
  cell,
  eventually,
  facesOn,
  flawsOf,
  gameIdOn,
  heading,
  link,
  openDrawn,
  openNewGame,
  openPage,
  screens,
} from "./live.ts";
import { playFirstCard } from "./live-kasino.ts";
import { middleOf } from "./pointers.ts";

// The page for someone who plays many games in a row.

test("a link opens on a board of the last size, and a reload or a second link starts no other", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  const page = await openPage(await live.link(ann), screens.phone);
  await eventually(() => facesOn(page)).toBe("#".repeat(81));
  expect(await page.getByLabel("Nickname").count()).toBe(0);
  expect(await button(page, "Resume").count()).toBe(0);
  expect(await flawsOf(page)).toEqual([]);

  await openNewGame(page);
  await button(page, /^Tiny/).tap();
  await button(page, "Start").tap();
  await eventually(() => facesOn(page)).toBe("#".repeat(25));
  const id = gameIdOn(page);
  await page.reload();
  await link(page, "Kasino").tap();
  await link(page, "Minesweeper").tap();
  const second = await openPage(await live.link(ann));
  for (const it of [page, second]) await eventually(() => gameIdOn(it)).toBe(id);
  expect(await world.db.selectFrom("results").selectAll().execute()).toEqual([]);
});

const untouched = "#".repeat(15);

/** Presses a key for a new board, and gives that the mines of `fourMines`. */
async function nextBoard(world: Services, page: Page, key: string): Promise<void> {
  const old = gameIdOn(page);
  await page.keyboard.press(key);
  await eventually(() => gameIdOn(page)).not.toBe(old);
  await world.rig(gameIdOn(page), (state) => {
    state.layout = { mines: [1, 3, 11, 13], start: 0, noGuess: true };
    state.boards[0].held = false;
  });
}

async function win(world: Services, page: Page, ms: number): Promise<void> {
  await cell(page, "A1").click();
  await eventually(() => facesOn(page)).toMatch(/^1/);
  world.advance(ms);
  for (const name of ["B1", "D1", "B3", "D3"]) await cell(page, name).click({ button: "right" });
  await heading(page, "Victory").waitFor();
}

test("games follow each other by F2 and N, which ask only for a streak, and the strip counts them", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines);
  const result = () => page.locator(".result").innerText();
  const strip = () => page.locator(".strip").innerText();
  for (const name of ["A1", "A2", "B2", "C2", "C1"]) await cell(page, name).click();
  await nextBoard(world, page, "F2");
  await eventually(strip).toContain("1 game · 0 wins");

  await win(world, page, 12_345);
  expect(await result()).toMatch(/12\.34 s.*3BV.*Efficiency/s);
  expect(await page.locator(".result :is(a, button, summary, select)").allInnerTexts()).toEqual([
    "Play again",
    "Review",
    "Leaderboard",
    "More",
  ]);
  await nextBoard(world, page, "n");
  await win(world, page, 13_570);
  await eventually(result).toContain("+1.23 s vs best");
  expect(await page.locator(".times").innerText()).toMatch(/Your best times.*12\.34 s.*13\.57 s/s);
  expect(await flawsOf(page)).toEqual([]);
  await page.reload();
  await eventually(strip).toContain("3 games · 2 wins · best 12.34 s");

  await nextBoard(world, page, "n");
  await cell(page, "A1").click();
  await page.keyboard.press("F2");
  await page.getByRole("dialog").getByText("ends your streak of 2 wins").waitFor();
  await button(page, "Keep playing").click();
  await cell(page, "B1").click();
  await heading(page, "Game over").waitFor();
  expect(await result()).not.toMatch(/3BV|Efficiency/);
  expect(await page.locator(".lost-mine").count()).toBe(3);
  await eventually(strip).toContain("4 games · 2 wins");

  await page.keyboard.press("n");
  await eventually(() => facesOn(page)).toBe(untouched);
  world.advance(2 * 60 * 60_000);
  await page.reload();
  await eventually(strip).toContain("Solo");
});

test("a key plays the cell under the pointer, until an arrow is pressed", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines);
  await button(page, "Zoom out").click();
  await cell(page, "A1").hover();
  const { width } = await cell(page, "A1").boundingBox();
  await page.keyboard.press("Space");
  await cell(page, "D1").hover();
  await page.keyboard.press("f");
  await eventually(() => facesOn(page)).toMatch(/^1##F#/);
  for (const key of ["ArrowLeft", "ArrowLeft", "f"]) await page.keyboard.press(key);
  await eventually(() => facesOn(page)).toMatch(/^1F#F#/);
  expect((await cell(page, "A1").boundingBox()).width).toBe(width);
});

test("zoom is remembered for each size, over a loss and a reload", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines);
  const side = async () => (await cell(page, "A1").boundingBox()).width;
  const fitted = await side();
  await button(page, "Zoom out").click();
  const chosen = await side();
  expect(chosen).toBeLessThan(fitted);
  for (const name of ["A1", "B1"]) await cell(page, name).click();
  await button(page, "Play again").click();
  await eventually(() => facesOn(page)).toBe(untouched);
  expect(await side()).toBe(chosen);
  await page.reload();
  expect(await side()).toBe(chosen);

  await openNewGame(page);
  await button(page, /^Tiny/).click();
  await button(page, "Start").click();
  await cell(page, "E5").waitFor();
  expect(await side()).toBe(fitted);
});

/** Reads the pitches that the page has played since the last reading. */
async function listenTo(page: Page): Promise<() => Promise<number[]>> {
  await page.evaluate(`{
    window.pitches = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      pitches.push(this.frequency.value);
      start.call(this, at);
    };
  }`);
  return () => page.evaluate("pitches.splice(0)");
}

async function chooseSounds(page: Page, choice: string): Promise<void> {
  await button(page, "Settings").click();
  await page.getByRole("group", { name: "Sounds" }).getByRole("button", { name: choice }).click();
  await button(page, "Close").click();
}

test("a board is silent until sounds are chosen", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines);
  const before = await listenTo(page);
  await cell(page, "A1").click();
  await eventually(() => facesOn(page)).toMatch(/^1/);
  expect(await before()).toEqual([]);

  await chooseSounds(page, "All");
  await page.reload();
  const heard = await listenTo(page);
  await cell(page, "A2").click();
  await eventually(heard).toEqual([520]);
  await cell(page, "B1").click({ button: "right" });
  await eventually(heard).toEqual([780, 1040]);
  await cell(page, "D1").click();
  await eventually(heard).toEqual([262, 208, 156]);
});

test("a table sounds its player's turn unasked, and cards once all sounds are chosen", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const live = await startLive(world);
  const id = await duel(ann, bob);
  await world.rig(id, ({ match }) => Object.assign(match.round, { leader: 0 }));
  const hers = await openPage(await live.link(ann, { game: "kasino", id }));
  const his = await openPage(await live.link(bob, { game: "kasino", id }));
  await chooseSounds(hers, "All");
  await button(hers, "Settings").blur();
  await his.getByRole("heading", { name: "Kasino" }).waitFor();
  await his.keyboard.press("x");
  const [sheHears, heHears] = [await listenTo(hers), await listenTo(his)];
  await playFirstCard(hers);
  await his.getByText("Your turn. Pick").waitFor();
  expect(await heHears()).toEqual([659, 880]);
  await eventually(async () => String(await sheHears())).toMatch(/^(330|392,587)$/);
});

test("a daily's Share copies its text where nothing can be posted, or shows it if copying is forbidden", async () => {
  const world = await startServices();
  const ann = world.user({ name: "Ann", dm: true });
  const id = gameIdOf(await solveDaily(world, ann));
  const link = await (await startLive(world)).link(ann, { game: "minesweeper", id });
  const page = await openPage(link, { ...screens.phone, permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Share").tap();
  await page.getByText("Your result is copied").waitFor();
  expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(/^📅 Ann played the daily/);

  await page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error('Forbidden')))");
  const more = page.locator(".result-controls [aria-expanded]");
  const size = (await more.boundingBox())?.width;
  await button(page, "Share").tap();
  await page.getByRole("dialog").getByText("Ann played the daily").waitFor();
  expect((await more.boundingBox())?.width).toBe(size);
  expect(await flawsOf(page)).toEqual([]);
});

test("a record does not push Play again off a phone's screen", async () => {
  const world = await startServices();
  const ann = world.user({ locale: "fi" });
  const won = await solveDaily(world, ann);
  const to = { game: "minesweeper", id: gameIdOf(won), locale: "fi" };
  const page = await openPage(await (await startLive(world)).link(ann, to), screens.phone);
  await page.getByText("Sijoituksesi").waitFor();
  await page.getByText("Palvelimen ennätys").waitFor();
  await page.evaluate("scrollTo(0, 0)");
  const { y } = await middleOf(button(page, "Pelaa uudelleen"));
  expect(y).toBeLessThanOrEqual(screens.phone.viewport.height);
});
