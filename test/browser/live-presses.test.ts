import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { button, cell, eventually, facesOn, gameIdOn, openDrawn, openPage, screens } from "./live.ts";
import { fingersOn, keysOn, liesAt, middleOf, pressTwice, untilPainted } from "./pointers.ts";

// Only a move that the player meant is played.

/** Mines in every other column, so that opening a cell opens no other. */
function striped(width: number, height: number): string {
  return Array(height)
    .fill(".*".repeat(width / 2))
    .join("/");
}

async function openStriped(screen: object, width = 12, height = 16) {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), striped(width, height), screen);
  await cell(page, "A1").press("Enter");
  await eventually(() => facesOn(page)).toMatch(/^2#+$/);
  /** Flags B1 by keyboard. Requests keep their order, so any stray move is saved before that flag. */
  async function expectNothingPlayed(): Promise<void> {
    await cell(page, "B1").press("f");
    await eventually(async () => (await world.state(gameIdOn(page))).boards[0].faces).toMatch(/^2F#+$/);
    expect((await world.state(gameIdOn(page))).boards[0].actions).toBe(2);
  }
  return { page, expectNothingPlayed };
}

function untilOverBoard(page: Page) {
  return (spot: { x: number; y: number }) =>
    eventually(() => liesAt(page, spot, "[role=gridcell]")).toBe(true);
}

test("a tap beside a dialog closes it, and opens no cell", async () => {
  const { page, expectNothingPlayed } = await openStriped(screens.phone);
  const { x, y } = await middleOf(cell(page, "F2"));
  await button(page, "Hint").tap();
  await page.getByRole("dialog").waitFor();
  await page.touchscreen.tap(x, y);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await expectNothingPlayed();
});

test.each([
  ["double click", "mouse", screens.desktop, {}],
  ["double click at the system's slowest setting", "mouse", screens.desktop, { gapMs: 900, secondCount: 2 }],
  ["double tap", "finger", screens.phone, {}],
] as const)("a %s on Keep playing opens no cell", async (_, by, screen, timing) => {
  const { page, expectNothingPlayed } = await openStriped({ ...screen, reducedMotion: "reduce" });
  await page.keyboard.press("h");
  await pressTwice(button(page, "Keep playing"), by, untilOverBoard(page), timing);
  await expectNothingPlayed();
});

test("a later click in the same place does open a cell", async () => {
  const { page } = await openStriped({ ...screens.desktop, reducedMotion: "reduce" });
  const before = await facesOn(page);
  await page.keyboard.press("h");
  await pressTwice(button(page, "Keep playing"), "mouse", untilOverBoard(page), { gapMs: 600 });
  await eventually(() => facesOn(page)).not.toBe(before);
});

test("a double tap on what was showing counts twice", async () => {
  const { page } = await openStriped(screens.phone);
  await button(page, "Flag").tap();
  await pressTwice(cell(page, "B1"), "finger", () => eventually(() => facesOn(page)).toMatch(/^2F#+$/));
  await eventually(() => facesOn(page)).toMatch(/^2#+$/);
});

test("a double click on Hint leaves its question open", async () => {
  const { page } = await openStriped(screens.desktop);
  await pressTwice(button(page, "Hint"), "mouse", () => page.getByRole("dialog").waitFor());
  expect(await page.getByRole("dialog").count()).toBe(1);
});

test.each(["Daily", "My board"])(
  "a double tap on %s plays nothing on the board that it brings",
  async (name) => {
    const world = await startServices();
    const ann = world.user();
    if (name === "My board") {
      const lobby = await ann.command("minesweeper race", { size: "medium" });
      await ann.press(await world.user().press(lobby, "Join"), "Start");
    }
    const link = await (await startLive(world)).link(ann, name === "Daily" ? {} : { game: "minesweeper" });
    const page = await openPage(link, screens.phone);
    if (name === "Daily") {
      await button(page, name).evaluate((it) => it.scrollIntoView({ block: "center" }));
    }
    // An open cell would show no move, so the board itself is asked whether a press reached it.
    await pressTwice(button(page, name), "finger", async (spot) => {
      await untilOverBoard(page)(spot);
      await page.evaluate(`{
      window.reached = [];
      for (const type of ["pointerdown", "mousedown"])
        document.querySelector("[role=grid]").addEventListener(type, () => reached.push(type));
    }`);
    });
    expect(await page.evaluate("reached")).toEqual([]);
  },
);

test("a press that began on one game is not played on the next", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), striped(12, 16));
  const first = gameIdOn(page);
  await cell(page, "E5").hover();
  await page.mouse.down();
  await page.keyboard.press("n");
  await eventually(() => gameIdOn(page)).not.toBe(first);
  await page.mouse.up();
  await cell(page, "A1").press("Enter");
  await eventually(async () => (await world.state(gameIdOn(page))).layout?.start).toBe(0);
});

test.each([
  ["double Enter", { gapMs: 200 }],
  ["held Enter", { gapMs: 700, isHeld: true }],
])("a %s on Keep playing opens no cell, but an arrow and Enter do at once", async (_, timing) => {
  const { page, expectNothingPlayed } = await openStriped(screens.desktop);
  await cell(page, "C1").press("h");
  await button(page, "Keep playing").focus();
  const pressKey = await keysOn(page);
  await pressKey("Enter", 0);
  await page.locator("[data-cell=C1]:focus").waitFor();
  await pressKey("Enter", timing.gapMs, timing.isHeld);
  await expectNothingPlayed();

  await cell(page, "B2").press("h");
  await button(page, "Keep playing").focus();
  await pressKey("Enter", 2000);
  await page.locator("[data-cell=B2]:focus").waitFor();
  await pressKey("ArrowLeft", 2050);
  await pressKey("Enter", 2100);
  await eventually(() => cell(page, "A2").getAttribute("data-face")).toBe("3");
});

test("a click, N and another click in the same place play both boards", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), striped(12, 16));
  const first = gameIdOn(page);
  async function restart() {
    await eventually(() => facesOn(page)).toMatch(/\d/);
    await page.keyboard.press("n");
    await eventually(() => gameIdOn(page)).not.toBe(first);
  }
  await pressTwice(cell(page, "E5"), "mouse", restart, { secondCount: 2 });
  await eventually(async () => (await world.state(gameIdOn(page))).boards[0].actions).toBe(1);
});

