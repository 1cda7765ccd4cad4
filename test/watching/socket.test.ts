import { describe, expect, test, vi } from "vitest";
import { minesweeper } from "../../src/games/minesweeper/game.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import type { Actor } from "../../src/services/actor.ts";
import { setServerSwitch } from "../../src/services/admin/server-admin.ts";
import { postChallenge, takeChallenge } from "../../src/services/minesweeper/challenges.ts";
import { hidePlayer } from "../../src/services/moderation/actions.ts";
import { setPlaysPrivately } from "../../src/services/preferences/profile.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { hashOf, serverRightMs, signedIn } from "../../src/services/sign-in/index.ts";
import { eventOf } from "../events/support.ts";
import { startBoth } from "../notices/support.ts";
import { play, startSolo } from "../support/live/boards.ts";
import { type PageSocket, startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const game = "minesweeper";
const elsewhere = { channel: "1400000000000000999" };

async function start() {
  const world = await startServices();
  const live = await startLive(world);
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  return { world, live, ann, bob, player: await live.socket(ann), onlooker: await live.socket(bob) };
}

const watch = (page: PageSocket, id: string, name = game) => page.ask("common/open", { game: name, id });
const listed = async (page: PageSocket, name = game) =>
  (await page.ask("common/watchable", { game: name })).map(({ id }) => id);
const caughtUp = (page: PageSocket, player: PageSocket) =>
  page.until(({ shown }) => shown.version >= player.shown.version);

test("an onlooker follows a public solo game under its player's name, and can do nothing in it", async () => {
  const { world, player, onlooker } = await start();
  const id = await startSolo(player);
  expect(await listed(onlooker)).toEqual([]);
  await watch(onlooker, id);
  await play(player, "open", 40);
  expect([await listed(onlooker), await listed(player)]).toEqual([[id], []]);
  await caughtUp(onlooker, player);
  expect(onlooker.shown).toMatchObject({
    seat: null,
    players: [{ name: "Ann" }],
    facts: { may: null, streak: null },
    view: { board: player.shown.view.board },
  });

  const asked = { id, seen: 1, verb: "flag", cell: 0 };
  for (const name of ["click", "hint", "giveUp", "restart", "review", "replay", "practise"])
    await expect(onlooker.ask(`minesweeper/${name}`, asked)).rejects.toThrow("not-seated");
  expect((await world.row(id)).version).toBe(player.shown.version);
  world.advance(11 * 60_000);
  expect(await listed(onlooker)).toEqual([]);
});

type Scene = Awaited<ReturnType<typeof start>>;

const closedGames: Record<string, (scene: Scene) => Promise<string>> = {
  "started with the private option": async ({ ann }) =>
    gameIdOf(await ann.command("minesweeper start", { private: true })),
  "restarted on the page from a private one": async ({ ann, player }) => {
    const id = gameIdOf(await ann.command("minesweeper start", { private: true }));
    await player.ask("minesweeper/restart", { id, seen: 0 });
    return player.shown.id;
  },
  "played again on the page, twice, after a private one": async ({ ann, player }) => {
    let id = gameIdOf(await ann.command("minesweeper start", { private: true }));
    for (const _ of ["once", "twice"]) {
      await player.ask("minesweeper/giveUp", { id, seen: 0 });
      id = await startSolo(player);
    }
    return id;
  },
  "begun under a private setting that has since been turned off": async ({ ann, player }) => {
    await setPlaysPrivately(await ann.actor(), true);
    const id = await startSolo(player);
    await setPlaysPrivately(await ann.actor(), false);
    return id;
  },
  "on a server that is private by default": async ({ ann, player }) => {
    await setServerSwitch({ ...(await ann.actor()), canManageServer: true }, "private_by_default", true);
    return startSolo(player);
  },
  "of a player who is hidden on the server": async ({ world, ann, player }) => {
    const id = await startSolo(player);
    await world.db
      .insertInto("hidden_players")
      .values({ scope: `${ann.guildId}`, user_id: ann.id })
      .execute();
    return id;
  },
  "begun where Discord forbids a public answer": async ({ ann }) =>
    gameIdOf(await ann.in({ audience: "forced-private" }).command("minesweeper start")),
  "in another channel": async ({ live, ann }) => startSolo(await live.socket(ann.in(elsewhere))),
  "that is a daily": async ({ player }) => {
    await player.ask("minesweeper/daily");
    return player.shown.id;
  },
  "that is a try at a challenge": async ({ world, ann, player }) => {
    const id = await startSolo(player);
    await play(player, "open", 40);
    await play(player, "open", (await world.state(id)).layout.mines[0]);
    await postChallenge(await ann.actor(), id);
    return (await takeChallenge(await world.user().actor(), id)).snapshot.id;
  },
};

test.each(Object.keys(closedGames))("a game %s is neither listed nor shown", async (name) => {
  const scene = await start();
  const id = await closedGames[name](scene);
  await scene.world.rig(id, (state) => {
    state.boards[0].startedAt ??= scene.world.now();
  });
  expect(await listed(scene.onlooker)).toEqual([]);
  await expect(watch(scene.onlooker, id)).rejects.toThrow("not-seated");
});

test("a private Kasino match is closed, and a public one shows no hand", async () => {
  const { world, ann, onlooker } = await start();
  const closed = gameIdOf(await world.user().command("casino", { level: "easy", private: true }));
  const open = gameIdOf(await ann.command("casino", { level: "easy" }));
  expect(await listed(onlooker, "kasino")).toEqual([open]);
  await expect(watch(onlooker, closed, "kasino")).rejects.toThrow("not-seated");
  await watch(onlooker, open, "kasino");
  expect(onlooker.shown).toMatchObject({ view: { seat: null, hand: [] }, facts: { mayHint: null } });
});

test.each(["after its end", "in its place"])(
  "a match that the page starts %s stays private after a private one, until the setting is changed",
  async (when) => {
    const { ann, player, onlooker } = await start();
    async function playAgain(id: string): Promise<string> {
      await watch(player, id, "kasino");
      const old = { id, seen: player.shown.version };
      if (when === "after its end") await player.ask("kasino/leave", old);
      const replace = when === "in its place" ? old : undefined;
      await player.ask("kasino/solo", { level: "normal", variant: "standard", replace });
      expect(player.shown.id).not.toBe(id);
      return player.shown.id;
    }
    const first = gameIdOf(await ann.command("casino", { level: "easy", private: true }));
    const third = await playAgain(await playAgain(first));
    await expect(watch(onlooker, third, "kasino")).rejects.toThrow("not-seated");
    expect((await ann.command("casino")).private).toBe(true);
    await setPlaysPrivately(await ann.actor(), false);
    const fourth = await playAgain(third);
    expect(await listed(onlooker, "kasino")).toEqual([fourth]);
  },
);

test.each([
  ["on the page", true],
  ["in chat", true],
  ["in private", false],
  ["in another channel", false],
])("when a watched game is played again %s, its onlookers are led on: %s", async (where, isLed) => {
  const { live, ann, player, onlooker } = await start();
  const id = await startSolo(player);
  await play(player, "open", 40);
  await watch(onlooker, id);
  await live.sweep();
  await player.ask("minesweeper/giveUp", { id, seen: 1 });
  const inChat = ann.in(where === "in another channel" ? elsewhere : {});
  const next =
    where === "on the page"
      ? await startSolo(player)
      : gameIdOf(await inChat.command("minesweeper start", { private: where === "in private" }));
  if (isLed) await onlooker.until(({ shown }) => shown.next === next);
  await watch(onlooker, id);
  expect(onlooker.shown.next).toBe(isLed ? next : null);
  await player.ask("minesweeper/replay", { id });
});

describe("a game leaves an onlooker's page", () => {
  async function watching() {
    const scene = await start();
    await startSolo(scene.player);
    await play(scene.player, "open", 40);
    await watch(scene.onlooker, scene.player.shown.id);
    const flag = () => play(scene.player, "flag", scene.player.shown.view.board.faces.indexOf("#"));
    const gone = () => scene.onlooker.until(({ shown }) => shown === null);
    return { ...scene, flag, gone };
  }

  test.each(["playing", "finished"])("when it is deleted while %s", async (status) => {
    const { ann, player, onlooker, gone } = await watching();
    if (status === "finished") await player.ask("minesweeper/giveUp", { id: player.shown.id, seen: 1 });
    await caughtUp(onlooker, player);
    expect(onlooker.shown.status).toBe(status);
    await eraseData(await ann.actor());
    await gone();
  });

  const closings: Record<string, (scene: Scene, admin: Actor) => Promise<unknown>> = {
    "its player turns private": async ({ ann }) => setPlaysPrivately(await ann.actor(), true),
    "its player is hidden": ({ ann }, admin) => hidePlayer(admin, ann.id, true),
    "the server turns private": (_, admin) => setServerSwitch(admin, "private_by_default", true),
  };

  test.each(Object.keys(closings))("with no move, when %s", async (name) => {
    const scene = await watching();
    await closings[name](scene, await scene.world.user({ canManageServer: true }).actor());
    await scene.live.checkOnlookers();
    await scene.gone();
  });

  test("with no move, when its player in an event's round is hidden", async () => {
    const { world, live, ann, bob, onlooker } = await start();
    const event = await eventOf(world, [ann, bob]);
    await event.start();
    const id = await event.deal(ann);
    await event.finish(bob, "lose");
    await world.sweep();
    await watch(onlooker, id);
    await hidePlayer(await world.user({ canManageServer: true }).actor(), ann.id, true);
    await live.checkOnlookers();
    await onlooker.until(({ shown }) => shown === null);
  });

  test("with no move, in a running bot", async () => {
    const { world, ann, bob, openPage } = await startBoth({ sweepsByItself: true });
    const [player, onlooker] = [await openPage(ann), await openPage(bob)];
    await watch(onlooker, await startSolo(player));
    expect(onlooker.shown.id).toBe(player.shown.id);
    await setPlaysPrivately(await signedIn(world.app.backend, hashOf(player.welcome.session)), true);
    await onlooker.until(({ shown }) => shown === null);
  });

  test("and the sweep does not wait for a slow move in it", async () => {
    const { world, live, onlooker } = await watching();
    let endMove = () => {};
    const slow = new Promise<void>((resolve) => {
      endMove = resolve;
    });
    const moving = world.backend.host.change(minesweeper, onlooker.shown.id, () => slow);
    await expect(live.sweep()).resolves.toBeUndefined();
    endMove();
    await moving;
  });

  test("before the next move, when its player turns private", async () => {
    const { ann, onlooker, flag, gone } = await watching();
    await setPlaysPrivately(await ann.actor(), true);
    await flag();
    await gone();
    expect(onlooker.received.join()).not.toMatch(/"faces":"[^"]*F/);
  });

  test("before the next move, when the onlooker has lost the server", async () => {
    const { world, ann, onlooker, flag, gone } = await watching();
    world.advance(serverRightMs);
    await ann.actor();
    await flag();
    await gone();
    expect(onlooker.received.join()).not.toMatch(/"faces":"[^"]*F/);
  });
});

