import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { startBotWithPages, startInvited } from "../support/guests.ts";
import { has, playTurn } from "../support/kasino.ts";
import { button, cell, eventually, facesOn, flawsOf, heading, openPage, screens } from "./live.ts";
import { cardsIn } from "./live-kasino.ts";

async function joinAs(phone: Page, name: string): Promise<void> {
  await phone.getByLabel("Your name").fill(name);
  await button(phone, "Join").tap();
}

async function stopAnimations(page: Page): Promise<void> {
  await button(page, "Settings").click();
  await page.getByRole("group", { name: "Animations" }).getByText("Off").click();
  await button(page, "Close").click();
}

/** Takes what the page offers for the first card, or lays it down. */
async function playByPointer(page: Page): Promise<void> {
  await page.getByText("Your turn. Pick").waitFor();
  await page.locator("[data-zone=hand] [data-card]").first().click();
  await page
    .getByRole("button", { name: /^(Take|Trail)/ })
    .first()
    .click();
}

test("chat, a page and a guest's phone play a Kasino match, and its rematch", async () => {
  const world = await startBotWithPages({ sweepsByItself: true });
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const table = await ann.choose(
    await ann.press(await ann.command("casino", { display: "text" }), "Play with friends"),
    "3",
  );
  const urlOn = ({ buttons }) => buttons.find(({ url }) => url).url;
  const phone = await openPage(urlOn(await ann.press(table, "Invite a guest")), screens.phone);
  await heading(phone, "Ann invites you to play").waitFor();
  expect(await flawsOf(phone)).toEqual([]);
  await joinAs(phone, "www.mummo.fi");
  await phone.getByRole("alert").getByText("cannot hold a web address").waitFor();
  expect(await phone.getByLabel("Your name").inputValue()).toBe("www.mummo.fi");
  await joinAs(phone, "Mummo");
  await phone.getByText("You have a seat").waitFor();
  await stopAnimations(phone);
  await bob.press(table, "Join");
  const page = await openPage(urlOn(await bob.command("play")));
  await stopAnimations(page);

  /** Plays one round, which the target makes the whole match. `seats` are in the order of joining. */
  async function playOut(shown: typeof table, seats: ("chat" | "page" | "phone")[]): Promise<void> {
    await world.rig(shown, ({ match }) => Object.assign(match.rules, { target: "one-round" }));
    const match = async () => (await world.state(shown)).match;
    for (let now = await match(); !now.ending; now = await match()) {
      const { leader, history, holdings } = now.round;
      const seat = (leader + history.length) % 3;
      if (history.length === 48) await button(phone, "Next round").tap();
      else if (seats[seat] === "chat") {
        const pressed = await ann.press(world.discord.latest(shown), "My hand");
        await eventually(() => world.discord.followUps(pressed)).not.toEqual([]);
        await playTurn(ann, world.discord.followUps(pressed)[0]);
      } else {
        const own = seats[seat] === "page" ? page : phone;
        await eventually(() => cardsIn(own, "hand")).toEqual(holdings[seat].hand.filter(Boolean));
        await playByPointer(own);
      }
      await eventually(async () => (await match()).round.history.length).not.toBe(history.length);
      if (history.length === 10) await phone.reload();
      if (history.length === 20) await world.restart();
    }
    for (const own of [page, phone]) await own.getByRole("heading", { name: /Victory|Game over/ }).waitFor();
  }

  await world.discord.changed(table, (it) => has(it, "My hand"));
  await playOut(table, ["chat", "phone", "page"]);
  expect(await flawsOf(phone)).toEqual([]);
  expect(await phone.getByRole("link").count()).toBe(0);

  const next = await ann.press(await world.discord.changed(table, (it) => has(it, "Rematch")), "Rematch");
  await eventually(() => phone.locator(".outcome").innerText()).toMatch(/Join.* rematch/i);
  await button(page, /rematch/i).click();
  // The guest has kept a seat, and their phone goes to the match by itself.
  await world.discord.changed(next, (it) => has(it, "My hand"));
  await playOut(next, ["chat", "phone", "page"]);
  expect((await world.discord.changed(next, (it) => has(it, "Rematch"))).text).toContain("Mummo");
});

test("a page's opener shows the code and removes a guest, who is told so in their own language", async () => {
  const { live, ann, id } = await startInvited("coop");
  const page = await openPage(await live.link(ann, { game: "minesweeper", id }), screens.phone);
  await cell(page, "A1").waitFor();
  await button(page, "Invite a guest").tap();
  await page.getByRole("img", { name: "The guest link as a QR code" }).waitFor();
  const link = await page.getByRole("textbox", { name: "Guest link" }).inputValue();
  const phone = await openPage(link, { ...screens.phone, locale: "fi-FI" });
  await phone.getByLabel("Nimesi").fill("Mummo");
  await button(phone, "Liity").tap();
  await cell(phone, "A1").tap();
  await eventually(() => facesOn(page)).toMatch(/[.\d]/);

  await phone.goto(`${live.url}#kasino/history`);
  await cell(phone, "E5").waitFor();
  const again = await phone.context().newPage();
  await again.goto(link);
  await cell(again, "E5").waitFor();

  await button(page, "Remove").waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await button(page, "Withdraw the link").tap();
  await button(page, "Remove").tap();
  await page
    .getByRole("dialog", { name: "Remove Mummo (guest)?" })
    .getByRole("button", { name: "Remove" })
    .tap();
  await heading(phone, "Et ole enää mukana tässä pelissä").waitFor();
  await phone.goto(link);
  await heading(phone, "Tämä linkki ei enää toimi").waitFor();
});

test("a member who tries their own link stays signed in, and a guest can delete their name", async () => {
  const { live, ann, link } = await startInvited("race");
  const page = await openPage(await live.link(ann, { game: "minesweeper" }), screens.phone);
  await button(page, "Invite a guest").waitFor();
  const [guest, later] = [await page.context().newPage(), await page.context().newPage()];
  await guest.goto(link);
  await joinAs(guest, "Mummo");
  await guest.getByText("You have a seat").waitFor();
  await later.goto(`${live.url}#minesweeper/play`);
  await button(later, "Invite a guest").waitFor();

  await button(guest, "Settings").tap();
  await button(guest, "Delete my name").tap();
  await guest.getByRole("dialog", { name: /Leave/ }).getByRole("button", { name: "Delete my name" }).tap();
  await heading(guest, "You are no longer in this game").waitFor();
  await page.getByText("Mummo").waitFor({ state: "detached" });
});

test("a guest whose first lobby closes is told what to do, with no button that leads nowhere", async () => {
  const { opener, game, id, link } = await startInvited("race");
  const phone = await openPage(link, screens.phone);
  await joinAs(phone, "Mummo");
  await phone.getByText("You have a seat").waitFor();
  await opener.ask("common/leave", { game, id });
  await phone.getByText("ask whoever invited you for a new link").waitFor();
  await phone.reload();
  await phone.getByText("ask whoever invited you for a new link").waitFor();
  expect(await button(phone, "Back").count()).toBe(0);
});