test("mouse events with no pointer, as from assistive tools, play a board that a click has brought", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), striped(12, 16));
  const first = gameIdOn(page);
  await button(page, "Restart").click();
  await eventually(() => gameIdOn(page)).not.toBe(first);
  for (const type of ["mousedown", "mouseup"]) await cell(page, "A1").dispatchEvent(type);
  await eventually(async () => (await world.state(gameIdOn(page))).layout?.start).toBe(0);
});

test("a quick tap that a busy page hears of late is no long press", async () => {
  const { page } = await openStriped(screens.phone);
  await untilPainted(page);
  const device = await page.context().newCDPSession(page);
  const [touchPoints, at] = [[await middleOf(cell(page, "C1"))], Date.now() / 1000];
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp: at });
  await eventually(() => cell(page, "C1").getAttribute("data-face")).toBe("F");
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: at + 0.05 });
  await eventually(() => facesOn(page)).toMatch(/^2#4#+$/);
});

test("a finger that rests and then pans plants no flag", async () => {
  const { page, expectNothingPlayed } = await openStriped(screens.phone, 30, 30);
  const touch = await fingersOn(page);
  const { x, y } = await middleOf(cell(page, "F8"));
  await touch("touchStart", { x, y });
  await eventually(() => cell(page, "F8").getAttribute("data-face")).toBe("F");
  for (const by of [20, 40, 60, 80]) await touch("touchMove", { x: x - by, y });
  await touch("touchEnd");
  await eventually(() => facesOn(page)).toMatch(/^2#+$/);
  await expectNothingPlayed();
});

test.each([
  ["stops at the edge of a board that is too wide", 30, 16, false],
  ["stops at the edge of a board that is too tall", 12, 30, false],
  ["scrolls the page from a board that fits", 12, 16, true],
])("a swipe %s", async (_, width, height, scrollsPage) => {
  const { page } = await openStriped(screens.phone, width, height);
  await page.evaluate("document.querySelector('.field-frame').scrollTo(0, 10000)");
  const touch = await fingersOn(page);
  await touch("touchStart", { x: 195, y: 500 });
  for (const y of [460, 420, 380, 340, 300]) await touch("touchMove", { x: 195, y });
  await touch("touchEnd");
  await untilPainted(page);
  expect(await page.evaluate("scrollY > 0")).toBe(scrollsPage);
});
