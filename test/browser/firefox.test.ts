import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { playTurn } from "../support/kasino.ts";
import { startLive } from "../support/live.ts";
import { excuse, fourMines, startDrawn } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { eventually } from "./live.ts";
import { spacePresses } from "./pointers.ts";
import { findBrowser } from "./support.ts";

// Playwright drives only its own build of Firefox, so these use Puppeteer and WebDriver BiDi.

let browser: Browser;
beforeAll(async () => {
  const executablePath = findBrowser(["firefox-esr", "firefox"]);
  browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 100_000 });
}, 120_000);
afterAll(() => browser?.close());

async function open(url: string): Promise<Page> {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.evaluateOnNewDocument(spacePresses);
  await page.setViewport({ width: 390, height: 760 });
  await page.goto(url);
  return page;
}

const textOn = (page: Page) => page.evaluate("document.body.innerText");

test("Firefox wins Minesweeper with the mouse and the keyboard, and comes back to it from another page", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  await excuse(world, await startDrawn(world, ann, fourMines));
  const page = await open(await live.link(ann, { game: "minesweeper" }));
  const faces = () =>
    page.evaluate("[...document.querySelectorAll('[role=gridcell]')].map((it) => it.dataset.face).join('')");
  await page.waitForSelector("[data-cell=A1]");
  await page.click("[data-cell=A1]");
  await eventually(faces).toMatch(/^1#/);
  await page.click("[data-cell=B1]", { button: "right" });
  await page.focus("[data-cell=D1]");
  await page.keyboard.press("f");
  await eventually(faces).toMatch(/^1F#F#/);

  await page.goto(`${live.url}elsewhere`);
  await page.evaluate("history.back()");
  await eventually(() => faces().catch(() => "")).toMatch(/^1F#F#/);
  for (const name of ["B3", "D3"]) await page.click(`[data-cell=${name}]`, { button: "right" });
  await eventually(() => textOn(page)).toContain("Victory");
});

test("Firefox plays a Kasino match to its end", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  // To keep it short, all but the last hand is played in chat, and the player is given 16 points at its end.
  let screen = await ann.command("casino", { level: "easy" });
  for (let turn = 0; turn < 20; turn++) screen = await playTurn(ann, screen);
  const page = await open(await live.link(ann, { game: "kasino" }));

  // The first card is dragged to the table, and the others are picked and played.
  for (let cards = 4; cards > 0; cards--) {
    await eventually(async () => (await page.$$("[data-zone=hand] [data-card]")).length).toBe(cards);
    await eventually(() => textOn(page)).toContain("Your turn. Pick");
    if (cards === 1) {
      await world.rig(screen, ({ match }) => {
        match.round.holdings[0].banked = 16;
      });
    }
    await page.locator("[data-zone=hand] [data-card]").hover();
    await page.mouse.down();
    if (cards === 4) await page.hover(".free-place");
    await page.mouse.up();
    if (cards < 4) await page.locator(".moves .primary:enabled").click();
  }
  await eventually(() => textOn(page)).toMatch(/Victory|Game over/);
});
