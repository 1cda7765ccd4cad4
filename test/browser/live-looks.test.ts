import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { startLive } from "../support/live.ts";
import { fourMines } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import {
  button,
  cell,
  eventually,
  flawsOf,
  gameIdOn,
  heading,
  openDrawn,
  openPage,
  paintedAt,
  screens,
  variableOn,
} from "./live.ts";

test("a theme, the language and the animation switch are saved, and less motion overrules the switch", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines, screens.narrow);
  const styleOf = (property: string) =>
    page.evaluate<string>(`getComputedStyle(document.querySelector('[data-cell=B1]')).${property}`);
  await cell(page, "A1").tap();
  await cell(page, "B1").press("f");
  const colours = new Set([await styleOf("backgroundColor")]);
  expect(await styleOf("animationName")).toBe("plant");

  for (const theme of ["Light", "Classic", "High contrast"]) {
    await button(page, "Settings").tap();
    await page.getByRole("dialog").getByRole("button", { name: theme }).tap();
    await page.getByRole("dialog").getByRole("button", { name: theme, pressed: true }).waitFor();
    await button(page, "Close").tap();
    expect(await flawsOf(page)).toEqual([]);
    colours.add(await styleOf("backgroundColor"));
    expect(await paintedAt(page, "A1", 0.15)).toBe(await variableOn(page, "html", "--open"));
  }
  expect(colours.size).toBe(4);

  await button(page, "Settings").tap();
  const animations = page.getByRole("group", { name: "Animations" });
  await animations.getByText("Off", { exact: true }).tap();
  await eventually(() => styleOf("animationName")).toBe("none");
  await animations.getByText("On", { exact: true }).tap();
  await eventually(() => styleOf("animationName")).toBe("plant");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await eventually(() => styleOf("animationName")).toBe("none");
  await button(page, "Suomi").tap();
  await heading(page, "Asetukset").waitFor();
  expect(await flawsOf(page)).toEqual([]);

  await page.reload();
  expect(await cell(page, "B1").getAttribute("aria-label")).toBe("B1, lippu");
  expect(await styleOf("backgroundColor")).toBe([...colours].at(-1));
});

test("the canvas has each plain cell under its element, at the screen's density and at any zoom", async () => {
  const world = await startServices();
  const screen = { ...screens.desktop, deviceScaleFactor: 1.25 };
  const page = await openDrawn(world, await startLive(world), fourMines, screen);
  await cell(page, "A1").click();
  await eventually(() => cell(page, "A1").getAttribute("data-face")).not.toBe("#");
  await cell(page, "B1").click({ button: "right" });
  const grounds = {
    open: await variableOn(page, "html", "--open"),
    "#": await variableOn(page, "html", "--covered"),
  };

  for (const zoom of [null, "Zoom out", "Zoom out"]) {
    await (zoom ? button(page, zoom).click() : page.mouse.move(0, 0));
    for (const element of await page.getByRole("gridcell").all()) {
      const [name, face] = [await element.getAttribute("data-cell"), await element.getAttribute("data-face")];
      const ground = face === "F" ? "none" : grounds[face === "#" ? face : "open"];
      expect([name, await paintedAt(page, String(name), 0.15)]).toEqual([name, ground]);
    }
    const spare = "{ const it = document.querySelector('canvas'); it.width - 1.25 * it.clientWidth }";
    expect(Math.abs(await page.evaluate<number>(spare))).toBeLessThan(1);
  }
});

/** The texts of the elements whose content is wider than they are. */
function cutShort(page: Page, selector: string): Promise<string[]> {
  return page.evaluate(`[...document.querySelectorAll("${selector}")]
    .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent)`);
}

test("the tap switch has room for its words on the smallest phone, upright or on its side", async () => {
  const world = await startServices();
  const ann = world.user();
  // The daily's count of hints takes room from the switch.
  await ann.command("minesweeper daily");
  const page = await openPage(await (await startLive(world)).link(ann, { locale: "fi" }), screens.narrow);
  await button(page, "Lippu").waitFor();
  expect(await cutShort(page, ".toolbar .segments, .toolbar button")).toEqual([]);
  await page.setViewportSize({ width: 740, height: 360 });
  expect(await cutShort(page, ".toolbar .segments, .toolbar button")).toEqual([]);
});

test("the computers of a pairs match keep their whole names on a phone, beside a score of two digits", async () => {
  const world = await startServices();
  const url = await (await startLive(world)).link(world.user(), { game: "kasino", locale: "fi" });
  const page = await openPage(url, screens.phone);
  await button(page, "Paripeli").tap();
  await button(page, "Aloita").tap();
  await page.getByText("Sinun vuorosi").waitFor();
  await world.rig(gameIdOn(page), ({ match }) => {
    for (const holding of match.round.holdings) holding.banked = 12;
  });
  await page.reload();
  await eventually(() => page.locator(".plate .total").first().innerText()).toMatch(/^\d\d$/);
  for (const width of [320, 360, 390]) {
    await page.setViewportSize({ width, height: 640 });
    expect(await cutShort(page, ".plate-name b")).toEqual([]);
  }
});