test("players see how many people watch, through any process, on the page and in chat", async () => {
  const { world, live, ann, bob, player, onlooker } = await start();
  const other = await startLive(world, { backend: await world.secondBackend() });
  const id = await startSolo(player);
  const far = await other.socket(world.user());
  for (const page of [onlooker, await live.socket(bob), far, await live.socket(ann)]) await watch(page, id);
  await other.sweep();
  await live.sweep();
  await player.until(({ shown }) => shown.onlookers === 2);
  expect((await ann.command("minesweeper resume")).text).toContain("2 watching");

  // The other process stops sweeping, as if it had died.
  world.advance(31_000);
  await live.sweep();
  await player.until(({ shown }) => shown.onlookers === 1);
});

test("a Kasino result in chat, which stays, does not say how many watch", async () => {
  const { world, live, ann, bob } = await start();
  const table = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  await watch(await live.socket(world.user()), gameIdOf(table), "kasino");
  await live.sweep();
  expect((await ann.press(table, "My hand")).text).toContain("1 watching");
  await eraseData(await bob.actor());
  expect((await ann.press(table, "My hand")).text).toMatch(/^(?!.*watching).*Victory/s);
});

test("a move is read once for all its onlookers, and one who joins the team gets a view of their own", async () => {
  const { world, live, player, onlooker } = await start();
  await player.ask("minesweeper/shared", { mode: "coop", rules: usualRules });
  const pages = [onlooker];
  while (pages.length < 12) pages.push(await live.socket(world.user()));
  for (const page of pages) await watch(page, player.shown.id);
  const load = vi.spyOn(world.backend.host, "load");
  await play(player, "open", 40);
  for (const page of pages) await caughtUp(page, player);
  expect(load).toHaveBeenCalledTimes(1);

  const [mine, other] = (await world.state(player.shown.id)).layout.mines;
  await play(onlooker, "flag", mine);
  await play(player, "flag", other);
  for (const page of pages) await caughtUp(page, player);
  expect(pages.slice(0, 2).map(({ shown }) => shown.seat)).toEqual([1, null]);
});

