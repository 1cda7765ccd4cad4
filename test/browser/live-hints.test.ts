import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { button, cell, eventually, facesOn, flawsOf, openDrawn, openPage, screens } from "./live.ts";

const noteOn = (page: Page) => page.locator(".board-note").innerText();
const namedOn = (page: Page) =>
  page.locator("[data-named]").evaluateAll((cells) => cells.map((it) => it.getAttribute("data-cell")));
const hintsLeftOn = (page: Page) => page.locator(".hints-left").getAttribute("data-count");

test("a hint marks its proven mine, opens under a flagging finger, and is withdrawn for another flag", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), "..*....*.*", screens.phone, {
    controls: "swift",
  });
  await cell(page, "A1").tap();
  await eventually(() => facesOn(page)).toBe(".1########");
  await button(page, "Open").tap();
  await cell(page, "D1").tap();
  await eventually(() => facesOn(page)).toBe(".1#1######");
  await button(page, "Flag").tap();
  await button(page, "Hint").tap();
  await button(page, "Show the hint").tap();
  await eventually(() => noteOn(page)).toMatch(/^Proven mines: C1\. E1 is safe/);
  expect(await cell(page, "C1").getAttribute("aria-label")).toBe("C1, mine, part of the reason");
  expect(await facesOn(page)).toBe(".1#1######");
  expect(await namedOn(page)).toEqual([...new Set((await noteOn(page)).match(/[A-J]1/g))].sort());

  await cell(page, "I1").tap();
  await eventually(() => noteOn(page)).toContain("The hint is withdrawn");
  expect(await page.locator(".hint").count()).toBe(0);

  await button(page, "Hint").tap();
  await eventually(() => noteOn(page)).toContain("I took the wrong flag off I1");
  expect(await namedOn(page)).toContain("I1");
  await page.locator(".hint").tap();
  await eventually(() => facesOn(page)).toBe(".1#1..1###");
});

test("the daily counts its hints down on the button, and refuses a fourth", async () => {
  const world = await startServices();
  const [live, ann] = [await startLive(world), world.user()];
  await ann.command("minesweeper daily");
  const page = await openPage(await live.link(ann, { game: "minesweeper" }), screens.narrow);
  for (const left of ["3", "2", "1"]) {
    await eventually(() => hintsLeftOn(page)).toBe(left);
    await button(page, "Hint").tap();
    if (left === "3") await button(page, "Show the hint").tap();
    await page.locator(".hint").tap();
    await eventually(() => noteOn(page)).toBe("");
  }
  await button(page, "Hint").tap();
  await page.getByText("at most 3 hints").waitFor();
  expect([await hintsLeftOn(page), await page.locator(".hint").count()]).toEqual(["0", 0]);
  expect(await flawsOf(page)).toEqual([]);
});
