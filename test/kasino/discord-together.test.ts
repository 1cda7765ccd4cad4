import { describe, expect, test } from "vitest";
import { type Card, cardName } from "../../src/games/kasino/cards.ts";
import { type Shown, type TestUser, until } from "../support/discord.ts";
import { handOf, has, playToEnd, playTurn } from "../support/kasino.ts";
import { startWorld, type World } from "../support/world.ts";

const minutes = 60_000;

async function handFor(world: World, user: TestUser, table: Shown) {
  const pressed = await user.press(table, "My hand");
  return until(() => world.discord.followUps(pressed)[0]);
}

/** A two-player match with both hands open. `first` has the first turn. */
async function startDuel(
  world: World,
  limit?: string,
  [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })],
) {
  const challenge = await ann.command("casino", { opponent: bob, display: "text" });
  const table = await bob.press(limit ? await ann.choose(challenge, limit) : challenge, "Join");
  const [first, second] = table.text.includes("**Ann**'s turn") ? [ann, bob] : [bob, ann];
  return {
    challenge,
    table,
    first,
    second,
    firstHand: await handFor(world, first, table),
    secondHand: await handFor(world, second, table),
  };
}

async function leave(user: TestUser, from: Shown) {
  return user.press(await user.press(from, "Leave the table"), "Yes, leave");
}

describe("a match between two", () => {
  test("is played to its end from private hands, which nobody else ever receives, and is rated", async () => {
    const world = await startWorld();
    const { challenge, table, first, second, firstHand, secondHand } = await startDuel(world);
    const hands = new Map([
      [first, firstHand],
      [second, secondHand],
    ]);
    const canAct = (hand: Shown) => has(hand, "Next round") || handOf(hand).some(({ disabled }) => !disabled);
    const sent = new Map([
      [first, 0],
      [second, 0],
    ]);

    while ((await world.row(table)).status === "playing") {
      const { version } = await world.row(table);
      const isCurrent = (hand: Shown) =>
        hand.buttons.some(({ customId }) => customId.split(":")[2] === String(version));
      const [user, hand] = await until(() =>
        [...hands]
          .map(([who, shown]) => [who, world.discord.latest(shown)] as const)
          .find(([, shown]) => isCurrent(shown) && canAct(shown)),
      );
      const { holdings } = (await world.state(table)).match.round;
      for (const [viewer, from] of sent) {
        const others: (Card | null)[] = holdings[viewer.name === "Ann" ? 1 : 0].hand;
        const received = viewer
          .received()
          .slice(from)
          .filter(({ text }) => !/Round \d+ scores/.test(text));
        const everything = JSON.stringify(received.map(({ raw }) => raw?.components)).replace(
          /"(ks\.[\w-]+):[\w-]{12}/g,
          '"$1',
        );
        for (const card of others.filter((held) => held !== null))
          expect(everything).not.toMatch(new RegExp(`${cardName(card)}|:${card}\\b`));
        if (has(hand, "Next round")) await world.discord.idle();
        sent.set(viewer, viewer.received().length);
      }
      await playTurn(user, hand);
    }

    const result = await world.discord.changed(table, ({ text }) => text.includes("Victory for"));
    expect(result.text).toMatch(/rating 1,000 → \*\*1,\d+[\s\S]*|rating 1,000 → \*\*9\d+/);
    expect((await first.command("leaderboard", { game: "casino", ranking: "rating" })).text).toMatch(
      /🥇 \w+[\s\S]*🥈 \w+/,
    );
    expect(
      JSON.parse((await first.press(result, "Match record")).files[0].bytes.toString()).rounds[0].deck,
    ).toHaveLength(52);
    expect(
      world
        .user()
        .received()
        .flatMap(({ pings }) => pings),
    ).toEqual([challenge.text.match(/<@(\d+)>/)?.[1]]);
  });

  test("the waiting player cannot play out of turn, and a stranger gets no hand", async () => {
    const world = await startWorld();
    const { table, second, secondHand } = await startDuel(world);
    expect(handOf(secondHand).map(({ disabled }) => disabled)).toEqual([true, true, true, true]);
    const before = await world.row(table);
    const id = handOf(secondHand)[0].customId;
    await second.forge.press(secondHand, `${id.replace("ks.card", "ks.play")}:0`);
    expect(await world.row(table)).toEqual(before);
    expect((await world.user().press(table, "My hand")).text).toContain("no seat at this table");
  });

  test("a hand's control, forged on the public table, is answered in private", async () => {
    const world = await startWorld();
    const { table, second, secondHand } = await startDuel(world);
    const answer = await second.forge.press(table, handOf(secondHand)[0].customId);
    expect([answer.private, handOf(world.discord.latest(table))]).toEqual([true, []]);
  });

  test.each([
    ["the table was deleted", (world: World, table: Shown) => world.discord.deleteMessage(table)],
    ["its token is past its 15 minutes", (world: World) => world.jump(16 * minutes)],
    ["the bot has restarted", (world: World) => world.restart()],
  ])("the table is posted anew when %s", async (_, lose) => {
    const world = await startWorld();
    const { table, first, second, firstHand } = await startDuel(world, "No time limit (unrated)");
    await lose(world, table);
    await playTurn(first, firstHand);
    const reposted = await until(() =>
      second
        .sees()
        .find((message) => message.id !== table.id && !message.private && has(message, "Leave the table")),
    );
    await world.discord.changed(reposted, ({ text }) => text.includes(`**${second.name}**'s turn`));
    await playTurn(second, await handFor(world, second, reposted));
    await world.discord.changed(reposted, ({ text }) => text.includes(`**${first.name}**'s turn`));
  });

  test("a table whose token would not outlast the turn is replaced in time", async () => {
    const world = await startWorld({ sweepsByItself: true });
    const { table, first, second, firstHand } = await startDuel(world, "10 minutes for a turn");
    world.advance(9 * minutes);
    await playTurn(first, firstHand);
    await until(() => !second.sees().some(({ id }) => id === table.id));
    await world.jump(10 * minutes);
    await until(() =>
      second.sees().find((message) => !message.private && message.text.includes("out of time")),
    );
  });

  test("the easy computer plays a turn that runs out, and the third in a row forfeits", async () => {
    const world = await startWorld({ sweepsByItself: true });
    const { table, first, second, secondHand } = await startDuel(world, "1 minute for a turn");
    for (const missed of [1, 2]) {
      world.advance(minutes);
      await world.app.sweep();
      await playTurn(
        second,
        await world.discord.changed(secondHand, ({ text }) => text.includes(`missed ${missed} of 3`)),
      );
    }
    world.advance(minutes);
    const result = await world.discord.changed(table, ({ text }) => text.includes("Victory for"));
    expect(result.text).toContain(`Victory for ${second.name}`);
    expect((await handFor(world, first, table)).text).toContain("Game over");
  });

  test("leaving forfeits, a rematch is one press each, and a pair's sixth match of the day is unrated", async () => {
    const world = await startWorld();
    const { table, first, second } = await startDuel(world);
    let current = table;
    const endings: string[] = [];
    for (let match = 0; match < 6; match++) {
      await leave(first, current);
      const result = await world.discord.changed(current, ({ text }) =>
        text.includes(`Victory for ${second.name}`),
      );
      endings.push(result.text);
      const offer = await first.press(result, "Rematch");
      expect(offer.pings).toEqual([second.id]);
      expect(handOf(await second.press(result, "Rematch"))).toHaveLength(4);
      current = await world.discord.changed(offer, (message) => has(message, "My hand"));
    }
    expect(endings.map((text) => text.includes("five rated matches a day"))).toEqual([
      false,
      false,
      false,
      false,
      false,
      true,
    ]);
  });

  test("Rematch pressed in both hands at once makes one match", async () => {
    const world = await startWorld();
    const { first, second, firstHand, secondHand } = await startDuel(world);
    const lost = await leave(first, firstHand);
    const won = await world.discord.changed(secondHand, (hand) => has(hand, "Rematch"));
    await Promise.all([first.press(lost, "Rematch"), second.press(won, "Rematch")]);
    const games = await world.db.selectFrom("games").select("status").orderBy("status").execute();
    expect(games).toEqual([{ status: "finished" }, { status: "playing" }]);
  });

  test("a hand keeps the table's display until its player picks another", async () => {
    const world = await startWorld();
    const { table, first, second } = await startDuel(world);
    await first.choose(await first.command("settings"), "Display: Picture");
    expect((await handFor(world, first, table)).pictures).toHaveLength(1);
    expect((await handFor(world, second, table)).text).toContain("Hand: ");
  });

  test("each player's solo match is left alone", async () => {
    const world = await startWorld();
    const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
    const solo = await ann.command("casino", { level: "easy" });
    const { table } = await startDuel(world, undefined, [ann, bob]);
    expect(handOf(await ann.command("casino"))).toEqual(handOf(solo));
    expect((await bob.press(await bob.command("casino"), "Back to your table")).private).toBe(true);
    await leave(ann, table);
    expect(handOf(await ann.command("casino"))).toEqual(handOf(solo));
  });
});

