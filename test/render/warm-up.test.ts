import { setImmediate } from "node:timers/promises";
import { beforeEach, expect, it } from "vitest";
import { presets } from "../../src/games/minesweeper/sizes.ts";
import { samplePictures } from "../../src/registry.ts";
import { defaultAppearance } from "../../src/render/appearance.ts";
import { drawTable } from "../../src/render/kasino/picture.ts";
import { drawBoard } from "../../src/render/minesweeper/picture.ts";
import { spriteCache, spritesMissingFrom } from "../../src/render/paint/sprites.ts";
import { warmUpPictures } from "../../src/render/warm-up.ts";
import { boardsOfGame, itemAt, labels, viewsOfRound } from "./samples.ts";

const window = { column: 0, row: 0, width: 5, height: 5 };
const board = (size = presets.medium): Buffer =>
  drawBoard(itemAt(boardsOfGame(size), 1), { window }, defaultAppearance);
const table = (): Buffer => drawTable(itemAt(viewsOfRound(2), 0), { labels }, defaultAppearance);

beforeEach(() => spriteCache.clear());

it("leaves a first board no sprite to make, and a first table only its seats' names", async () => {
  expect(spritesMissingFrom(board).length).toBeGreaterThan(30);
  await warmUpPictures(samplePictures);
  for (const size of [presets.small, presets.medium])
    expect(spritesMissingFrom(() => board(size))).toEqual([]);
  expect(spritesMissingFrom(table).length).toBeLessThanOrEqual(2);
});

it("changes no picture that is drawn during it, or after", async () => {
  const cold = Buffer.concat([board(), table()]);
  spriteCache.clear();
  const warming = warmUpPictures(samplePictures);
  while (spriteCache.size === 0) await setImmediate();
  expect(Buffer.concat([board(), table()]).equals(cold)).toBe(true);
  await warming;
  expect(Buffer.concat([board(), table()]).equals(cold)).toBe(true);
});

it("loads resvg before its first pause, and keeps its loader from looking up sockets' names", async () => {
  Object.assign(process.report, { excludeNetwork: false });
  const warming = warmUpPictures([]);
  expect(process.report).toHaveProperty("excludeNetwork", true);
  await warming;
});
