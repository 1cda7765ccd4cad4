import type { Cell } from "./grid.ts";
import type { Size } from "./sizes.ts";

/** What a cell can look like, besides the digits 1 to 8. These are also the text display's symbols. */
export const Face = {
  covered: "#",
  empty: ".",
  flag: "F",
  question: "?",
  mine: "*",
  /** Seen during play too, where a team has lives to spare. */
  hit: "X",
  wrongFlag: "!",
} as const;

/** A board as a player sees it: one face for each cell, in reading order. */
export interface Position extends Size {
  readonly faces: string;
  /** The cells that hints have taken wrong flags off, which tells that they are safe. */
  readonly lifted?: readonly Cell[] | undefined;
}

export interface BoardView extends Position {
  /** The cell of the latest move. */
  readonly lastCell: Cell | null;
  /**
   * Null during play. After the end `faces` shows the whole board, and this is how the player left it,
   * with the mine that was hit.
   */
  readonly leftAs: string | null;
  /** A won board is drawn with every safe cell open, even if it was won by flags. */
  readonly isWon?: boolean;
}

const zeroCode = "0".charCodeAt(0);

/** The number on an open cell, 0 for an empty one, and null for any other face. */
export function numberOn(face: string | undefined): number | null {
  if (face === Face.empty) return 0;
  const number = (face?.charCodeAt(0) ?? 0) - zeroCode;
  return number >= 1 && number <= 8 ? number : null;
}

/** Whether a tap could open the cell: a question mark is only a note. */
export function isOpenable(face: string | undefined): boolean {
  return face === Face.covered || face === Face.question;
}
