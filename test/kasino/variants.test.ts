import { describe, expect, test } from "vitest";
import { takeLabel } from "../../src/commands/kasino/screens/take-labels.ts";
import { bestCaptures } from "../../src/games/kasino/captures.ts";
import { type Card, fullDeck, without } from "../../src/games/kasino/cards.ts";
import { en } from "../../src/i18n/en/index.ts";
import { trail } from "../play/support.ts";
import type { Shown } from "../support/discord.ts";
import { handOf, has, playToEnd, startRigged } from "../support/kasino.ts";
import { type Player, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const dayMs = 24 * 60 * 60_000;
const labelsOf = ({ buttons }: Shown) => buttons.map(({ label }) => label);
const leave = async (user: Player, table: Shown) =>
  user.press(await user.press(table, "Leave the table"), "Yes, leave");

describe("laisto", () => {
  test("a card that can capture must take every group, and the screen says so", async () => {
    const world = await startServices();
    const ann = world.user();
    const table = await startRigged(world, ann, ["7H", "KD"], ["3S", "4H", "4C", "7C"], "text", "laisto");
    expect(table.text).toContain("the fewest points win");
    const choosing = await ann.press(table, "7♥");
    expect(labelsOf(choosing).filter((label) => /^(Take|Trail)/.test(label))).toEqual([
      "Take 3♠ 4♥ 7♣",
      "Take 3♠ 4♣ 7♣",
    ]);
    const refused = await ann.press(await ann.choose(choosing, "7♣"), "Take 7♣");
    expect(refused.text).toMatch(/That leaves 3♠ 4., which this card must take too/);
    expect((await ann.press(refused, "Take 3♠ 4♣ 7♣")).text).toContain("You played 7♥ and took");
  });

  test("is reached from the menu, keeps its own records, and is played again as laisto", async () => {
    const world = await startServices();
    const ann = world.user({ name: "Ann" });
    const menu = await ann.press(await ann.command("casino", { display: "text" }), "Laisto");
    expect((await ann.press(menu, "How to play")).text).toContain("points are bad");
    const table = await ann.press(menu, "Easy");
    await world.rig(table, ({ match }) => {
      match.round.holdings[1].banked = 30;
    });
    const result = (await playToEnd(ann, table)).at(-1) as Shown;
    expect(result.text).toContain("Victory");
    expect((await ann.press(result, "Leaderboard")).text).toMatch(/Laisto[\s\S]*Ann/);
    expect((await ann.command("leaderboard", { game: "casino" })).text).toMatch(/Easy · Laisto[\s\S]*Ann/);
    expect((await ann.command("leaderboard", { game: "casino", variant: "standard" })).text).not.toContain(
      "Ann",
    );
    expect((await ann.command("stats")).text).toContain("Laisto: Easy");
    expect((await ann.press(result, "Play again")).text).toContain("Laisto");
    expect(handOf(await ann.command("casino", { variant: "laisto" }))).toHaveLength(4);
    expect(has(await ann.command("casino", { variant: "standard" }), "Continue: Laisto")).toBe(true);
  });
});

describe("pairs", () => {
  async function openPairs() {
    const world = await startServices();
    const [ann, bob, cid, dan] = ["Ann", "Bob", "Cid", "Dan"].map((name) => world.user({ name }));
    const opened = await ann.press(await ann.command("casino", { display: "text" }), "Play with friends");
    return { world, ann, bob, cid, dan, lobby: await ann.choose(opened, "4 players in pairs") };
  }

  test("people choose sides, and keep them when someone leaves", async () => {
    const { ann, bob, cid, dan, lobby } = await openPairs();
    await bob.press(lobby, "Join side B");
    await cid.press(lobby, "Join side A");
    expect((await dan.press(lobby, "Join side A")).text).toContain("has two players already");
    expect((await bob.press(lobby, "Leave")).text).toContain("Ann & Cid");
    expect((await ann.press(lobby, "Join side B")).text).toMatch(/Side A\W+Cid & .*\n.*Side B\W+Ann & /);
  });

  test("one person can start with a computer partner", async () => {
    const { ann, lobby } = await openPairs();
    const table = await ann.press(lobby, "Start");
    expect(table.text).toContain("Ann & Bot 3");
    expect((await ann.press(table, "How to play")).text).toContain("1/7");
  });

  test("a partner who leaves is not beaten by their own partner", async () => {
    const { world, ann, bob, cid, lobby } = await openPairs();
    await bob.press(lobby, "Join side A");
    await cid.press(lobby, "Join side B");
    const table = await ann.press(lobby, "Start");
    await leave(bob, table);
    await world.rig(table, ({ match: { round } }) => {
      for (const place of [0, 2]) round.holdings[place].banked = 30;
    });
    while ((await world.row(table)).status === "playing")
      for (const user of [ann, cid]) await trail(user, gameIdOf(table));

    const score = async (viewer: Player, user: Player) => (await viewer.command("stats", { user })).text;
    expect(await score(ann, cid)).toContain("**1–0** this year");
    expect(await score(ann, bob)).not.toContain("this year");
  });

  test("partners win together, and a rematch keeps the sides", async () => {
    const { world, ann, bob, cid, dan, lobby } = await openPairs();
    await bob.press(lobby, "Join side A");
    await cid.press(lobby, "Join");
    const table = await dan.press(lobby, "Join");
    await world.rig(table, ({ match: { round } }) => {
      for (const place of [1, 3]) round.holdings[place].banked = 30;
    });
    let result: Shown = table;
    while (!has(result, "Rematch")) {
      for (const user of [ann, bob, cid, dan]) {
        const hand = await user
          .command("casino")
          .then((menu) => has(menu, "Back to your table") && user.press(menu, "Back to your table"));
        const card = hand && handOf(hand).find(({ disabled }) => !disabled);
        if (!hand || !card) continue;
        result = await user.press(hand, card);
        if (has(result, "Trail")) result = await user.press(result, "Trail");
      }
    }
    expect(result.text).toMatch(/(Cid & Dan – Ann & Bob: \*\*1–0|Ann & Bob – Cid & Dan: \*\*0–1)/);
    const winners = await world.db.selectFrom("results").select("user_id").where("won", "=", 1).execute();
    expect(winners.map(({ user_id }) => user_id).sort()).toEqual([cid.id, dan.id]);
    const next = await dan.press(result, "Rematch");
    await cid.press(result, "Rematch");
    expect((await bob.press(next, "Join")).text).toMatch(/Side B\W+Dan & Cid/);
  });
});

test("every match between two people adds to their running score, which starts anew each year", async () => {
  const world = await startServices();
  const [ann, bob, cid] = ["Ann", "Bob", "Cid"].map((name) => world.user({ name }));
  const lose = async (loser: Player, winner: Player, variant = "standard") =>
    leave(loser, await winner.press(await loser.command("casino", { opponent: winner, variant }), "Join"));
  await lose(ann, bob);
  world.advance(365 * dayMs);
  await lose(ann, bob, "laisto");
  await lose(ann, cid);
  await lose(bob, ann);
  expect((await lose(bob, ann)).text).toContain("Bob – Ann: **1–2** this year");
  expect((await ann.command("stats", { user: bob })).text).toContain("**2–1** this year, 2–2 in all");
  await bob.press(await bob.press(await bob.command("settings"), "Delete my data"), /^Yes/);
  expect((await lose(bob, ann)).text).toContain("**0–1** this year");
});

test("/stats gives the same running score as the result, wherever the two have played", async () => {
  const world = await startServices();
  const [ann, bob] = ["Ann", "Bob"].map((name) => world.user({ name }));
  const elsewhere = { guild: "1400000000000000000" };
  const lose = async (loser: Player, winner: Player) =>
    leave(loser, await winner.press(await loser.command("casino", { opponent: winner }), "Join"));
  await lose(bob, ann);
  for (const place of [elsewhere, { dm: true }]) {
    const answer = await ann.in(place).command("stats", { user: bob });
    expect(answer).toMatchObject({ private: true, text: expect.stringContaining("**1–0** this year") });
  }
  expect((await lose(bob.in(elsewhere), ann.in(elsewhere))).text).toContain("**0–2** this year");
  expect((await ann.command("stats", { user: bob })).text).toContain("**2–0** this year");
  expect((await world.user().command("stats", { user: bob })).text).not.toContain("this year");
});

test("between rounds, the menu says that a table waits only for the player who leads the next", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const table = await bob.press(await ann.command("casino", { opponent: bob, display: "text" }), "Join");
  await world.rig(table, ({ match: { round } }) => {
    const trail = { seat: 0, play: round.table[0], take: [], deal: 1, sweep: null, timedOut: false };
    round.history = new Array(8).fill(trail);
  });
  expect((await ann.command("casino")).text).not.toContain("Your turn");
  expect((await bob.command("casino")).text).toContain("Your turn");
});

