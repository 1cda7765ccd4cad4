import { describe, expect, test } from "vitest";
import { dayMs } from "../../src/games/days.ts";
import { postChallenge, takeChallenge } from "../../src/services/minesweeper/challenges.ts";
import { beginRacing, giveUp } from "../../src/services/minesweeper/playing.ts";
import { practise } from "../../src/services/minesweeper/repeats.ts";
import { hidePlayer } from "../../src/services/moderation/actions.ts";
import { eraseData } from "../../src/services/privacy/index.ts";
import { race, startWithPlayers } from "../play/support.ts";
import { loseDaily, solveDaily } from "../support/daily.ts";
import type { Shown } from "../support/discord.ts";
import { has } from "../support/kasino.ts";
import { startLogged } from "../support/logged-board.ts";
import { cellsOf, facesOf, flagAll, mirrored, type } from "../support/minesweeper.ts";
import { type Player, refusalOf, type Services } from "../support/services.ts";
import { gameIdOf } from "../support/world.ts";

async function lose(world: Services, player: Player, board: Shown) {
  return type(player, (await cellsOf(world, board)).mines[0]);
}

/** Ann has lost a small board. */
async function afterLoss() {
  const { world, ann, ...others } = await startWithPlayers();
  await ann.command("minesweeper start", { display: "text" });
  const opened = await type(ann, "e5");
  return { world, ann, ...others, opened, lost: await lose(world, ann, opened) };
}

async function take(player: Player, post: Shown): Promise<Shown> {
  const answer = await player.press(post, "Play");
  return answer.followUp ?? answer;
}

function whatCounts({ db }: Services) {
  const tables = ["results", "streaks", "standings"] as const;
  return Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()));
}

describe("practice", () => {
  test("starts from the same opening, also once the game is packed, and counts for nothing", async () => {
    const { world, ann, opened, lost } = await afterLoss();
    await world.tidy();
    const before = await whatCounts(world);
    const board = await ann.press(lost, "Practice");
    expect([board.private, facesOf(board)]).toEqual([true, facesOf(opened)]);
    const won = await flagAll(world, ann, board);
    expect(won.text).toMatch(/Victory[\s\S]*not ranked/);
    const again = await ann.press(won, "Play again");
    expect(facesOf(again)).toBe(facesOf(opened));
    const lostAgain = await lose(world, ann, again);
    expect(facesOf(lostAgain)).toBe(facesOf(lost));
    expect((await ann.press(lostAgain, "Review")).text).toMatch(/Move 1[\s\S]*in 2 clicks/);
    expect(await whatCounts(world)).toEqual(before);
  });

  test("leaves a game in progress alone, and a double press makes one", async () => {
    const { world, ann, lost } = await afterLoss();
    await ann.command("minesweeper start");
    const solo = await type(ann, "e5");
    const boards = await Promise.all([1, 2].map(() => ann.press(lost, "Practice")));
    expect(gameIdOf(boards[0])).toBe(gameIdOf(boards[1]));
    await lose(world, ann, boards[0]);
    expect(facesOf(await ann.command("minesweeper resume", { game: "solo" }))).toBe(facesOf(solo));
  });

  test("of a board that its opening clears ends at once", async () => {
    const { world, ann } = await startWithPlayers();
    await startLogged(world, ann, "..*");
    expect((await ann.press(await type(ann, "a1"), "Practice")).text).toContain("Victory");
  });

  test("is limited to ten unfinished games", async () => {
    const { world, ann } = await startWithPlayers();
    const texts: string[] = [];
    for (let game = 0; game < 11; game++) {
      await startLogged(world, ann, "..*...*.");
      texts.push((await ann.press(await type(ann, "a1 c1"), "Practice")).text);
    }
    expect(texts.findIndex((text) => text.includes("10 practice games unfinished"))).toBe(10);
  });
});

describe("a board that still counts is not handed out again", () => {
  async function refusals(player: Player, id: string) {
    const actor = await player.actor();
    const asks = [practise, postChallenge, takeChallenge];
    return Promise.all(asks.map((ask) => refusalOf(ask(actor, id))));
  }

  test("a game in progress, or someone else's", async () => {
    const { ann, bob, lost } = await afterLoss();
    await ann.command("minesweeper start");
    const playing = gameIdOf(await type(ann, "e5"));
    expect(await refusals(ann, playing)).toEqual(["not-understood", "not-understood", "gone"]);
    expect(await refusals(bob, gameIdOf(lost))).toEqual(["not-seated", "not-seated", "gone"]);
  });

  test.each([
    ["won", solveDaily, "still-open"],
    ["lost", loseDaily, "sealed"],
  ])("a daily that was %s, until its day ends", async (_, finish, code) => {
    const { world, ann } = await startWithPlayers();
    const ended = await finish(world, ann);
    expect([has(ended, "Practice"), has(ended, "Challenge others")]).toEqual([false, false]);
    expect(await refusals(ann, gameIdOf(ended))).toEqual([code, code, "gone"]);
    world.advance(dayMs);
    const result = await ann.press(await ann.command("history"), "Result");
    expect((await ann.press(result, "Practice")).text).toContain("Practice");
  });

  test("yesterday's daily, to a player who has yet to finish it", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const unfinished = await bob.command("minesweeper daily");
    await loseDaily(world, ann);
    world.advance(dayMs);
    const result = await ann.press(await ann.command("history"), "Result");
    const post = await ann.press(result, "Challenge others");
    expect((await take(bob, post)).text).toContain("your unfinished daily");
    await lose(world, bob, unfinished);
    expect((await take(bob, post)).text).toContain("Challenge");
  });

  test("a daily that was posted while the clock was a day ahead", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const id = gameIdOf(await loseDaily(world, ann));
    world.leap(dayMs);
    await postChallenge(await ann.actor(), id);
    world.leap(-dayMs);
    expect(await refusalOf(takeChallenge(await bob.actor(), id))).toBe("still-open");
  });

  test("a race, until everyone is done", async () => {
    const { ann, bob } = await startWithPlayers();
    const id = await race(ann, bob);
    const leave = async (racer: Player) => {
      await beginRacing(await racer.actor(), id);
      await giveUp(await racer.actor(), id, 0);
    };
    await leave(ann);
    expect(await refusals(ann, id)).toEqual(["not-understood", "not-understood", "gone"]);
    await leave(bob);
    expect((await practise(await ann.actor(), id)).snapshot.mode).toBe("practice");
  });
});

