import { expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { cardName } from "../../src/games/kasino/cards.ts";
import { kasinoPuzzles } from "../../src/games/kasino/puzzles/rules.ts";
import { playsIn } from "../../src/games/kasino/puzzles/solver.ts";
import { cardsIn } from "../../src/games/kasino/round.ts";
import { minesweeperPuzzles } from "../../src/games/minesweeper/puzzles/rules.ts";
import { cardsText } from "../../src/render/kasino/text.ts";
import { hosted as kasino } from "../../src/services/kasino/hosted.ts";
import { leave, play } from "../../src/services/kasino/playing.ts";
import { hostedPuzzles } from "../../src/services/minesweeper/puzzles.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { eraseData, exportData } from "../../src/services/privacy/index.ts";
import { nextPuzzle } from "../../src/services/puzzles/index.ts";
import { rowsOf } from "../e2e/results.ts";
import { loseDaily } from "../support/daily.ts";
import type { Shown } from "../support/discord.ts";
import { startLogged } from "../support/logged-board.ts";
import { type } from "../support/minesweeper.ts";
import { type Player, type Services, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

function stored(world: Services, { id }: Player, game = "minesweeper") {
  return world.db
    .selectFrom("puzzles")
    .selectAll()
    .where("user_id", "=", id)
    .where("game", "=", game)
    .executeTakeFirstOrThrow();
}

async function missedBy(world: Services, user: Player, game?: string): Promise<string[]> {
  return JSON.parse((await stored(world, user, game)).missed).kinds;
}

/** The buttons of a safe cell, and of a covered one that is not. */
async function cellsOn(world: Services, user: Player, shown: Shown) {
  const position = JSON.parse((await stored(world, user)).position);
  const { right } = minesweeperPuzzles.solve(position);
  const wrong = minesweeperPuzzles.answers(position).filter((cell) => !right.includes(cell));
  return { right: shown.buttons[right[0]], wrong: shown.buttons[wrong[0]] };
}

const ratingIn = ({ text }: Shown) => Number(/→ \*\*([\d,]+)/.exec(text)?.[1].replace(",", ""));

test("a safe cell raises the rating and a guess lowers it, each with the reason, and both boards rank it", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const [hers, his] = [await ann.command("puzzle"), await bob.command("puzzle")];
  expect(hers.rows.map((row) => row.length)).toEqual([5, 5, 5, 5, 5]);
  expect(hers.text).not.toMatch(/Pattern|Difficulty/);
  const solved = await ann.press(hers, (await cellsOn(world, ann, hers)).right);
  const failed = await bob.press(his, (await cellsOn(world, bob, his)).wrong);
  expect(solved.text).toMatch(/Correct.*Solved 1 of 1.*is safe.*Pattern: /s);
  expect(failed.text).toMatch(/Not this time.*Solved 0 of 1.*You tapped.*is safe.*Pattern: /s);
  expect([ratingIn(solved) > 1000, ratingIn(failed) < 1000]).toEqual([true, true]);

  const rows = [`Ann · ${ratingIn(solved).toLocaleString("en-GB")}`, `Bob · ${ratingIn(failed)}`];
  expect(rowsOf(await ann.press(solved, "Leaderboard"))).toEqual(rows);
  expect(rowsOf(await ann.command("leaderboard", { ranking: "puzzles", scope: "global" }))).toHaveLength(2);
  expect(rowsOf(await ann.command("leaderboard", { ranking: "puzzles", game: "casino" }))).toEqual([]);
  expect((await ann.press(solved, "Next")).text).toContain("Puzzle 2");
});

test("an open puzzle tells nothing of its answer, through its buttons or a download", async () => {
  const world = await startServices();
  const ann = world.user();
  const shown = await ann.command("puzzle");
  const covered = shown.buttons.flatMap(({ customId, ...look }, cell) =>
    look.emoji === "⬜" ? [JSON.stringify([customId.replace(new RegExp(`:${cell}$`), ""), look])] : [],
  );
  expect(new Set(covered).size).toBe(1);
  const { puzzles } = JSON.parse(Buffer.from((await exportData(await ann.actor(), 1e6)).data).toString());
  expect(Object.keys(JSON.parse(puzzles[0].position))).toEqual(["width", "height", "mines", "faces"]);
});

test("asking again, anywhere or after a restart, gives the same puzzle", async () => {
  const world = await startServices();
  const ann = world.user();
  const other = ann.in({ backend: await world.secondBackend(), dm: true });
  const [first, second] = await Promise.all([ann.command("puzzle"), other.command("puzzle")]);
  await world.restart();
  expect(second.buttons).toEqual(first.buttons);
  expect((await ann.control(first, `puzzle.next:minesweeper:${ann.id}`)).buttons).toEqual(first.buttons);
});

test("only the first answer counts: of two processes at once, of a double press, and of an old screen", async () => {
  const world = await startServices();
  const ann = world.user();
  const shown = await ann.command("puzzle");
  const { right, wrong } = await cellsOn(world, ann, shown);
  const other = ann.in({ backend: await world.secondBackend() });
  const both = await Promise.all([
    ann.press(shown, wrong),
    other.press(shown, wrong),
    ann.press(shown, wrong),
  ]);
  expect(both.filter(({ text }) => text.includes("only the first counts"))).toHaveLength(2);
  const again = await ann.press(shown, right);
  expect(again.text).toMatch(/Not this time.*Puzzle rating 1,000 →.*Solved 0 of 1/s);
  expect(new Set([...both, again].map(ratingIn)).size).toBe(1);

  const next = await ann.press(again, "Next");
  expect((await ann.press(shown, right)).buttons).toEqual(next.buttons);
  expect(await stored(world, ann)).toMatchObject({ tried: 1, answer: null });
});

test("nobody else can answer it, an open cell is no answer, and deleted data takes it along", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const shown = await ann.command("puzzle");
  const { right } = await cellsOn(world, ann, shown);
  expect((await bob.press(shown, right)).text).toContain("another player's puzzle");
  const number = shown.buttons.find(({ emoji, disabled }) => emoji !== "⬜" && !disabled);
  expect((await ann.press(shown, number)).text).toBe(shown.text);
  const forged = await ann.control(shown, `${number?.customId.replace("choose", "answer")}`);
  expect(forged.text).toContain("recognise");

  const solved = await ann.press(shown, right);
  expect(await bob.press(solved, "Next")).toMatchObject({ kind: "message", private: true });
  await eraseData(await ann.actor());
  expect((await ann.press(shown, right)).text).toContain("That puzzle is gone");
  expect(rowsOf(await bob.command("leaderboard", { ranking: "puzzles" }))).toEqual([]);
  expect(await world.db.selectFrom("players").select("id").execute()).toEqual([{ id: bob.id }]);
});

