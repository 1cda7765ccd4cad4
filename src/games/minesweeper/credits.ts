import type { Seat } from "../contract.ts";
import { type Board, openCells } from "./board.ts";
import { Face } from "./faces.ts";
import type { MinesweeperState } from "./state.ts";

type Credits = MinesweeperState["credits"];

/** Credits a team's member with one action. A flag counts for whoever placed it, while it stands. */
export function credit(credits: Credits, seat: Seat, before: Board, after: Board): Credits {
  const known = credits.some((entry) => entry.seat === seat);
  const everyone = known ? credits : [...credits, { seat, cells: 0, hits: 0, flags: [] }];
  const isFlag = (cell: number): boolean => after.faces[cell] === Face.flag;
  return everyone.map((entry) => {
    const standing = entry.flags.filter(isFlag);
    if (entry.seat !== seat) return { ...entry, flags: standing };
    return {
      seat,
      cells: entry.cells + openCells(after.faces) - openCells(before.faces),
      hits: entry.hits + before.lives - after.lives,
      flags: after.lastCell !== null && isFlag(after.lastCell) ? [...standing, after.lastCell] : standing,
    };
  });
}
