import { expect, test } from "vitest";
import { cellName } from "../../src/games/minesweeper/grid.ts";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { button, cell, eventually, gameIdOn, openNewGame, openPage } from "./live.ts";

async function openSetup() {
  const world = await startServices();
  const page = await openPage(await (await startLive(world)).link(world.user()));
  return openNewGame(page);
}

test.each(["Start", "Close", "Escape"])("a refused nickname is explained and kept after %s", async (way) => {
  const page = await openSetup();
  const field = page.getByLabel("Nickname").first();
  const inDialog = page.getByRole("dialog").getByLabel("Nickname");
  if (way !== "Start") await button(page, "Settings").click();
  await (way === "Start" ? field : inDialog).pressSequentially("example.com");
  await (way === "Escape" ? page.keyboard.press(way) : button(page, way).click());
  await page.locator(".toast", { hasText: "A nickname cannot hold a link" }).waitFor();

  await button(page, "Settings").click();
  expect(await inDialog.inputValue()).toBe("example.com");
  expect(await inDialog.getAttribute("aria-invalid")).toBe("true");
  await inDialog.fill("Example");
  await inDialog.press("Enter");
  await eventually(() => inDialog.getAttribute("aria-invalid")).toBe("false");
  expect(await page.getByRole("banner").innerText()).toContain("Example");
});

test("mines follow the board's shape until they are typed, and again after a preset", async () => {
  const page = await openSetup();
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const mines = () => field("Mines").inputValue();
  await field("Width").fill("20");
  await eventually(mines).toBe("27");
  await field("Mines").fill("33");
  await button(page, /^Tiny/).click();
  await field("Width").fill("8");
  await eventually(mines).toBe("6");

  await field("Mines").fill("33");
  await page.locator(".size-picker").click();
  await field("Width").fill("");
  await field("Width").pressSequentially("16");
  await field("Height").fill("16");
  await button(page, "Start").click();
  await cell(page, "P16").waitFor();
  await page.getByRole("img", { name: "33 flags left" }).waitFor();

  await openNewGame(page);
  await field("Width").fill("12");
  expect(await mines()).toBe("33");
});

test("a time limit is chosen from the list, remembered, and taken off again", async () => {
  const world = await startServices();
  const page = await openNewGame(await openPage(await (await startLive(world)).link(world.user())));
  const list = page.getByLabel("Time limit");
  const limit = async () => JSON.parse((await world.row({ id: gameIdOn(page) })).setup).rules.timeLimit;
  for (const [shown, chosen, seconds] of [
    ["", "120", 120],
    ["120", "", null],
  ] as const) {
    await eventually(() => list.inputValue()).toBe(shown);
    await list.selectOption(chosen);
    await button(page, "Start").click();
    await page.getByRole("grid").waitFor();
    expect(await limit()).toBe(seconds);
    await openNewGame(page);
  }
});

test("Play again after the daily starts the player's own last board, as it does in chat", async () => {
  const world = await startServices();
  const ann = world.user();
  await ann.command("minesweeper start", { size: "tiny" });
  const page = await openNewGame(await openPage(await (await startLive(world)).link(ann)));
  await button(page, /^Daily/).click();
  await cell(page, "P16").waitFor();
  const [mine] = (await world.state({ id: gameIdOn(page) })).layout.mines;
  await cell(page, cellName(presets.medium, mine)).click();
  await button(page, "Play again").click();
  await page.getByRole("img", { name: "4 flags left" }).waitFor();
});
