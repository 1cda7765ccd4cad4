import type { Seat } from "../contract.ts";
import { type Board, openCells } from "./board.ts";
import { Face } from "./faces.ts";
import type { Cell } from "./grid.ts";
import type { MinesweeperState } from "./state.ts";

type Credits = MinesweeperState["credits"];

/** Credits a team's member with the actions that they `played`. A flag counts for whoever placed it, while it stands. */
export function credit(
  credits: Credits,
  seat: Seat,
  before: Board,
  after: Board,
  played: readonly Cell[],
): Credits {
  const known = credits.some((entry) => entry.seat === seat);
  const everyone = known ? credits : [...credits, { seat, cells: 0, hits: 0, flags: [] }];
  const isFlag = (cell: Cell): boolean => after.faces[cell] === Face.flag;
  const placed = [...new Set(played.toReversed())].reverse().filter(isFlag);
  const changedLater = new Set(played.slice(1));
  return everyone.map((entry) => {
    const standing = entry.flags.filter((cell) => isFlag(cell) && !changedLater.has(cell));
    if (entry.seat !== seat) return { ...entry, flags: standing };
    return {
      seat,
      cells: entry.cells + openCells(after.faces) - openCells(before.faces),
      hits: entry.hits + before.lives - after.lives,
      flags: [...standing, ...placed],
    };
  });
}
