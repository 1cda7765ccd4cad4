import { expect, test } from "vitest";
import { activityOn, listenToSdk, startWithStandIn } from "./activity.ts";
import { eventually, openPage, screens } from "./live.ts";

test("two people of one instance sign in through the SDK, and play together", async () => {
  const { visit } = await startWithStandIn();
  const [aino, eero] = [await visit("Aino", screens.desktop), await visit("Eero", screens.phone)];
  const [hers, his] = [activityOn(aino.page), activityOn(eero.page)];
  const heard = await listenToSdk(aino.page);

  // She comes by the button beside the link, and he from the app launcher.
  await aino.command("/play game:minesweeper");
  await aino.press("Open in Discord");
  await hers.press("Co-op");
  await eventually(heard).toEqual(["handshake", "AUTHORIZE", "AUTHENTICATE"]);
  await eero.page.getByRole("button", { name: "Launch the Activity" }).click();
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
  await hers.frame.getByRole("button", { name: "Join" }).waitFor();
});

test("the playground's /play leads to the game in a browser, and its chat message keeps up", async () => {
  const phone = await (await startWithStandIn()).visit("Aino", screens.phone);
  const board = await phone.command("/minesweeper start size:tiny display:text");
  const link = await (await phone.command("/play"))
    .getByRole("link", { name: "Open in browser" })
    .getAttribute("href");
  const page = await openPage(link);
  await page.locator('[data-cell="B1"]').click({ button: "right" });
  await eventually(() => board.innerText()).toContain("1 # F # # #");
});

test("a lobby invites people through the SDK, and its link opens it", async () => {
  const { visit } = await startWithStandIn();
  const [aino, eero] = [await visit("Aino", screens.phone), await visit("Eero", screens.phone)];
  const [hers, his] = [activityOn(aino.page), activityOn(eero.page)];
  await aino.command("/play game:casino");
  await aino.press("Open in Discord");
  await hers.press("Open a table");
  await hers.press("Invite people");
  await eero.page.getByText("Come and join me in Mökki.").waitFor();
  await hers.press("Share a link");
  await eero.page.locator(".invite", { hasText: "Kasino table" }).getByRole("button").click();
  await his.press("Join");
  await hers.frame.getByText("Eero").waitFor();
});

test("Open in Discord moves an open Activity to a match that began from a member's menu", async () => {
  const { visit } = await startWithStandIn();
  const [aino, eero] = [await visit("Aino", screens.phone), await visit("Eero", screens.phone)];
  const hers = activityOn(aino.page);
  const heard = await listenToSdk(aino.page);
  await aino.page.getByRole("button", { name: "Launch the Activity" }).click();
  await hers.cell("A1").waitFor();
  await aino.page.getByRole("button", { name: "Minimise" }).click();
  await aino.page.getByRole("button", { name: "Members" }).click();
  await aino.page
    .locator(".member", { hasText: "Eero" })
    .getByRole("button", { name: "Challenge to Kasino" })
    .click();
  await eero.page.getByText("challenges").waitFor();
  await eero.command("/casino");
  await eero.press("Join");
  await aino.page.getByRole("button", { name: "Play live" }).first().click();
  await aino.page.getByRole("button", { name: "Open in Discord" }).click();
  await hers.frame.locator('[data-zone="hand"] [data-card]').first().waitFor();
  expect(await heard()).toEqual(["handshake", "AUTHORIZE", "AUTHENTICATE"]);
});

test("the privacy policy is opened by Discord's client, as the frame cannot leave", async () => {
  const { visit } = await startWithStandIn({ privacy_policy_url: "https://mokki.invalid/privacy" });
  const { page } = await visit("Aino", screens.desktop);
  const heard = await listenToSdk(page);
  await page.getByRole("button", { name: "Launch the Activity" }).click();
  await activityOn(page).press("Settings");
  await activityOn(page).frame.getByRole("link", { name: "Privacy policy" }).click();
  await eventually(heard).toContain("OPEN_EXTERNAL_LINK");
  expect(page.context().pages()).toHaveLength(1);
});
