import { expect, test } from "vitest";
import { minutes, openShared, publicIn, startBoth } from "../notices/support.ts";
import { button, eventually, flawsOf, openPage, screens } from "./live.ts";
import { liesAt, middleOf } from "./pointers.ts";

test.each([
  ["en-US", "could not post this game", "Close"],
  ["fi", "ei voinut julkaista", "Sulje"],
])("a lobby that chat cannot be told of says so, and gives its link (%s)", async (locale, told, close) => {
  const { ann, link, openPage: openSocket, pass } = await startBoth();
  const socket = await openSocket(ann);
  const page = await openPage(await link(ann.in({ locale })), screens.phone);
  await page.getByRole("grid").waitFor();
  await pass(20 * minutes);
  await openShared(socket, "table");
  const address = `${socket.url}#kasino/play/${socket.shown.id}`;
  await page.goto(address);
  await pass();
  await page.getByText(told).waitFor();
  expect(await page.locator(".unheard input").inputValue()).toBe(address);
  expect(await flawsOf(page)).toEqual([]);
  const [lobby, banner] = await Promise.all(
    ["main > section", ".unheard"].map((it) => page.locator(it).boundingBox()),
  );
  expect(banner?.y).toBeGreaterThanOrEqual(Number(lobby?.y) + Number(lobby?.height));
  await button(page, close).click();
  await eventually(() => page.getByText(told).count()).toBe(0);
});

test.each([
  ["en-US", "could not post this game", "Not posted in chat", "Link to the game", "Close"],
  ["fi", "ei voinut julkaista", "Ei näy kanavalla", "Linkki peliin", "Sulje"],
])(
  "that news covers neither a running game nor the tabs, and moves nothing (%s)",
  async (locale, told, short, share, close) => {
    const { ann, link, openPage: openSocket, pass } = await startBoth();
    const socket = await openSocket(ann);
    const page = await openPage(await link(ann.in({ locale })), screens.narrow);
    await page.getByRole("grid").waitFor();
    const before = await page.locator("main").boundingBox();
    await pass(20 * minutes);
    await openShared(socket, "coop");
    const address = `${socket.url}#minesweeper/play/${socket.shown.id}`;
    await page.goto(address);
    await pass();
    await page.getByText(told).waitFor();
    expect((await page.locator("main").boundingBox())?.y).toBe(before?.y);
    const news = await button(page, short).boundingBox();
    expect(Number(news?.y) + Number(news?.height)).toBeLessThanOrEqual(Number(before?.y));
    expect(await flawsOf(page)).toEqual([]);
    for (const tab of await page.locator(".header .tab").all())
      expect(await liesAt(page, await middleOf(tab), ".tab")).toBe(true);
    await button(page, short).click();
    await page.getByRole("dialog").getByText(told).waitFor();
    expect(await page.getByRole("textbox", { name: share }).inputValue()).toBe(address);
    await button(page, close).click();
    await link(ann);
    await pass();
    await eventually(() => page.getByText(told).count()).toBe(0);
    expect((await page.locator("main").boundingBox())?.y).toBe(before?.y);
  },
);

test("an open result shows the rematch that is asked for in chat, and joins it", async () => {
  const { world, ann, bob, link, pass } = await startBoth();
  const lobby = await ann.press(await bob.command("minesweeper race"), "Join");
  const page = await openPage(await link(ann), screens.phone);
  await button(page, "Leave").waitFor();
  const race = await bob.press(lobby, "Start");
  await button(page, "My board").waitFor();
  await pass(10 * minutes);
  const result = await world.discord.changed(race, ({ text }) => text.includes("Game over"));
  await bob.press(result, "Play again");
  await page.getByText("Bob wants a rematch.").waitFor();
  await button(page, "Play again").click();
  await eventually(() => publicIn(bob).at(-1)?.text).toContain("- Ann");
});
