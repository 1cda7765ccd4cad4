import { ButtonStyle } from "discord.js";
import { describe, expect, test } from "vitest";
import { fullDeck } from "../../src/games/kasino/cards.ts";
import type { Shown } from "../support/discord.ts";
import { handOf, playToEnd, playTurn, startRigged } from "../support/kasino.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const labels = (screen: Shown) => screen.buttons.map(({ label }) => label);
const line = ({ text }: Shown, name: string) => new RegExp(`^${name}: (.*)$`, "m").exec(text)?.[1];

describe("a whole match", () => {
  test("is played by pressing, with every point accounted for, and ends with its record", async () => {
    const world = await startServices();
    const ann = world.user({ name: "Ann" });
    const menu = await ann.command("casino", { display: "text" });
    expect(labels(menu)).toEqual([
      "Easy",
      "Normal",
      "Hard",
      "Play with friends",
      "Laisto",
      "How to play",
      "House rules",
      "Leaderboard",
    ]);
    const screens = await playToEnd(ann, await ann.press(menu, "Hard"));
    const sheets = screens.filter(({ text }) => /Round \d+ scores/.test(text));
    expect(sheets.length).toBeGreaterThan(1);
    for (const { text } of sheets) {
      const columns = [...text.matchAll(/^\*\*(?:You|Bot): (\d+)\*\*((?:\n- .*)+)/gm)];
      const sums = columns.map(([, , lines]) =>
        [...lines.matchAll(/: \**\+?(\d+)\**$/gm)].reduce((sum, [, points]) => sum + Number(points), 0),
      );
      expect(sums).toEqual([Number(columns[0][1]), Number(columns[1][1])]);
    }
    const result = screens[screens.length - 1];
    const { rounds } = JSON.parse((await ann.press(result, "Match record")).files[0].bytes.toString());
    expect(rounds.map(({ deck }: { deck: string[] }) => new Set(deck).size)).toEqual(sheets.map(() => 52));
    expect((await ann.command("stats")).text).toContain("Hard computer");
  });

  test("a win grows the level's streak and reaches the leaderboard; giving up is a loss", async () => {
    const world = await startServices();
    const ann = world.user({ name: "Ann" });
    const start = await ann.command("casino", { level: "normal" });
    await world.rig(start, ({ match }) => {
      match.round.holdings[0].banked = 30;
    });
    const won = (await playToEnd(ann, start)).at(-1) as Shown;
    expect(won.text).toMatch(/Victory[\s\S]*Streak 1 \(best 1\)/);
    expect((await ann.command("leaderboard", { game: "casino" })).text).toMatch(/Normal[\s\S]*🥇 Ann/);
    const asked = await ann.choose(await ann.press(won, "Play again"), "Give up");
    expect((await ann.press(asked, "Yes, give up")).text).toMatch(/Game over[\s\S]*Streak 0 \(best 1\)/);
  });

  test("the computer's reply is in the same update, and stays in sight across a new deal", async () => {
    const world = await startServices();
    const ann = world.user();
    let screen: Shown = await ann.command("casino", { level: "easy" });
    for (let turn = 0; turn < 4; turn++) {
      screen = await playTurn(ann, screen);
      expect(screen.text).toMatch(/\nYou (played|laid) .*\nBot (played|laid) \*\*/);
    }
    expect([screen.text, handOf(screen).length]).toEqual([
      expect.stringContaining("New cards were dealt"),
      4,
    ]);
  });

  test("two matches that differ only in hidden cards look the same", async () => {
    const world = await startServices();
    const ann = world.user();
    const before = await ann.command("casino", { level: "hard" });
    await world.rig(before, ({ match: { round } }) => {
      const [first, last] = [round.deck.indexOf(round.holdings[1].hand[0]), 51];
      [round.deck[first], round.deck[last]] = [round.deck[last], round.deck[first]];
      round.holdings[1].hand[0] = round.deck[first];
    });
    const after = await ann.command("casino");
    const drawn = ({ raw, pictures }: Shown) => [raw?.components, pictures];
    expect(drawn(after)).toEqual(drawn(before));
  });
});