describe("a challenge", () => {
  test("gives everyone one private try from the same opening, and keeps a table", async () => {
    const { world, ann, bob, cat, opened, lost } = await afterLoss();
    const before = await whatCounts(world);
    const post = await ann.press(lost, "Challenge others");
    expect([post.private, facesOf(post)]).toEqual([false, ""]);
    const bobs = await take(bob, post);
    expect(bobs.private).toBe(true);
    expect((await world.state(bobs)).boards[0].faces).toBe(mirrored(facesOf(opened)).replaceAll("/", ""));
    expect(gameIdOf(await take(bob, post))).toBe(gameIdOf(bobs));
    await lose(world, bob, bobs);
    await flagAll(world, ann, await take(ann, post));
    const cats = await take(cat, post);
    world.advance(12_000);
    await flagAll(world, cat, cats);
    expect((await post.refreshed()).text).toMatch(
      /🥇 Cat.*12\.0.*\n2\\\. Bob.*%.*hit a mine\n3\\\. Ann.*Knew the board/,
    );
    expect(await whatCounts(world)).toEqual(before);
  });

  test("gives no medal to a held win, or to someone who knew the board", async () => {
    const { world, ann, bob, lost } = await afterLoss();
    const post = await ann.press(lost, "Challenge others");
    const bobs = await take(bob, post);
    await flagAll(world, bob, bobs);
    await world.rig(gameIdOf(bobs), (state) => {
      state.boards[0].held = true;
    });
    await flagAll(world, ann, await take(ann, post));
    expect((await post.refreshed()).text).toMatch(/\n1\\\. Bob.*Held.*\n2\\\. Ann.*Knew the board/);
  });

  test("remembers a try for good, also when it is posted again", async () => {
    const { world, ann, bob, lost } = await afterLoss();
    const tried = await lose(world, bob, await take(bob, await ann.press(lost, "Challenge others")));
    expect(has(await ann.press(lost, "Challenge others"), "Play")).toBe(false);
    expect(await refusalOf(postChallenge(await bob.actor(), gameIdOf(tried)))).toBe("not-understood");
    await world.tidy();
    await world.restart(40 * dayMs);
    await world.tidy();
    const post = await ann.press(lost, "Challenge others");
    expect(post.text).toContain("1\\. Bob");
    expect((await take(bob, post)).text).toContain("You have had your try");
  });

  test("belongs to its channel, and needs others to see it", async () => {
    const { ann, bob, lost } = await afterLoss();
    const id = gameIdOf(lost);
    expect(await refusalOf(postChallenge(await ann.in({ dm: true }).actor(), id))).toBe("nobody-here");
    await ann.press(lost, "Challenge others");
    expect(await refusalOf(takeChallenge(await bob.in({ channel: "77" }).actor(), id))).toBe("gone");
  });

  test("leaves out a player who is hidden on that server, also after they delete their data", async () => {
    const { world, ann, bob, cat, lost } = await afterLoss();
    const hide = async (player: Player, isHidden: boolean, guild?: string) =>
      hidePlayer(await world.user({ guild, canManageServer: true }).actor(), player.id, isHidden);
    const post = await ann.press(lost, "Challenge others");
    const names = async () => (await post.refreshed()).text.match(/Ann|Bob|Cat/g);
    for (const player of [bob, cat]) await lose(world, player, await take(player, post));
    await hide(cat, true, "1300000000000000900");
    await hide(ann, true);
    await hide(bob, true);
    expect(await names()).toEqual(["Cat"]);
    await eraseData(await bob.actor());
    await world.tidy();
    // They lose alike, so the earlier try comes first.
    world.advance(1000);
    await lose(world, bob, await take(bob, post));
    expect(await names()).toEqual(["Cat"]);
    await hide(bob, false);
    expect(await names()).toEqual(["Cat", "Bob"]);
  });

  test("forgets a player who deletes their data, and a try outlives the game that it came from", async () => {
    const { world, ann, bob, cat, lost } = await afterLoss();
    const post = await ann.press(lost, "Challenge others");
    await lose(world, bob, await take(bob, post));
    await eraseData(await bob.actor());
    expect((await post.refreshed()).text).not.toContain("Bob");
    const cats = await take(cat, post);
    await eraseData(await ann.actor());
    await world.tidy();
    expect((await take(bob, post)).text).toContain("no longer");
    expect((await cat.press(await lose(world, cat, cats), "Play again")).text).toContain("Practice");
  });
});
