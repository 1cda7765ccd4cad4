import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { startLive } from "../support/live.ts";
import { provenBatch } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import {
  button,
  cell,
  eventually,
  facesOn,
  flawsOf,
  gameIdOn,
  openPage,
  paintedAt,
  screens,
  variableOn,
} from "./live.ts";

/** Ann starts a small game on a desktop, and Bob joins it from beside the new board on his phone. */
async function gather(mode: "Co-op" | "Race") {
  const world = await startServices();
  const live = await startLive(world);
  const open = async (name: string, screen?: object) =>
    openPage(await live.link(world.user({ name })), screen);
  const ann = await open("Ann");
  await button(ann, mode).click();
  await ann.getByRole("heading", { name: new RegExp(mode, "i") }).waitFor();
  const bob = await open("<b>Bob</b>", screens.narrow);
  await eventually(() => bob.locator(".strip .badge").innerText()).toBe("1");
  await button(bob, "Join").tap();
  await bob.getByRole("heading", { name: new RegExp(mode, "i") }).waitFor();
  return { world, ann, bob, id: gameIdOn(ann) };
}

const colourOf = async (page: Page, name: string) =>
  /player-\d/.exec(await cell(page, name).getAttribute("class"))?.[0];

test("in co-op each player's moves show in their colour", async () => {
  const { world, ann, bob, id } = await gather("Co-op");
  await world.rig(id, (state) => {
    state.layout = { mines: [1, 9, 20, 30, 40, 50, 60, 70, 79, 80], start: 0, noGuess: true };
  });

  await cell(ann, "A1").click();
  const inkOf = (seat: number) => variableOn(bob, `.other-players .player-${seat}`, "--player");
  await eventually(() => colourOf(bob, "A1")).toBe("player-0");
  await cell(bob, "B2").tap();
  await button(bob, "Flag").tap();
  await cell(bob, "B1").tap();
  await eventually(() => colourOf(ann, "B1")).toBe("player-1");
  expect(await paintedAt(ann, "A1", 0.93)).toBe(await inkOf(0));
  expect(await paintedAt(ann, "B2", 0.93)).toBe(await inkOf(1));
  expect(await paintedAt(ann, "B2", 0.1)).toBe(await variableOn(ann, "html", "--open"));
  expect(await ann.getByRole("list", { name: "Players" }).innerText()).toContain("<b>Bob</b>");

  await cell(ann, "A2").click();
  await bob.getByRole("img", { name: "2 lives" }).waitFor();
  expect(await variableOn(bob, "[data-cell=A2]", "box-shadow")).toBe("none");
  expect([...(await flawsOf(ann)), ...(await flawsOf(bob))]).toEqual([]);
});

test("a race goes from its lobby to its standings, with everyone's progress on the way", async () => {
  const { world, ann, bob, id } = await gather("Race");
  await ann.getByText("<b>Bob</b>").waitFor();
  expect(await flawsOf(bob)).toEqual([]);
  await button(ann, "Start").click();
  await button(ann, "My board").click();
  await button(bob, "My board").tap();
  await cell(bob, "A1").waitFor();
  expect(await bob.getByRole("list", { name: "Players" }).innerText()).toMatch(/Bob.*\s0%/s);

  for (let wins = false; !wins; ) {
    const batch = provenBatch(await world.state(id));
    const names = batch.moves.split(" ");
    for (const name of names) await cell(ann, name).click();
    wins = batch.wins;
    for (const name of wins ? [] : names)
      await eventually(() => cell(ann, name).getAttribute("data-face")).not.toBe("#");
  }
  await ann.getByRole("heading", { name: "Cleared" }).waitFor();
  await eventually(() => bob.getByRole("progressbar", { name: "Ann" }).getAttribute("value")).toBe("1");
  expect(await facesOn(bob)).toContain("#");
  expect(await flawsOf(bob)).toEqual([]);

  await button(bob, "Give up").tap();
  await button(bob, "Yes, give up").tap();
  await ann.getByRole("heading", { name: "Victory" }).waitFor();
  await bob.getByRole("heading", { name: "Game over" }).waitFor();
});
