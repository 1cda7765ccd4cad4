import { expect, test } from "vitest";
import { eraseData } from "../../src/services/players.ts";
import { startLive } from "../support/live.ts";
import { excuse, fourMines, startDrawn, type } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { button, cell, eventually, facesOn, flawsOf, gameIdOn, openDrawn, openPage } from "./live.ts";

const covered = (count: number) => "#".repeat(count);

test("clicks made during a restart show at once and are played after it, and a refused flag is taken back", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const page = await openDrawn(world, live, fourMines, undefined, { flags: "adjacent" });
  await cell(page, "A1").click();
  await eventually(() => facesOn(page)).toBe(`1${covered(14)}`);

  await live.restart(async () => {
    await page.getByText("Connection lost").waitFor();
    for (const name of ["B1", "E3"]) await cell(page, name).click({ button: "right" });
    await cell(page, "A2").click();
    expect(await facesOn(page)).toBe(`1F${covered(12)}F`);
  });

  await eventually(() => facesOn(page)).toBe(`1F###2${covered(9)}`);
  await page.getByText("Connection lost").waitFor({ state: "detached" });
  await page.reload();
  await eventually(() => facesOn(page)).toBe(`1F###2${covered(9)}`);
});

test("clicks whose answers are lost are sent again, and played once", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines);
  const line = { losesAnswers: false, cut: () => Promise.resolve() };
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((message) => line.losesAnswers || socket.send(message));
    Object.assign(line, { losesAnswers: false, cut: () => socket.close({ code: 1001 }) });
  });
  await page.reload();
  await cell(page, "A1").waitFor();
  const actions = async () => (await world.state(gameIdOn(page))).boards[0].actions;

  line.losesAnswers = true;
  await cell(page, "A1").click();
  await cell(page, "B1").click({ button: "right", clickCount: 3 });
  await eventually(actions).toBe(4);
  await line.cut();

  await eventually(() => facesOn(page)).toBe(`1F${covered(13)}`);
  await cell(page, "A2").click();
  await eventually(() => facesOn(page)).toBe(`1F###2${covered(9)}`);
  expect(await actions()).toBe(5);
});

test("a second tab and chat stay in step, over a restart of the board too", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  await excuse(world, await startDrawn(world, ann, fourMines));
  const first = await openPage(await live.link(ann, { game: "minesweeper" }));
  await cell(first, "A1").click();
  const second = await first.context().newPage();
  await second.goto(first.url());

  await cell(second, "A2").click();
  await type(ann, "f b1 o b2");
  for (const page of [first, second]) await eventually(() => facesOn(page)).toBe(`1F###22${covered(8)}`);

  await button(second, "Restart").click();
  await button(second, "Yes, restart").click();
  for (const page of [first, second]) await eventually(() => facesOn(page)).toBe(covered(15));
  expect(gameIdOn(first)).toBe(gameIdOn(second));
});

test("a used link and an ended session say what to do", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  const link = await live.link(ann, { game: "minesweeper" });
  const page = await openPage(link);
  await button(page, "Start").waitFor();
  expect(page.url()).not.toContain("link");

  const stranger = await openPage(link);
  await stranger.getByRole("heading", { name: "This link is used or has expired" }).waitFor();
  expect(await stranger.getByRole("status").innerText()).toContain("/play");
  expect(await flawsOf(stranger)).toEqual([]);

  await eraseData(await ann.actor());
  await live.sweep();
  await page.getByRole("heading", { name: "Your session has ended" }).waitFor();

  await page.goto(await live.link(ann, { game: "minesweeper" }));
  await button(page, "Start").waitFor();
});