describe("a turn", () => {
  test("a card that takes nothing is laid at once and leaves a gap; a second tap plays nothing", async () => {
    const world = await startServices();
    const ann = world.user();
    const table = await startRigged(world, ann, ["3C", "KD", "4H", "AS"], ["7S", "6H"]);
    expect([line(table, "Table"), line(table, "Hand")]).toEqual(["7♠ 6♥", "3♣ K♦ 4♥ A♠"]);
    expect(
      handOf(table)
        .filter(({ style }) => style === ButtonStyle.Success)
        .map(({ label }) => label),
    ).toEqual(["K♦"]);
    const laid = await ann.press(table, "3♣");
    expect(laid.rows[0].map(({ disabled }) => disabled)).toEqual([true, false, false, false]);
    const again = await ann.press(table, "4♥");
    expect([line(again, "Hand"), again.text]).toEqual(["K♦ 4♥ A♠", expect.stringContaining("earlier turn")]);
  });

  test("a card that can capture offers its captures, Trail and a way back", async () => {
    const world = await startServices();
    const ann = world.user();
    const table = await startRigged(world, ann, ["KD", "3C"], ["7S", "6H", "KC"]);
    const choosing = await ann.press(table, "K♦");
    expect(labels(choosing).slice(2)).toEqual([
      expect.stringMatching(/^Take .. .. ..$/),
      expect.stringMatching(/^Take (7♠ 6♥|6♥ 7♠)$/),
      "Take K♣",
      "Trail",
      "Back",
    ]);
    expect(labels(await ann.press(choosing, "Back"))).toEqual(labels(table));
    expect((await ann.press(choosing, /^Take/)).text).toMatch(/You played K♦ and took .*A sweep!/);
  });

  test("a wrong pick is refused with its arithmetic, and a right one is played", async () => {
    const world = await startServices();
    const ann = world.user();
    const choosing = await ann.press(await startRigged(world, ann, ["KD", "3C"], ["9C", "5D", "4H"]), "K♦");
    const refused = await ann.press(await ann.choose(choosing, ["9♣", "5♦"]), "Take 9♣ 5♦");
    expect(refused.text).toMatch(/(9 \+ 5|5 \+ 9) is 14, and the king takes 13/);
    expect(line(refused, "Hand")).toBe("K♦ 3♣");
    expect((await ann.press(await ann.choose(refused, ["9♣", "4♥"]), "Take 9♣ 4♥")).text).toContain(
      "You played K♦ and took",
    );
  });

  test.each(["picture", "emoji", "text"])(
    "a table of 51 cards fits as %s, and is picked over three selects",
    async (display) => {
      const world = await startServices();
      const ann = world.user();
      const choosing = await ann.press(
        await startRigged(
          world,
          ann,
          ["KD"],
          fullDeck.filter((card) => card !== "KD"),
          display,
        ),
        "K♦",
      );
      const [more, ...picks] = choosing.selects;
      expect(
        labels(choosing).filter((label) => label.startsWith("Take")).length + more.options.length,
      ).toBeGreaterThanOrEqual(20);
      expect(picks.map(({ options }) => options.length)).toEqual([17, 17, 17]);
      const picked = await ann.choose(await ann.choose(choosing, "A♠"), "Q♠");
      expect(labels(picked)).toContain("Take A♠ Q♠");
    },
  );

  test("the captures that have no button are played from a select", async () => {
    const world = await startServices();
    const ann = world.user();
    const choosing = await ann.press(await startRigged(world, ann, ["9D", "KC"], ["9C", "9H", "9S"]), "9♦");
    expect(choosing.selects[0].options).toHaveLength(3);
    expect((await ann.choose(choosing, "Take 9♥")).text).toContain("You played 9♦ and took 9♥.");
  });

  test("a hint gives a move and a reason, and makes the match assisted", async () => {
    const world = await startServices();
    const ann = world.user();
    const table = await ann.command("casino", { level: "easy" });
    expect(table.selects[0].options[0].description).toContain("streak ends");
    await world.rig(table, ({ match }) => {
      match.round.holdings[0].banked = 30;
    });
    const hinted = await ann.choose(table, "Hint");
    expect(hinted.text).toMatch(/Assisted[\s\S]*💡 (Play|Lay) \*\*.+\*\*.*: \S+/);
    expect((await playToEnd(ann, await ann.command("casino"))).at(-1)?.text).toMatch(
      /Victory(?![\s\S]*Streak)/,
    );
    expect((await ann.command("leaderboard", { game: "casino" })).text).not.toContain("🥇");
  });

  test("with animations on, a turn is a GIF and the still table a PNG", async () => {
    const world = await startServices();
    const ann = world.user();
    await ann.press(await ann.command("settings"), "Animations: Off");
    const table = await ann.command("casino", { level: "easy" });
    expect([table, await playTurn(ann, table)].map(({ pictures }) => pictures[0].name)).toEqual([
      "table.png",
      "table.gif",
    ]);
  });
});