describe("a challenge", () => {
  test("that cannot be made says why", async () => {
    const world = await startWorld();
    const [ann, bob] = [world.user(), world.user()];
    const refusals = [
      await ann.command("casino", { opponent: ann }),
      await ann.command("casino", { opponent: world.discord.bot }),
      await ann.command("casino", { opponent: bob, level: "easy" }),
      await ann.command("casino", { opponent: bob, private: true }),
      await ann.in({ userInstall: true, forcePrivate: true }).command("casino", { opponent: bob }),
    ];
    expect(refusals.map(({ text }) => text)).toEqual(
      ["yourself", "Bots cannot", "not both", "cannot be `private`", "to you alone"].map((cause) =>
        expect.stringContaining(cause),
      ),
    );
    expect(await world.db.selectFrom("games").selectAll().execute()).toEqual([]);
  });
});

describe("an open table", () => {
  const open = async (user: TestUser) => user.press(await user.command("casino"), "Play with friends");

  test("computers fill the free seats, and take over from whoever leaves", async () => {
    const world = await startWorld();
    const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
    const table = await ann.press(
      await ann.choose(await bob.press(await open(ann), "Join"), "Computers: Easy"),
      "Start",
    );
    expect(table.text).toMatch(/Ann[\s\S]*Bob[\s\S]*Bot 3[\s\S]*Bot 4/);
    expect(handOf(await leave(bob, table))).toEqual([]);
    expect((await bob.press(table, "My hand")).text).toContain("no longer at this table");
    let hand = await handFor(world, ann, table);
    while (!has(hand, "Next round")) hand = await playTurn(ann, hand);
    await ann.press(
      await world.discord.changed(table, (message) => has(message, "Next round")),
      "Next round",
    );
    await playToEnd(ann, await world.discord.changed(hand, ({ text }) => text.includes("Round 2 · ")));
    await world.discord.changed(table, ({ text }) =>
      /Victory for Ann|Game over[\s\S]*\*\*Bot.*\*\* won/.test(text),
    );
    expect(
      await world.db
        .selectFrom("results")
        .select(["won", "rating_after"])
        .where("user_id", "=", bob.id)
        .execute(),
    ).toEqual([{ won: 0, rating_after: null }]);
  });
});
