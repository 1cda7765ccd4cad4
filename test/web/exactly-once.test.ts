import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { gameChanges } from "../../src/services/play/changes.ts";
import { CommitUnknown } from "../../src/storage/engine/faults.ts";
import { closeCodes } from "../../src/web/protocol/close-codes.ts";
import { click, play, startSolo } from "../support/live/boards.ts";
import { startLive } from "../support/live.ts";
import { type } from "../support/minesweeper.ts";
import { startServices } from "../support/services.ts";

const game = "minesweeper";
/** Played twice, any of these would be legal again. */
const verbs = ["flag", "unflag", "flag", "unflag", "mark", "unflag"];

async function start() {
  const world = await startServices();
  const live = await startLive(world);
  const ann = world.user();
  const page = await live.socket(ann);
  const id = await startSolo(page);
  const moves = async () => {
    const rows = await world.db.selectFrom("moves").select("move").orderBy("version").execute();
    return rows.map(({ move }) =>
      JSON.parse(move)
        .actions.map(({ verb }) => verb)
        .join(),
    );
  };
  return { world, live, ann, page, id, moves };
}

async function sendAgain(page, first: number) {
  const again = await page.reconnect();
  again.shown = page.shown;
  await again.answerTo(verbs.map((verb, place) => click(again, verb, 0, first + place)).at(-1));
}

test("clicks that wait together share a commit and an answer, and each is a move of its own", async () => {
  const { page, moves } = await start();
  const before = page.received.length;
  await page.answerTo(verbs.map((verb) => click(page, verb, 0)).at(-1));
  expect(await moves()).toEqual(verbs);
  expect(page.received.length - before).toBeLessThan(verbs.length);
});

test.each([0, 3, 6])("after a restart with %i of six clicks saved, each is played once", async (saved) => {
  const { live, page, moves } = await start();
  const first = page.n + 1;
  for (const verb of verbs.slice(0, saved)) await play(page, verb, 0);
  await live.restart();
  expect(await page.closed).toBe(closeCodes.tryAgain);
  await sendAgain(page, first);
  expect(await moves()).toEqual(verbs);
});

test("clicks are played once when the old connection is still playing them in another process", async () => {
  const { world, page, moves } = await start();
  const elsewhere = await startLive(world, { backend: await world.secondBackend() });
  const again = await new page.constructor(elsewhere.url, page.tab).signIn({ session: page.welcome.session });
  Object.assign(again, { shown: page.shown, n: page.n });
  const lasts = [page, again].map((each) => each.answerTo(verbs.map((verb) => click(each, verb, 0)).at(-1)));
  await Promise.all(lasts);
  expect(await moves()).toEqual(verbs);
});

test("a commit whose fate is unknown gets no answer, and is not played again", async () => {
  const { world, page, moves } = await start();
  const { host } = world.backend;
  const change = host.change.bind(host);
  vi.spyOn(host, "change").mockImplementationOnce(async (...asked) => {
    await change(...asked);
    throw new CommitUnknown("The connection was lost");
  });
  const first = page.n + 1;
  await expect(play(page, "flag", 0)).rejects.toThrow(`Closed with ${closeCodes.noDatabase}`);
  expect(world.errors.splice(0)).toHaveLength(1);
  await sendAgain(page, first);
  expect(await moves()).toEqual(verbs);
});

test("a move that cannot be saved is not shown", async () => {
  const { world, page } = await start();
  await sql`alter table moves rename to elsewhere`.execute(world.db);
  await expect(play(page, "open", 40)).rejects.toThrow();
  expect(world.errors.splice(0)).toHaveLength(1);
  expect(page.shown.view.actions).toBe(0);
});

test("a start that is sent again makes no second game", async () => {
  const { world, page } = await start();
  const input = { mode: "coop", rules: usualRules };
  await page.ask("minesweeper/shared", input);
  world.advance(60_000);
  const again = await page.reconnect();
  await again.answerTo(again.send("minesweeper/shared", input, page.n));
  expect(again.shown.id).toBe(page.shown.id);
});

test("two tabs and chat stay in step, across processes too", async () => {
  const { world, live, ann, page, id } = await start();
  const backend = await world.secondBackend();
  const tabs = [await live.socket(ann), await (await startLive(world, { backend })).socket(ann)];
  for (const tab of tabs) await tab.ask("common/open", { game });
  // Each tab counts for itself, so a low number is no repeat.
  await play(page, "flag", 0);
  await play(tabs[0], "flag", 1);
  await type(ann, "f c1");
  await gameChanges(backend).poll();
  for (const tab of [page, ...tabs]) await tab.until(({ shown }) => shown.view.board.faces.startsWith("FFF"));

  await page.ask("minesweeper/solo", { rules: usualRules });
  await tabs[0].until(({ shown }) => shown.id === id && shown.next === page.shown.id);
});

test("a hint that is sent again gets the same answer, and is played once, in both games", async () => {
  const { world, live, page, id } = await start();
  await play(page, "open", 40);
  await page.ask("kasino/solo", { level: "easy", variant: "standard" });
  const asked = {
    "minesweeper/hint": { id },
    "kasino/hint": { id: page.shown.id, seen: page.shown.version },
  };
  let tab = page;
  for (const [name, input] of Object.entries(asked)) {
    const answer = await tab.ask(name, input);
    expect(answer).toMatchObject([{ type: expect.stringMatching(/^(hint|advice)$/) }]);
    const { version } = await world.row(input.id);
    await live.restart();
    tab = await tab.reconnect();
    expect(await tab.answerTo(tab.send(name, input, tab.n))).toEqual(answer);
    expect((await world.row(input.id)).version).toBe(version);
  }
});

test("a hint that is sent again keeps its advice, though later clicks have been saved", async () => {
  const { page, id } = await start();
  await play(page, "open", 40);
  const answer = await page.ask("minesweeper/hint", { id });
  const { n } = page;
  const covered = page.shown.view.board.faces.indexOf("#");
  for (const verb of ["flag", "unflag"]) await play(page, verb, covered);
  const again = await page.reconnect();
  expect(await again.answerTo(again.send("minesweeper/hint", { id }, n))).toEqual(answer);
});
