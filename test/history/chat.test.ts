import { describe, expect, test } from "vitest";
import { sentences } from "../../src/i18n/index.ts";
import { beginRacing, giveUp } from "../../src/services/minesweeper/playing.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { duel, leaveMatch, race, startWithPlayers } from "../play/support.ts";
import { loseDaily } from "../support/daily.ts";
import type { Shown } from "../support/discord.ts";
import { has, playToEnd } from "../support/kasino.ts";
import { startLogged } from "../support/logged-board.ts";
import { cellsOf, excuse, facesOf, type } from "../support/minesweeper.ts";
import type { Player, Services } from "../support/services.ts";

async function loseAfter(world: Services, player: Player, seconds: number) {
  await startLogged(world, player, "..*...*.");
  await type(player, "a1");
  world.advance(seconds * 1000);
  return type(player, "c1");
}

const secondsIn = ({ text }: Shown) =>
  [...text.matchAll(/(\d+)\.0\ss/g)].map(([, seconds]) => Number(seconds));

describe("/history", () => {
  test("pages through a player's own games, the latest first", async () => {
    const { world, ann, bob } = await startWithPlayers();
    for (let seconds = 1; seconds <= 12; seconds++) await loseAfter(world, ann, seconds);
    const first = await ann.command("history");
    expect([first.private, has(first, "Newer"), secondsIn(first)]).toEqual([true, false, [12, 11, 10, 9, 8]]);
    await loseAfter(world, ann, 13);
    const second = await ann.press(first, "Older");
    expect(secondsIn(second)).toEqual([7, 6, 5, 4, 3]);
    const last = await ann.press(second, "Older");
    expect([has(last, "Older"), secondsIn(last)]).toEqual([false, [2, 1]]);
    expect(secondsIn(await ann.press(last, "Newer"))).toEqual([7, 6, 5, 4, 3]);
    expect(secondsIn(await ann.press(first, "Oldest"))).toEqual([5, 4, 3, 2, 1]);
    expect(secondsIn(await ann.press(last, "Newest"))).toEqual([13, 12, 11, 10, 9]);
    expect((await bob.command("history")).text).toContain("no finished games");
    await eraseData(await ann.actor());
    expect((await ann.press(first, "Older")).text).toContain("no finished games");
  });

  test("opens a packed Minesweeper game's result, replay and review", async () => {
    const { world, ann } = await startWithPlayers();
    const lost = await loseAfter(world, ann, 5);
    await world.tidy();
    const list = await ann.in({ dm: true }).command("history", { game: "minesweeper" });
    const result = await ann.press(list, "Result");
    expect([result.private, facesOf(result)]).toEqual([true, facesOf(lost)]);
    expect((await ann.press(list, "Replay")).answer).toMatchObject({
      screen: { uploads: [{ name: "replay.gif" }] },
    });
    expect((await ann.press(list, "Review")).text).toContain("A mine at C1 could already be proved");
    expect((await ann.choose(list, "casino")).text).toContain("no finished games");
  });

  test("says that a racer cleared the board, if someone else was faster", async () => {
    const { world, ann, bob, cat } = await startWithPlayers();
    const id = await race(ann, bob, cat);
    for (const racer of [ann, bob, cat]) await beginRacing(await racer.actor(), id);
    const board = await ann.command("minesweeper resume");
    await excuse(world, board);
    for (const [seat, racer] of [ann, bob].entries()) {
      world.advance(1000);
      await type(racer, `f ${(await cellsOf(world, board, seat)).mines.join(" ")}`);
    }
    await giveUp(await cat.actor(), id, 0);
    const lists = [ann, bob, bob.in({ locale: "fi" }), cat].map((racer) => racer.command("history"));
    const outcomes = (await Promise.all(lists)).map(({ text }) => /\*\*(.+?)\*\*/.exec(text)?.[1]);
    expect(outcomes).toEqual(["Won", "Cleared", "Raivattu", "Lost"]);
  });

  test("opens a team's game and a race from anywhere", async () => {
    const { world, ann, bob } = await startWithPlayers();
    await startLogged(world, ann, "..*.*", {}, "coop");
    await type(bob, "a1 d1");
    const id = await race(ann, bob);
    for (const racer of [ann, bob]) {
      await beginRacing(await racer.actor(), id);
      await giveUp(await racer.actor(), id, 0);
    }
    const away = bob.in({ dm: true });
    const list = await away.command("history");
    expect(list.text).toMatch(/Lost.*Race[\s\S]*Won.*Co-op/);
    for (const [result, , review] of list.rows) {
      expect((await away.press(await away.press(list, result), "Practice")).text).toContain("Practice ·");
      expect((await away.press(list, review)).text).toContain("3BV");
    }
    expect(list.rows).toHaveLength(2);
  });

  test("keeps a lost daily's mines to itself while its day is open", async () => {
    const { world, ann } = await startWithPlayers();
    await loseDaily(world, ann);
    const list = await ann.command("history");
    expect(facesOf(await ann.press(list, "Result"))).toMatch(/^[#.1-8/]+$/);
    for (const way of ["Replay", "Review"])
      expect((await ann.press(list, way)).text).toBe(sentences.en.minesweeper.refusals.sealed);
  });

  test("replays a Kasino match turn by turn, for its players alone", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const screens = await playToEnd(ann, await ann.command("casino", { level: "easy", display: "text" }));
    await world.tidy();
    const list = await ann.command("history", { game: "casino" });
    expect((await ann.press(list, "Result")).text).toMatch(/Victory|Game over/);
    const cardsIn = ({ text }: Shown) => text.match(/(Table|Hand):.*/g);
    let step = await ann.press(list, "Replay");
    const lastRound = await ann.choose(step, step.selects[0].options.at(-1)?.value ?? "");
    expect(cardsIn(lastRound)).not.toEqual(cardsIn(step));
    const replayed = [cardsIn(step)];
    while (has(step, "Next")) {
      step = await ann.press(step, "Next");
      replayed.push(cardsIn(step));
    }
    expect(replayed.filter(Boolean).length).toBeGreaterThan(24);
    expect(replayed).toEqual(expect.arrayContaining(screens.map(cardsIn).filter(Boolean)));
    expect(cardsIn(await bob.press(list, "Replay"))).toBeNull();
  });

  test("has a match that was left before its first move, for both players", async () => {
    const { ann, bob } = await startWithPlayers();
    await leaveMatch(ann, await duel(ann, bob));
    for (const [player, outcome] of [
      [ann, "Lost"],
      [bob, "Won"],
    ] as const) {
      const list = await player.command("history");
      expect(list.text).toContain(outcome);
      expect((await player.press(list, "Result")).text).toMatch(/Ann[\s\S]*Bob|Bob[\s\S]*Ann/);
      expect((await player.press(list, "Replay")).text).toContain("1 of 1");
      expect((await player.press(list, "Review")).text).toContain("nothing to review");
    }
  });
});
