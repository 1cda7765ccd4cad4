import { describe, expect, test } from "vitest";
import { plain } from "../../src/commands/ui/markdown.ts";
import { sentences } from "../../src/i18n/index.ts";
import type { Fault } from "../../src/playground/discord/faults.ts";
import { flatten } from "../../src/playground/discord/rules/components.ts";
import { type Answer, type Shown, type TestUser, until } from "../support/discord.ts";
import { handOf, playTurn } from "../support/kasino.ts";
import { flagAll, type, winSolo } from "../support/minesweeper.ts";
import { gameIdOf, startWorld, type World } from "../support/world.ts";

const { undelivered, problems } = sentences.en.common;
const calledOff = { private: true, text: `${undelivered.blocked} ${undelivered.calledOff}` };

/** All that a start could leave behind. */
async function traces({ db }: World): Promise<unknown> {
  return {
    open: await db.selectFrom("seats").select("game_id").where("playing", "=", 1).execute(),
    results: await db.selectFrom("results").select("game_id").execute(),
  };
}

async function seatedPair(world: World) {
  const [ann, bob] = [world.user({ name: "Ann" }), world.user({ name: "Bob" })];
  const table = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  const hands = [await handFor(world, ann, table), await handFor(world, bob, table)];
  const turn = hands.findIndex((hand) => handOf(hand).some(({ disabled }) => !disabled));
  await world.discord.idle();
  return {
    table,
    mover: [ann, bob][turn],
    hand: hands[turn],
    other: [bob, ann][turn],
    otherHand: hands[1 - turn],
  };
}

async function handFor({ discord }: World, user: TestUser, table: Shown): Promise<Shown> {
  const pressed = await user.press(table, "My hand");
  return until(() => discord.followUps(pressed)[0]);
}

describe("a first screen that Discord refuses", () => {
  type Start = (ann: TestUser, world: World) => Promise<() => Promise<Answer>>;
  const command =
    (name: string, options = {}): Start =>
    async (ann) =>
    () =>
      ann.command(name, options);
  const button =
    (label: string | RegExp, on: (ann: TestUser, world: World) => Promise<Shown>): Start =>
    async (ann, world) => {
      const message = await on(ann, world);
      await world.discord.idle();
      return () => ann.press(message, label);
    };
  const menu = (ann: TestUser) => ann.command("casino");

  test.each<[string, Start]>([
    ["a race", command("minesweeper race")],
    ["a co-op board", command("minesweeper coop", { display: "text" })],
    ["a solo board", command("minesweeper start", { display: "text" })],
    ["the daily", command("minesweeper daily", { display: "text" })],
    ["a solo match", button(/Easy/, menu)],
    ["a table", button("Play with friends", menu)],
    ["a challenge", async (ann, world) => () => ann.command("casino", { opponent: world.user() })],
    ["Play again", button("Play again", (ann, world) => winSolo(world, ann, { display: "text" }))],
    [
      "a rematch",
      button("Play again", async (ann, world) => {
        const board = await ann.command("minesweeper coop", { display: "text" });
        await type(ann, "c3");
        await flagAll(world, ann, board);
        return world.discord.changed(board, ({ text }) => text.includes("Victory"));
      }),
    ],
    [
      "Share",
      button(/Share/, async (ann, world) =>
        flagAll(world, ann, await ann.command("minesweeper daily", { display: "text" })),
      ),
    ],
  ])("of %s is explained, leaves nothing, and can be asked for again at once", async (_what, prepare) => {
    const world = await startWorld();
    const start = await prepare(world.user(), world);
    const before = await traces(world);

    world.discord.failNext({ on: "answer", error: 200000 });
    expect(await start()).toMatchObject(calledOff);
    expect(await traces(world)).toEqual(before);

    const again = await start();
    expect(again.text).not.toBe(problems["already-posted"]);
    expect(again.buttons).not.toEqual([]);
  });

  test("for a name that AutoMod blocks is explained in the player's language", async () => {
    const world = await startWorld({ blockedWords: ["Perkele"] });
    const answer = await world.user({ name: "Perkele", locale: "fi" }).command("minesweeper race");
    expect(answer.text).toContain(sentences.fi.common.undelivered.blocked);
  });

  test("or that comes too late is taken back, and typed moves stay with the board that was seen", async () => {
    const world = await startWorld();
    const ann = world.user();
    const seen = await ann.command("minesweeper start", { display: "text" });
    world.discord.failNext({ on: "answer", error: 10062 });
    await ann.command("minesweeper daily");
    await world.app.dispatcher.idle();
    expect(gameIdOf(await type(ann, "f a1"))).toBe(gameIdOf(seen));

    world.advance(60_000);
    const daily = await ann.command("minesweeper daily", { display: "text" });
    expect((await world.row(daily)).started_at).toBe((await world.row(seen)).started_at + 60_000);
  });

  test("does not take back a hand that was seen before", async () => {
    const world = await startWorld();
    const ann = world.user();
    const shown = await menu(ann);
    const match = await ann.press(shown, /Easy/);
    world.advance(60_000);
    world.discord.failNext({ on: "answer", error: 200000 });
    expect((await ann.press(shown, /Easy/)).text).toContain(undelivered.behind);
    expect(gameIdOf(await ann.press(shown, /Easy/))).toBe(gameIdOf(match));
  });
});