describe("around a match", () => {
  test("it resumes with /casino after a restart, and a stranger cannot play it", async () => {
    const world = await startServices();
    const ann = world.user();
    const played = await playTurn(ann, await ann.command("casino", { level: "easy", display: "text" }));
    await world.restart();
    expect((await ann.in({ dm: true }).command("casino")).text).toBe(played.text);
    expect(await playTurn(world.user(), played)).toMatchObject({
      private: true,
      text: expect.stringContaining("someone else's match"),
    });
    expect(handOf(await playTurn(ann, played))).toHaveLength(2);
  });

  test("starting another offers to continue or abandon it", async () => {
    const world = await startServices();
    const ann = world.user();
    const old = await ann.command("casino", { level: "easy" });
    const offer = await ann.command("casino", { level: "hard" });
    expect(gameIdOf(await ann.press(offer, "Continue"))).toBe(gameIdOf(old));
    expect((await ann.press(offer, "Abandon and start new")).text).toContain("Hard · Round 1");
    expect((await playTurn(ann, old)).text).toContain("replaced");
    expect(await world.db.selectFrom("results").select(["category", "won"]).execute()).toEqual([
      { category: "easy", won: 0 },
    ]);
  });

  test("house rules are remembered, apply to the next match, and are not ranked", async () => {
    const world = await startServices();
    const ann = world.user();
    const rules = await ann.choose(
      await ann.press(await ann.command("casino"), "House rules"),
      "Play to 11 points",
    );
    await world.restart();
    const start = await ann.command("casino", { level: "easy" });
    expect(start.text).toContain("Play to 11 points");
    await world.rig(start, ({ match }) => {
      match.round.holdings[0].banked = 30;
    });
    expect((await playToEnd(ann, start)).at(-1)?.text).toMatch(/Victory[\s\S]*not ranked/);
    expect((await ann.command("leaderboard", { game: "casino" })).text).not.toContain("🥇");
    expect((await ann.press(rules, "Reset to default")).text).toContain("You play by the default rules");
  });
});

test.each([
  ["standard", "en-US", 1, "**Bot** won."],
  ["laisto", "fi", 0, "Ottelun voitto: **Kone**."],
])(
  "a lost solo match of %s names its winner, in the history too",
  async (variant, locale, leader, sentence) => {
    const world = await startServices();
    const ann = world.user();
    const start = await ann.command("casino", { level: "easy", display: "text", variant });
    await world.rig(start, ({ match }) => {
      match.round.holdings[leader].banked = 30;
    });
    expect((await playToEnd(ann, start)).at(-1)?.text).toMatch(/Game over.*\*\*Bot\*\* won/s);
    const reader = ann.in({ locale });
    const history = await reader.command("history");
    const [result, replay] = history.buttons;
    expect((await reader.press(history, result)).text).toContain(sentence);
    const first = await reader.press(history, replay);
    expect(first.text).not.toContain(sentence);
    const lastStep = first.buttons[0].customId.replace(
      /\d+$/,
      String(Number(first.text.match(/(\d+)\n/)?.[1]) - 1),
    );
    expect((await reader.control(first, lastStep)).text).toContain(sentence);
  },
);
