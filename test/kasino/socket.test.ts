import { expect, test } from "vitest";
import { startRigged } from "../support/kasino.ts";
import { startLive } from "../support/live.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const seen = ({ shown }) => ({ id: shown.id, seen: shown.version });

test("a page carries on a match from chat, and a move sent twice is played once", async () => {
  const world = await startServices();
  const ann = world.user();
  const table = await startRigged(world, ann, ["KD", "9H"], ["9C", "5D", "4H"]);
  const page = await (await startLive(world)).socket(ann);
  await page.ask("common/open", { game: "kasino" });
  expect(await page.ask("kasino/play", { ...seen(page), play: "KD", take: ["5D"] })).toMatchObject([
    { type: "choosing" },
  ]);
  const move = { ...seen(page), play: "KD", take: ["9C", "4H"] };
  expect(await page.ask("kasino/play", move)).toEqual([{ type: "played" }]);
  const again = await page.reconnect();
  expect(await again.answerTo(again.send("kasino/play", move, page.n))).toEqual([{ type: "played" }]);
  expect((await world.state(table)).match.round.history).toHaveLength(2);
  expect((await ann.command("casino")).text).toContain("You played K♦ and took 9♣ 4♥");
});

test("two matches that differ only in hidden cards send the same bytes, to a player and to an onlooker", async () => {
  async function sent(isShuffled: boolean) {
    const world = await startServices();
    const [ann, bob, cid] = [world.user(), world.user(), world.user()];
    const table = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
    await world.rig(table, (state) => {
      const { round } = state.match;
      round.leader = 0;
      if (!isShuffled) return;
      state.seed = "another";
      const hidden = [...round.holdings[1].hand, ...round.deck.slice(12)].reverse();
      round.holdings[1].hand = hidden.slice(0, 4);
      round.deck = [...round.holdings[0].hand, ...round.table, ...hidden];
    });
    const live = await startLive(world);
    const pages = [await live.socket(ann), await live.socket(cid)];
    for (const page of pages) await page.ask("common/open", { game: "kasino", id: gameIdOf(table) });
    await pages[0].ask("kasino/play", { ...seen(pages[0]), play: pages[0].shown.view.hand[0], take: [] });
    await pages[0].ask("common/list", { game: "kasino" });
    await pages[1].until(({ shown }) => shown.view.history.length === 1);
    expect(pages[1].shown.view.hand).toEqual([]);
    return pages.map(({ received }) => received.slice(1).join().replaceAll(gameIdOf(table), "id"));
  }
  expect(await sent(true)).toEqual(await sent(false));
});

test("a page moves until its player has chosen otherwise, here or in chat", async () => {
  const world = await startServices();
  const ann = world.user();
  const page = await (await startLive(world)).socket(ann);
  const moves = async () => (await page.ask("common/settings", { language: "en" })).animations;
  expect(await moves()).toBe(true);
  await ann.press(await ann.press(await ann.command("settings"), /^Animations/), /^Animations/);
  expect(await moves()).toBe(false);
});

test("another's private match gives nothing, and their table takes no move", async () => {
  const world = await startServices();
  const [ann, bob, cid] = [world.user(), world.user(), world.user()];
  const solo = gameIdOf(await ann.command("casino", { level: "easy", private: true }));
  const table = gameIdOf(await bob.press(await ann.command("casino", { opponent: bob }), "Join"));
  const page = await (await startLive(world)).socket(cid);
  await expect(page.ask("common/open", { game: "kasino", id: solo })).rejects.toThrow("not-seated");
  for (const id of [solo, table])
    for (const name of ["play", "hint", "leave", "nextRound", "review", "tryAgain", "replay"])
      await expect(
        page.ask(`kasino/${name}`, { id, seen: 3, round: 1, move: 1, play: "AS", take: [] }),
      ).rejects.toThrow("not-seated");
  expect(page.shown).toBeUndefined();
});

test("a table of laisto in pairs is opened under the house rules that chat shows too", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const live = await startLive(world);
  const [page, partner] = [await live.socket(ann), await live.socket(bob)];
  await page.ask("kasino/settings", { rules: { target: "11" } });
  await page.ask("kasino/settings", { rules: { sweeps: "none" } });
  expect((await ann.command("casino")).text).toContain("Play to 11 points · No sweeps");
  await page.ask("kasino/table", { variant: "laisto", inPairs: true });
  await partner.ask("kasino/side", { id: page.shown.id, side: 0 });
  await page.ask("common/begin", { game: "kasino", id: page.shown.id });
  expect(page.shown.view).toMatchObject({
    rules: { variant: "laisto", target: "11" },
    sides: [
      [0, 1],
      [2, 3],
    ],
  });
});