/** Ann's board, or her race against Cat, under way. */
async function begin({ world, live, player }: Scene, mode: string): Promise<PageSocket[]> {
  if (mode === "solo") await startSolo(player);
  else await player.ask("minesweeper/shared", { mode, rules: usualRules });
  const { id } = player.shown;
  if (mode !== "race") return play(player, "open", 40).then(() => [player]);
  const rival = await live.socket(world.user({ name: "Cat" }));
  await rival.ask("common/join", { game, id });
  await player.ask("common/begin", { game, id });
  for (const racer of [rival, player]) await racer.ask("minesweeper/reveal", { id });
  return [player, rival];
}

test.each(["solo", "coop", "race"])("a challenge covers a finished %s board for onlookers", async (mode) => {
  const scene = await start();
  const { ann, player, onlooker } = scene;
  const players = await begin(scene, mode);
  const { id } = player.shown;
  for (const page of players) await page.ask("minesweeper/giveUp", { id, seen: page.shown.view.actions });
  await watch(onlooker, id);
  expect(onlooker.shown.view.board.faces).toContain("*");

  await postChallenge(await ann.in(elsewhere).actor(), id);
  await onlooker.until(({ shown }) => !shown.view.board.faces.includes("*"));
  onlooker.received.length = 0;
  await watch(onlooker, id);
  const asked = { id, seen: 0, verb: "open", cell: 0 };
  for (const name of ["click", "hint", "review", "replay", "practise"])
    await onlooker.ask(`minesweeper/${name}`, asked).catch(() => null);
  const boards = onlooker.received.join().match(/(?<=")[#.1-8F?*X!]{81}(?=")/g);
  expect(new Set(boards)).toEqual(new Set(["#".repeat(81)]));
  await watch(player, id);
  expect(player.shown.view.board.faces).toContain("*");
});

