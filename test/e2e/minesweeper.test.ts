import { ButtonStyle } from "discord.js";
import { describe, expect, test } from "vitest";
import type { Shown } from "../support/discord.ts";
import {
  cellButton,
  cellsOf,
  cornersOf,
  facesOf,
  flagAll,
  startDrawn,
  tap,
  type,
  winSolo,
} from "../support/minesweeper.ts";
import { gameIdOf, startWorld } from "../support/world.ts";
import { hostileNames } from "./results.ts";

const fourMines = ".*.*./...../.*.*.";

describe("a whole game", () => {
  test("a medium board is won by pressing, one request a click, and the winner is on the leaderboard", async () => {
    const world = await startWorld();
    const ann = world.user({ name: "Ann" });
    let board: Shown = await tap(ann, await ann.command("minesweeper start", { size: "medium" }), "I9");
    const { height, width } = pngSize(board);
    const sent = world.discord.requests.length;
    let clicks = 0;
    for (; !board.text.includes("Victory"); clicks++) {
      world.advance(500);
      const { covered } = await cellsOf(world, board);
      const inSight = covered.find((cell) => cellButton(board, cell));
      board = await ann.press(board, inSight ? cellButton(board, inSight) : arrowTowards(board, covered[0]));
      expect(pngSize(board)).toEqual({ height, width });
    }
    expect(world.discord.requests.length - sent).toBe(clicks);
    expect(board.text).toMatch(
      /Streak 1 \(best 1\)[\s\S]*New record[\s\S]*Best scores\*\*\n🥇 Ann[\s\S]*Best streaks.*\n🥇 Ann · 1/,
    );
    expect(board.buttons.map(({ label }) => label)).toEqual([
      "Play again",
      "Leaderboard",
      "New game",
      "Review",
      "Replay",
    ]);
    expect((await ann.command("leaderboard")).text).toContain("🥇 Ann");
    expect((await ann.press(board, "Leaderboard")).text).toMatch(/Medium[\s\S]*🥇 Ann/);
  });

  test("a new player gets a small no-guess picture with alt text, and later their last settings", async () => {
    const world = await startWorld();
    const ann = world.user();
    const first = await ann.command("minesweeper start");
    expect(first.text).toMatch(
      /Small 9×9 · No-guess · Classic\n💣 10 mines · 🚩 10 flags left\n⏱️ 0.0 s · 🔥 Streak 0 \(best 0\)/,
    );
    expect(first.pictures[0].alt).toContain("Row 3: covered, covered");
    await ann.command("minesweeper start", {
      width: 7,
      height: 6,
      board: "random",
      controls: "swift",
      display: "text",
      "time-limit": 90,
      private: true,
    });
    const repeated = await ann.command("minesweeper start");
    expect(repeated).toMatchObject({
      private: true,
      pictures: [],
      text: expect.stringMatching(/7×6 · Random · Swift\n💣 6 mines[\s\S]*1 min 30 s/),
    });
    expect((await ann.command("minesweeper start", { size: "tiny" })).text).not.toContain("⏳");
  });

  test.each([
    [1000_000, "16:40.0"],
    [25 * 3600_000, "25:00:00.0"],
  ])("a win after %i ms shows %s", async (ms, time) => {
    const world = await startWorld();
    expect((await winSolo(world, world.user(), {}, ms)).text).toContain(`Time **${time}**`);
  });

  test("a loss shows the whole board and no score, and ends the streak", async () => {
    const world = await startWorld();
    const ann = world.user();
    await tap(ann, await startDrawn(world, ann, ".*."), "A1", "C1");
    const lost = await tap(ann, await startDrawn(world, ann, ".*."), "A1", "B1");
    expect(facesOf(lost)).toBe("1X1");
    expect(lost.text).toMatch(/Game over[\s\S]*Streak 0 \(best 1\)/);
    expect(lost.text).not.toContain("Score");
  });

  test("the result goes to the server of the first open", async () => {
    const world = await startWorld();
    const ann = world.user({ name: "Ann" });
    const [second, third] = ["22", "33"].map((guild) => ann.in({ guild }));
    const board = await ann.command("minesweeper start", { size: "medium" });
    await type(second, "h8");
    await flagAll(world, third, board);
    const boards = await Promise.all([ann, second, third].map((there) => there.command("leaderboard")));
    expect(boards.map(({ text }) => text.includes("Ann"))).toEqual([false, true, false]);
  });

  test("players' names stay text and ping nobody", async () => {
    const world = await startWorld();
    for (const [place, [name, escaped]] of Object.entries(hostileNames).entries()) {
      const result = await winSolo(world, world.user({ name }), { size: "medium" }, 60_000 - place * 1000);
      expect(result.text).toContain(`🥇 ${escaped} · `);
      expect(result.pings).toEqual([]);
    }
  });

  test.each([
    [{ width: 5, height: 5, mines: 25 }, "from 1 to 24 mines, not 25"],
    [{ size: "tiny", mines: 99 }, "from 1 to 24 mines, not 99"],
    [{ width: 31, height: 5 }, "width must be from 1 to 30, not 31"],
    [{ width: 1, height: 1 }, "at least 2 cells"],
    [{ size: "small", width: 4 }, "but not both"],
    [{ "time-limit": 5 }, "from 10 to 3600 seconds"],
  ])("%j is refused with its cause", async (options, cause) => {
    const world = await startWorld();
    expect(await world.user().forge.command("minesweeper start", options)).toMatchObject({
      private: true,
      text: expect.stringContaining(cause),
    });
    expect(await world.db.selectFrom("games").selectAll().execute()).toEqual([]);
  });

  test("an emoji grid is used where it fits, and the largest board fits in text", async () => {
    const world = await startWorld();
    const ann = world.user({ name: "_".repeat(32) });
    expect(await ann.command("minesweeper start", { size: "small", display: "emoji" })).toMatchObject({
      pictures: [],
      text: expect.stringContaining("⬜".repeat(9)),
    });
    expect(await ann.command("minesweeper start", { size: "medium" })).toMatchObject({
      pictures: [expect.anything()],
      text: expect.stringContaining("too large for an emoji grid"),
    });
    await ann.command("minesweeper start", {
      width: 30,
      height: 30,
      display: "text",
      "time-limit": 3599,
      flags: "adjacent",
    });
    await type(ann, "o15");
    expect(facesOf(await type(ann, `a1 ${"_".repeat(3900)}`))).toHaveLength(30 * 31 - 1);
  });
});

