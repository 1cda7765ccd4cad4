import { describe, expect, test } from "vitest";
import { crowdingOf, isResult } from "../support/crowding.ts";
import { labelsOn } from "../support/discord/shown.ts";
import type { Shown } from "../support/discord.ts";
import { cellsOf, facesOf, flagAll, startDrawn, tap, type, winSolo } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const menuOf = ({ selects }: Shown) => selects[0].options.map(({ label }) => label);

test("in every mode a board has two lines of status, and neither it nor its result is crowded", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const large = { size: "large" };
  const results: Shown[] = [];
  async function check(user: typeof ann, board: Shown, seat = 0): Promise<Shown> {
    expect([board.text.split("\n").length, ...crowdingOf(board)], board.text).toEqual([2]);
    results.push(await flagAll(world, user, board, undefined, seat));
    return results[results.length - 1];
  }
  const unopened = await ann.command("minesweeper start", { ...large, "time-limit": 600 });
  expect([unopened.text.split("\n").length, menuOf(unopened).length]).toEqual([2, 10]);
  const won = await check(ann, await tap(ann, unopened, "O8"));
  await check(ann, await ann.press(won, "Practice"));
  await check(bob, (await bob.press(await ann.press(won, "Challenge others"), "Play")).followUp as Shown);
  await check(ann, await ann.command("minesweeper daily"));
  await check(ann, await tap(ann, await ann.command("minesweeper coop", large), "O8"));
  const race = await ann.press(
    await bob.press(await ann.command("minesweeper race", large), "Join"),
    "Start",
  );
  for (const [seat, user] of [ann, bob].entries())
    await check(user, (await user.press(race, "My board")).followUp as Shown, seat);
  expect(results.filter((it) => !isResult(it)).map(({ text }) => text)).toEqual([]);
  expect(results.flatMap(crowdingOf)).toEqual([]);
  expect(results[3].buttons.map(({ label }) => label)).toEqual(["Play again", "Review", "Share"]);
});

describe("a result", () => {
  test("of a loss leaves out 3BV and empty tables, and has the rest of its controls in one menu", async () => {
    const world = await startServices();
    const ann = world.user();
    await startDrawn(world, ann, ".*.*.");
    const lost = await type(ann, "a1 b1");
    expect(lost.text).not.toMatch(/3BV|Efficiency|Best|Nobody/);
    expect([lost.buttons.length, labelsOn(lost).join()]).toEqual([
      3,
      "Play again,Review,Leaderboard,Replay,Try it again,Practice,Challenge others,New game",
    ]);
    expect(facesOf(lost)).toBe("1X2*1");
  });

  test("of a win has flags on its mines, and its 3BV", async () => {
    const world = await startServices();
    const ann = world.user();
    await startDrawn(world, ann, ".*.*.");
    const won = await type(ann, "a1 c1 e1");
    expect([facesOf(won), won.text]).toEqual(["1F2F1", expect.stringContaining("3BV 3")]);
  });

  test("of a win by flags opens the safe cells that were left, in emoji and in the picture", async () => {
    const world = await startServices();
    const ann = world.user();
    async function win(display: string, moves: string) {
      await startDrawn(world, ann, ".*.*.", { display });
      return type(ann, moves);
    }
    expect((await win("emoji", "a1 f b1 d1")).text).toContain("1️⃣🚩2️⃣🚩1️⃣");
    const [left, opened] = [await win("picture", "a1 f b1 d1"), await win("picture", "a1 c1 f b1 d1")];
    expect(left.pictures[0].bytes.equals(opened.pictures[0].bytes)).toBe(true);
  });

  test("of a loss in emoji keeps the unopened numbers covered, so that the mines stand out", async () => {
    const world = await startServices();
    const ann = world.user();
    await startDrawn(world, ann, ".*.*.", { display: "emoji" });
    expect((await type(ann, "a1 b1")).text).toContain("1️⃣💥⬜🧨⬜");
  });

  test("refuses a row of its menu that is no control", async () => {
    const world = await startServices();
    const ann = world.user();
    const help = await ann.command("help");
    for (const values of [[], ["more"], ["nothing:1"]])
      expect((await ann.control(help, "more", values)).text).toContain("do not recognise");
  });
});

test("practice restarts on the same board, and a daily offers no Restart", async () => {
  const world = await startServices();
  const ann = world.user();
  const practice = await ann.press(await winSolo(world, ann, { display: "text" }), "Practice");
  const played = await type(ann, `f ${(await cellsOf(world, practice)).mines[0]}`);
  expect(facesOf(played)).not.toBe(facesOf(practice));
  const restarted = await ann.press(await ann.choose(played, "Restart"), "Yes, restart");
  expect(gameIdOf(restarted)).not.toBe(gameIdOf(practice));
  expect([facesOf(restarted), restarted.text]).toEqual([
    facesOf(practice),
    expect.stringContaining("Practice"),
  ]);
  expect(menuOf(await ann.command("minesweeper daily"))).not.toContain("Restart");
});
