import { describe, expect, test } from "vitest";
import { defaultRules } from "../../src/games/kasino/house-rules.ts";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { leave } from "../../src/services/kasino/playing.ts";
import * as tables from "../../src/services/kasino/starting.ts";
import { unfinished } from "../../src/services/kasino/unfinished.ts";
import { beginRacing, giveUp } from "../../src/services/minesweeper/playing.ts";
import { openSharedBoard } from "../../src/services/minesweeper/starting.ts";
import { playerView } from "../../src/services/play/actions.ts";
import { rematch } from "../../src/services/play/lobbies.ts";
import { refusalOf } from "../support/services.ts";
import {
  duel,
  kasino,
  leaveMatch,
  race,
  startWithPlayers,
  tableOfThree,
  teamBoard,
  trail,
  typed,
} from "./support.ts";

describe("a confirmation", () => {
  test("to leave a table holds though someone has moved since the question", async () => {
    const { ann, bob } = await startWithPlayers();
    const id = await duel(ann, bob);
    const { version: seen } = await playerView(await ann.actor(), kasino, id);
    for (const player of [ann, bob]) await trail(player, id);
    expect((await leave(await ann.actor(), { id, seen })).snapshot.ownResult?.won).toBe(false);
  });

  test("to end a co-op game holds though the team has moved", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const id = await teamBoard(world, ann);
    await typed(bob, "a1");
    expect((await giveUp(await ann.actor(), id, 0)).snapshot.status).toBe("finished");
  });

  test("to give up a race holds though another racer has moved", async () => {
    const { ann, bob } = await startWithPlayers();
    const id = await race(ann, bob);
    for (const racer of [ann, bob]) await beginRacing(await racer.actor(), id);
    await typed(bob, "? a1 i1 a9 i9 e5");
    expect((await giveUp(await ann.actor(), id, 0)).snapshot.view.result?.how).toBe("gave-up");
  });

  test("to give up a solo match lapses when its own player moves", async () => {
    const { ann } = await startWithPlayers();
    const { id, version: seen } = (await tables.startSolo(await ann.actor(), { level: "easy" })).snapshot;
    await trail(ann, id);
    expect((await leave(await ann.actor(), { id, seen })).events).toEqual([{ type: "stale" }]);
  });
});

describe("a game that one has left", () => {
  test("does not count towards the ten tables, nor hide the live one", async () => {
    const { world, ann } = await startWithPlayers();
    const live = await duel(ann, world.user());
    for (let left = 0; left < 10; left++) {
      world.advance(1);
      await leaveMatch(ann, await tableOfThree(world.user(), ann));
    }
    expect((await unfinished(await ann.actor())).tables).toMatchObject([{ id: live }]);
    expect((await tables.openTable(await ann.actor())).status).toBe("lobby");
  });

  test("does not count towards the ten races", async () => {
    const { world, ann, bob } = await startWithPlayers();
    const id = await race(ann, bob);
    for (let opened = 1; opened < 10; opened++) await openSharedBoard(await ann.actor(), "race", usualRules);
    expect(await refusalOf(openSharedBoard(await ann.actor(), "race", usualRules))).toBe("too-many-games");
    await beginRacing(await ann.actor(), id);
    await giveUp(await ann.actor(), id, 0);
    expect((await openSharedBoard(await ann.actor(), "race", usualRules)).status).toBe("lobby");
    expect((await world.row(id)).status).toBe("playing");
  });
});

test("an untouched match is not handed back to someone who asks for other rules", async () => {
  const { ann } = await startWithPlayers();
  const start = async (request: string) =>
    tables.startSolo(await ann.actor(), { level: "easy" }, { request });
  const { id, version: seen } = (await start("first")).snapshot;
  await tables.houseRules.change(await ann.actor(), { target: "11" });
  expect((await start("second")).events).toEqual([{ type: "in-the-way" }]);
  const { snapshot } = await tables.replaceSolo(await ann.actor(), { id, seen }, { level: "easy" });
  expect(snapshot.setup.rules).toEqual({ ...defaultRules, target: "11" });
});

test("a rematch keeps the computers' level", async () => {
  const { ann, bob } = await startWithPlayers();
  const id = await tableOfThree(ann, bob);
  for (const player of [ann, bob]) await leaveMatch(player, id);
  expect((await rematch(await bob.actor(), kasino, id)).game.facts.computers).toBe("easy");
});