describe("controls", () => {
  test("the mode button, the text and the covered cells' colour all say what a tap does", async () => {
    const world = await startWorld();
    const ann = world.user();
    const opening = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
    const flagging = await ann.press(opening, "Flag");
    expect(
      [opening, flagging].map((board) => [
        /A tap \*\*(\w+)/.exec(board.text)?.[1],
        cellButton(board, "B1")?.style,
        board.buttons.at(-1)?.label,
      ]),
    ).toEqual([
      ["opens", ButtonStyle.Primary, "Flag"],
      ["flags", ButtonStyle.Danger, "Open"],
    ]);
    const chorded = await tap(ann, flagging, "C1", "C1", "B1", "A1");
    expect(facesOf(chorded)).toBe("1F###/22###/#####");
  });

  test("a question mark holds for one tap", async () => {
    const world = await startWorld();
    const ann = world.user();
    const marking = await ann.choose(await startDrawn(world, ann, fourMines), "Question mark");
    expect(facesOf(await tap(ann, marking, "B1", "A1"))).toBe("1?###/#####/#####");
  });

  test("under swift controls a tap flags after the first open, and Open holds for one tap", async () => {
    const world = await startWorld();
    const ann = world.user();
    const flagged = await tap(
      ann,
      await startDrawn(world, ann, fourMines, { controls: "swift" }),
      "A1",
      "B1",
    );
    expect(facesOf(flagged)).toBe("1F###/22###/#####");
    expect(facesOf(await tap(ann, await ann.press(flagged, "Open"), "E3", "D1"))).toBe("1F#F#/22###/####1");
  });

  test("arrows and jumps move the window, and an arrow at the edge says so", async () => {
    const world = await startWorld();
    const ann = world.user();
    const board = await ann.command("minesweeper start", { size: "large" });
    const moved = await ann.press(board, "⬅️");
    expect([board, moved, await ann.press(board, "⬅️")].map(cornersOf)).toEqual([
      "N7–R11",
      "J7–N11",
      "J7–N11",
    ]);
    const corner = await ann.choose(moved, "Go to A1–E5");
    const stuck = await ann.press(corner, "⬆️");
    expect([cornersOf(stuck), stuck.text]).toEqual([
      "A1–E5",
      expect.stringContaining("already at the top edge"),
    ]);
    expect(cornersOf(await ann.command("minesweeper resume"))).toBe("A1–E5");
  });

  test("the window slides to the work, and a second tap on the same button just after only redraws", async () => {
    const world = await startWorld();
    const ann = world.user();
    const slid = await tap(ann, await startDrawn(world, ann, "...............*.*.*."), "M1");
    expect(cornersOf(slid)).toBe("L1–P1");
    const guarded = await tap(ann, slid, "P1");
    expect([facesOf(guarded), guarded.text]).toEqual([
      facesOf(slid),
      expect.stringContaining("had just moved"),
    ]);

    const bob = world.user();
    const unhurried = await tap(bob, await startDrawn(world, bob, "...............*.*.*."), "M1");
    world.advance(400);
    expect((await tap(bob, unhurried, "P1")).text).toContain("Game over");
  });

  test("the window stays for a player who has switched following off", async () => {
    const world = await startWorld();
    const ann = world.user();
    await ann.press(await ann.command("settings"), "Window follows: On");
    expect(cornersOf(await tap(ann, await startDrawn(world, ann, "...............*.*.*."), "K1"))).toBe(
      "I1–M1",
    );
  });

  test("a tap that does nothing says why", async () => {
    const world = await startWorld();
    const ann = world.user();
    const opened = await tap(ann, await startDrawn(world, ann, "*../.../..."), "B2");
    expect((await tap(ann, opened, "B2")).text).toContain("B2 has too few flags");
    const full = await tap(ann, await ann.press(opened, "Flag"), "B1");
    expect(full.text).toMatch(/Assisted[\s\S]*at least one is wrong/);
    expect((await tap(ann, full, "C1")).text).toContain("No flags left for C1");
    expect((await tap(ann, await ann.press(full, "Open"), "B1")).text).toContain("B1 has a flag");
  });

  test("typed moves are played in order, and those that cannot be are mentioned", async () => {
    const world = await startWorld();
    const ann = world.user();
    const board = await startDrawn(world, ann, fourMines);
    const typed = await ann.submit(await ann.choose(board, "Type moves"), "a1, A1; f 1b o b1 c1");
    expect(typed).toMatchObject({
      kind: "update",
      text: expect.stringContaining("Skipped: A1 is already open. B1 has a flag."),
    });
    expect(facesOf(typed)).toBe("1F2##/#####/#####");
    for (const word of ["oops", "z9"]) {
      const refused = await type(ann, `e1 ${word}`);
      expect(refused).toMatchObject({ private: true, text: expect.stringContaining(`“${word}”`) });
      expect(facesOf(refused)).toBe(facesOf(typed));
    }
  });

  test("giving up and restarting are confirmed, and a confirmation needs the current board", async () => {
    const world = await startWorld();
    const ann = world.user();
    const board = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
    const asked = await ann.choose(board, "Give up");
    expect(facesOf(await ann.press(asked, "Keep playing"))).toBe(facesOf(board));
    await type(ann, "c1");
    const kept = await ann.press(asked, "Yes, give up");
    expect(kept.text).toContain("has changed since you were asked");
    const restart = await ann.choose(kept, "Restart");
    const fresh = await ann.press(restart, "Yes, restart");
    expect(facesOf(fresh)).toBe("#####/#####/#####");
    expect(await ann.press(restart, "Yes, restart")).toMatchObject({
      private: true,
      text: expect.stringContaining("replaced"),
    });
    expect((await ann.press(await ann.choose(fresh, "Give up"), "Yes, give up")).text).toContain("Game over");
    expect(await world.db.selectFrom("results").select("won").execute()).toEqual([{ won: 0 }]);
  });

  test("the set-up screen previews and starts the chosen board, under the chosen nickname", async () => {
    const world = await startWorld();
    const ann = world.user();
    const setup = await ann.press(await winSolo(world, ann), "New game");
    const large = await ann.choose(setup, "large");
    expect(large.pictures[0].bytes).not.toEqual(setup.pictures[0].bytes);
    const form = await ann.choose(large, "custom");
    expect((await ann.submit(form, { width: "4", height: "x" })).text).toContain("“x” is not a whole number");
    const custom = await ann.submit(await ann.choose(large, "custom"), {
      width: "12",
      height: "7",
      mines: "",
    });
    const named = await ann.submit(
      await ann.press(await ann.choose(custom, "swift"), "Nickname"),
      "Mine*Queen",
    );
    expect(named.text).toContain("Mine\\*Queen");
    expect((await ann.press(named, "Start")).text).toMatch(/12×7 · No-guess · Swift\n💣 13 mines/);
    expect((await ann.command("leaderboard")).text).toContain("Mine\\*Queen");
  });
});

