import axe from "axe-core";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import type { Live } from "../support/live.ts";
import { excuse, startDrawn } from "../support/minesweeper.ts";
import type { Services } from "../support/services.ts";
import { spacePresses } from "./pointers.ts";
import { findChromium } from "./support.ts";

export const screens = {
  desktop: { viewport: { width: 1280, height: 760 } },
  phone: { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  narrow: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
};

let browser: Promise<Browser> | null = null;
afterAll(async () => (await browser)?.close());

/** Opens the live board as a visitor with nothing stored. The test fails if the page throws or breaks its policy. */
export async function openPage(url: string, screen: object = screens.desktop): Promise<Page> {
  browser ??= chromium.launch({ executablePath: findChromium() });
  const context = await (await browser).newContext(screen);
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (entry) => {
    if (entry.type() === "error" && !entry.text().startsWith("WebSocket")) errors.push(entry.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await context.addInitScript(spacePresses);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** `expect.poll`, with time enough for a loaded machine. */
export function eventually<Value>(read: () => Value) {
  return expect.poll(read, { timeout: 30_000, interval: 25 });
}

/** Serious findings of axe-core, and a page that is wider than its screen. */
export async function flawsOf(page: Page): Promise<string[]> {
  // Text that is fading in has too little contrast.
  await page.evaluate("Promise.allSettled(document.getAnimations().map((it) => it.finished))");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const isTooWide =
    (await page.evaluate<number>("document.documentElement.scrollWidth")) > (page.viewportSize()?.width ?? 0);
  return [
    ...serious.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    ),
    ...(isTooWide ? ["The page scrolls sideways"] : []),
  ];
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function link(page: Page, name: string): Locator {
  return page.getByRole("link", { name, exact: true });
}

export function heading(page: Page, name: string): Locator {
  return page.getByRole("heading", { name, exact: true });
}

export function cell(page: Page, name: string): Locator {
  return page.locator(`[role=gridcell][data-cell="${name}"]`);
}

/** The colour on the minefield's canvas, in the middle of a cell's width and this share of the way down it. */
export function paintedAt(page: Page, name: string, down: number): Promise<string> {
  return page.evaluate(`{
    const canvas = document.querySelector("[role=grid] canvas");
    const whole = canvas.getBoundingClientRect();
    const { x, y, width, height } = document.querySelector("[data-cell=${name}]").getBoundingClientRect();
    const scale = canvas.width / whole.width;
    const spot = [x + width / 2 - whole.x, y + height * ${down} - whole.y].map((it) => it * scale);
    const { data } = canvas.getContext("2d").getImageData(...spot, 1, 1);
    data[3] === 0 ? "none" : "#" + [...data.slice(0, 3)].map((it) => it.toString(16).padStart(2, "0")).join("");
  }`);
}

export function variableOn(page: Page, selector: string, name: string): Promise<string> {
  return page.evaluate(`getComputedStyle(document.querySelector("${selector}")).getPropertyValue("${name}")`);
}

export function facesOn(page: Page): Promise<string> {
  return page.evaluate(
    "[...document.querySelectorAll('[role=gridcell]')].map((it) => it.dataset.face).join('')",
  );
}

export function gameIdOn(page: Page): string {
  return page.url().split("/").at(-1) ?? "";
}

/** Goes from a board to the form under New game. */
export async function openNewGame(page: Page): Promise<Page> {
  await link(page, "New game").click();
  await button(page, "Start").waitFor();
  return page;
}

/** A new player's page, on a board whose mines lie as drawn and may be played from memory. */
export async function openDrawn(
  world: Services,
  live: Live,
  drawing: string,
  screen?: object,
  options = {},
): Promise<Page> {
  const player = world.user();
  await excuse(world, await startDrawn(world, player, drawing, options));
  const page = await openPage(await live.link(player, { game: "minesweeper" }), screen);
  await cell(page, "A1").waitFor();
  return page;
}
