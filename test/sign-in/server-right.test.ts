import { expect, test } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { openSharedBoard } from "../../src/services/minesweeper/starting.ts";
import { hidePlayer } from "../../src/services/moderation/actions.ts";
import { serverRightMs } from "../../src/services/sign-in/index.ts";
import { openDatabase } from "../../src/storage/database.ts";
import { duel, leaveMatch, race, startWithPlayers, teamBoard, typed } from "../play/support.ts";
import { play, startSolo } from "../support/live/boards.ts";
import { PageSocket, secretOf, startLive } from "../support/live.ts";
import { winSolo } from "../support/minesweeper.ts";
import { gameIdOf } from "../support/world.ts";

const game = "minesweeper";

async function start() {
  const players = await startWithPlayers();
  const live = await startLive(players.world);
  const moderator = players.world.user({ canTimeOutMembers: true });
  return {
    ...players,
    live,
    page: await live.socket(players.ann),
    hideAnn: async () => hidePlayer(await moderator.actor(), players.ann.id, true),
  };
}

const hasLapsed = async (page: PageSocket) => (await page.ask("common/settings")).hasLapsed;

test("a session keeps its server for 12 hours from the last command there", async () => {
  const { world, ann, page } = await start();
  world.advance(serverRightMs - 1);
  expect(await hasLapsed(page)).toBe(false);
  await ann.command("help");
  world.advance(serverRightMs - 1);
  // Neither the page's own requests nor commands elsewhere confirm anything.
  await page.ask("common/settings", { nickname: "Annikki" });
  await ann.in({ guild: "77" }).command("help");
  await ann.in({ dm: true }).command("help");
  expect(await hasLapsed(page)).toBe(false);
  world.advance(1);
  expect(await hasLapsed(page)).toBe(true);
  expect(await hasLapsed(await page.reconnect())).toBe(true);
});

test("a command there brings the server back, and a session from a DM has none to lose", async () => {
  const { world, live, ann, page } = await start();
  const inDm = await live.socket(ann.in({ dm: true }));
  world.advance(serverRightMs);
  expect([await hasLapsed(page), await hasLapsed(inDm)]).toEqual([true, false]);
  await ann.in({ channel: "5" }).command("help");
  expect(await hasLapsed(page)).toBe(false);
});

test("a command works while its confirmation cannot be written, and the next one writes it", async () => {
  const { world, ann, page } = await start();
  world.advance(serverRightMs);
  const other = await openDatabase(world.databaseUrl);
  const holder = await other.startTransaction().execute();
  await holder.updateTable("sign_ins").set({ locale: "fi" }).execute();
  const help = await ann.command("help").finally(() =>
    holder
      .rollback()
      .execute()
      .finally(() => other.destroy()),
  );
  expect(help.text).toContain("Minesweeper");
  expect(await hasLapsed(page)).toBe(true);
  await ann.command("help");
  expect(await hasLapsed(page)).toBe(false);
});

test("hiding takes that server from a player's pages and unused links at once, and nothing from others", async () => {
  const { live, ann, bob, page, hideAnn } = await start();
  const link = secretOf(await live.link(ann));
  const others = [await live.socket(ann.in({ guild: "77" })), await live.socket(bob)];
  await hideAnn();
  const pages = [page, await new PageSocket(live.url).signIn({ link }), ...others];
  expect(await Promise.all(pages.map(hasLapsed))).toEqual([true, true, false, false]);
});

