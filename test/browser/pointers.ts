import type { Locator, Page } from "playwright-core";

interface Spot {
  x: number;
  y: number;
}

/**
 * A script for each new page, which makes every press seem to come a second after the last. The page drops the
 * second half of a double press, and a fast machine would make one of any two presses that land in the same place.
 */
export const spacePresses = `{
  window.pressGapMs = 1000;
  let skippedMs = 0;
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return get.call(this) + skippedMs; } });
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (skippedMs += pressGapMs), true);
}`;

/** From now on the page sees the true time between presses. */
export async function stopSpacingPresses(page: Page): Promise<void> {
  await page.evaluate("pressGapMs = 0");
}

export async function middleOf(target: Locator): Promise<Spot> {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export function untilPainted(page: Page): Promise<void> {
  return page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
}

export async function fingersOn(page: Page) {
  // The browser aims a touch by what it last painted.
  await untilPainted(page);
  const device = await page.context().newCDPSession(page);
  return (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Spot[]) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/**
 * Presses twice where `target` is, and gives the page until `between` resolves to change under the pointer.
 * The events carry their own times, `gapMs` apart, so a slow machine sees the same double press as a fast one.
 */
export async function pressTwice(
  target: Locator,
  by: "mouse" | "finger",
  between: (spot: Spot) => Promise<unknown>,
  { gapMs = 200, secondCount = 1 } = {},
): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const spot = await middleOf(target);
  const device = await target.page().context().newCDPSession(target.page());
  async function press(timestamp: number, clickCount: number): Promise<void> {
    if (by === "mouse") {
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await device.send("Input.dispatchMouseEvent", {
          type,
          ...spot,
          button: "left",
          clickCount,
          timestamp,
        });
    } else {
      await Promise.all([
        device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], timestamp }),
        device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp }),
      ]);
    }
  }
  const startedAt = Date.now();
  await press(startedAt / 1000, 1);
  await stopSpacingPresses(target.page());
  await between(spot);
  await press((startedAt + gapMs) / 1000, secondCount);
}

/** Presses keys that carry their own times, counted from now. */
export async function keysOn(page: Page) {
  await stopSpacingPresses(page);
  const device = await page.context().newCDPSession(page);
  const startedAt = Date.now();
  return async (key: "Enter" | "ArrowLeft", atMs: number, autoRepeat = false) => {
    const event = { key, code: key, timestamp: (startedAt + atMs) / 1000 };
    const text = key === "Enter" ? "\r" : "";
    await device.send("Input.dispatchKeyEvent", { type: "keyDown", ...event, text, autoRepeat });
    await device.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
  };
}

/** Whether the topmost element at a spot is, or is inside, one that fits the selector. */
export function liesAt(page: Page, { x, y }: Spot, selector: string): Promise<boolean> {
  return page.evaluate(`Boolean(document.elementFromPoint(${x}, ${y}).closest(${JSON.stringify(selector)}))`);
}

/** For a page without `spacePresses`: lets enough time pass that the next press is no half of a double one. */
export function pauseBetweenPresses(page: Page): Promise<void> {
  return page.waitForTimeout(550);
}
