import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { en } from "../../src/i18n/en/index.ts";
import { ruleOnResult } from "../../src/services/moderation/actions.ts";
import { startLive } from "../support/live.ts";
import { cellsOf, type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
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
  openPage,
  screens,
} from "./live.ts";

const advice = (page: Page) => page.locator(".advice").innerText();

/** A game that was lost in chat to needless guesses, and a page on its player's history. */
async function afterLoss(screen?: object) {
  const world = await startServices();
  const ann = world.user();
  const board = await ann.command("minesweeper start", { size: "medium", display: "text" });
  await type(ann, "h8");
  const opened: string = (await world.state(board)).boards[0].faces;
  const { mines, covered } = await cellsOf(world, board);
  for (const name of covered.slice(0, 5)) await type(ann, `f ${name}`);
  await type(ann, mines[0]);
  const page = await openPage(await (await startLive(world)).link(ann, { game: "minesweeper" }), screen);
  await link(page, "Statistics and leaderboards").click();
  await link(page, "Your games").click();
  return { world, ann, page, id: gameIdOf(board), opened, mines };
}

test("the history leads to a review, which judges a second try before it shows the answer", async () => {
  const { world, page, id, mines } = await afterLoss(screens.narrow);
  const saved = await world.row(id);
  await link(page, "Review").waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await link(page, "Review").tap();

  await heading(page, `Move 7: a needless guess at ${mines[0]}`).waitFor();
  expect(await page.locator(".hint, .proof, .odds, .mine").count()).toBe(0);
  await cell(page, mines[0]).tap();
  await eventually(() => advice(page)).toContain("is as good as the move that was played");

  await button(page, "Show the answer").tap();
  await eventually(() => advice(page)).toContain("Pattern: ");
  const safe = String(await page.locator(".hint").getAttribute("data-cell"));
  expect(await advice(page)).toContain(`${safe} is safe`);
  expect(await page.locator(".proof").count()).toBeGreaterThan(0);
  expect(await flawsOf(page)).toEqual([]);

  await button(page, "Try it again").tap();
  await cell(page, safe).press("Enter");
  await eventually(() => advice(page)).toContain(`${safe} is better. It is certain to be safe.`);

  // This one is too far from the last to have come with it.
  await page.getByRole("button", { name: /^Move 2: a wrong flag/ }).tap();
  await page.getByRole("heading", { name: /^Move 2: a wrong flag/ }).waitFor();
  expect(await facesOn(page)).not.toContain("F");
  expect(await world.row(id)).toEqual(saved);
});

test("a lost board is replayed, and retried as practice beside a game in progress", async () => {
  const { world, ann, page, id, opened, mines } = await afterLoss();
  const other = await ann.command("minesweeper start");
  await type(ann, "a1");
  await page.getByRole("link", { name: /^Lost/ }).click();
  await button(page, "More").click();
  await link(page, "Replay").click();
  await page.getByRole("slider").fill("1");
  await eventually(() => facesOn(page)).toBe(opened);
  await page.getByRole("slider").press("End");
  await eventually(() => cell(page, mines[0]).getAttribute("data-face")).toBe("X");
  expect(await flawsOf(page)).toEqual([]);

  await link(page, "Result").click();
  await button(page, "More").click();
  await button(page, "Practice").click();
  await heading(page, "Practice").waitFor();
  expect(await facesOn(page)).toBe(opened);
  await cell(page, mines[1]).click({ button: "right" });
  const first = gameIdOn(page);
  await eventually(async () => (await world.state(first)).boards[0].actions).toBe(1);
  await button(page, "Restart").click();
  await eventually(() => facesOn(page)).toBe(opened);

  await cell(page, mines[1]).click();
  await page.getByText("is not ranked, and touches no streak").waitFor();
  await button(page, "Play again").click();
  await eventually(() => facesOn(page)).toBe(opened);
  expect([id, first]).not.toContain(gameIdOn(page));
  expect((await world.row(other)).status).toBe("playing");
});

test("a lost daily shows no mine and has no way back until its day ends", async () => {
  const world = await startServices();
  const page = await openPage(await (await startLive(world)).link(world.user(), { game: "minesweeper" }));
  await page.waitForURL(/play\//);
  const solo = gameIdOn(page);
  await button(page, "Daily").click();
  await eventually(() => gameIdOn(page)).not.toBe(solo);
  const id = gameIdOn(page);
  await cell(page, (await cellsOf(world, id)).mines[0]).click();
  await page.getByText("open when the day ends").waitFor();
  expect(await facesOn(page)).not.toContain("*");
  expect(await page.getByText(/^(Review|Replay|Practice)$/).count()).toBe(0);

  await link(page, "Statistics and leaderboards").click();
  await link(page, "Your games").click();
  await link(page, "Review").click();
  await page.getByText("Others can still play this board").waitFor();
  world.advance(dayMs);
  await page.reload();
  await link(page, "Result").click();
  await button(page, "More").click();
  await button(page, "Practice").waitFor();
  expect(await facesOn(page)).toContain("*");
});

test("a win from knowing the mines says that it is held, and is on no list of scores", async () => {
  const world = await startServices();
  const ann = world.user();
  const board = await ann.command("minesweeper start", { size: "medium", display: "text" });
  await type(ann, "h8");
  const page = await openPage(await (await startLive(world)).link(ann, { game: "minesweeper" }));
  const [last, ...others] = (await cellsOf(world, board)).mines;
  await type(ann, `f ${others.join(" ")}`);
  world.advance(20_000);
  await cell(page, last).click({ button: "right" });

  await page.getByText(en.minesweeper.held.offBoards).waitFor();
  await link(page, "Leaderboard").waitFor();
  expect(await page.locator(".record, .times").count()).toBe(0);
  await link(page, "Statistics and leaderboards").click();
  await link(page, "Your games").click();
  await page.getByRole("link", { name: /^Won.*Held$/ }).waitFor();

  await ruleOnResult(await world.user({ canManageServer: true }).actor(), ann.id, gameIdOf(board), true);
  await page.goBack();
  await page.goBack();
  await page.getByText(en.common.ruled.restored).waitFor();
  expect(await page.getByText(en.minesweeper.held.offBoards).count()).toBe(0);
});

test("a win from chat is shown with chat's times", async () => {
  const world = await startServices();
  const ann = world.user({ name: "Ann" });
  const id = gameIdOf(await winSolo(world, ann, { size: "medium" }));
  const page = await openPage(await (await startLive(world)).link(ann, { game: "minesweeper", id }));

  await eventually(() => page.locator(".times").innerText()).toMatch(/Medium.*Chat.*Ann\s+19\.00 s/s);
  expect(await page.locator(".result").innerText()).toContain("Your place: 1 of 1");
});