test("a lapsed page loses the server's lobbies, co-op boards, rematches and leaderboards", async () => {
  const { world, ann, bob, cat, page, hideAnn } = await start();
  await winSolo(world, bob);
  const won = gameIdOf(await winSolo(world, ann));
  const [joined, unjoined] = [await teamBoard(world, bob), await teamBoard(world, cat)];
  await typed(ann, "a1", { id: joined });
  const lobby = (await openSharedBoard(await bob.actor(), "race", usualRules)).id;
  const match = await duel(ann, bob);
  await leaveMatch(bob, match);
  async function leaders() {
    await page.ask("common/open", { game, id: won });
    return JSON.stringify(await page.ask("minesweeper/times", { id: won }));
  }
  expect((await page.ask("common/list", { game })).joinable).toHaveLength(2);
  expect(await leaders()).toContain("Bob");

  await hideAnn();
  expect(await page.ask("common/list", { game })).toEqual({ mine: [], joinable: [] });
  expect(await leaders()).not.toContain("Bob");
  for (const [name, input] of [
    ["common/open", { game, id: lobby }],
    ["common/join", { game, id: lobby }],
    ["common/open", { game, id: joined }],
    ["minesweeper/click", { id: joined, verb: "open", cell: 1, seen: 1 }],
    ["minesweeper/click", { id: unjoined, verb: "open", cell: 1, seen: 0 }],
    ["common/rematch", { game: "kasino", id: match }],
  ] as const)
    await expect(page.ask(name, input), name).rejects.toThrow("server-lapsed");
  await expect(page.ask("minesweeper/shared", { mode: "coop", rules: usualRules })).rejects.toThrow(
    "nobody-here",
  );
});

test("a lapsed page is sent no more of the co-op board that it followed", async () => {
  const { world, bob, page, hideAnn } = await start();
  const id = await teamBoard(world, bob);
  await page.ask("common/open", { game, id });
  const { version } = page.shown;
  await hideAnn();
  await typed(bob, "a1", { id });
  // The first answer may overtake the change, but the second cannot.
  await hasLapsed(page);
  await hasLapsed(page);
  expect(page.shown.version).toBe(version);
});

test("a lapsed page keeps its own boards, and its seats in races and matches", async () => {
  const { world, ann, bob, page, hideAnn } = await start();
  const solo = await startSolo(page);
  const [racing, match] = [await race(bob, ann), await duel(ann, bob)];
  await hideAnn();
  await play(page, "open", 40);
  expect(page.shown).toMatchObject({ id: solo, view: { actions: 1 } });
  await page.ask("minesweeper/reveal", { id: racing });
  expect(await world.row(racing)).toMatchObject({ guild_id: bob.guildId });
  await page.ask("common/open", { game: "kasino", id: match });
  expect(page.shown.view.hand).toHaveLength(4);
});

test("a seat on a server's co-op board gives no way to it from a DM or another server", async () => {
  const { world, live, ann, bob } = await start();
  const id = await teamBoard(world, bob);
  await typed(ann, "a1", { id });
  const { version } = await world.row(id);
  for (const away of [ann.in({ dm: true }), ann.in({ guild: "77", channel: "78" })]) {
    await expect(typed(away, "f b1")).rejects.toThrow("no-game");
    await expect(typed(away, "f b1", id)).rejects.toThrow("team-elsewhere");
    const page = await live.socket(away);
    expect(await page.ask("common/list", { game })).toEqual({ mine: [], joinable: [] });
    await expect(page.ask("common/open", { game, id })).rejects.toThrow("team-elsewhere");
  }
  expect((await world.row(id)).version).toBe(version);
  expect((await typed(ann.in({ channel: "5" }), "f b1")).snapshot.id).toBe(id);
});

test("a hidden player's page reviews, practises and starts their own games", async () => {
  const { world, ann, page, hideAnn } = await start();
  const id = gameIdOf(await winSolo(world, ann));
  await hideAnn();
  expect((await page.ask("minesweeper/replay", { id })).game.id).toBe(id);
  await page.ask("minesweeper/practise", { id });
  expect(page.shown.view.mode).toBe("practice");
  await page.ask("minesweeper/daily", {});
  expect(page.shown.view.mode).toBe("daily");
  await page.ask("kasino/solo", { level: "easy", variant: "standard" });
  expect(page.shown.view.hand).toHaveLength(4);
});