describe("the host", () => {
  test("a double click acts once, and a quick click from the previous render counts", async () => {
    const world = await startWorld();
    const ann = world.user();
    const flagging = await ann.press(await tap(ann, await startDrawn(world, ann, fourMines), "A1"), "Flag");
    const answers = await Promise.all(["B1", "B1", "D1"].map((cell) => tap(ann, flagging, cell)));
    expect(facesOf(world.discord.latest(flagging))).toBe("1F#F#/#####/#####");
    expect(answers.filter(({ text }) => text.includes("⚠️"))).toEqual([]);
  });

  test("the winning click sent twice records one win, and the second says that the game is finished", async () => {
    const world = await startWorld();
    const ann = world.user();
    const board = await tap(ann, await startDrawn(world, ann, ".*."), "A1");
    const [, second] = await Promise.all([tap(ann, board, "C1"), tap(ann, board, "C1")]);
    expect(second.text).toMatch(/Victory[\s\S]*Streak 1 [\s\S]*already finished/);
    expect(await world.db.selectFrom("results").select("won").execute()).toEqual([{ won: 1 }]);
  });

  test("Play again pressed twice makes one game, with the same settings", async () => {
    const world = await startWorld();
    const ann = world.user();
    const won = await tap(ann, await startDrawn(world, ann, ".*."), "A1", "C1");
    const [first, second] = await Promise.all([ann.press(won, "Play again"), ann.press(won, "Play again")]);
    expect([facesOf(first), gameIdOf(first)]).toEqual(["###", gameIdOf(second)]);
  });

  test("a stranger gets a private explanation, and changes nothing", async () => {
    const world = await startWorld();
    const board = await startDrawn(world, world.user(), fourMines);
    const before = await world.row(board);
    expect(await tap(world.user(), board, "B1")).toMatchObject({
      kind: "message",
      private: true,
      text: expect.stringContaining("someone else's game"),
    });
    expect(await world.row(board)).toEqual(before);
  });

  test("after a restart an old button works, the clock has run on, and the game resumes in a DM", async () => {
    const world = await startWorld();
    const ann = world.user();
    const board = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
    await world.restart(400 * 24 * 3600_000);
    expect((await tap(ann, board, "C1")).text).toContain("9600:00:00.0");
    expect(facesOf(await ann.in({ dm: true }).command("minesweeper resume"))).toBe("1#2##/#####/#####");
  });

  test("starting over a game in progress offers to resume or abandon it", async () => {
    const world = await startWorld();
    const ann = world.user();
    const old = await tap(ann, await startDrawn(world, ann, fourMines), "A1");
    const offer = await ann.command("minesweeper start", { size: "tiny", "time-limit": 60 });
    expect(facesOf(await ann.press(offer, "Resume"))).toBe(facesOf(old));
    expect((await ann.press(offer, "Abandon and start new")).text).toMatch(/Tiny 5×5[\s\S]*1 min/);
    expect((await tap(ann, old, "C1")).text).toContain("replaced, so nothing changed");
    expect(await world.db.selectFrom("results").select("won").execute()).toEqual([{ won: 0 }]);
  });

  test("a private board that has moved on is not shown on a public offer to abandon it", async () => {
    const world = await startWorld();
    const ann = world.user();
    const board = await tap(ann, await startDrawn(world, ann, ".*.*.", { private: true }), "A1");
    const offer = await ann.command("minesweeper start", { size: "tiny" });
    await tap(ann, board, "E1");
    const answer = await ann.press(offer, "Abandon and start new");
    expect([offer.private, answer.private, facesOf(answer)]).toEqual([false, true, "1###1"]);
  });

  test("two starts at once leave one game in progress", async () => {
    const world = await startWorld();
    const ann = world.user();
    await Promise.all([ann.command("minesweeper start"), ann.command("minesweeper start")]);
    expect(
      await world.db.selectFrom("games").select("id").where("status", "=", "playing").execute(),
    ).toHaveLength(1);
  });

  test("move, resume and hint never start a game", async () => {
    const world = await startWorld();
    const ann = world.user();
    for (const answer of [
      await type(ann, "a1"),
      await ann.command("minesweeper resume"),
      await ann.command("minesweeper hint"),
    ]) {
      expect(answer).toMatchObject({ private: true, text: expect.stringContaining("no game in progress") });
    }
    expect(await world.db.selectFrom("games").selectAll().execute()).toEqual([]);
  });
});

function pngSize({ pictures: [{ bytes }] }: Shown) {
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

function arrowTowards(board: Shown, cell: string) {
  const [first, last] = `${cornersOf(board)}`.split("–");
  if (cell[0] < first[0]) return "⬅️";
  if (cell[0] > last[0]) return "➡️";
  return Number(cell.slice(1)) < Number(first.slice(1)) ? "⬆️" : "⬇️";
}
