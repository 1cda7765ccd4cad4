import { Face, numberOn, type Position } from "../faces.ts";
import { type Cell, neighbours, pointOf } from "../grid.ts";

/** A way to pick a cell without thinking: it takes one of those that score highest. */
type Habit = (position: Position, cell: Cell) => number;

/** A puzzle is rejected if any habit has a better chance than this of solving it. */
const mostLuck = 0.34;

export function coveredCells({ faces }: Position): Cell[] {
  return [...faces].flatMap((face, cell) => (face === Face.covered ? [cell] : []));
}

function numbersBy(position: Position, cell: Cell): Cell[] {
  return neighbours(position, cell).filter((other) => position.faces[other] !== Face.covered);
}

const anywhere: Habit = () => 0;

const byANumber: Habit = (position, cell) => Math.min(1, numbersBy(position, cell).length);

const farFromNumbers: Habit = (position, cell) => {
  const from = pointOf(position, cell);
  const open = [...position.faces].flatMap((face, at) =>
    face === Face.covered ? [] : [pointOf(position, at)],
  );
  return Math.min(...open.map((to) => Math.hypot(to.column - from.column, to.row - from.row)));
};

const inACorner: Habit = (position, cell) => (neighbours(position, cell).length === 3 ? 1 : 0);

/** Estimates a cell's risk from each neighbouring number alone: its mines divided by its covered cells. */
const leastCrowded: Habit = (position, cell) => {
  const densities = numbersBy(position, cell).map(
    (at) =>
      (numberOn(position.faces[at]) ?? 0) /
      (neighbours(position, at).length - numbersBy(position, at).length),
  );
  return densities.length === 0 ? -1 : -Math.max(...densities);
};

const habits = [anywhere, byANumber, farFromNumbers, inACorner, leastCrowded];

export function defeatsHabits(position: Position, safe: readonly Cell[]): boolean {
  const covered = coveredCells(position);
  return habits.every((habit) => {
    const scores = covered.map((cell) => habit(position, cell));
    const picks = covered.filter((_, place) => scores[place] === Math.max(...scores));
    return picks.filter((cell) => safe.includes(cell)).length <= mostLuck * picks.length;
  });
}
