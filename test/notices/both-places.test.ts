import { PermissionFlagsBits } from "discord.js";
import { describe, expect, test } from "vitest";
import { homeGuildId, until } from "../support/discord.ts";
import { handOf, playTurn } from "../support/kasino.ts";
import { play } from "../support/live/boards.ts";
import { gameIdOf } from "../support/world.ts";
import { minutes, openDuel, openShared, playOnPage, publicIn, seconds, startBoth } from "./support.ts";

describe("a game that is opened on the page", () => {
  test.each(["table", "race"] as const)(
    "a %s is posted once, joined from chat, and kept up",
    async (kind) => {
      const { world, ann, bob, openPage, pass } = await startBoth();
      const page = await openPage(ann);
      await openShared(page, kind);
      await pass();
      await bob.press(publicIn(bob)[0], "Join");
      await page.until(() => page.shown.players.length === 2);
      await page.ask("common/begin", { game: page.shown.game, id: page.shown.id });
      await pass();
      const [posted] = publicIn(bob);
      await world.discord.changed(posted, ({ buttons }) => buttons.some(({ label }) => /^My /.test(label)));
      expect(publicIn(bob, /Ann/)).toHaveLength(1);
    },
  );

  test("a co-op board is posted, and played from both", async () => {
    const { world, ann, bob, openPage, pass } = await startBoth();
    const page = await openPage(ann);
    await openShared(page, "coop");
    await pass();
    const [board] = publicIn(bob);
    const opened = await bob.press(board, board.buttons[12]);
    await page.until(() => page.shown.view.actions === 1);
    await play(page, "flag", page.shown.view.board.faces.indexOf("#"));
    await world.discord.changed(board, ({ text }) => text !== opened.text);
    await pass();
    expect(publicIn(bob)).toHaveLength(1);
  });

  test("with no token it is posted by channel, and edited after a restart", async () => {
    const { world, ann, bob, openPage, pass } = await startBoth({ channelMessages: true });
    let page = await openPage(ann);
    await pass(20 * minutes);
    await openShared(page, "race");
    const { game, id } = page.shown;
    await world.restart();
    await pass();
    expect(publicIn(bob, /Ann/)).toHaveLength(1);
    await world.restart();
    page = await page.reconnect();
    await page.ask("common/leave", { game, id });
    await pass();
    expect(publicIn(bob).map(({ text }) => text)).toEqual([expect.stringContaining("was closed")]);
  });

  test("a post by channel that gets no answer is repeated, and appears once", async () => {
    const { world, ann, bob, openPage, pass } = await startBoth({ channelMessages: true });
    const page = await openPage(ann);
    await pass(20 * minutes);
    world.discord.failNext({ on: "channel", error: 502, times: 4, afterEffect: true });
    await openShared(page, "race");
    await pass();
    expect(world.errors.splice(0)).toHaveLength(1);
    await ann.command("play");
    await pass(31 * seconds);
    expect(publicIn(bob)).toHaveLength(1);
    expect(await world.db.selectFrom("notices").select("message_id").execute()).toEqual([
      { message_id: publicIn(bob)[0].id },
    ]);
  });

  test("with no way into the channel its opener is told, and the next /play there posts it", async () => {
    const { ann, bob, openPage, pass } = await startBoth();
    const page = await openPage(ann);
    await pass(20 * minutes);
    await openShared(page, "table");
    await pass();
    expect(await page.until(() => page.shown.unheard)).toEqual({ seat: null });
    expect(publicIn(bob)).toEqual([]);
    await bob.command("play");
    await pass();
    await page.until(() => page.shown.unheard === null);
    expect(publicIn(bob)).toHaveLength(1);
  });

  test.each([true, false])(
    "in a channel that the bot has heard nothing of, as from an Activity, it tries once (may post: %s)",
    async (channelMessages) => {
      const { world, ann, bob, openPage, pass } = await startBoth({ channelMessages });
      const page = await openPage(ann);
      await pass();
      await world.db.deleteFrom("closed_channels").execute();
      await world.restart();
      const again = await page.reconnect();
      for (const kind of ["table", "race"] as const) {
        await openShared(again, kind);
        await pass();
        if (!channelMessages) expect(await again.until(() => again.shown.unheard)).toEqual({ seat: null });
      }
      expect(publicIn(bob)).toHaveLength(channelMessages ? 2 : 0);
      const requests = world.discord.requests.filter(({ path }) => path.startsWith("/channels/"));
      expect(requests).toHaveLength(channelMessages ? 2 : 1);
      expect(world.discord.violations.splice(0)).toMatchObject(channelMessages ? [] : [{ code: 50001 }]);
    },
  );

  test("the address that its opener is given to pass on admits nobody from elsewhere", async () => {
    const { ann, bob, openPage } = await startBoth();
    const page = await openPage(ann);
    await openShared(page, "table");
    for (const place of [{ dm: true }, { guild: "900" }, { channel: "77" }]) {
      const outsider = await openPage(bob.in(place));
      await expect(outsider.ask("common/join", { game: "kasino", id: page.shown.id })).rejects.toThrow(
        "gone",
      );
    }
  });

  test("a post that AutoMod blocks is reported, and leaves the token for the next notice", async () => {
    const { world, ann, bob, openPage, pass } = await startBoth();
    const page = await openPage(ann);
    await pass();
    world.discord.failNext({ on: "follow-up", error: 200000 });
    await openShared(page, "coop");
    await pass();
    expect(await page.until(() => page.shown.unheard)).toEqual({ seat: null });
    await openShared(page, "table");
    await pass();
    expect(publicIn(bob, /Kasino/)).toHaveLength(1);
  });

  test("a lobby that closed before it could be posted never is", async () => {
    const { ann, bob, openPage, pass } = await startBoth();
    const page = await openPage(ann);
    await pass(20 * minutes);
    await openShared(page, "race");
    await pass();
    await pass(25 * 60 * minutes);
    await bob.command("play");
    await pass();
    expect(publicIn(bob)).toEqual([]);
  });

  test.each([
    ["SendMessages", 1],
    ["SendMessagesInThreads", 0],
  ] as const)(
    "in a thread where the bot lacks %s, it makes %i requests by channel",
    async (denied, count) => {
      const { world, ann, openPage, pass } = await startBoth({ channelMessages: true });
      world.discord.standIn.world.guilds.get(homeGuildId).denied = PermissionFlagsBits[denied];
      const inThread = ann.in({ channel: "1300000000000000077", isThread: true });
      const page = await openPage(inThread);
      await pass(20 * minutes);
      await openShared(page, "race");
      await pass();
      expect(publicIn(inThread)).toHaveLength(count);
      expect(world.discord.requests.filter(({ path }) => path.startsWith("/channels/"))).toHaveLength(count);
    },
  );

  test("a player's own games, and a table in the bot's DM, record no notice", async () => {
    const { world, ann, openPage } = await startBoth({ channelMessages: true });
    const page = await openPage(ann);
    await page.ask("minesweeper/daily", {});
    await page.ask("kasino/solo", { level: "easy", variant: "standard" });
    await playOnPage(page, page.shown.id);
    await openShared(await openPage(ann.in({ dm: true })), "table");
    expect(await world.db.selectFrom("notices").selectAll().execute()).toEqual([]);
  });

  test("clicks after the first minute's notice record none", async () => {
    const { world, ann, openPage, pass } = await startBoth();
    const page = await openPage(ann);
    await openShared(page, "coop");
    await pass();
    const rows = () => world.db.selectFrom("notices").selectAll().execute();
    const before = await rows();
    await play(page, "open", 40);
    expect(await rows()).toEqual(before);
  });
});

