import type { Locator, Page } from "playwright-core";

export function card(page: Page, zone: "hand" | "table", name: string): Locator {
  return page.locator(`[data-zone=${zone}] [data-card="${name}"]`);
}

export function cardsIn(page: Page, zone: "hand" | "table"): Promise<string[]> {
  return page.evaluate(
    `[...document.querySelectorAll('[data-zone=${zone}] [data-card]')].map((it) => it.dataset.card)`,
  );
}

export async function drag(page: Page, from: Locator, to: Locator): Promise<void> {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
}

/** Plays the first card in the hand as the main button offers. */
export async function playFirstCard(page: Page): Promise<void> {
  await page.getByText("Your turn. Pick").waitFor();
  const place = await page.evaluate<number>(
    "[...document.querySelector('[data-zone=hand]').children].findIndex((it) => it.dataset.card)",
  );
  await page.keyboard.press(String(place + 1));
  await page.keyboard.press("p");
}
