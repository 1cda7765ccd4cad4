import { ButtonStyle } from "discord-api-types/v10";
import { describe, expect, test, vi } from "vitest";
import { type Random, seededRandom, shuffled } from "../../src/games/random.ts";
import { startWithPlayers } from "../services/support.ts";
import type { Shown } from "../support/discord.ts";
import { startRigged } from "../support/kasino.ts";
import { cellButton, cellsOf, facesOf, startDrawn, tap, type } from "../support/minesweeper.ts";
import type { Player, Services } from "../support/services.ts";

const isOver = ({ text }: Shown) => /Victory|Game over/.test(text);

/** Rigged, as under swift controls setting one by a move would often lose there and then. */
async function scatterWrongFlags(world: Services, board: Shown, random: Random): Promise<void> {
  await world.rig(board, ({ layout, rules, boards: [saved] }) => {
    const faces: string[] = [...saved.faces];
    const besideOpen = (cell: number) =>
      [-1, 1, -rules.size.width, rules.size.width].some((step) => /\d/.test(faces[cell + step] ?? ""));
    const safe = [...faces.keys()].filter(
      (cell) => faces[cell] === "#" && besideOpen(cell) && !layout.mines.includes(cell),
    );
    const spare = rules.size.mines - faces.filter((face) => face === "F").length;
    for (const cell of shuffled(safe, random).slice(0, Math.min(2, spare))) faces[cell] = "F";
    saved.faces = faces.join("");
  });
}

type Follower = (player: Player, hinted: Shown, cell: string) => Promise<Shown>;

const tapGreen: Follower = async (player, hinted) => {
  const green = hinted.buttons.find(({ style }) => style === ButtonStyle.Success);
  return green ? player.press(hinted, green) : hinted;
};

const followers: Record<string, Follower> = {
  "tapping the green button": tapGreen,
  "flagging its proven mines first": async (player, hinted, cell) => {
    let board = hinted;
    for (const mine of /Proven mines: (.*?)\./.exec(hinted.text)?.[1].match(/[A-Z]\d/g) ?? []) {
      const button = isOver(board) ? undefined : cellButton(board, mine);
      // Once the hinted cell has opened, the buttons mean what the mode says again.
      if (button?.style === ButtonStyle.Danger || (button && board === hinted))
        board = await player.press(board, button);
    }
    return isOver(board) ? board : tapGreen(player, board, cell);
  },
  "typing the cell": (player, _, cell) => type(player, cell),
};

describe.each(["classic", "swift"])("under %s controls, with wrong flags about", (controls) => {
  test.each(Object.keys(followers))("%s never loses, unless the hint was a guess", async (way) => {
    const { world, ann } = await startWithPlayers();
    const random = seededRandom(`${controls} ${way}`);
    let followed = 0;
    while (followed < 30) {
      const first = await ann.command("minesweeper start", {
        width: 7,
        mines: 10,
        board: "random",
        controls,
        display: "text",
      });
      let board: Shown = await tap(ann, first, "D4");
      if (controls === "classic" && !isOver(board) && random.below(2)) await ann.press(board, "Flag");
      for (let hints = 0; !isOver(board) && hints < 8; hints++) {
        await scatterWrongFlags(world, first, random);
        const hinted = await ann.choose(first, "Hint");
        const [, cell, isSafe] = /\*\*([A-G]\d)\*\* (is safe:)?/.exec(hinted.text) ?? [];
        board = await followers[way](ann, hinted, cell);
        if (!isSafe) continue;
        followed++;
        expect(board.text, hinted.text).not.toContain("Game over");
      }
      if (!isOver(board)) await ann.press(await ann.choose(board, "Give up"), "Yes, give up");
    }
  });
});

test("in flag mode a hint opens its own cell alone, and a tap on its proven mine flags", async () => {
  const { world, ann } = await startWithPlayers();
  await startDrawn(world, ann, "..*...*.");
  const hinted = await ann.choose(await ann.press(await type(ann, "a1 d1"), "Flag"), "Hint");
  expect(hinted.text).toMatch(/\*\*E1\*\* is safe.*Proven mines: C1/);
  expect(facesOf(await tap(ann, hinted, "C1", "E1"))).toBe(".1F1.1##");
});

test("a Kasino hint to trail highlights Trail, and no capture", async () => {
  const { world, ann } = await startWithPlayers();
  const table = await startRigged(world, ann, ["KD", "3C"], ["7S", "6H"]);
  const advice = { play: "KD", take: [], reason: { code: "keeps", cards: ["3C"] } };
  vi.spyOn(world.backend.workers, "run").mockResolvedValueOnce(advice);
  const { buttons } = await ann.choose(table, "Hint");
  expect(buttons.filter(({ style }) => style === ButtonStyle.Success).map(({ label }) => label)).toEqual([
    "Trail",
  ]);
});

describe("on a phone", () => {
  test.each([
    ["text", "`|    C  D  E  F  G |`", "[#]"],
    ["emoji", " 3 ◄", "🟢"],
  ])("a board in %s marks its window, and then its hint", async (display, window, hint) => {
    const { ann } = await startWithPlayers();
    const board = await ann.command("minesweeper start", { size: "small", display });
    expect(board.text).toContain(window);
    expect((await type(ann, "e5")).text).not.toContain(hint);
    expect((await ann.choose(board, "Hint")).text).toContain(hint);
  });

  test("an emoji board that would wrap is a picture", async () => {
    const { ann } = await startWithPlayers();
    const board = await ann.command("minesweeper start", { width: 20, height: 5, display: "emoji" });
    expect([board.pictures.length, board.text]).toEqual([
      1,
      expect.stringContaining("too large for an emoji grid"),
    ]);
  });

  test("a newcomer is told that a tap on a number chords", async () => {
    const { world, ann } = await startWithPlayers();
    expect((await tap(ann, await startDrawn(world, ann, ".*.*."), "A1")).text).toContain(
      "Tap a number that has its flags",
    );
  });

  test("a batch does not warn of cells that it opened itself, winning or not", async () => {
    const { world, ann } = await startWithPlayers();
    const board = await ann.command("minesweeper start", { size: "medium", display: "text" });
    await type(ann, "h8");
    const { covered } = await cellsOf(world, board);
    expect((await type(ann, covered.slice(0, 60).join(" "))).text).not.toContain("⚠️");
    const won = await type(ann, (await cellsOf(world, board)).safe.join(" "));
    expect([isOver(won), won.text]).toEqual([true, expect.not.stringContaining("⚠️")]);
  });
});