test.each<[Fault["error"], string]>([
  [40005, undelivered.tooLarge],
  [50013, undelivered.forbidden],
])("a file that gets %i is explained", async (error, text) => {
  const world = await startWorld();
  const ann = world.user();
  const settings = await ann.press(await ann.command("settings"), "Profile");
  world.discord.failNext({ on: "answer", error });
  expect(await ann.press(settings, /Download/)).toMatchObject({ private: true, text, files: [] });
});

test("a replay that is too large says that its picture is missing", async () => {
  const world = await startWorld();
  const ann = world.user();
  const result = await winSolo(world, ann, { display: "text", size: "tiny" });
  await world.discord.idle();
  world.discord.failNext({ on: "answer", error: 40005 });
  expect((await ann.forge.press(result, `ms.replay:${gameIdOf(result)}`)).text).toContain(
    undelivered.picture,
  );
});

describe("a Join that AutoMod blocks", () => {
  test("gives the seat back, so that the lobby stays of use", async () => {
    const world = await startWorld({ blockedWords: ["Perkele"] });
    const lobby = await world.user().command("minesweeper race");
    expect(await world.user({ name: "Perkele" }).press(lobby, "Join")).toMatchObject(calledOff);
    expect((await world.user({ name: "Bob" }).press(lobby, "Join")).text).toContain("Bob");
  });

  test("calls off the timed match that it began, but never one that had begun before", async () => {
    const world = await startWorld();
    const [ann, bob] = [world.user(), world.user()];
    const blockedJoin = (lobby: Shown): Promise<Answer> => {
      world.discord.failNext({ on: "answer", error: 200000 });
      return bob.press(lobby, "Join");
    };
    expect(await blockedJoin(await ann.command("casino", { opponent: bob }))).toMatchObject(calledOff);
    expect(await traces(world)).toEqual({ open: [], results: [] });

    const lobby = await ann.command("casino", { opponent: bob });
    await bob.press(lobby, "Join");
    await blockedJoin(lobby);
    expect((await world.row(lobby)).status).toBe("playing");
  });
});

