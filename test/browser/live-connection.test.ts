import Sqlite from "better-sqlite3";
import type { Page } from "playwright-core";
import { expect, test, vi } from "vitest";
import { eraseData } from "../../src/services/privacy/index.ts";
import { duel, startWithPlayers } from "../play/support.ts";
import { startLive } from "../support/live.ts";
import { excuse, fourMines, startDrawn, type } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import {
  button,
  cell,
  eventually,
  facesOn,
  flawsOf,
  gameIdOn,
  openDrawn,
  openPage,
  screens,
} from "./live.ts";
import { playFirstCard } from "./live-kasino.ts";

const covered = (count: number) => "#".repeat(count);

/** Reloads the page on a line that a test can break silently. `line.received` is what has reached the page. */
async function breakableLine(page: Page) {
  const line = { losesRequests: false, losesAnswers: false, sockets: 0, received: [] as string[] };
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    line.sockets++;
    socket.onMessage((message) => line.losesRequests || server.send(message));
    server.onMessage((message) => {
      if (line.losesAnswers) return;
      socket.send(message);
      line.received.push(String(message));
    });
  });
  await page.reload();
  return line;
}

/** The page's timers run only when the test says so. */
async function openWithStoppedClock() {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const line = await breakableLine(page);
  await cell(page, "A1").waitFor();
  return { world, page, line };
}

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
  for (const page of [first, second]) await eventually(() => facesOn(page)).toBe(covered(15));
  expect(gameIdOn(first)).toBe(gameIdOn(second));
});

test("a used link and an ended session say what to do", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  const link = await live.link(ann, { game: "minesweeper" });
  const page = await openPage(link);
  await cell(page, "A1").waitFor();
  expect(page.url()).not.toContain("link");

  const stranger = await openPage(link);
  await stranger.getByRole("heading", { name: "This link is used or has expired" }).waitFor();
  expect(await stranger.getByRole("status").innerText()).toContain("/play");
  expect(await flawsOf(stranger)).toEqual([]);

  await eraseData(await ann.actor());
  await live.sweep();
  await page.getByRole("heading", { name: "Your session has ended" }).waitFor();

  await page.goto(await live.link(ann, { game: "minesweeper" }));
  await cell(page, "A1").waitFor();
});

test("a link whose answer is lost still signs that browser in, and no other", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const link = await live.link(world.user(), { game: "minesweeper" });
  const first = await openPage(live.url);
  let isLost = false;
  await first.routeWebSocket(/socket/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      isLost ||= String(message).includes("welcome");
    }),
  );
  await first.goto(link);
  await eventually(() => isLost).toBe(true);
  await first.close();

  await (await openPage(link)).getByRole("heading", { name: "This link is used or has expired" }).waitFor();
  const second = await first.context().newPage();
  await second.goto(link);
  await cell(second, "A1").waitFor();
});

test("clicks survive a reload and are played once, whether they had reached the server or not", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines);
  const line = await breakableLine(page);
  await cell(page, "A1").waitFor();
  const actions = async () => (await world.state(gameIdOn(page))).boards[0].actions;

  line.losesAnswers = true;
  await cell(page, "A1").click();
  await cell(page, "B1").click({ button: "right", clickCount: 3 });
  await eventually(actions).toBe(4);
  line.losesRequests = true;
  await page.getByText("Connection lost").waitFor();
  await cell(page, "A2").click();
  await page.reload();
  Object.assign(line, { losesRequests: false, losesAnswers: false });
  await page.reload();

  await eventually(() => facesOn(page)).toBe(`1F###2${covered(9)}`);
  await cell(page, "B2").click();
  await eventually(() => facesOn(page)).toBe(`1F###22${covered(8)}`);
  expect(await actions()).toBe(6);
});

test("a card that was kept over a reload is not sent as someone else, and its player hears if it came too late", async () => {
  const { world, ann, bob } = await startWithPlayers();
  const live = await startLive(world);
  const id = await duel(ann, bob);
  await world.rig(id, ({ match }) => Object.assign(match.round, { leader: 0 }));
  const page = await openPage(await live.link(ann, { game: "kasino", id }));
  await page.getByText("Your turn. Pick").waitFor();
  const line = await breakableLine(page);
  await page.getByText("Your turn. Pick").waitFor();
  line.losesRequests = true;
  await playFirstCard(page);
  const outbox = await page.evaluate<string>('sessionStorage.getItem("mokki-outbox")');
  expect(outbox).toContain("kasino/play");

  const bobs = await openPage(await live.link(bob, { game: "kasino", id }));
  await bobs.locator("[data-zone=hand]").waitFor();
  await bobs.addInitScript(`sessionStorage.setItem("mokki-outbox", ${JSON.stringify(outbox)})`);
  const bobsLine = await breakableLine(bobs);
  await bobs.locator("[data-zone=hand]").waitFor();
  expect(bobsLine.received.join()).not.toContain("not-your-turn");

  await page.goto("about:blank");
  world.advance(Number((await world.row(id)).deadline_at) - world.now());
  await world.sweep();
  line.losesRequests = false;
  await page.goBack();
  await page.getByText("before the reload could not be carried out").waitFor();
});

test.each([
  ["3 s of a click", 3000, true],
  ["10 s when idle", 10_000, false],
])("a dead line is noticed within %s", async (_, withinMs, clicks) => {
  const { page, line } = await openWithStoppedClock();

  line.losesRequests = true;
  for (let waited = 0; waited < withinMs; waited += 500) {
    if (clicks) await cell(page, "B1").click({ button: "right" });
    await page.clock.runFor(500);
  }

  await page.getByText("Connection lost").waitFor();
});

test("a slow answer is not taken for a dead line", async () => {
  const { world, page, line } = await openWithStoppedClock();
  const { host } = world.backend;
  const change = host.change.bind(host);
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  vi.spyOn(host, "change").mockImplementationOnce((...asked) => released.then(() => change(...asked)));

  await cell(page, "A1").click();
  for (let second = 0; second < 12; second++) {
    const before = line.received.length;
    await page.clock.runFor(1000);
    await eventually(() => line.received.length).toBeGreaterThan(before);
  }
  release();

  await eventually(() => facesOn(page)).toBe(`1${covered(14)}`);
  expect(line.sockets).toBe(1);
});

test("a full disk is reported as that, and the click is played when there is room", async () => {
  const world = await startServices();
  const page = await openDrawn(world, await startLive(world), fourMines, screens.phone);
  const full = new Sqlite.SqliteError("database or disk is full", "SQLITE_FULL");
  const failing = vi.spyOn(world.backend.host, "change").mockRejectedValue(full);

  await cell(page, "A1").tap();
  await eventually(() => failing.mock.calls.length).toBeGreaterThan(1);
  expect(await page.locator(".toasts").innerText()).toMatch(/^Mökki cannot save to its disk/);

  failing.mockRestore();
  await eventually(() => facesOn(page)).toBe(`1${covered(14)}`);
  expect(await page.locator(".toasts").innerText()).toBe("");
  for (const line of world.errors.splice(0)) expect(line).toContain("SQLITE_FULL");
});

test("a notice lasts its own time, even if it comes just before the page is seven seconds old", async () => {
  const { page } = await openWithStoppedClock();
  const refusal = page.locator(".toast", { hasText: "A nickname cannot hold a link" });
  await page.clock.runFor(6999);
  await button(page, "Settings").click();
  await page.getByRole("dialog").getByLabel("Nickname").fill("example.com");
  await button(page, "Close").click();
  await refusal.waitFor();
  await page.clock.runFor(100);
  expect(await refusal.count()).toBe(1);
});