test("a picked capture's label differs from the others within what a phone shows", async () => {
  const world = await startServices();
  const ann = world.user();
  const cards = "3H 7C 7S KS JD 6H 7D 6D JS 2C 5H KH 2D KC".split(" ") as Card[];
  const table = await startRigged(world, ann, ["KD"], cards);
  const { buttons } = await ann.choose(await ann.press(table, "K♦"), without(cards, ["3H", "7D", "5H"]));
  const labels = buttons.flatMap(({ label }) => (label.startsWith("Take") ? label.slice(0, 26) : []));
  expect(new Set(labels).size).toBe(5);
});

test("the menu lists every table, those that wait for you first, days later too", async () => {
  const world = await startServices();
  const ann = world.user();
  for (const [name, leader] of [
    ["Bob", 0],
    ["Cid", 1],
  ] as const) {
    const other = world.user({ name });
    const challenge = await ann.choose(
      await ann.command("casino", { opponent: other }),
      "No time limit (unrated)",
    );
    await world.rig(await other.press(challenge, "Join"), ({ match }) => {
      match.round.leader = leader;
    });
    world.advance(1);
  }
  await world.restart(40 * dayMs);
  await world.sweep();
  await world.tidy();
  const menu = await ann.command("casino");
  expect(menu.text).toMatch(/Your turn\W+Bob.*\n2\W+Cid/);
  expect(handOf(await ann.press(menu, "Table 1")).filter(({ disabled }) => !disabled)).toHaveLength(4);
});

test("on a full table, Take labels differ within what a phone shows", () => {
  for (const size of [14, 24, 44]) {
    const table = fullDeck
      .filter((card) => card !== "KS")
      .toSorted()
      .slice(0, size);
    const takes = bestCaptures("KS", table, 4);
    expect(new Set(takes.map((take) => takeLabel(take, takes, en).slice(0, 26))).size).toBe(4);
  }
});
