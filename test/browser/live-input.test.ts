import { expect, test } from "vitest";
import { startLive } from "../support/live.ts";
import { fourMines, startDrawn } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import {
  button,
  cell,
  eventually,
  facesOn,
  gameIdOn,
  heading,
  openDrawn,
  openNewGame,
  openPage,
  screens,
} from "./live.ts";
import { fingersOn, middleOf } from "./pointers.ts";

test("a mouse picks a size, flags, chords and wins", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const page = await openPage(await live.link(world.user(), { game: "minesweeper" }));
  await openNewGame(page);

  const picker = page.locator(".size-picker");
  const side = (await picker.boundingBox()).width / 30;
  await picker.click({ position: { x: 4.5 * side, y: 2.5 * side } });
  await page.getByLabel("Mines", { exact: true }).fill("4");
  await page.getByLabel("Nickname").fill("<i>Ann</i> **x**");
  await button(page, "Start").click();
  await eventually(() => facesOn(page)).toBe("#".repeat(15));
  expect(await page.getByRole("banner").innerText()).toContain("<i>Ann</i> **x**");
  await world.rig(gameIdOn(page), (state) => {
    state.layout = { mines: [1, 3, 11, 13], start: 0, noGuess: true };
    state.boards[0].held = false;
  });

  // Let go off the board, it opens nothing.
  await cell(page, "E3").hover();
  await page.mouse.down();
  await page.mouse.move(5, 400);
  await page.mouse.up();
  await cell(page, "A1").click();
  await cell(page, "B1").click({ button: "right" });
  await eventually(() => facesOn(page)).toBe(`1F${"#".repeat(13)}`);
  expect(await cell(page, "B1").getAttribute("aria-label")).toBe("B1, flag");
  await page.getByRole("img", { name: "3 flags left" }).waitFor();
  await eventually(() => page.getByRole("timer").innerText()).toMatch(/^\d+\.[1-9] s$/);

  await cell(page, "A1").hover();
  await page.mouse.down();
  const pressed = await page.locator("[data-pressed]").all();
  expect(await Promise.all(pressed.map((it) => it.getAttribute("data-cell")))).toEqual(["A2", "B2"]);
  await page.mouse.up();
  await eventually(() => facesOn(page)).toBe("1F###22########");

  world.advance(12_340);
  for (const name of ["C1", "E1", "C2", "D2", "E2", "A3", "C3", "E3"]) await cell(page, name).click();
  await heading(page, "Victory").waitFor();
  expect(await page.getByRole("timer").innerText()).toBe("12.3 s");
  expect(await facesOn(page)).toBe("1F2F1224221F2F1");
});

test("a keyboard alone starts a game, loses it, and wins the next", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines);
  const keys = async (line: string) => {
    for (const key of line.split(" "))
      await page.keyboard.press(key.replace(/^(Left|Right|Up|Down)$/, "Arrow$1"));
  };

  await keys("Right Enter Right Space");
  await heading(page, "Game over").waitFor();
  const lost = gameIdOn(page);
  await keys("n");
  await eventually(() => gameIdOn(page)).not.toBe(lost);
  await world.rig(gameIdOn(page), (state) => {
    state.layout = { mines: [1, 3, 11, 13], start: 0, noGuess: true };
    state.boards[0].held = false;
  });

  await keys("Home Enter Right f Right q Right f");
  await eventually(() => facesOn(page)).toBe(`1F?F${"#".repeat(11)}`);
  await keys("PageDown f Left Left f");
  await heading(page, "Victory").waitFor();
});

test("a finger taps, presses long, switches to flags and wins", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines, screens.phone);
  const touch = await fingersOn(page);

  await cell(page, "A1").tap();
  await touch("touchStart", await middleOf(cell(page, "B1")));
  await eventually(() => facesOn(page)).toBe(`1F${"#".repeat(13)}`);
  await touch("touchEnd");
  await cell(page, "A1").tap();
  await eventually(() => facesOn(page)).toBe("1F###22########");

  await button(page, "Flag").tap();
  for (const name of ["D1", "B3", "D3"]) await cell(page, name).tap();
  await heading(page, "Victory").waitFor();
});

test("panning and pinching move the board, and play nothing", async () => {
  const world = await startServices();
  const ann = world.user();
  const board = await startDrawn(
    world,
    ann,
    Array(16)
      .fill(`*${".".repeat(29)}`)
      .join("/"),
  );
  const page = await openPage(
    await (await startLive(world)).link(ann, { game: "minesweeper" }),
    screens.phone,
  );
  const touch = await fingersOn(page);
  const { x, y } = await middleOf(cell(page, "P8"));
  const widthNow = async () => (await cell(page, "P8").boundingBox()).width;
  const width = await widthNow();

  // Sent without waiting, or a slow machine would make a long press of it.
  const steps = [20, 40, 60, 80];
  await Promise.all([
    touch("touchStart", { x, y }),
    ...steps.map((by) => touch("touchMove", { x: x - by, y })),
    touch("touchEnd"),
  ]);
  await eventually(async () => (await middleOf(cell(page, "P8"))).x).toBeLessThan(x - 30);

  const apart = (by: number) => [
    { x: 195 - by, y },
    { x: 195 + by, y },
  ];
  await touch("touchStart", ...apart(40));
  for (const by of steps) await touch("touchMove", ...apart(40 + by / 2));
  await touch("touchEnd");
  await eventually(widthNow).toBeGreaterThan(1.3 * width);

  // A flag goes behind anything that those may have sent.
  await cell(page, "P8").press("f");
  await eventually(async () => (await world.state(board)).boards[0].faces).toMatch(/^#+F#+$/);
  expect((await world.state(board)).boards[0].actions).toBe(1);
});

test("the board stays where it is under the tap that follows a hint", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), "...*./...../.*.*.", screens.narrow);
  await cell(page, "A1").tap();
  await eventually(() => facesOn(page)).toMatch(/^\./);
  await button(page, "Hint").tap();
  await button(page, "Show the hint").tap();
  await page.getByText("Pattern:").waitFor();
  const place = await middleOf(cell(page, "A1"));

  await page.locator(".hint").tap();
  await page.getByText("Pattern:").waitFor({ state: "detached" });
  expect(await middleOf(cell(page, "A1"))).toEqual(place);
});
