import { describe, expect, test } from "vitest";
import { play } from "../../src/services/minesweeper/playing.ts";
import { minute, soloBoard, startWithPlayers, teamBoard, typed } from "../play/support.ts";
import type { Player } from "../support/services.ts";

const move = (player: Player, moves: string, game?: string) =>
  player.command("minesweeper move", { moves, ...(game && { game }) });
const labels = ({ buttons }) => buttons.map(({ label }) => label);

/** Ann has a solo game open, on which `b1` would lose, and then Bob's co-op board appears. */
async function twoBoards() {
  const { world, ann, bob } = await startWithPlayers();
  const solo = await soloBoard(world, ann, ".*.*.");
  await typed(ann, "a1");
  world.advance(1000);
  const team = await teamBoard(world, bob, "..*.*.");
  await typed(bob, "d1");
  world.advance(1000);
  const rows = () => Promise.all([solo, team].map((id) => world.row(id)));
  const versions = async () => (await rows()).map(({ version }) => version);
  /** Runs a step, and names the boards that it changed. */
  const changedBy = async (step: () => Promise<unknown>) => {
    const before = await versions();
    await step();
    const after = await versions();
    return ["solo", "team"].filter((_, place) => after[place] !== before[place]);
  };
  return { world, ann, bob, solo, team, rows, changedBy };
}

describe("when a co-op board appears beside a solo game", () => {
  test("a move plays nothing, and its button plays it on the picked board after a restart", async () => {
    const { world, ann, rows, changedBy } = await twoBoards();
    const before = await rows();
    const question = await move(ann, "b1");
    expect([question.private, labels(question)]).toEqual([true, ["Solo", "Co-op"]]);
    expect(question.text).toMatch(/Which board\?.*You typed: b1.*Co-op\*\* · Bob/s);
    expect(await rows()).toEqual(before);
    await world.restart();
    expect(await changedBy(() => ann.press(question, "Co-op"))).toEqual(["team"]);
    expect((await typed(ann, "f c1")).snapshot.view.board.faces).toBe("#1F2##");
  });

  test("a hint assists neither board until one is picked, in Finnish too", async () => {
    const { ann, rows, changedBy } = await twoBoards();
    const [finn, before] = [ann.in({ locale: "fi" }), await rows()];
    const question = await finn.command("minesweeper hint");
    expect(labels(question)).toEqual(["Yksinpeli", "Yhteispeli"]);
    expect(await rows()).toEqual(before);
    const pick = async () => expect((await finn.press(question, "Yksinpeli")).text).toContain("💡");
    expect(await changedBy(pick)).toEqual(["solo"]);
  });

  test("the longest list of moves is played whole", async () => {
    const { ann } = await twoBoards();
    const question = await move(ann, `${"a1 ".repeat(1331)}c1 e1`);
    expect((await ann.press(question, "Solo")).text).toContain("Victory");
  });

  test.each<[string, (ann: Player) => Promise<unknown>]>([
    ["a button", async (ann) => ann.press(await move(ann, "f b1"), "Solo")],
    ["naming the game", (ann) => move(ann, "f b1", "solo")],
    ["resuming", (ann) => ann.command("minesweeper resume")],
  ])("a choice made by %s holds until another board appears", async (_, choose) => {
    const { world, ann, bob, changedBy } = await twoBoards();
    await choose(ann);
    await typed(bob, "f1");
    expect(await changedBy(() => move(ann, "c1"))).toEqual(["solo"]);
    await teamBoard(world, bob);
    expect(labels(await move(ann, "e1"))).toEqual(["Solo", "Co-op"]);
  });

  test("a click on the solo game is no answer, as it may be made on the page", async () => {
    const { ann, solo, changedBy } = await twoBoards();
    await play(await ann.actor(), solo, [{ verb: "open", cell: 2 }], { seen: 1 });
    expect(await changedBy(() => move(ann, "b1"))).toEqual([]);
  });

  test("of two presses at once, only one plays", async () => {
    const { ann, changedBy } = await twoBoards();
    const question = await move(ann, "f b1");
    const pressBoth = async () => {
      const replies = await Promise.all([ann.press(question, "Solo"), ann.press(question, "Co-op")]);
      // The second answer is a note of its own, so it does not replace the board.
      const notes = replies.filter(({ kind }) => kind === "message");
      expect(notes.map(({ text }) => text)).toEqual([expect.stringContaining("already answered")]);
    };
    expect(await changedBy(pressBoth)).toHaveLength(1);
  });

  test("an older question does not play a newer question's move", async () => {
    const { ann, changedBy } = await twoBoards();
    const older = await move(ann, "c1");
    await move(ann, "b1");
    expect(await changedBy(() => ann.press(older, "Solo"))).toEqual([]);
  });

  test("a solo game that has moved on is only shown", async () => {
    const { ann, solo, rows } = await twoBoards();
    const question = await move(ann, "b1");
    await typed(ann, "c1", solo);
    const before = await rows();
    expect((await ann.press(question, "Solo")).text).toContain("has changed since you were asked");
    expect(await rows()).toEqual(before);
  });

  test("a teammate's move does not stop the answer, but the end of the game does", async () => {
    const { ann, bob, changedBy } = await twoBoards();
    const question = await move(ann, "b1");
    await typed(bob, "f c1");
    expect(await changedBy(() => ann.press(question, "Co-op"))).toEqual(["team"]);

    const ended = await twoBoards();
    const late = await move(ended.ann, "b1");
    await typed(ended.bob, "a1 f1");
    const press = async () =>
      expect((await ended.ann.press(late, "Co-op")).text).toContain("already finished");
    expect(await ended.changedBy(press)).toEqual([]);
  });
});

