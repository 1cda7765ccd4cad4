import { expect, test } from "vitest";
import { startLive } from "../support/live.ts";
import { fourMines } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import {
  button,
  cell,
  eventually,
  flawsOf,
  heading,
  openDrawn,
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
