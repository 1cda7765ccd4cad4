import { bestCaptures } from "../../src/games/kasino/captures.ts";
import { kasino } from "../../src/games/kasino/game.ts";
import { defaultRules } from "../../src/games/kasino/house-rules.ts";
import { cardsIn } from "../../src/games/kasino/round.ts";
import type { CardPlay, KasinoView } from "../../src/games/kasino/types.ts";
import { type BoardView, Face } from "../../src/games/minesweeper/faces.ts";
import { type Cell, cellCount, pointOf } from "../../src/games/minesweeper/grid.ts";
import { mined, numbersOf, regionOf } from "../../src/games/minesweeper/layout.ts";
import type { Size } from "../../src/games/minesweeper/sizes.ts";
import { seededRandom, shuffled } from "../../src/games/random.ts";
import type { TableLabels } from "../../src/render/kasino/overlays.ts";

export const labels: TableLabels = {
  seats: ["You", "Bot", "P3", "P4"],
  took: "took",
  trailed: "trailed",
};

/** The board after each move of a won game, which works outwards from the top left and flags every mine. */
export function boardsOfGame(size: Size, seed = "sample"): BoardView[] {
  const cells = Array.from({ length: cellCount(size) }, (_, cell) => cell);
  const numbers = numbersOf(size, shuffled(cells, seededRandom(seed)).slice(0, size.mines));
  const distance = (cell: Cell): number => Math.hypot(...Object.values(pointOf(size, cell)));
  const faces: string[] = cells.map(() => Face.covered);
  const views: BoardView[] = [{ ...size, faces: faces.join(""), lastCell: null, leftAs: null }];
  for (const cell of cells.toSorted((a, b) => distance(a) - distance(b))) {
    if (faces[cell] !== Face.covered) continue;
    if (numbers[cell] === mined) faces[cell] = Face.flag;
    else
      for (const opened of regionOf(size, numbers, [cell]))
        faces[opened] = `${numbers[opened] || Face.empty}`;
    views.push({ ...size, faces: faces.join(""), lastCell: cell, leftAs: null });
  }
  return views;
}

function greedyPlay({ hand, table }: KasinoView): CardPlay {
  const plays = cardsIn(hand).map((play) => ({ play, take: bestCaptures(play, table, 1)[0] ?? [] }));
  return plays.reduce((best, play) => (play.take.length > best.take.length ? play : best));
}

export function alwaysTrail(view: KasinoView): CardPlay {
  return { play: greedyPlay({ ...view, table: [] }).play, take: [] };
}

/** What the viewer sees before the first play of a round, and after each one. */
export function viewsOfRound(seats: number, viewer: number | null = 0, choose = greedyPlay): KasinoView[] {
  const players = Array.from({ length: seats }, (_, seat) => (seat === 0 ? null : ("easy" as const)));
  let state = kasino.start(
    { rules: defaultRules, players, turnSeconds: null },
    { seats, seed: "sample", at: 0 },
  );
  const views = [kasino.view(state, viewer)];
  for (let turn = views[0]?.turn ?? null; turn !== null; turn = views.at(-1)?.turn ?? null) {
    const move = { type: "play", ...choose(kasino.view(state, turn)) } as const;
    const step = kasino.play(state, move, { seat: turn, at: 0 });
    if ("refusal" in step) throw new Error(`The sample round was refused: ${step.refusal.code}`);
    state = step.state;
    views.push(kasino.view(state, viewer));
  }
  return views;
}

export function itemAt<Item>(items: readonly Item[], place: number): Item {
  const item = items.at(place);
  if (item === undefined) throw new RangeError(`There is no item ${place} among ${items.length}.`);
  return item;
}