describe("two games that differ only in what is hidden send an onlooker the same bytes", () => {
  /** All that Bob is sent of Ann's game, from the list to the update that her move brings. */
  async function bytesOf({ player, onlooker }: Scene, move: () => Promise<unknown>): Promise<string> {
    const { id, game: name } = player.shown;
    onlooker.received.length = 0;
    await listed(onlooker, name);
    await watch(onlooker, id, name);
    await move();
    await caughtUp(onlooker, player);
    return onlooker.received.join("\n").replaceAll(id, "ID");
  }

  test.each(["solo", "coop", "race"])("%s", async (mode) => {
    async function withLastMineOn(cell: number): Promise<string> {
      const scene = await start();
      await begin(scene, mode);
      const { id } = scene.player.shown;
      await scene.world.rig(id, (state) => {
        state.layout.mines = [0, 1, 2, 3, 4, 5, 6, 7, 8, cell];
        for (const board of state.boards) board.faces = "#".repeat(81);
      });
      return bytesOf(scene, () => play(scene.player, "flag", 80));
    }
    const bytes = await withLastMineOn(80);
    expect(bytes).toContain('"faces"');
    expect(await withLastMineOn(60)).toBe(bytes);
  });

  test.each(["solo", "table"])("Kasino %s, until its player leaves", async (mode) => {
    async function withCards(areSwapped: boolean): Promise<string> {
      const scene = await start();
      const { world, live, player } = scene;
      await player.ask(`kasino/${mode}`, { level: "easy", variant: "standard", inPairs: false });
      const { id } = player.shown;
      if (mode === "table") {
        await (await live.socket(world.user())).ask("common/join", { game: "kasino", id });
        await player.ask("common/begin", { game: "kasino", id });
      }
      await world.rig(id, ({ match: { round } }) => {
        const [one, other] = round.holdings;
        if (areSwapped) [one.hand[0], other.hand[0]] = [other.hand[0], one.hand[0]];
        if (areSwapped) round.deck.push(...round.deck.splice(-2).reverse());
      });
      return bytesOf(scene, () => player.ask("kasino/leave", { id, seen: player.shown.version }));
    }
    const bytes = await withCards(false);
    expect(bytes).toContain('"table"');
    expect(await withCards(true)).toBe(bytes);
  });
});