describe("a racer's board whose follow-up fails", () => {
  async function pressMyBoard(...faults: Fault[]) {
    const world = await startWorld();
    const [ann, bob] = [world.user(), world.user()];
    const lobby = await ann.command("minesweeper race", { display: "text" });
    const race = await ann.press(await bob.press(lobby, "Join"), "Start");
    await world.app.dispatcher.idle();
    for (const fault of faults) world.discord.failNext(fault);
    const pressed = await ann.press(race, "My board");
    await world.app.dispatcher.idle();
    return { ann, shown: world.discord.latest(world.discord.followUps(pressed)[0]) };
  }
  const board = { private: true, text: expect.stringContaining("A B C D E") };

  test.each<Fault["error"]>([500, 50035])(
    "with %i comes by an edit, with no further press",
    async (error) => {
      expect((await pressMyBoard({ on: "follow-up", error })).shown).toMatchObject(board);
    },
  );

  test("and whose edit fails too is one press away", async () => {
    const { ann, shown } = await pressMyBoard(
      { on: "follow-up", error: 50035 },
      { on: "edit", error: 50013 },
    );
    expect(shown.text).toContain("your clock is running");
    expect(await ann.press(shown, "My board")).toMatchObject({ ...board, kind: "update" });
  });
});

describe("at a table", () => {
  test("a hand comes even if the table's own update is refused", async () => {
    const world = await startWorld();
    const { table, mover } = await seatedPair(world);
    world.discord.failNext({ on: "answer", error: 200000 });
    const pressed = await mover.press(table, "My hand");
    expect(handOf(await until(() => world.discord.followUps(pressed)[0]))).toHaveLength(4);
  });

  test("edits whose pictures are refused are made in words", async () => {
    const world = await startWorld();
    const { table, mover, hand, otherHand } = await seatedPair(world);
    world.discord.standIn.world.settings.galleryEdits = false;
    await playTurn(mover, hand);
    for (const message of [table, otherHand])
      expect((await world.discord.changed(message, ({ text }) => text.includes("Table:"))).pictures).toEqual(
        [],
      );
  });

  test("a refused hand and a refused repost are explained", async () => {
    const world = await startWorld();
    const { discord } = world;
    const { table, mover, hand } = await seatedPair(world);
    discord.failNext({ on: "follow-up", error: 200000 });
    expect((await handFor(world, mover, table)).text).toBe(undelivered.blocked);

    discord.deleteMessage(table);
    discord.failNext({ on: "follow-up", error: 200000 });
    const played = await playTurn(mover, hand);
    expect((await until(() => discord.followUps(played)[0])).text).toContain(undelivered.behind);
  });

  test("a refused edit is explained", async () => {
    const world = await startWorld();
    const { table, mover, hand, other } = await seatedPair(world);
    world.discord.standIn.world.settings.blockedWords = ["Ann", "Bob"];
    const before = world.discord.latest(table).text;
    await playTurn(mover, hand);
    await until(() =>
      [...mover.sees(), ...other.sees()].some(({ text }) => text.includes(undelivered.blocked)),
    );
    expect(world.discord.latest(table).text).toBe(before);
  });

  test("a repost that gets a 5xx is not repeated", async () => {
    const world = await startWorld();
    const { table, mover, hand } = await seatedPair(world);
    world.discord.deleteMessage(table);
    world.discord.failNext({ on: "follow-up", error: 502, afterEffect: true });
    await playTurn(mover, hand);
    await until(() => world.errors.length > 0 || mover.sees().filter((it) => !it.private).length > 1);
    expect(mover.sees().filter((it) => !it.private)).toHaveLength(1);
    expect(world.errors.splice(0)).toHaveLength(1);
  });

  test("a repost that Discord makes private leaves the public table alone", async () => {
    const world = await startWorld();
    const { table, mover, hand } = await seatedPair(world);
    // The table's token then ends before the next turn would.
    await world.db.updateTable("games").set({ deadline_at: null }).execute();
    await world.jump(12 * 60_000);
    const played = await playTurn(mover.in({ userInstall: true, forcePrivate: "unannounced" }), hand);
    const repost = await until(() => world.discord.followUps(played)[0]);
    await world.app.dispatcher.idle();
    expect(mover.sees().filter((it) => !it.private)).toMatchObject([{ id: table.id }]);
    expect(world.discord.latest(repost).text).toBe(problems["forced-private"]);
  });
});

