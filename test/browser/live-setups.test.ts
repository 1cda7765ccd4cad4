import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { looks } from "../../src/services/preferences/general.ts";
import { startRigged } from "../support/kasino.ts";
import { startLive } from "../support/live.ts";
import { excuse, fourMines, startDrawn } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { button, cell, eventually, facesOn, openDrawn, openPage, screens, variableOn } from "./live.ts";
import { card } from "./live-kasino.ts";

// The page in a browser as people have it set up.

/** Playwright's keyboard is American, so other layouts go through the DevTools protocol. */
async function press(page: Page, key: string, code: string, modifiers = 0): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const)
    await devTools.send("Input.dispatchKeyEvent", { type, key, code, modifiers });
}

async function openBoard(screen?: object): Promise<Page> {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines, screen);
  await cell(page, "A1").click();
  await eventually(() => facesOn(page)).toMatch(/^1#/);
  return page;
}

async function openTable(screen?: object) {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  const message = await startRigged(world, ann, ["KS", "9C", "AH"], ["9S", "5D", "4C"]);
  const page = await openPage(await live.link(ann, { game: "kasino" }), screen);
  await card(page, "hand", "KS").waitFor();
  return { world, ann, page, history: async () => (await world.state(message)).match.round.history };
}

describe("keys", () => {
  test("flag and hint on any layout, and leave other keys and the browser's shortcuts alone", async () => {
    const page = await openBoard();
    const [alt, control, command] = [1, 2, 4];
    await cell(page, "E1").focus();
    // Dvorak has U and ' where QWERTY has F and Q.
    await press(page, "u", "KeyF");
    await press(page, "'", "KeyQ");
    for (const modifier of [alt, control, command]) await press(page, "а", "KeyF", modifier);

    const flagKeys = {
      Russian: ["а", "KeyF"],
      Dvorak: ["f", "KeyY"],
      capsLock: ["F", "KeyF"],
      ime: ["Process", "KeyF"],
    };
    for (const [key, code] of Object.values(flagKeys)) {
      await cell(page, "B1").focus();
      await press(page, key, code);
      await eventually(() => facesOn(page)).toMatch(/^1F###/);
      await press(page, key, code);
      await eventually(() => facesOn(page)).toMatch(/^1####/);
    }
    await press(page, "?", "Digit7", 8);
    await eventually(() => facesOn(page)).toMatch(/^1\?###/);
    await press(page, "р", "KeyH");
    await page.getByRole("dialog").waitFor();
  });

  test.each([
    ["Russian", "2", "з", "KeyP"],
    ["French", "é", "p", "KeyP"],
    ["Dvorak", "2", "p", "KeyR"],
  ])("pick and play a card on a %s keyboard", async (_, two, p, code) => {
    const { page, history } = await openTable();
    await press(page, two, "Digit2");
    await button(page, /^Take/).waitFor();
    await press(page, p, code);
    await eventually(async () => (await history())[0]?.play).toBe("9C");
  });
});

test("a click with Control flags, as a Mac's right click does, and never opens", async () => {
  const page = await openBoard();
  await cell(page, "B1").click({ modifiers: ["Control"] });
  await cell(page, "D1").click({ modifiers: ["Control", "Shift"] });
  await eventually(() => facesOn(page)).toMatch(/^1F#\?#/);
});

describe("a system's colours", () => {
  const contrast = { ...screens.phone, forcedColors: "active", colorScheme: "dark" };

  test("leave the cards white under their suits, and a picked card marked", async () => {
    const { page } = await openTable(contrast);
    await card(page, "hand", "KS").tap();
    await button(page, /^Take/).waitFor();
    expect(await variableOn(page, "body", "background-color")).toBe("rgb(0, 0, 0)");
    for (const selector of [".face", ".chips > span"])
      expect(await variableOn(page, selector, "background-color")).toBe("rgb(255, 255, 255)");
    expect(await variableOn(page, "[data-card=KS] > .face", "outline-style")).toBe("solid");
  });

  test("leave a flagged cell covered, and show which way taps go", async () => {
    const page = await openBoard(contrast);
    await cell(page, "B1").press("f");
    await eventually(() => facesOn(page)).toMatch(/^1F/);
    expect(await variableOn(page, "[data-cell=B1]", "background-color")).not.toBe("rgb(0, 0, 0)");
    expect(await variableOn(page, ".segments [aria-pressed=true]", "border-top-width")).toBe("3px");
  });

  test("do not darken a light theme", async () => {
    const { ann, page } = await openTable();
    await looks.change(await ann.actor(), { theme: "light" });
    await page.reload();
    await card(page, "hand", "KS").waitFor();
    expect(await variableOn(page, "html", "color-scheme")).toMatch(/only/);
  });
});

test("a game is played with storage blocked, and its changing text is kept from translators", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  await excuse(world, await startDrawn(world, ann, fourMines));
  const page = await openPage("about:blank");
  await page.addInitScript(`for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });`);
  await page.goto(await live.link(ann, { game: "minesweeper" }));
  await cell(page, "A1").click();
  await eventually(() => facesOn(page)).toMatch(/^1#/);
  expect(await page.evaluate("document.querySelector('[role=timer]').translate")).toBe(false);
});

describe("a page that cannot start says so", () => {
  const advice = (page: Page) => page.getByText("reload it or update your browser");

  test("with JavaScript off", async () => {
    const live = await startLive(await startServices());
    const page = await openPage(live.url, { ...screens.phone, javaScriptEnabled: false });
    expect(await page.locator("body").innerText()).toMatch(/needs JavaScript[\s\S]*tarvitsee JavaScriptin/);
  });

  test("if its script does not run", async () => {
    const live = await startLive(await startServices());
    const page = await openPage("about:blank", screens.phone);
    await page.route("**/main-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await page.goto(live.url);
    await advice(page).waitFor();
    await eventually(() => variableOn(page, ".if-stuck", "opacity")).toBe("1");
  });

  test("if the browser lacks something that a board is drawn with", async () => {
    const world = await startServices();
    const live = await startLive(world);
    const page = await openPage("about:blank");
    await page.addInitScript(
      "delete window.ResizeObserver; window.reportError = (error) => (window.reported = error);",
    );
    const ann = world.user();
    await startDrawn(world, ann, fourMines);
    await page.goto(await live.link(ann, { game: "minesweeper" }));
    await eventually(() => page.evaluate("String(window.reported)")).toContain("ResizeObserver");
    await advice(page).waitFor();
  });
});

test("a page loads its player's language and no other", async () => {
  const world = await startServices();
  const page = await openPage(await (await startLive(world)).link(world.user(), { locale: "fi" }));
  await page.getByRole("link", { name: "Uusi peli" }).waitFor();
  const loaded = await page.evaluate<string>(
    "performance.getEntriesByType('resource').map((it) => it.name).join()",
  );
  expect(loaded.match(/\/(en|fi)-/g)).toEqual(["/fi-"]);
});