test("a pattern missed in a game that was never reviewed comes back until it is solved", async () => {
  const world = await startServices();
  const ann = world.user();
  await startLogged(world, ann, ".../.../*../..*");
  await type(ann, "a1");
  expect((await type(ann, "a3")).text).toContain("Game over");
  let puzzle = await nextPuzzle(await ann.actor(), hostedPuzzles);
  expect(await missedBy(world, ann)).toEqual(["reduced-1-1"]);
  const bob = world.user();
  await bob.command("puzzle");
  expect(await missedBy(world, bob)).toEqual([]);
  for (let tries = 0; tries < 10; tries++) {
    const shown = await ann.command("puzzle");
    puzzle = await nextPuzzle(await ann.actor(), hostedPuzzles);
    expect(shown.text.includes("a game of your own")).toBe(puzzle.isForMistake);
    await ann.press(shown, (await cellsOn(world, ann, shown))[puzzle.isForMistake ? "right" : "wrong"]);
    if (puzzle.isForMistake) break;
  }
  await ann.command("puzzle");
  expect(await missedBy(world, ann)).toEqual([]);
});

test.each([
  ["c3", 1],
  ["b3", 0],
])("a wrong flag is a mistake only if its cell could be proved safe: %s", async (cell, count) => {
  const world = await startServices();
  const ann = world.user();
  await startLogged(world, ann, "...../...../*..*./.....");
  await type(ann, "a1");
  await type(ann, `flag ${cell}`);
  await ann.press(await ann.choose(await ann.command("minesweeper resume"), "Give up"), "Yes, give up");
  await ann.command("puzzle");
  expect(await missedBy(world, ann)).toHaveLength(count);
});

