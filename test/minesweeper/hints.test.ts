import { ButtonStyle } from "discord-api-types/v10";
import { describe, expect, test, vi } from "vitest";
import { type Random, seededRandom, shuffled } from "../../src/games/random.ts";
import { startWithPlayers } from "../play/support.ts";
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
  expect(hinted.text).toMatch(/Proven mines: C1\. \*\*E1\*\* is safe/);
  expect(facesOf(await tap(ann, hinted, "C1", "E1"))).toBe(".1F1.1##");
});

test("a second swift hint still names a cell whose wrong flag the first took off", async () => {
  const { world, ann } = await startWithPlayers();
  await startDrawn(world, ann, ".*...*.*", { controls: "swift" });
  const first = await ann.choose(await type(ann, "a1 f e1"), "Hint");
  const second = await ann.choose(first, "Hint");
  for (const { text } of [first, second]) expect(text).toContain("**E1** is safe: its flag was wrong");
  expect((await ann.choose(await type(ann, "o e1"), "Hint")).text).not.toContain("**E1** is safe");
});

const greenOn = ({ buttons }: Shown) => buttons.find(({ style }) => style === ButtonStyle.Success);

describe("a hint that a later move may have made unsafe", () => {
  /** The hint is C1, which shows a 1 for the mine at D2. A wrong flag on D1 makes it chord that mine. */
  const drawing = "*..../...*./*...*";

  async function hintedBoard(options: object, command = "start") {
    const { world, ann } = await startWithPlayers();
    const board = await startDrawn(world, ann, drawing, options, command);
    await world.rig(board, ({ boards: [saved] }) => {
      Object.assign(saved, { faces: "#1###22########", startedAt: world.backend.now() });
    });
    const hinted = await ann.choose(board, "Hint");
    expect(hinted.text).toContain("**C1** is safe");
    return { world, ann, hinted };
  }

  test.each(["start", "coop"])(
    "is withdrawn under swift controls, also on an old screen: %s",
    async (command) => {
      const { world, ann, hinted } = await hintedBoard({ controls: "swift" }, command);
      const [green, wrong] = [greenOn(hinted), cellButton(hinted, "D1")];
      const flagged = await (command === "coop" ? world.user() : ann).press(hinted, wrong);
      expect([greenOn(flagged), flagged.text]).toEqual([
        undefined,
        expect.stringContaining("hint is withdrawn"),
      ]);
      const late = await ann.press(hinted, green);
      expect(late.text).toContain("nothing was played");
      expect(facesOf(late)).toBe(facesOf(flagged));
    },
  );

  test("is withdrawn for a right flag too, which would otherwise be told from a wrong one", async () => {
    const { ann, hinted } = await hintedBoard({ controls: "swift" });
    expect(greenOn(await tap(ann, hinted, "E3"))).toBeUndefined();
  });

  test("stays under classic controls, where an open does not chord", async () => {
    const { ann, hinted } = await hintedBoard({});
    const flagged = await type(ann, "f d1");
    expect(greenOn(flagged)).toBeDefined();
    expect(facesOf(await ann.press(hinted, greenOn(hinted)))).toMatch(/^#11F#/);
  });

  test("a guess is not played from an old screen, and a double press on one is no news", async () => {
    const { world, ann } = await startWithPlayers();
    const board = await startDrawn(world, ann, ".*.*..*..");
    await type(ann, "a1");
    const first = await ann.choose(board, "Hint");
    expect(first.text).toContain("**C1** is the safest");
    const moved = await type(ann, "f b1");
    const late = await ann.press(first, greenOn(first));
    expect([facesOf(late), late.text]).toEqual([
      facesOf(moved),
      expect.stringContaining("nothing was played"),
    ]);
    const second = await ann.choose(board, "Hint");
    await ann.press(second, greenOn(second));
    const again = await ann.press(second, greenOn(second));
    expect([facesOf(again), again.text]).toEqual(["1F2######", expect.not.stringContaining("⚠️")]);
  });
});

test("the daily gives three hints, and repeats the last one for free until a move", async () => {
  const { world, ann } = await startWithPlayers();
  const board = await ann.command("minesweeper daily", { display: "text" });
  for (const left of ["2 hints left", "1 hint left", "No hints left"]) {
    const hinted = await ann.choose(board, "Hint");
    const advice = /💡 .*/.exec(hinted.text)?.[0];
    expect(advice).toContain(left);
    await world.restart();
    expect((await ann.command("minesweeper hint")).text).toContain(advice);
    // A flag on the hinted cell would make the next hint name another.
    await type(ann, `f ${/\*\*(\w+)\*\* is safe/.exec(hinted.text)?.[1]}`);
  }
  for (const { text } of [await ann.choose(board, "Hint"), await ann.command("minesweeper hint")]) {
    expect(text).toContain("at most 3 hints");
    expect(text).not.toContain("is safe");
  }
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
    await startDrawn(world, ann, ".*.*.*.");
    await type(ann, "a1");
    expect((await type(ann, "f b1")).text).toContain("Tap a number that has its flags");
    expect((await type(ann, "f d1")).text).not.toContain("Tap a number");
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
