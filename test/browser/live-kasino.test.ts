import { expect, test } from "vitest";
import { type Card, fullDeck } from "../../src/games/kasino/cards.ts";
import { handOf, playToEnd, playTurn, startRigged } from "../support/kasino.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";
import { button, eventually, flawsOf, openPage, screens } from "./live.ts";
import { card, cardsIn, drag, playFirstCard } from "./live-kasino.ts";
import { liesAt, middleOf, pressTwice, stopSpacingPresses } from "./pointers.ts";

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
  expect(said).toContainEqual(expect.stringMatching(/You played K♦ and took 9♣ 4♥.*Bot's turn/));
  expect(said.at(-1)).toMatch(/^Bot (laid|played)/);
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

test("a refused drop stays explained, however long the page takes over the drop", async () => {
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

test("a refused drop leaves nothing picked to spoil the next", async () => {
  const { page, history, status } = await openRigged(["KD", "9H"], ["9C", "5D", "4H"]);
  await drag(page, card(page, "hand", "KD"), card(page, "table", "5D"));
  await eventually(() => status.innerText()).toMatch(/8 short of 13\s+K♦ went back to your hand/);
  expect(await page.locator(".felt [aria-pressed=true]").count()).toBe(0);
  await drag(page, card(page, "hand", "KD"), card(page, "table", "9C"));
  await eventually(async () => (await history())[0]).toMatchObject({ play: "KD", take: ["9C", "4H"] });
});

test("a drop in the gap beside a table card is a drop on that card", async () => {
  const { page, history } = await openRigged(["KD", "9H"], ["9C", "5D", "4H"]);
  await card(page, "hand", "KD").hover();
  await page.mouse.down();
  const { x, y, width } = await card(page, "table", "9C").boundingBox();
  await page.mouse.move(x + width + 4, y + 40, { steps: 3 });
  await page.mouse.up();
  await eventually(async () => (await history())[0]).toMatchObject({ play: "KD", take: ["9C", "4H"] });
});

test("a double click on Take, or a drag that misses its card, selects nothing", async () => {
  const { page, history } = await openRigged(["KD", "9H"], ["9C", "5D", "4H"]);
  const selected = () => page.evaluate("getSelection().type === 'Range'");
  await card(page, "hand", "KD").click();
  await stopSpacingPresses(page);
  await button(page, /^Take/).dblclick();
  expect(await selected()).toBe(false);
  await page.getByText("Your turn. Pick").waitFor();
  const { x, y } = await card(page, "hand", "9H").boundingBox();
  await page.mouse.move(x - 4, y + 40);
  await page.mouse.down();
  await page.mouse.move(x, 80, { steps: 3 });
  await page.mouse.up();
  expect(await selected()).toBe(false);
  await drag(page, card(page, "hand", "9H"), button(page, "Lay a card here"));
  await eventually(async () => (await history())[2]).toMatchObject({ play: "9H", take: [] });
});

test("a double tap on a dialog's button picks no card under it", async () => {
  const screen = { ...screens.phone, reducedMotion: "reduce" };
  const { page } = await openRigged(["KC"], fullDeck.slice(0, 30), screen);
  await button(page, "Hint").tap();
  await pressTwice(button(page, "Keep playing"), "finger", (spot) =>
    eventually(() => liesAt(page, spot, "[data-card]")).toBe(true),
  );
  await page.keyboard.press("1");
  await card(page, "hand", "KC").and(page.locator("[aria-pressed=true]")).waitFor();
  expect(await page.locator("[data-zone=table] [aria-pressed=true]").count()).toBe(0);
});

/** Ann on the page, against Bob in chat. */
async function openAgainstChat(screen?: object) {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [world.user(), world.user()];
  const table = await bob.press(await ann.command("casino", { opponent: bob, display: "text" }), "Join");
  const handOfPlayer = async (player: typeof ann) => (await player.press(table, "My hand")).followUp;
  const open = async () => openPage(await live.link(ann, { game: "kasino" }), screen);
  return { world, ann, bob, table, handOfPlayer, open };
}

test("a drop ahead of one's turn stays picked, until the next drop replaces it", async () => {
  const { world, ann, table, handOfPlayer, open } = await openAgainstChat();
  await playTurn(ann, await handOfPlayer(ann));
  await world.rig(table, ({ match: { round } }) => {
    round.table = ["9C", "5D", "4H"];
    round.holdings[0].hand = [null, "KD", "5H", "2C"];
  });
  const page = await open();
  const picked = () =>
    page.locator(".felt [aria-pressed=true]").evaluateAll((cards) => cards.map((it) => it.dataset.card));
  await drag(page, card(page, "hand", "KD"), card(page, "table", "9C"));
  await eventually(picked).toEqual(["9C", "4H", "KD"]);
  await drag(page, card(page, "hand", "5H"), card(page, "table", "5D"));
  await eventually(picked).toEqual(["5D", "5H"]);
});

test("a score sheet that is still open says when it is the reader's turn, as chat's does", async () => {
  const { ann, bob, handOfPlayer, open } = await openAgainstChat(screens.narrow);
  for (let move = 0; move < 48; move++) {
    const player = move % 2 === 0 ? ann : bob;
    await playTurn(player, await handOfPlayer(player));
  }
  const page = await open();
  await button(page, "Next round").waitFor();
  await bob.press(await handOfPlayer(bob), "Next round");
  await page.getByText("The next round has begun.", { exact: true }).waitFor();
  await playTurn(bob, await handOfPlayer(bob));

  const notice = page.locator(".cover .own-turn");
  await eventually(() => notice.innerText()).toMatch(/^Your turn: .* \d+:\d\d left\.$/);
  expect(await liesAt(page, await middleOf(notice), ".own-turn")).toBe(true);
  expect(await flawsOf(page)).toEqual([]);
  const inChat = await handOfPlayer(ann);
  expect(inChat.text).toMatch(/Your turn.*Point cards/s);
  expect(handOf(inChat)).toHaveLength(4);
  await button(page, "Continue").tap();
  await eventually(() => cardsIn(page, "hand")).toHaveLength(4);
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
  const hasWon = (await playToEnd(ann, first)).at(-1)?.text.includes("Victory");
  const link = await (await startLive(world)).link(ann, { game: "kasino", id: gameIdOf(first) });
  const page = await openPage(link, screens.phone);
  await button(page, "Turn on one-press capture").waitFor();
  expect(await page.locator(".outcome .button").count()).toBe(4);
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
  await page.getByRole("slider").press("End");
  await page.getByText(hasWon ? "You won." : "Bot won.").waitFor();
});

test("a first result offers one-press capture", async () => {
  const { page } = await openRigged(["KD", "9H"], ["9C", "5D", "4H"]);
  for (const label of ["Give up", "Yes, give up"]) await button(page, label).click();
  await button(page, "Turn on one-press capture").click();
  await page.getByText("One-press capture is on.").waitFor();
});