describe("turns at a table that was opened on the page", () => {
  async function startDuel() {
    const both = await startBoth();
    const { ann, bob, openPage, pass } = both;
    const page = await openPage(ann);
    await openDuel(page, 0);
    await pass();
    const table = await bob.press(publicIn(bob)[0], "Join");
    await page.until(() => page.shown.view);
    const hand = async () => {
      const pressed = await bob.press(table, "My hand");
      return until(() => both.world.discord.followUps(pressed).find((shown) => shown.private));
    };
    if (page.shown.view.turn === 1) await playTurn(bob, await hand());
    return { ...both, page, hand, id: gameIdOf(table) };
  }

  test("the chat player is mentioned at once, and the page's only if they let the turn wait", async () => {
    const { ann, bob, page, pass, hand, id } = await startDuel();
    const pinged = () => publicIn(bob, /your turn/).map(({ pings }) => pings);
    await playOnPage(page, id);
    await pass();
    expect(pinged()).toEqual([[bob.id]]);
    await playTurn(bob, await hand());
    await pass(29 * seconds);
    expect(pinged()).toEqual([]);
    await pass(seconds);
    expect(pinged()).toEqual([[ann.id]]);
  });

  test("a chat player who moves from elsewhere is told on their hand, with the channel", async () => {
    const { world, bob, page, pass, id } = await startDuel();
    await playOnPage(page, id);
    await pass();
    await pass(20 * minutes);
    const inDm = bob.in({ dm: true });
    const played = await playTurn(inDm, await inDm.forge.press(await inDm.command("help"), `ks.show:${id}`));
    await pass(30 * seconds);
    const told = await world.discord.changed(played, ({ text }) => text.includes("could not tell Ann"));
    expect(told.text).toContain(`<#${bob.place.channelId}>`);
  });

  test("the mover hears that a mention could not be sent, and the other's old hand still plays", async () => {
    const { bob, page, pass, hand, id } = await startDuel();
    await playOnPage(page, id);
    await pass();
    await playTurn(bob, await hand());
    await pass(20 * minutes);
    await playOnPage(page, id);
    const { version: seen } = page.shown;
    await pass();
    expect(await page.until(() => page.shown.unheard)).toEqual({ seat: 1 });
    const shown = await hand();
    await pass();
    await page.until(() => page.shown.unheard === null);
    expect(page.shown.version).toBeGreaterThan(seen);
    expect(handOf(await playTurn(bob, shown))).toHaveLength(handOf(shown).length - 1);
  });
});