test("a lost daily's mistakes wait until its day has ended", async () => {
  const world = await startServices();
  const ann = world.user();
  await loseDaily(world, ann);
  const shown = await ann.command("puzzle");
  expect(await missedBy(world, ann)).toEqual([]);
  world.advance(dayMs);
  await ann.press(await ann.press(shown, (await cellsOn(world, ann, shown)).right), "Next");
  expect(await missedBy(world, ann)).toHaveLength(1);
});

test("a game that cannot be reviewed is logged, and keeps no puzzle back", async () => {
  const world = await startServices();
  const ann = world.user();
  await startLogged(world, ann, ".../.../*../..*");
  await type(ann, "a1");
  await type(ann, "a3");
  await world.db.updateTable("moves").set({ move: "{}" }).execute();
  expect((await ann.command("puzzle")).text).toContain("Puzzle 1");
  expect(world.errors.splice(0)).toEqual([expect.stringContaining("searched for mistakes")]);
});

test("a point card that was left lying early in a match brings puzzles about captures", async () => {
  const world = await startServices();
  const ann = world.user();
  const id = gameIdOf(await ann.command("casino", { level: "easy" }));
  const seen = async () => playerView(await ann.actor(), kasino, id);
  for (let turn = 0; turn < 8; turn++) {
    const { view, version } = await seen();
    await play(await ann.actor(), { id, seen: version }, { play: cardsIn(view.hand)[0], take: [] });
  }
  await leave(await ann.actor(), { id, seen: (await seen()).version });
  await ann.command("puzzle", { game: "casino" });
  expect(await missedBy(world, ann, "kasino")).toContain("capture");
});

test.each(["Picture", "Emoji", "Text"])(
  "Kasino's is answered as a match is played, in the display %s",
  async (display) => {
    const world = await startServices();
    const ann = world.user({ name: "Ann" });
    await ann.choose(await ann.command("settings"), `Display: ${display}`);
    expect((await ann.command("puzzle")).pictures).toHaveLength(display === "Picture" ? 1 : 0);
    world.advance(1);
    const shown = await ann.command("puzzle", { game: "casino" });
    expect((await ann.command("puzzle")).buttons).toEqual(shown.buttons);
    expect(shown.pictures[0]?.alt ?? shown.text).toMatch(/^Opponent: .*\nTable: .*\nHand: /m);

    const position = JSON.parse((await stored(world, ann, "kasino")).position);
    const { play, take } = playsIn(position)[kasinoPuzzles.solve(position).right[0]];
    const pressed = await ann.press(shown, cardName(play));
    const label = take.length > 0 ? `Take ${cardsText(take)}` : "Trail";
    const solved = pressed.text.includes("Correct") ? pressed : await ann.press(pressed, label);
    expect(solved.text).toMatch(/Correct.*Best: .*The round ends.*Next best: .*What the best move gains: /s);
    expect(solved.text.match(/(You|They) captured last, and get|Nothing is left on the table/g)).toHaveLength(
      2,
    );
    expect(rowsOf(await ann.press(solved, "Leaderboard"))).toEqual([
      `Ann · ${ratingIn(solved).toLocaleString("en-GB")}`,
    ]);
  },
);

test("/stats shows a puzzle rating, also in a game that its player has never finished", async () => {
  const world = await startServices();
  const ann = world.user();
  const shown = await ann.command("puzzle");
  const rating = ratingIn(await ann.press(shown, (await cellsOn(world, ann, shown)).wrong));
  const stats = await ann.command("stats");
  expect(stats.text).toMatch(new RegExp(`Minesweeper\n🧩 .*${rating}`));
  expect(stats.text).not.toMatch(/NaN|Kasino|0 games/);
  expect((await ann.press(stats, /Achievements/)).text).toContain("0/12");
  expect((await world.user().command("stats", { user: ann })).text).toContain("not finished any game");
});
