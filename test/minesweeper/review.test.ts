import { describe, expect, test } from "vitest";
import { review } from "../../src/services/minesweeper/review.ts";
import { startWithPlayers } from "../play/support.ts";
import { startLogged } from "../support/logged-board.ts";
import { facesOf, tap, type } from "../support/minesweeper.ts";
import type { Player } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

async function typeEach(player: Player, first: string, ...moves: string[]) {
  let board = await type(player, first);
  for (const move of moves) board = await type(player, move);
  return board;
}

describe("a Minesweeper review", () => {
  test("tells each guess, with the safe cell and its pattern, and steps through them", async () => {
    const { world, ann } = await startWithPlayers();
    await startLogged(world, ann, "..*...*.");
    const summary = await ann.press(await typeEach(ann, "a1", "d1", "g1"), "Review");
    expect(summary.private).toBe(true);
    expect(summary.text).toMatch(
      /1 needless guess and 1 forced guess[\s\S]*Efficiency[\s\S]*3BV is how many clicks/,
    );
    expect(summary.text).toMatch(
      /Move 3: a needless guess at G1.*\n.* G1 was 33%.*\n\|\|.*\*\*E1\*\* is safe.*single number/,
    );
    const forced = await ann.press(summary, "Step through");
    expect(forced.text).toMatch(/forced guess at D1[\s\S]*20%[\s\S]*had to guess. Yours was the best/);
    const needless = await ann.press(forced, "Next");
    expect(facesOf(needless)).toBe(".1#1####");
    expect(needless.text).toContain("(1)[#]");
  });

  test("judges a second try before it shows the answer", async () => {
    const { world, ann } = await startWithPlayers();
    await startLogged(world, ann, "..*...*.");
    const position = await ann.press(await typeEach(ann, "a1", "d1", "g1"), "Try it again");
    const cell = (index: number) => position.buttons.find(({ customId }) => customId.endsWith(`:${index}`));
    expect((await ann.press(position, cell(3))).text).toBe(position.text);
    const same = await ann.press(position, cell(5));
    expect(same.text).toMatch(/\*\*F1\*\* is as good.*33%.*There is a safer cell/);
    expect(position.text + same.text).not.toMatch(/E1|\[#\]/);
    const better = await ann.press(same, cell(4));
    expect(better.text).toContain("**E1** is better");
    expect((await ann.press(better, "Show the answer")).text).toContain("**E1** is safe");
  });

  test("of a clean win says so, and of a game given up shows what was there", async () => {
    const { world, ann } = await startWithPlayers();
    await startLogged(world, ann, "..*");
    expect((await ann.press(await type(ann, "a1"), "Review")).text).toContain(
      "No guesses and no wrong flags",
    );
    await startLogged(world, ann, "..*...*.");
    const left = await ann.press(
      await ann.choose(await typeEach(ann, "a1", "d1"), "Give up"),
      "Yes, give up",
    );
    expect((await ann.press(left, "Review")).text).toMatch(
      /When the game ended\*\*\nProven mines: C1\. \*\*E1\*\* is safe/,
    );
  });

  test.each([
    ["classic", ["f a2", "c b1"]],
    ["swift", ["f a2"]],
  ])("and the result name a wrong flag as the cause under %s controls", async (controls, moves) => {
    const { world, ann } = await startWithPlayers();
    await startLogged(world, ann, "*./../**", { controls });
    const lost = await typeEach(ann, "b1", ...moves);
    expect(lost.text).toContain("The flag on A2 was wrong, so a chord on B1 opened the mine at A1.");
    const { text } = await ann.press(lost, "Review");
    expect(text).toMatch(/wrong flag on A2.*\n.*33% chance of being right. A chord trusted it/);
    expect(text).not.toContain("chance of a mine at A1");
  });

  test("in co-op names who moved, and judges a tap by the older screen that it came from", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const opened = await tap(ann, await startLogged(world, ann, "*...*/...../*...*", {}, "coop"), "B2");
    await tap(ann, opened, "D1");
    await tap(bob, opened, "C1");
    const won = await type(ann, "f a1 e1 a3 e3");
    expect((await bob.press(won, "Review")).text).toMatch(/Move 3: a forced guess at C1\*\* · Bob/);
    const { notes } = await review(await ann.actor(), gameIdOf(opened));
    expect(notes[1].faces).toBe("######2########");
  });

  test("of a large text board fits its message in every step", async () => {
    const { world, ann } = await startWithPlayers();
    const finn = ann.in({ locale: "fi" });
    const row = "..*...*.".padEnd(30, ".");
    await startLogged(world, ann, [row, ...Array(29).fill("..*...*.*".padEnd(30, "*"))].join("/"));
    const lost = await typeEach(finn, "a1", "f d1 f1", "d9", "g1");
    const summary = await finn.press(lost, "Analyysi");
    expect(summary.text).toMatch(/Kokeile toisin\.[\s\S]*ylittää 100 %\.$/);
    for (const step of ["Käy läpi", "Kokeile toisin"])
      expect((await finn.press(summary, step)).text).not.toContain("…");
  });
});

test("/stats shows the efficiency of the plotted wins", async () => {
  const { world, ann } = await startWithPlayers();
  await startLogged(world, ann, "..*.*");
  await typeEach(ann, "a1", "f c1", "d1");
  expect((await ann.command("stats")).text).toMatch(/Efficiency \*\*67%\*\* in the last win\n.*3BV/);
});
