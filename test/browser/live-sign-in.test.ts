import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { linkMs, serverRightMs } from "../../src/services/sign-in/index.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { button, eventually, flawsOf, heading, openPage, screens } from "./live.ts";

const to = { game: "minesweeper" };

async function start(screen: object = screens.phone, name = "Ann") {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [world.user({ name }), world.user({ name: "Bob" })];
  const page = await openPage(await live.link(ann, to), screen);
  await expectPageOf(page, name);
  async function newTab(url: string) {
    const tab = await page.context().newPage();
    await tab.goto(url);
    return tab;
  }
  return { world, live, ann, bob, page, newTab };
}

function expectPageOf(page: Page, name: string) {
  return page.getByRole("banner").getByText(name, { exact: true }).waitFor();
}

async function signOut(page: Page) {
  await button(page, "Settings").click();
  await button(page, "Sign out").click();
}

test("the narrowest page shows whose it is, however long the name", async () => {
  const { page } = await start(screens.narrow, "Aleksanteri Wäinämöinen-Virtanen");
  expect((await page.locator(".who").boundingBox())?.width).toBeGreaterThan(48);
  expect(await flawsOf(page)).toEqual([]);
});

test("another's link asks before it switches the browser, and an old tab does not switch it back", async () => {
  const { live, bob, page, newTab } = await start();
  const link = await live.link(bob, to);
  const tab = await newTab(link);
  await heading(tab, "This link is for Bob").waitFor();
  expect(await flawsOf(tab)).toEqual([]);
  await button(tab, "Continue as Ann").click();
  await expectPageOf(tab, "Ann");

  await tab.goto(link);
  await button(tab, "Switch to Bob").click();
  await expectPageOf(tab, "Bob");
  await page.reload();
  await expectPageOf(page, "Ann");
  await expectPageOf(await newTab(live.url), "Bob");
});

test("an expired link never falls back to the stored session unasked", async () => {
  const { world, live, bob, newTab } = await start();
  const link = await live.link(bob, to);
  const undecided = await newTab(link);
  await button(undecided, "Switch to Bob").waitFor();
  world.advance(linkMs);
  await button(undecided, "Switch to Bob").click();
  await heading(undecided, "This link is used or has expired").waitFor();

  const tab = await newTab(link);
  await heading(tab, "This link is used or has expired").waitFor();
  await tab.reload();
  await button(tab, "Continue as Ann").click();
  await expectPageOf(tab, "Ann");
});

test("Sign out closes the player's other tabs, and leaves no session in the browser", async () => {
  const { world, live, ann, page, newTab } = await start();
  const second = await newTab(await live.link(ann, to));
  await signOut(second);
  await heading(second, "You are signed out").waitFor();
  await live.sweep();
  await heading(page, "Your session has ended").waitFor();
  expect(await world.db.selectFrom("sign_ins").selectAll().execute()).toEqual([]);
  await second.reload();
  await heading(second, "You need a link").waitFor();
});

test("Sign out with no connection forgets the session at once, and ends it when the line is back", async () => {
  const { world, live, page } = await start();
  await live.restart(async () => {
    await signOut(page);
    expect(
      await page.evaluate("localStorage['mokki-session'] ?? sessionStorage['mokki-session']"),
    ).toBeUndefined();
  });
  await heading(page, "You are signed out").waitFor();
  expect(await world.db.selectFrom("sign_ins").selectAll().execute()).toEqual([]);
});

test("a page says that it has lost its server, until a command there", async () => {
  const { world, ann, page } = await start();
  const notice = page.getByText("no longer connected to your server");
  await page.getByRole("grid").waitFor();
  world.advance(serverRightMs);
  await page.reload();
  await notice.waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await ann.command("help");
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await eventually(() => notice.count()).toBe(0);
});
