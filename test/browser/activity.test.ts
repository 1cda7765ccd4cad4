import { pino } from "pino";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../../src/app.ts";
import { startPlayground } from "../../src/playground/index.ts";
import { eventually, openPage, screens } from "./live.ts";
import { Phone } from "./support.ts";

async function start() {
  const playground = await startPlayground({ port: 0 });
  onTestFinished(playground.close);
  const { token, apiUrl, live, standIn } = playground;
  const errors: string[] = [];
  const logger = pino({ level: "error" }, { write: (line) => errors.push(line) });
  const app = await startApp({
    token,
    apiUrl,
    live,
    logger,
    shards: null,
    guildId: null,
    databaseUrl: ":memory:",
  });
  onTestFinished(async () => {
    await app.stop();
    expect([...errors, ...standIn.world.violations]).toEqual([]);
  });

  return async (name: string, screen: object) => {
    const phone = new Phone(await openPage(playground.url, screen));
    await phone.page.locator(".welcome button").waitFor();
    await phone.switchUser(name);
    return phone;
  };
}

function activityOn(page: Page) {
  const frame = page.frameLocator(".activity iframe");
  return {
    frame,
    press: (name: string) => frame.getByRole("button", { name, exact: true }).click(),
    cell: (name: string) => frame.locator(`[data-cell="${name}"]`),
  };
}

/** The commands that the SDK has sent to the frame's parent. */
async function listenToSdk(page: Page): Promise<() => Promise<string[]>> {
  await page.evaluate(
    "heard = []; addEventListener('message', ({ data }) => heard.push(data[1].cmd ?? 'handshake'))",
  );
  return () => page.evaluate("heard");
}

test("two people of one instance sign in through the SDK, and play together", async () => {
  const visit = await start();
  const [aino, eero] = [await visit("Aino", screens.desktop), await visit("Eero", screens.phone)];
  const [hers, his] = [activityOn(aino.page), activityOn(eero.page)];
  const heard = await listenToSdk(aino.page);

  // She comes by the button beside the link, and he from the app launcher.
  await aino.command("/play game:minesweeper");
  await aino.press("Open in Discord");
  await hers.press("Co-op");
  await eventually(heard).toEqual(["handshake", "AUTHORIZE", "AUTHENTICATE"]);
  await eero.page.getByRole("button", { name: "Launch the Activity" }).click();
  await his.frame.getByRole("navigation").getByRole("link", { name: "Minesweeper" }).click();
  await his.press("Join");

  await his.cell("A1").click({ button: "right" });
  await eventually(() => hers.cell("A1").getAttribute("data-face")).toBe("F");
  await hers.cell("E5").click();
  await eventually(() => his.cell("E5").getAttribute("data-face")).toMatch(/[.\d]/);
  expect(await hers.frame.getByRole("list", { name: "Players" }).innerText()).toMatch(/Aino.*Eero/s);
  expect(await aino.page.evaluate("localStorage.getItem('mokki-session')")).toBeNull();

  // Who is playing is asked anew at each launch.
  await aino.page.locator(".activity .icon").click();
  await aino.switchUser("Liisa");
  await aino.page.getByRole("button", { name: "Launch the Activity" }).click();
  await hers.frame.getByRole("navigation").getByRole("link", { name: "Minesweeper" }).click();
  await hers.frame.getByRole("button", { name: "Join" }).waitFor();
});

test("the playground's /play leads to the game in a browser, and its chat message keeps up", async () => {
  const phone = await (await start())("Aino", screens.phone);
  const board = await phone.command("/minesweeper start size:tiny display:text");
  const link = await (await phone.command("/play"))
    .getByRole("link", { name: "Open in browser" })
    .getAttribute("href");
  const page = await openPage(link);
  await page.locator('[data-cell="B1"]').click({ button: "right" });
  await eventually(() => board.innerText()).toContain("1 # F # # #");
});