describe("rematches", () => {
  async function finishDuel() {
    const both = await startBoth();
    const { world, ann, bob, openPage, pass } = both;
    const page = await openPage(ann);
    await openDuel(page, 3);
    await pass();
    const table = await bob.press(publicIn(bob)[0], "Join");
    const pressed = await bob.press(table, "My hand");
    const hand = await until(() => world.discord.followUps(pressed).find((shown) => shown.private));
    await page.until(() => page.shown.view);
    await page.ask("kasino/leave", { id: page.shown.id, seen: page.shown.version });
    const result = await world.discord.changed(hand, ({ text }) => text.includes("Victory"));
    await pass();
    return { ...both, page, table, result };
  }

  test("one from the page is posted, notifies the opponent, and shows on their result until it is withdrawn", async () => {
    const { world, bob, page, pass, table, result } = await finishDuel();
    await page.ask("common/rematch", { game: "kasino", id: page.shown.id });
    await pass();
    expect(publicIn(bob, /challenges/)).toMatchObject([{ pings: [bob.id] }]);
    for (const shown of [table, result])
      await world.discord.changed(shown, ({ text }) => text.includes("Ann wants a rematch."));
    await page.ask("common/leave", { game: "kasino", id: page.shown.id });
    await world.discord.changed(result, ({ text }) => !text.includes("wants a rematch"));
  });

  test("one from chat shows on the page's result, and is posted only once", async () => {
    const { bob, page, pass, result } = await finishDuel();
    await bob.press(result, "Rematch");
    expect(await page.until(() => page.shown.rematchOffer)).toEqual({ by: "Bob", hasBegun: false });
    await pass();
    expect(publicIn(bob, /challenges/)).toHaveLength(1);
  });

  test("a chat racer joins the next race from their result, and hears it begin", async () => {
    const { world, ann, bob, openPage, pass } = await startBoth();
    const page = await openPage(ann);
    const game = "minesweeper";
    await openShared(page, "race");
    await pass();
    const race = await bob.press(publicIn(bob)[0], "Join");
    await page.ask("common/begin", { game, id: page.shown.id });
    await pass();
    await pass(10 * minutes);
    expect(publicIn(bob, /has begun/)).toEqual([]);
    await page.ask("common/rematch", { game, id: page.shown.id });
    await pass();
    const result = await world.discord.changed(race, ({ text }) => text.includes("Ann wants a rematch."));
    const joined = await bob.press(result, "Play again");
    await page.ask("common/begin", { game, id: page.shown.id });
    await pass();
    await world.discord.changed(joined, ({ buttons }) => buttons.some(({ label }) => label === "My board"));
    const heard = publicIn(bob, /the race has begun/);
    expect(heard).toMatchObject([{ pings: [bob.id] }]);
    const board = await bob.press(heard[0], "My board");
    expect([board.private, gameIdOf(board)]).toEqual([true, page.shown.id]);
  });
});

describe("/play", () => {
  test("opens the lobby that was last joined, and follows it when it begins", async () => {
    const { world, ann, bob, openPage } = await startBoth();
    await playTurn(bob, await bob.command("casino", { level: "easy", display: "text" }));
    const lobby = await ann.press(await ann.command("casino", { display: "text" }), "Play with friends");
    world.advance(seconds);
    const joined = await bob.press(lobby, "Join");
    world.advance(seconds);
    await bob.command("minesweeper start");
    const page = await openPage(bob);
    await page.ask("common/open", { game: page.welcome.destination.game });
    expect(page.shown).toMatchObject({ id: gameIdOf(lobby), status: "lobby" });
    await ann.press(joined, "Start");
    await page.until(() => page.shown.status === "playing");
  });

  test("prefers a match that was taken up long after the lobby was opened", async () => {
    const { world, ann, openPage } = await startBoth();
    await ann.press(await ann.command("casino", { display: "text" }), "Play with friends");
    await world.jump(60 * minutes);
    const solo = await ann.command("casino", { level: "easy", display: "text" });
    const page = await openPage(ann);
    await page.ask("common/open", { game: "kasino" });
    expect(page.shown.id).toBe(gameIdOf(solo));
  });
});
