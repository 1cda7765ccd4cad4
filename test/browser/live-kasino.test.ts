import { expect, test } from "vitest";
import { type Card, fullDeck } from "../../src/games/kasino/cards.ts";
import { handOf, playToEnd, playTurn, startRigged } from "../support/kasino.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";
import { button, eventually, flawsOf, openPage, screens } from "./live.ts";
import { card, cardsIn, drag, playFirstCard } from "./live-kasino.ts";

async function openRigged(hand: Card[], table: Card[], screen?: object, variant = "standard") {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  const message = await startRigged(world, ann, hand, table, "text", variant);
  const page = await openPage(await live.link(ann, { game: "kasino" }), screen);
  await card(page, "hand", hand[0]).waitFor();
  const history = async () => (await world.state(message)).match.round.history;
  return { world, live, ann, page, history, status: page.locator(".felt [role=status]") };
}

test("on a narrow phone, picked cards show their sum, and the computer's answer follows the player's", async () => {
  const { page, history, status } = await openRigged(["KD", "9H", "AS"], ["9C", "5D", "4H"], screens.narrow);
  await button(page, "king of diamonds, takes 13, can capture").tap();
  await card(page, "table", "9C").tap();
  await eventually(() => status.innerText()).toContain("4 short of 13");
  expect(await button(page, /^Take/).isDisabled()).toBe(true);
  await card(page, "table", "4H").tap();
  await eventually(() => status.innerText()).toContain("9 + 4 = 13");
  expect(await flawsOf(page)).toEqual([]);

  await page.evaluate(`{
    window.said = [];
    const status = document.querySelector(".felt [role=status]");
    new MutationObserver(() => said.push(status.textContent)).observe(status, { subtree: true, childList: true, characterData: true });
    new MutationObserver(() => (window.slid ||= !!document.querySelector(".leaving"))).observe(document.querySelector(".felt"), { childList: true });
  }`);
  await button(page, /^Take/).tap();
  await page.getByText("Your turn. Pick").waitFor();
  expect((await history())[0]).toMatchObject({ play: "KD", take: ["9C", "4H"] });
  const said = await page.evaluate<string[]>("said");
  expect(said).toContainEqual(expect.stringMatching(/You played K♦ and took 9♣ 4♥.*Computer's turn/));
  expect(said.at(-1)).toMatch(/^Computer (laid|played)/);
  expect(await page.evaluate("slid")).toBe(true);
});

test("a dragged card takes what it is dropped on, or is laid on the bare felt", async () => {
  const screen = { ...screens.desktop, reducedMotion: "reduce" };
  const { page, history } = await openRigged(["KD", "9H", "AS"], ["9C", "5D", "4H"], screen);
  await drag(page, card(page, "hand", "KD"), card(page, "table", "5D"));
  await page.getByText("8 short of 13").waitFor();
  expect(await history()).toEqual([]);
  await page.keyboard.press("Escape");
  await drag(page, card(page, "hand", "KD"), card(page, "table", "4H"));
  await eventually(async () => (await history())[0]).toMatchObject({ play: "KD", take: ["9C", "4H"] });
  expect(await page.evaluate("document.getAnimations().length")).toBe(0);
  await page.getByText("Your turn. Pick").waitFor();
  await drag(page, card(page, "hand", "AS"), button(page, "Lay a card here"));
  await eventually(async () => (await history())[2]).toMatchObject({ play: "AS", take: [] });
});

test("a dropped card stays picked, however long the page takes over the drop", async () => {
  const screen = { ...screens.desktop, reducedMotion: "reduce" };
  const { page, status } = await openRigged(["KD", "9H"], ["9C", "5D", "4H"], screen);
  await page.evaluate(`{
    addEventListener("mouseup", () => { for (const end = Date.now() + 100; Date.now() < end; ); });
    addEventListener("click", () => setTimeout(() => (window.clicked = true), 50));
  }`);
  await drag(page, card(page, "hand", "KD"), card(page, "table", "5D"));
  await eventually(() => page.evaluate("window.clicked")).toBe(true);
  expect(await status.innerText()).toContain("8 short of 13");
});

test("in laisto the keyboard alone plays, and a card must take all that it can", async () => {
  const { page, history, status } = await openRigged(["9H", "KD"], ["9C", "5D", "4H"], undefined, "laisto");
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type("ArrowDown", "Space");
  await eventually(() => status.innerText()).toContain("must take every group");
  expect(await button(page, "Trail").count()).toBe(0);
  await type("ArrowUp", "ArrowUp", "Space", "p");
  await eventually(() => status.innerText()).toContain("That leaves 5♦ 4♥");
  expect(await history()).toEqual([]);
  await type("ArrowRight", "Space", "ArrowRight", "Space", "ArrowDown", "Enter");
  await eventually(async () => (await history())[0]).toMatchObject({ take: ["9C", "5D", "4H"] });
});

test("the two play settings take hold at once, and one press still leaves a way to trail", async () => {
  const { page, history } = await openRigged(["KD", "5H"], ["9C", "5D", "4H"]);
  await button(page, /^king.*can capture/).waitFor();
  await button(page, "Settings").click();
  for (const name of ["One-press capture", "Hide capture marks"])
    await page.getByRole("group", { name }).getByRole("button", { name: "On" }).click();
  await button(page, "Close").click();
  await button(page, "king of diamonds, takes 13").click();
  await eventually(async () => (await history())[0]).toMatchObject({ play: "KD", take: ["9C", "4H"] });
  await button(page, "Lay a card here").click();
  await card(page, "hand", "5H").click();
  await eventually(async () => (await history())[2]).toMatchObject({ play: "5H", take: [] });
});

test("a hint outlasts a cut, and after one to trail, another card is only picked", async () => {
  const { page, history, status } = await openRigged(["KD", "QH"], ["2C"]);
  await page.evaluate(`{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
      send.call(this, message);
      if (!message.includes("kasino/hint")) return;
      WebSocket.prototype.send = send;
      this.onmessage = ({ data }) => data.includes("advice") && this.close();
    };
  }`);
  await button(page, "Hint").click();
  await button(page, "Show the hint").click();
  await eventually(() => status.innerText()).toMatch(/^Lay /);
  await page.locator("[data-zone=hand] [aria-pressed=false]").click();
  await eventually(() => status.innerText()).toContain("Nothing adds up");
  expect(await history()).toEqual([]);
});

test("a move made while the server is down is played once when it is back", async () => {
  const { page, live, history } = await openRigged(["KD", "5H"], ["9C"]);
  await live.restart(async () => {
    await page.getByText("Connection lost").waitFor();
    await playFirstCard(page);
    await card(page, "table", "KD").waitFor();
  });
  await page.getByText("Your turn. Pick").waitFor();
  expect((await history()).map(({ seat }) => seat)).toEqual([0, 1]);
});

test("a page and a hand in chat play a match to its end", async () => {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "**<i>Bob**" })];
  const socket = await live.socket(ann);
  await socket.ask("common/settings", { animations: false });
  await socket.ask("kasino/settings", { rules: { target: "one-round" } });
  const table = await bob.press(await ann.command("casino", { opponent: bob, display: "text" }), "Join");
  const page = await openPage(await live.link(ann, { game: "kasino" }), screens.phone);
  const bobsHand = async () => (await bob.press(table, "My hand")).followUp;
  const match = async () => (await world.state(table)).match;

  for (let now = await match(); !now.ending; now = await match()) {
    const { leader, history, holdings } = now.round;
    if (history.length === 48) await button(page, "Next round").tap();
    else if ((leader + history.length) % 2 === 1) await playTurn(bob, await bobsHand());
    else {
      await page.getByText(/Your turn. Pick/).waitFor();
      expect(await cardsIn(page, "table")).toEqual(now.round.table);
      expect(await cardsIn(page, "hand")).toEqual(holdings[0].hand.filter(Boolean));
      await playFirstCard(page);
    }
    await eventually(async () => (await match()).round.history.length).not.toBe(history.length);
    if (history.length === 1) expect(handOf(await bobsHand())).toHaveLength(3);
  }

  const hasAnnWon = (await match()).ending.winner === 0;
  await page.getByRole("heading", { name: hasAnnWon ? "Victory" : "Game over" }).waitFor();
  expect(await page.locator(".outcome").innerText()).toMatch(/\*\*<i>Bob\*\*.: [01]–[01] this year/);
  expect((await bobsHand()).text).toContain(hasAnnWon ? "Game over" : "Victory");
  expect(await flawsOf(page)).toEqual([]);
});

