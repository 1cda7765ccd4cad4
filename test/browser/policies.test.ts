import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { linkOn } from "../posts/support.ts";
import { startBotWithPages } from "../support/guests.ts";
import { button, flawsOf, link, openPage, screens } from "./live.ts";

// Each of these would change if the address were put into the page as it is.
const privacy = "https://mokki.invalid/privacy?a=$&copy;";
const terms = "https://mokki.invalid/terms";

async function expectPolicies(page: Page): Promise<void> {
  expect(await link(page, "Privacy policy").getAttribute("href")).toBe(privacy);
  expect(await link(page, "Terms of service").getAttribute("href")).toBe(terms);
  expect(await flawsOf(page)).toEqual([]);
}

test("a player, a guest who has yet to join and a stranger can each reach the policies", async () => {
  const world = await startBotWithPages({
    application: { privacy_policy_url: privacy, terms_of_service_url: terms },
  });
  const ann = world.user({ name: "Ann" });
  const page = await openPage(linkOn(await ann.command("play")), screens.phone);
  await button(page, "Settings").click();
  await expectPolicies(page);
  const invitation = linkOn(await ann.press(await ann.command("minesweeper race"), "Invite a guest"));
  await expectPolicies(await openPage(invitation, screens.phone));
  await expectPolicies(await openPage(new URL(invitation).origin, screens.phone));
});
