import { expect, test } from "vitest";
import { usualRules } from "../../src/games/minesweeper/rules.ts";
import { giveUp, playTyped } from "../../src/services/minesweeper/playing.ts";
import { boardsIn, longestRecording } from "../../src/services/minesweeper/recording.ts";
import { readRecording } from "../../src/services/minesweeper/review.ts";
import { startSolo } from "../../src/services/minesweeper/starting.ts";
import { startServices } from "../support/services.ts";

test.each([
  ["many moves", 2 * longestRecording.moves, 1],
  ["long batches", 40, 800],
])("the replay of a game of %s is of bounded length, and ends as the game did", async (_, count, length) => {
  const world = await startServices();
  const actor = await world.user().actor();
  const { id } = (await startSolo(actor, usualRules)).snapshot;
  const { view } = (await playTyped(actor, id, "e5")).snapshot;
  const ended = (await giveUp(actor, id, view.actions)).snapshot;

  const [cell, last] = [view.board.faces.indexOf("#"), ended.version];
  await world.db
    .updateTable("moves")
    .set({ version: last + count })
    .where("version", "=", last)
    .execute();
  const rows = Array.from({ length: count }, (_, step) => {
    const actions = Array.from({ length }, (_, n) => ({ verb: (step + n) % 2 ? "unflag" : "mark", cell }));
    const move = JSON.stringify({ type: "cells", actions });
    return { game_id: id, version: last + step, seat: 0, move, played_at: world.now() };
  });
  await world.db.insertInto("moves").values(rows).execute();

  const recording = await readRecording(actor, id);
  const { moves } = recording.log;
  expect(moves.length).toBeLessThanOrEqual(longestRecording.moves);
  expect(moves.map(({ move }) => move).join("").length).toBeLessThanOrEqual(longestRecording.bytes);
  expect(boardsIn(recording).at(-1)).toEqual(ended.view.board);
});
