import { useRef } from "preact/hooks";
import { Face, isOpenable } from "../../../games/minesweeper/faces.ts";
import type { Cell } from "../../../games/minesweeper/grid.ts";
import { isTeam } from "../../../games/minesweeper/modes.ts";
import { colourOf } from "../ui/players.tsx";
import type { PageBoard } from "./shown.ts";

/** In co-op: whose each flag is, and who opened each cell while this page was watching. `faces` has the pending flags. */
export function useTeamColours({ id, seat, view }: PageBoard, faces: string): Map<Cell, number> | undefined {
  const now = view.board.leftAs ?? view.board.faces;
  const seen = useRef({ id, faces: now, opened: new Map<Cell, number>() });
  if (!isTeam(view)) return undefined;
  if (seen.current.id !== id) seen.current = { id, faces: now, opened: new Map() };

  const { faces: before, opened } = seen.current;
  const flags = new Map<Cell, number>();
  for (const [cell, face] of [...now].entries()) {
    const isNew = face !== before[cell] && face !== Face.flag && !isOpenable(face);
    if (isNew && view.movedBy !== null) opened.set(cell, colourOf(view.movedBy));
    const flagger = face === Face.flag ? view.flaggedBy[cell] : seat;
    if (faces[cell] === Face.flag && typeof flagger === "number") flags.set(cell, colourOf(flagger));
  }
  seen.current.faces = now;
  return new Map([...opened, ...flags]);
}