describe("a co-op board that is older than the solo game", () => {
  async function teamFirst() {
    const { world, ann, bob } = await startWithPlayers();
    await teamBoard(world, bob);
    world.advance(1000);
    return { world, ann, bob };
  }

  test("causes no question until it is posted again", async () => {
    const { world, ann, bob } = await teamFirst();
    const solo = await soloBoard(world, ann);
    expect((await typed(ann, "a1")).snapshot).toMatchObject({ id: solo, view: { actions: 1 } });
    await bob.command("minesweeper resume", { game: "coop" });
    expect(labels(await move(ann, "b1"))).toEqual(["Solo", "Co-op"]);
  });

  test("causes one if the solo game was last played in another channel", async () => {
    const { world, ann } = await teamFirst();
    await soloBoard(world, ann.in({ dm: true }));
    await ann.press(await move(ann, "a1"), "Solo");
    expect((await typed(ann, "c1")).snapshot).toMatchObject({ mode: "solo", view: { actions: 2 } });
  });
});

test("two co-op boards get numbered buttons, the newest first", async () => {
  const { world, ann, bob, cat } = await startWithPlayers();
  await teamBoard(world, bob);
  world.advance(1000);
  await teamBoard(world, cat);
  const question = await move(ann, "a1");
  expect(labels(question)).toEqual(["Co-op 1", "Co-op 2"]);
  expect(question.text).toMatch(/Co-op 1\*\* · Cat.*Co-op 2\*\* · Bob/s);
});

describe("after the player's board has ended", () => {
  async function afterTeamWin() {
    const cast = await twoBoards();
    await move(cast.ann, "a1 f1", "coop");
    return cast;
  }

  test("no move goes to another board unasked", async () => {
    const { ann, changedBy } = await afterTeamWin();
    expect(await changedBy(async () => [await move(ann, "b1"), await move(ann, "b1")])).toEqual([]);
    const question = await move(ann, "c1");
    expect(question.text).toContain("Your last board has ended");
    expect(await changedBy(() => ann.press(question, "Solo"))).toEqual(["solo"]);
  });

  test("the only open board is played once some time has passed", async () => {
    const { world, ann, changedBy } = await afterTeamWin();
    world.advance(10 * minute);
    expect(await changedBy(() => move(ann, "c1"))).toEqual(["solo"]);
  });

  test("a board that has appeared since is played at once, if it is the only one", async () => {
    const { world, ann, bob } = await startWithPlayers();
    await soloBoard(world, ann);
    await typed(ann, "a1 b1");
    world.advance(1000);
    const team = await teamBoard(world, bob);
    expect((await typed(ann, "a1")).snapshot).toMatchObject({ id: team, view: { actions: 1 } });
  });

  test("a move that names the mode only shows an older board of that mode", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const older = await teamBoard(world, bob);
    await teamBoard(world, ann);
    await typed(ann, "a1 c1 e1", { mode: "coop" });
    expect(await typed(ann, "b1", { mode: "coop" })).toMatchObject({
      snapshot: { id: older, view: { actions: 0 } },
      events: [{ type: "unseen" }],
    });
  });
});
