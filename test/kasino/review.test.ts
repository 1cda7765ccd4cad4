import { expect, test } from "vitest";
import { packCards } from "../../src/commands/kasino/controls.ts";
import { reviewControls } from "../../src/commands/kasino/review/controls.ts";
import { legalPlays } from "../../src/games/kasino/captures.ts";
import { cardName } from "../../src/games/kasino/cards.ts";
import { cardsIn } from "../../src/games/kasino/round.ts";
import { cardsText } from "../../src/render/kasino/text.ts";
import { hosted } from "../../src/services/kasino/hosted.ts";
import { leave, play } from "../../src/services/kasino/playing.ts";
import { review, tryAgain } from "../../src/services/kasino/review.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { has } from "../support/kasino.ts";
import { type Player, refusalOf, startServices } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

const minutes = 60_000;
const sessionOf = async (user: Player, id: string) => playerView(await user.actor(), hosted, id);

/** Whoever's turn it is makes their last legal play, which in the standard game is a trail. */
async function playBadly(users: Player[], id: string, turns: number): Promise<void> {
  for (let turn = 0; turn < turns; turn++) {
    const user = users[(await sessionOf(users[0], id)).view.turn ?? 0];
    const { view, version } = await sessionOf(user, id);
    const [cards] = legalPlays(view.rules, cardsIn(view.hand), view.table, 1).slice(-1);
    await play(await user.actor(), { id, seen: version }, cards);
  }
}

async function giveUp(user: Player, id: string): Promise<void> {
  await leave(await user.actor(), { id, seen: (await sessionOf(user, id)).version });
}

async function lostSolo(turns: number, options = {}) {
  const world = await startServices();
  const ann = world.user();
  const screen = await ann.command("casino", { level: "easy", ...options });
  const id = gameIdOf(screen);
  await playBadly([ann], id, turns);
  await giveUp(ann, id);
  return { world, ann, id, result: await ann.control(screen, `ks.show:${id}`) };
}

test("a costly move is tried again and judged before its answer is shown", async () => {
  const { ann, id, result } = await lostSolo(5, { display: "text" });
  const overview = await ann.press(result, "Review");
  const [{ better, played, view }] = (await review(await ann.actor(), id)).notes;
  expect(overview).toMatchObject({ private: true, kind: "message" });
  expect(overview.text).toMatch(/Round 1: [▁-█]{5} \d+%/);

  const retry = await ann.press(overview, "Try it again");
  expect(retry.text).toContain(`Table: ${cardsText(view.table)}`);
  const picked = await ann.press(retry, cardName(played.play));
  const same = has(picked, "Trail") ? await ann.press(picked, "Trail") : picked;
  expect(same.text).toContain("the same as your move in the match");

  const choosing = await ann.press(await ann.press(same, "Try another"), cardName(better.play));
  const found = await ann.press(choosing, `Take ${cardsText(better.take)}`);
  expect(found.text).toContain("Well found!");
  for (const { text } of [overview, retry, same, found]) expect(text).not.toContain("Better move");

  const answer = await ann.press(found, "Show the answer");
  expect(answer.text).toContain(`and take ${cardsText(better.take)}`);
  expect((await ann.press(answer, "Back to the review")).text).toBe(overview.text);
});

test("a packed match of laisto is reviewed after a restart, in pictures and in Finnish", async () => {
  const { world, ann, id, result } = await lostSolo(6, { variant: "laisto" });
  await world.restart(20 * 24 * 60 * minutes);
  await world.tidy();
  expect((await world.row(id)).state).not.toContain("rounds");
  const anni = ann.in({ locale: "fi" });
  const overview = await anni.press(result, "Review");
  expect(overview.pictures.map(({ name }) => name)).toEqual(["chances.png"]);
  expect((await anni.press(overview, "Näytä vastaus")).text).toContain("Parempi siirto");
});

test("among people, each gets their own moves, less those that ran out of time, and nobody else gets any", async () => {
  const world = await startServices();
  const [ann, bob] = [world.user(), world.user()];
  const table = await bob.press(await ann.command("casino", { opponent: bob }), "Join");
  const id = gameIdOf(table);
  const [first, second] = (await sessionOf(ann, id)).view.turn === 0 ? [ann, bob] : [bob, ann];
  await playBadly([ann, bob], id, 2);
  world.advance(3 * minutes);
  await world.sweep();
  await playBadly([ann, bob], id, 2);
  expect(await refusalOf(review(await ann.actor(), id))).toBe("not-understood");

  await giveUp(bob, id);
  const movesOf = async (user: Player) =>
    (await review(await user.actor(), id)).chances.map(({ move }) => move);
  expect([await movesOf(first), await movesOf(second)]).toEqual([
    [1, 5],
    [2, 4],
  ]);
  const onlooker = await world.user().press(await table.refreshed(), "Review");
  expect(onlooker).toMatchObject({ private: true, buttons: [], files: [] });
});

test("in pairs, a player who was moved round the table and then left gets only the moves that they made", async () => {
  const world = await startServices();
  const users = [world.user(), world.user(), world.user(), world.user()];
  const [ann, bob, cid, dan] = users;
  const opened = await ann.press(await ann.command("casino", { display: "text" }), "Play with friends");
  const lobby = await ann.choose(opened, "4 players in pairs");
  await bob.press(lobby, "Join side A");
  await cid.press(lobby, "Join");
  const id = gameIdOf(await dan.press(lobby, "Join"));
  await playBadly(users, id, 8);
  await giveUp(bob, id);
  await playBadly(users, id, 4);
  const { history, order } = (await sessionOf(ann, id)).view;
  for (const user of [ann, cid, dan]) await giveUp(user, id);

  const bobs = history.flatMap(({ seat }, place) => (seat === 1 ? [place + 1] : []));
  const { chances } = await review(await bob.actor(), id);
  expect([order, bobs.length > 2]).toEqual([[0, 2, 1, 3], true]);
  expect(chances.map(({ move }) => move)).toEqual(bobs.slice(0, 2));
  const retry = await cid.press(
    await cid.control(lobby, reviewControls.open.id({ game: id })),
    "Try it again",
  );
  expect(retry.text).toMatch(/Side B.*\n.*You.*Player 4/);
});

test("only a legal play in a noted position can be tried", async () => {
  const { ann, id, result } = await lostSolo(3);
  const [note] = (await review(await ann.actor(), id)).notes;
  const [onTable] = note.view.table;
  expect(await refusalOf(tryAgain(await ann.actor(), id, note, { play: onTable, take: [] }))).toBe(
    "not-understood",
  );
  expect(await refusalOf(tryAgain(await ann.actor(), id, { round: 9, move: 1 }, note.better))).toBe(
    "not-understood",
  );
  const { round, move, better } = note;
  const more = reviewControls.moreCaptures.id({ game: id, round, move, card: better.play });
  expect((await ann.control(result, more, [`${packCards(better.take)}`])).text).toContain("Well found!");
});

test("a match that was given up at once has nothing to review", async () => {
  const { ann, result } = await lostSolo(0);
  expect((await ann.press(result, "Review")).text).toContain("nothing to review");
});