test("a co-op board that Discord makes private without warning is called off", async () => {
  const world = await startWorld();
  const board = await world
    .user({ userInstall: true, forcePrivate: "unannounced" })
    .command("minesweeper coop");
  await world.discord.changed(board, ({ text }) => text === problems["forced-private"]);
  expect(await traces(world)).toEqual({ open: [], results: [] });
});

describe("a select is left free", () => {
  test("by a refusal, which changes nothing else on the message", async () => {
    const world = await startWorld();
    const [ann, bob] = [world.user(), world.user()];
    const board = await ann.command("minesweeper start", { size: "tiny" });
    for (const _ of [1, 2])
      expect(await bob.choose(board, "hint")).toMatchObject({
        private: true,
        text: expect.stringContaining("someone else's game"),
      });
    expect(world.discord.latest(board)).toMatchObject({
      text: board.text,
      pictures: board.pictures,
      rows: board.rows,
    });
  });

  test("by a refusal of the form that it opened", async () => {
    const world = await startWorld();
    const ann = world.user();
    const board = await ann.command("minesweeper start", { display: "text" });
    const form = await ann.choose(board, "type");
    await world.db.updateTable("games").set({ format: 99 }).execute();
    expect(await ann.submit(form, "a1")).toMatchObject({ private: true, text: problems["newer-format"] });
    expect(world.discord.latest(board).raw?.editedAt).not.toBeNull();
  });

  test("of the user that was picked in it, refused or not", async () => {
    const world = await startWorld();
    const [ann, bob] = [world.user({ permissions: "ManageGuild" }), world.user()];
    let panel: Shown = await ann.command("admin");
    for (const user of [ann, ann.in({ permissions: [] }), ann, ann]) panel = await user.choose(panel, bob);
    expect(panel.text).toContain("1 player is hidden");
  });
});

describe("the self-test", () => {
  const { checks } = sentences.en.admin.selfTest;

  async function runOn(ann: TestUser, world: World, beforeForm = () => {}): Promise<Shown> {
    const panel = await ann.command("admin");
    const report = (text: string) => world.discord.changed(panel, (it) => it.text.includes(text));
    await ann.press(panel, "Self-test");
    await ann.press(await report(checks.board), "Continue");
    const last = await report(checks.defer);
    beforeForm();
    const form = await ann.press(last, "Continue");
    return form.modal ? ann.submit(form) : form;
  }

  test("makes each kind of request, and leaves only its report", async () => {
    const world = await startWorld();
    const ann = world.user({ permissions: "ManageGuild" });
    const report = await runOn(ann, world);
    expect(report.text.match(/(?<=✅ ).*/g)).toEqual(Object.values(checks));
    expect(report.text).toContain("7 of 7");
    expect(ann.sees()).toHaveLength(1);
    const sent = ann.received();
    expect(sent.flatMap(({ pictures, files }) => [...pictures, ...files].map(({ name }) => name))).toEqual(
      ["png", "gif", "json", "png", "png"].map((type) => `test.${type}`),
    );
    expect(Math.max(...sent.map(({ raw }) => flatten(raw?.components ?? []).length))).toBe(40);
    expect((await ann.in({ permissions: [] }).forge.press(report, "admin-test:0")).text).toBe(
      problems["needs-manage-server"],
    );
  });

  test("gives Discord's own error for each that fails, and sends no words instead", async () => {
    const world = await startWorld({ galleryEdits: false });
    world.discord.failNext({ on: "follow-up", error: 200000 });
    const ann = world.user({ permissions: "ManageGuild" });
    const { text } = await runOn(ann, world, () => world.discord.failNext({ on: "answer", error: 50013 }));
    expect(text).toContain(
      `❌ ${checks.followUp}: ${plain("200000: Message was blocked by automatic moderation")}`,
    );
    expect(text).toContain(`❌ ${checks.defer}: ${plain("50035: Invalid Form Body")}`);
    expect(text).toContain(`❌ ${checks.form}: ${plain("50013: Missing Permissions")}`);
    expect(text).toContain("4 of 7");
  });
});
