import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { homeServer } from "../../src/playground/cast.ts";
import { activityOn, listenToSdk, startWithStandIn } from "./activity.ts";
import { eventually, screens } from "./live.ts";

/** On a phone, where the playground's frame has an opaque origin. */
async function start(screen: object = screens.phone) {
  const { visit, standIn } = await startWithStandIn();
  const { page } = await visit("Aino", screen);
  const activity = activityOn(page);
  return {
    ...activity,
    standIn,
    page,
    heard: await listenToSdk(page),
    open: () => page.getByRole("button", { name: "Launch the Activity" }).click(),
    says: (text: string) => activity.frame.getByText(text).first().waitFor(),
    inFrame: (script: string) => page.frames()[1].evaluate(script),
  };
}

test("the page plays in a frame with an opaque origin, with its fonts", async () => {
  const { open, cell, inFrame } = await start();
  await open();
  await cell("E5").tap();
  await eventually(() => cell("E5").getAttribute("data-face")).toMatch(/[.\d]/);
  expect(await inFrame("origin")).toBe("null");
  const fonts = await inFrame("Promise.all([...document.fonts].map(async (it) => (await it.load()).status))");
  expect(new Set(fonts as string[])).toEqual(new Set(["loaded"]));
});

test("a spent code is never sent again: the page authorizes anew", async () => {
  const { open, cell, standIn, heard } = await start();
  standIn.failNext({ on: "token", error: 502, afterEffect: true });
  await open();
  await cell("A1").waitFor();
  await eventually(heard).toEqual(["handshake", "AUTHORIZE", "AUTHORIZE", "AUTHENTICATE"]);
});

test("a Discord that keeps failing is named after a few tries, and the player can try again", async () => {
  const { open, cell, standIn, says, press } = await start();
  standIn.failNext({ on: "token", error: 503, times: 8 });
  await open();
  await says("Your sign-in could not be checked");
  await press("Try again");
  await cell("A1").waitFor();
});

test.each([
  ["silent", "Discord has not answered"],
  ["refuses-handshake", "Invalid Client ID"],
] as const)("a client that is %s is named, with the way to a browser", async (fault, text) => {
  const { open, standIn, says } = await start();
  standIn.activities.clientFault = fault;
  await open();
  await says(text);
  await says("Open in browser");
});

test("a refused authorization gives its reason, and can be asked for again", async () => {
  const { open, standIn, says, press, cell, heard } = await start();
  standIn.activities.clientFault = "declines";
  await open();
  await says("access_denied");
  await says("Open in browser");
  standIn.activities.clientFault = null;
  await press("Try again");
  await cell("A1").waitFor();
  await eventually(heard).toEqual(["handshake", "AUTHORIZE", "AUTHORIZE", "AUTHENTICATE"]);
});

test("a dialog keeps clear of Discord's own controls", async () => {
  const { open, press, frame, inFrame } = await start();
  await open();
  await press("Settings");
  await frame.getByRole("dialog").waitFor();
  const gaps = await inFrame(`(async () => {
    for (const [side, px] of Object.entries({ top: 200, right: 30, bottom: 120, left: 60 }))
      document.documentElement.style.setProperty("--discord-safe-area-inset-" + side, px + "px");
    await Promise.allSettled(document.getAnimations().map((it) => it.finished));
    const { top, right, bottom, left } = document.querySelector("dialog").getBoundingClientRect();
    return [top - 200, innerWidth - right - 30, innerHeight - bottom - 120, left - 60];
  })()`);
  expect(Math.min(...(gaps as number[]))).toBeGreaterThanOrEqual(0);
});

test("a lobby that chat could not be told of offers Discord's share", async () => {
  const { open, press, frame, standIn } = await start();
  standIn.world.guilds.get(homeServer.id).denied = PermissionFlagsBits.SendMessages;
  await open();
  await press("Race");
  await frame.locator(".unheard").waitFor();
  const share = frame.getByRole("button", { name: "Share a link" });
  expect(await share.count()).toBe(1);
  await share.click();
  await eventually(() => standIn.activities.invites[0]?.customId).toMatch(/^minesweeper\.[\w-]+\.[\w-]{16}$/);
});