test("the menu starts matches and tables, and asks before one is abandoned", async () => {
  const { page } = await openRigged(["KD", "5H"], ["9C"], screens.narrow);
  await playFirstCard(page);
  await page.getByRole("link", { name: "Kasino" }).tap();
  await button(page, "Resume").waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await button(page, "Laisto").tap();
  await button(page, "Hard").first().tap();
  await button(page, "Abandon and start new").tap();
  await page.getByText("Hard computer · Play to 16 · Laisto").waitFor();

  await page.getByRole("link", { name: "Kasino" }).tap();
  await button(page, "Play in pairs").tap();
  await button(page, "Join side B").tap();
  await button(page, "Start").tap();
  await page.locator(".plate.own").getByRole("img", { name: "Side B" }).waitFor();
  await page.getByText("Your turn. Pick").waitFor();
  expect(await flawsOf(page)).toEqual([]);
});

test("a challenge is taken with one press, and a rematch from the page is joined in chat", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const table = await ann.command("casino", { opponent: bob, display: "text" });
  const page = await openPage(await (await startLive(world)).link(bob, { game: "kasino" }));
  await button(page, "Join").click();
  await button(page, "Leave the table").click();
  await button(page, "Yes, leave").click();
  await button(page, "Rematch").click();
  await page.getByText("invited").waitFor();
  expect(handOf(await ann.press(await table.refreshed(), "Rematch"))).toHaveLength(4);
  await eventually(() => cardsIn(page, "hand")).toHaveLength(4);
});

