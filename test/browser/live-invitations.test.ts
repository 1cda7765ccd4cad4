import { expect, test } from "vitest";
import { hourMs } from "../../src/games/days.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { button, eventually, flawsOf, openPage, screens } from "./live.ts";

async function acceptedLateOnPage() {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob", channel: "22" })];
  await ann.command("casino", { opponent: bob });
  const hers = await openPage(await live.link(ann, { game: "kasino" }), screens.phone);
  await hers.getByText(/closes in 2[34] h/).waitFor();
  world.advance(5 * hourMs);
  const his = await openPage(await live.link(bob, { game: "kasino" }), screens.phone);
  await his.getByText("You are challenged").waitFor();
  await button(his, "Join").click();
  await his.getByText(/Waiting for .Ann. to come/).waitFor();
  return { hers, his };
}

test("a page that was left open starts no clock until its player says that they are there", async () => {
  const { hers, his } = await acceptedLateOnPage();
  await button(hers, "I am here").waitFor();
  expect(await flawsOf(hers)).toEqual([]);
  expect(await his.getByRole("timer").count()).toBe(0);
  await button(hers, "I am here").click();
  await eventually(() => his.getByRole("timer").count()).toBe(1);
  for (const page of [hers, his])
    await eventually(() => page.locator("[data-zone=hand] [data-card]").count()).toBe(4);
});

test.each(["hers", "his"] as const)(
  "a match is called off before any card is seen, from the page that is %s",
  async (whose) => {
    const pages = await acceptedLateOnPage();
    const { hers, his } = pages;
    await button(hers, "I am here").waitFor();
    for (const page of [hers, his])
      expect(await page.locator("[data-zone=hand] [data-card]").count()).toBe(0);
    await pages[whose].getByText("Call off", { exact: true }).click();
    await button(pages[whose], "Yes, call it off").click();
    for (const page of [hers, his]) await page.getByText("This match was called off").waitFor();
  },
);

test("an invitation is declined from the first page", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const bob = world.user({ name: "Bob", channel: "22" });
  const challenge = await world.user({ name: "Ann" }).command("casino", { opponent: bob });
  const page = await openPage(await live.link(bob, { game: "kasino", locale: "fi" }), screens.phone);
  await page.getByText("Sinut on haastettu").waitFor();
  await button(page, "Kieltäydy").click();
  await page.getByText("Aula suljettiin").waitFor();
  expect((await world.row(challenge)).status).toBe("closed");
});