test("on a crowded table, no card lies over a button", async () => {
  const { page, history } = await openRigged(["KC"], fullDeck.slice(0, 39), screens.narrow, "laisto");
  await card(page, "hand", "KC").tap();
  expect(await flawsOf(page)).toEqual([]);
  const [table, take] = [card(page, "table", "KD"), button(page, /^Take/)];
  expect((await table.boundingBox()).y).toBeLessThan((await take.boundingBox()).y - 50);
  await take.tap();
  await eventually(async () => (await history())[0]?.take.length).toBeGreaterThan(20);
});

test("a review lets a costly move be tried again before it shows the answer", async () => {
  const world = await startServices();
  const ann = world.user();
  const first = await ann.command("casino", { level: "normal", display: "text" });
  // It plays its first card whatever the table, which makes mistakes enough.
  await playToEnd(ann, first);
  const link = await (await startLive(world)).link(ann, { game: "kasino", id: gameIdOf(first) });
  const page = await openPage(link, screens.phone);
  await page.getByRole("link", { name: "Review" }).tap();
  await page.getByRole("img", { name: /^Your chance of winning/ }).waitFor();
  expect(await flawsOf(page)).toEqual([]);
  await button(page, "Try it again").first().tap();
  await page.locator("[data-zone=hand] [data-card]").first().tap();
  await page.locator(".moves .primary").tap();
  await button(page, "Try another").waitFor();
  expect(await page.getByText("Better move.").count()).toBe(0);
  await button(page, "Show the answer").tap();
  await page.getByText("Better move.").waitFor();
  expect(await flawsOf(page)).toEqual([]);

  await button(page, "Back to the review").first().tap();
  await page.getByRole("link", { name: "Replay" }).tap();
  await button(page, "Next").tap();
  await page.getByText(/You (laid|played)/).waitFor();
  expect(await cardsIn(page, "hand")).toHaveLength(3);
  expect(await flawsOf(page)).toEqual([]);
});
